// Searches a tree's parameters, and then measures the best on seeds that the search has never seen.
//
// The search goes in rounds. Each round draws settings around the best of the round before, and races them: all play
// the same few seeds, the worse half is dropped, and the rest play more. A last race holds the rounds' winners against
// the tree as it was.
#pragma once

#include "core/experiment/statistics.h"
#include "core/tuning/run_book.h"

namespace botscope {

/// How one setting fared in one race.
struct Contender {
    Setting setting;
    /// How many runs the search had taken when it was dropped, or had won.
    std::size_t runs = 0;
    std::size_t seeds = 0;
    /// Its mean merit on those, less that of the tree as it was. A winner's is too hopeful, since it was picked for it.
    double gain = 0;
    bool hasWon = false;
};

struct TuningReport {
    TuningPlan plan;
    /// In the order in which they left their races.
    std::vector<Contender> contenders;
    /// The winner of the latest race; at first the tree as it was.
    Setting best;
    /// Those of the search, and those of the test after it.
    std::size_t runsDone = 0;
    std::size_t searchRuns = 0;
    /// On the test's seeds: the merit of the tree as it was, that of the best, and their difference seed by seed.
    /// They count no seed until the test is done.
    Estimate before;
    Estimate after;
    Estimate difference;

    bool isDone() const { return difference.count > 0; }
    std::size_t runsAtMost() const;
    /// "reach = 4.5 (was 3)", for each parameter.
    std::vector<Message> describeBest() const;
    /// The gain and its interval in plain words, also when there is none.
    Message verdict() const;
};

/// The result does not depend on the book's number of threads, nor on what it has already. `onProgress` is called one
/// call at a time, on any of those threads. A search that is stopped fails, and the book keeps its runs.
Result<TuningReport> tune(const TuningPlan& plan, RunBook& book, const std::stop_token& stop = {},
                          const std::function<void(const TuningReport&)>& onProgress = {});

} // namespace botscope
