// What would have prevented an outcome: the search for one changed decision that averts it in most futures.
//
// A change must first avert it under the run's own seed, and then in a few other futures. Among many, some pass by
// luck. So each that passes is confirmed in futures that the search has not used, against as many without the change.
#pragma once

#include "core/avert/candidates.h"
#include "core/run/branch.h"

namespace botscope {

/// The futures that confirm a change have the numbers from here on. The search's own lie below.
constexpr std::uint64_t firstConfirmingFuture = 100;
constexpr std::size_t confirmingFutures = 16;

struct AvertOptions {
    /// Threads, the caller's among them. They do not change the result.
    int jobs = 1;
    /// Multiplies the work that the search may do.
    double effort = 1;
    /// It ends when it has so many, each for another node.
    std::size_t mostAnswers = 3;
    PluginLeaves plugins;
};

/// A change that has been confirmed.
struct Answer : Candidate {
    /// In how many of the confirming futures the outcome is averted with the change, and without.
    std::size_t averted = 0;
    std::size_t baseline = 0;
    /// Of a lone agent's death: when it dies after all under the run's own seed, if that is within a minute more.
    std::optional<Tick> putOffTo;

    std::size_t gain() const { return averted - baseline; }
};

/// The run goes well in most futures from this tick, with no change at all.
struct BadLuck {
    Tick fork;
    std::size_t averted = 0;
};

struct AvertReport {
    Outcome outcome;
    /// The best first.
    std::vector<Answer> answers;
    std::optional<BadLuck> luck;
    /// How many changes have acted and been played out, by Override::Kind.
    std::array<std::size_t, 3> tried{};
    /// The first tick of the earliest of those.
    Tick triedFrom = lastPossibleTick;
    /// How many averted it under the run's own seed, but not clearly more often than no change under others.
    std::size_t unconfirmed = 0;
    /// How many the effort did not reach.
    std::size_t untried = 0;
    /// From 0 to 1.
    double progress = 0;
    bool wasStopped = false;

    std::size_t triedInAll() const { return tried[0] + tried[1] + tried[2]; }
    /// For `startBranch`.
    BranchPlan planFor(const Answer& answer) const;

    /// "Agent 0 dies at 10:41".
    Message nameOutcome() const;
    /// The same with its tick, and what counts as averting it.
    Message describeOutcome() const;
    /// "Had it not begun Emergency search at 9:56, it lives in 16 of 16 futures, against 0 of 16."
    Message describe(const Answer& answer) const;
    /// That it was bad luck, or that nothing was found. Empty if there are answers and no more to say.
    Message verdict() const;
    Message describeTried() const;
};

/// `onProgress` gets the report as it grows, on the caller's thread. A search that is stopped gives what it has.
Result<AvertReport> avert(const Recording& recording, const Outcome& outcome, const AvertOptions& options,
                          Diagnostics& warnings, const std::stop_token& stop = {},
                          const std::function<void(const AvertReport&)>& onProgress = {});

} // namespace botscope
