// Asks of an experiment's worst runs what would have saved each, and ranks the nodes that the answers name.
#pragma once

#include "core/avert/avert.h"
#include "core/experiment/batch.h"

namespace botscope {

constexpr std::size_t usualBlamedRuns = 10;

struct BlameOptions {
    std::uint32_t variant = 0;
    std::size_t mostRuns = usualBlamedRuns;
    /// Its first match in the team under test is what went wrong. If it is empty, that is the loss of a point for the
    /// longest time, or else the first death.
    std::string condition;
    AvertOptions search;
};

struct BlamedRun {
    TrialKey key;
    double score = 0;
    /// Nothing if nothing went wrong in it that could be asked about.
    std::optional<AvertReport> report;

    /// Null if it has none.
    const Answer* answer() const { return report && !report->answers.empty() ? report->answers.data() : nullptr; }
    Message describe() const;
};

struct BlamedNode {
    NodeId node;
    /// In how many runs the answer changes it, by Override::Kind.
    std::array<std::size_t, 3> runs{};

    std::size_t runsInAll() const { return runs[0] + runs[1] + runs[2]; }
    /// "held back: 3, forced: 1".
    Message describeChanges() const;
};

struct Blame {
    /// That of the team under test.
    std::shared_ptr<const Tree> tree;
    /// How many runs are to be searched.
    std::size_t planned = 0;
    /// The worst first.
    std::vector<BlamedRun> runs;

    /// The one that is named most often comes first.
    std::vector<BlamedNode> ranking() const;
    Message headline() const;
};

/// `onProgress` is called after each run, on the caller's thread. One that is stopped gives the runs that it has.
Result<Blame> blame(const Batch& batch, const BlameOptions& options, const std::stop_token& stop = {},
                    const std::function<void(const Blame&)>& onProgress = {});

} // namespace botscope
