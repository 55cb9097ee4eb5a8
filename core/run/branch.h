// Goes on from any frame of a recording, as it went or with changes.
#pragma once

#include "core/run/runner.h"

#include <stop_token>

namespace botscope {

/// The simulation as it stood at that tick, worked out from the keyframe before. If this build does not reproduce the
/// recorded frames around the tick, a warning says so.
Result<std::unique_ptr<Simulation>> resume(const Recording& recording, Tick tick, int workers, Diagnostics& warnings,
                                           const std::stop_token& stop = {}, const PluginLeaves& plugins = {});

struct BranchPlan {
    /// The last tick that it shares with the original.
    Tick tick;
    std::vector<Intervention> changes;
    int workers = 0;
    PluginLeaves plugins;
};

/// The simulation that takes the branch's first step. Its recording is begun with `Recording::copyFrom`.
Result<std::unique_ptr<Simulation>> startBranch(const Recording& original, const BranchPlan& plan,
                                                Diagnostics& warnings, const std::stop_token& stop = {});

/// Tries the plan's overrides out, and warns of each that changes nothing, as `runBranch` does.
Result<void> tryOverrides(const Recording& original, const BranchPlan& plan, Diagnostics& warnings,
                          const std::stop_token& stop = {});

/// Runs a branch from `startBranch` to the tick `last`, into an empty recording. One without changes repeats the
/// original's later interventions, so that it ends as the original did.
Result<RunResult> runBranch(const Recording& original, const BranchPlan& plan, std::unique_ptr<Simulation> simulation,
                            Tick last, const std::shared_ptr<Recording>& into, Diagnostics& warnings,
                            const std::function<void(Tick)>& afterTick = {});

} // namespace botscope
