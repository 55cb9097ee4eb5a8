// Runs an experiment's trials on several cores, and holds what they gave.
#pragma once

#include "core/analysis/findings.h"
#include "core/experiment/plan.h"

namespace botscope {

struct Trial {
    TrialKey key;
    Tick ticks;
    Hash hash;
    /// By squad, as they played.
    std::array<double, 2> scores{};
    /// Of the team under test. Frame spikes are left out, since they would differ from one batch to the next.
    std::array<std::uint32_t, findingKindCount> findings{};
    /// Where the first of those is, nodes that never run apart. No agent if there is none.
    Tick findingTick;
    AgentId findingAgent;
    /// Why it has no result.
    Message failure;

    bool failed() const { return !failure.empty(); }
    double ownScore() const { return scores[key.swapped ? 1 : 0]; }
    double opposingScore() const { return scores[key.swapped ? 0 : 1]; }
};

/// Counts over a grid that spans the map, row by row, for the team under test.
struct Heat {
    static constexpr std::size_t side = 64;

    /// One for each agent and quarter of a second.
    std::vector<std::uint64_t> visits = std::vector<std::uint64_t>(side * side);
    std::vector<std::uint64_t> deaths = visits;

    Heat& operator+=(const Heat& more);
};

struct Batch {
    ExperimentPlan plan;
    Shard shard;
    /// Those that are done, in order.
    std::vector<Trial> trials;
    /// By variant.
    std::vector<Heat> heat = std::vector<Heat>(plan.variants.size());

    std::vector<TrialKey> missing() const;
};

/// Nothing if it is stopped.
std::optional<Trial> runTrial(const ExperimentPlan& plan, const TrialKey& key, Heat& heat, const std::stop_token& stop);

/// Runs the missing trials until it is stopped. `progress` is called after each, one call at a time.
void runBatch(Batch& batch, int jobs, const std::stop_token& stop, const std::function<void()>& progress);

/// Whether this build, with the plugins of `plan`, gives what the batch holds, as far as its first run shows.
bool reproduces(const Batch& batch, const ExperimentPlan& plan);

/// Fails unless they are all the shards of one experiment, each complete. `names` are their files.
Result<Batch> mergeShards(std::span<const Batch> shards, std::span<const std::string> names);

} // namespace botscope
