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

    // Of a run of the user's own game, which cannot be made again.
    std::optional<double> ownSeconds;
    /// Empty if none was kept.
    Path recording;
    /// What its log's reader has skipped or lacks; empty if nothing.
    Message caveat;

    double seconds() const { return ownSeconds.value_or(ticks.seconds()); }
    bool failed() const { return !failure.empty(); }
    double ownScore() const { return scores[key.swapped ? 1 : 0]; }
    double opposingScore() const { return scores[key.swapped ? 0 : 1]; }
};

/// Counts over a grid that spans the map, row by row, for one team.
struct Heat {
    static constexpr std::size_t side = 64;

    /// One for each agent and quarter of a second.
    std::vector<std::uint64_t> visits = std::vector<std::uint64_t>(side * side);
    std::vector<std::uint64_t> deaths = visits;

    Heat& operator+=(const Heat& more);
};

/// For how many ticks red, blue and nobody held a point, in the order of Team.
using HeldTicks = std::array<std::uint64_t, 3>;

/// What runs of a game of two teams add up to for red and for blue, whichever tree played there.
struct SideTally {
    /// How many runs it counts. Results that Botscope 0.1 saved have no such tally.
    std::uint64_t runs = 0;
    /// Over all runs.
    std::uint64_t ticks = 0;
    std::array<Heat, 2> heat;
    /// Summed over all points.
    HeldTicks allPoints{};
    /// For each of the plan's fixed points.
    std::vector<HeldTicks> points;

    SideTally& operator+=(const SideTally& more);
};

struct Batch {
    ExperimentPlan plan;
    Shard shard;
    /// Those that are done, in order.
    std::vector<Trial> trials;
    /// By variant.
    std::vector<Heat> heat = std::vector<Heat>(plan.variants.size());
    SideTally sides;

    /// None once a sequential test is sure.
    std::vector<TrialKey> missing() const;
    /// Whether it is a sequential test that has its answer.
    bool isSure() const;
};

/// Counts those that are about the agents which pass the test, and notes the first.
void countFindings(std::span<const Finding> findings, const std::function<bool(AgentId)>& isUnderTest, Trial& trial);

/// By squad. `totals` are as the scene describes them.
std::array<double, 2> scoresOf(const Scene& scene, std::span<const double> totals);

/// Nothing if it is stopped. `tally` must be empty. It stays so if the run fails.
std::optional<Trial> runTrial(const ExperimentPlan& plan, const TrialKey& key, SideTally& tally,
                              const std::stop_token& stop);

/// Runs the missing trials until it is stopped. `progress` is called after each, one call at a time.
/// A sequential test takes them in order, so it ends with the same seed however many jobs there are.
void runBatch(Batch& batch, int jobs, const std::stop_token& stop, const std::function<void()>& progress);

/// Whether this build, with the plugins of `plan`, gives what the batch holds, as far as its first run shows.
bool reproduces(const Batch& batch, const ExperimentPlan& plan);

/// Fails unless they are all the shards of one experiment, each complete. `names` are their files.
Result<Batch> mergeShards(std::span<const Batch> shards, std::span<const std::string> names);

} // namespace botscope
