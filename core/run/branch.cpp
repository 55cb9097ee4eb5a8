#include "core/run/branch.h"

#include "core/analysis/difference.h"
#include "core/base/stopwatch.h"
#include "core/recording/gaps.h"
#include "core/run/catalog.h"
#include "core/run/intervening.h"

namespace botscope {
namespace {

Errors fromAnotherBuild(const Message& detail) {
    return fail(Message::tr("the recording was made by a build that simulates differently, and cannot be continued: %1")
                    .arg(detail));
}

bool reproduces(const Simulation& simulation, const Frame& recorded) {
    const Frame own = simulation.frame();
    // A later release may give other reasons for the same results.
    const auto resultOf = [](const Step& step) { return std::pair(step.node, step.status); };
    return !compareWorlds(own, recorded) &&
           (recorded.minds.empty() ||
            std::ranges::equal(own.steps.elements, recorded.steps.elements, {}, resultOf, resultOf));
}

/// A branch without a change must end as its original does.
Result<void> checkRepetition(const Simulation& simulation, const Recording& original, Tick fork,
                             Diagnostics& warnings) {
    const FramePtr recorded = original.frame(simulation.tick());
    RETURN_IF_FAILED(original.checkReads());
    if (!recorded || reproduces(simulation, *recorded)) {
        return {};
    }
    if (original.damaged() || !original.gapsIn({fork, simulation.tick()}).empty()) {
        return fail(Message::tr("the branch does not end as the original does at tick %1; a change seems to be lost "
                                "with the missing part of the original")
                        .arg(simulation.tick().value));
    }
    warnings.push_back(warning(Message::tr("the branch does not end as the original does at tick %1, because that was "
                                           "made by a build that simulates differently")
                                   .arg(simulation.tick().value)));
    return {};
}

/// Of the overrides that began with the branch.
void warnOfIdleOverrides(const Simulation& simulation, Tick fork, Diagnostics& warnings) {
    const Scene& scene = simulation.scene();
    for (const Overrider::Entry& entry : simulation.overrides()) {
        const Override& change = entry.change;
        if (entry.hasActed || change.ticks.from != fork + 1 || simulation.tick() == fork) {
            continue;
        }
        const std::array causes{
            Message::tr("%1 was not ticked in that time, so holding it back has changed nothing"),
            Message::tr("%1 was forced, but was not ticked in that time or failed at once"),
            Message::tr("%1 made no choice between two or more in that time, so nothing has changed")};
        const Tree& tree = *scene.squad(scene.plannedSquadOf(change.agent)).tree;
        warnings.push_back(
            warning(Message(causes[static_cast<std::size_t>(change.kind)]).arg(tree.label(change.node).name)));
    }
}

} // namespace

Result<std::unique_ptr<Simulation>> resume(const Recording& recording, Tick tick, int workers, Diagnostics& warnings,
                                           const std::stop_token& stop, const PluginLeaves& plugins) {
    // Even a branch at a keyframe has so many ticks checked.
    constexpr int checkedAhead = 60;
    const auto frame = recording.requireFrame(tick.value);
    if (!frame) {
        return fail(frame);
    }
    if (Message refusal = whyNoBranch((*frame)->scene->origin); !refusal.empty()) {
        return fail(std::move(refusal));
    }
    if (const auto loaded = checkPlugins(*(*frame)->scene, plugins); !loaded) {
        return fail(loaded);
    }
    const auto keyframe = recording.keyframeAtOrBefore(tick);
    RETURN_IF_FAILED(recording.checkReads());
    const auto segments = recording.segments();
    const Tick sceneStart = std::prev(std::ranges::upper_bound(segments, tick, {}, &Recording::Segment::first))->first;
    if (!keyframe || keyframe->tick < sceneStart) {
        return fail(Message::tr("the recording does not hold the simulation's state for tick %1, so it cannot be "
                                "continued from there")
                        .arg(tick.value));
    }
    auto scenario = scenarioOf(*(*frame)->scene, plugins);
    if (!scenario && !findGame((*frame)->scene->game)) {
        return fail(scenario);
    }
    if (!scenario) {
        return fromAnotherBuild(scenario.error().front().message());
    }
    auto simulation = std::make_unique<Simulation>(std::move(*scenario), workers);
    if (!simulation->restore(keyframe->state) || simulation->tick() != keyframe->tick) {
        return fromAnotherBuild(Message::tr("its keyframes do not fit"));
    }

    if (const FramePtr atKeyframe = recording.frame(keyframe->tick)) {
        simulation->learnTexts(*atKeyframe);
    }
    std::optional<Tick> departure;
    const auto stepUpTo = [&](Tick last) {
        while (simulation->tick() < last && !simulation->finished() && !stop.stop_requested()) {
            simulation->step();
            const FramePtr recorded = departure ? nullptr : recording.frame(simulation->tick());
            if (recorded && recorded->scene == (*frame)->scene && !reproduces(*simulation, *recorded)) {
                departure = simulation->tick();
            }
        }
    };
    stepUpTo(tick);
    if (stop.stop_requested()) {
        return cancelled();
    }
    if (simulation->tick() != tick) {
        return fromAnotherBuild(Message::tr("here the run ends at tick %1").arg(simulation->tick().value));
    }
    const Bytes state = simulation->save();
    stepUpTo(std::min(tick + checkedAhead, recording.lastTick()));
    RETURN_IF_FAILED(recording.checkReads());
    if (departure && recording.damaged()) {
        warnings.push_back(warning(Message::tr("the simulation departs from the recording at tick %1, so the branch "
                                               "differs even without a change; damage may have taken a change")
                                       .arg(departure->value)));
    } else if (departure) {
        warnings.push_back(
            warning(Message::tr("the recording was made by a build that simulates differently: this one "
                                "departs from it at tick %1, so the branch differs even without a change")
                        .arg(departure->value)));
    }
    RETURN_IF_FAILED(simulation->restore(state));
    simulation->learnTexts(**frame);
    return simulation;
}

Result<std::unique_ptr<Simulation>> startBranch(const Recording& original, const BranchPlan& plan,
                                                Diagnostics& warnings, const std::stop_token& stop) {
    auto simulation = resume(original, plan.tick, plan.workers, warnings, stop, plan.plugins);
    if (!simulation || plan.changes.empty()) {
        return simulation;
    }
    if ((*simulation)->finished()) {
        return fail(Message::tr("the run has ended at tick %1; go back to make a change").arg(plan.tick.value));
    }
    return intervene(**simulation, plan.changes, plan.workers);
}

Result<void> tryOverrides(const Recording& original, const BranchPlan& plan, Diagnostics& warnings,
                          const std::stop_token& stop) {
    if (std::ranges::none_of(plan.changes, [](const Intervention& one) { return one.overrideKind().has_value(); })) {
        return {};
    }
    Diagnostics toldByTheBranch;
    const auto started = startBranch(original, plan, toldByTheBranch, stop);
    RETURN_IF_FAILED(started);
    Simulation& simulation = **started;
    simulation.runUnwatched();
    const auto mayYetAct = [&](const Overrider::Entry& entry) {
        return !entry.hasActed && entry.change.ticks.from == plan.tick + 1 && entry.change.ticks.to > simulation.tick();
    };
    while (std::ranges::any_of(simulation.overrides(), mayYetAct) && !simulation.finished()) {
        if (stop.stop_requested()) {
            return cancelled();
        }
        simulation.step();
    }
    warnOfIdleOverrides(simulation, plan.tick, warnings);
    return {};
}

Result<RunResult> runBranch(const Recording& original, const BranchPlan& plan, std::unique_ptr<Simulation> simulation,
                            Tick last, const std::shared_ptr<Recording>& into, Diagnostics& warnings,
                            const std::function<void(Tick)>& afterTick) {
    std::map<Tick, std::vector<Intervention>> repeated;
    for (const auto& [first, scene] : original.segments()) {
        if (first <= plan.tick || first > last || scene->interventions.empty()) {
            continue;
        }
        if (plan.changes.empty()) {
            repeated[first - 1] = scene->interventions;
        } else {
            warnings.push_back(warning(Message::tr("the original's change after tick %1 is not repeated: %2")
                                           .arg(first.value - 1)
                                           .arg(scene->describeInterventions())));
        }
    }
    if (const auto gaps = original.gapsIn({Tick(), plan.tick}); !gaps.empty()) {
        warnings.push_back(warning(Message::tr("the branch lacks ticks %1, as its original does").arg(listOf(gaps))));
    }
    Result<void> recorded = into->copyFrom(original, plan.tick);
    Recorder recorder(into, plan.workers > 0);
    TickClock clock;
    const Tick lastShared = std::min(last, original.lastTick());
    Result<void> repeatedWell;
    while (recorded && simulation->tick() < last && !simulation->finished()) {
        if (const auto due = repeated.find(simulation->tick()); due != repeated.end()) {
            auto changed = intervene(*simulation, due->second, plan.workers);
            if (!changed) {
                return fail(changed);
            }
            simulation = std::move(*changed);
        }
        Stopwatch watch;
        simulation->step();
        recorded = capture(*simulation, recorder);
        clock.add(watch.lap());
        const Tick now = simulation->tick();
        if (plan.changes.empty() && (now == lastShared || (now < lastShared && simulation->finished()))) {
            repeatedWell = checkRepetition(*simulation, original, plan.tick, warnings);
        }
        if (afterTick) {
            afterTick(simulation->tick());
        }
    }
    RETURN_IF_FAILED(recorded);
    RETURN_IF_FAILED(recorder.finish());
    RETURN_IF_FAILED(repeatedWell);
    if (!plan.changes.empty()) {
        warnOfIdleOverrides(*simulation, plan.tick, warnings);
    }
    return RunResult{simulation->tick(), simulation->hash(), simulation->totals(), clock.times(), simulation->faults()};
}

} // namespace botscope
