// Makes the runs of a tuning, and keeps what they gave in a file.
//
// The search is a function of its plan and of these results. So a search that was killed resumes by starting again, and
// finds its earlier runs here.
#pragma once

#include "core/base/thread_pool.h"
#include "core/tuning/tuning_plan.h"

#include <chrono>
#include <map>

namespace botscope {

constexpr int runBookVersion = 1;

/// Where a tuning that is to write `tree` keeps its runs meanwhile.
Path runBookFileOf(const Path& tree);

class RunBook {
public:
    /// A setting on a seed. With an opponent it takes two runs, one from each side.
    using Entry = std::pair<Setting, std::uint64_t>;

    /// The plan must outlive it. The path may be empty.
    RunBook(const TuningPlan& plan, Path file, int jobs);

    /// Takes over what the file has of the same plan, if there is such a file. It refuses any other file.
    Result<void> resume(Diagnostics& warnings);
    /// Makes those that it lacks, on all its threads, and calls `afterEach` one call at a time. It fails if it is
    /// stopped, and has then kept what is done.
    Result<void> fill(std::span<const Entry> entries, const std::stop_token& stop,
                      const std::function<void()>& afterEach);
    /// The score, or with an opponent the mean lead. The entry must have been made.
    double meritOf(const Entry& entry) const { return merits_.at(entry); }
    std::size_t size() const { return merits_.size(); }

    Result<void> save();
    /// Takes the entries of a file's text. False, and it takes none, if they are of another plan.
    Result<bool> read(std::string_view text);

private:
    const TuningPlan& plan_;
    Path file_;
    std::map<Entry, double> merits_;
    std::chrono::steady_clock::time_point nextSave_;
    ThreadPool pool_;
};

} // namespace botscope
