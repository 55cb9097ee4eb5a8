#include "core/avert/futures.h"

#include "core/run/branch.h"

#include <cassert>

namespace botscope {
namespace {

/// Tests a condition after each step of a simulation. It builds a frame only where one is needed.
class OutcomeTest {
public:
    OutcomeTest(Condition condition, bool needsEvent, AgentId agent, const Simulation& simulation)
        : condition_(std::move(condition)), needsEvent_(needsEvent), agent_(agent) {
        if (!needsEvent_) {
            before_ = simulation.frame();
        }
    }

    bool holdsIn(const Simulation& simulation) {
        if (needsEvent_) {
            return !simulation.world().events.empty() && condition_.holds(simulation.frame(), nullptr, agent_);
        }
        Frame frame = simulation.frame();
        const bool holds = condition_.holds(frame, &before_, agent_);
        before_ = std::move(frame);
        return holds;
    }

private:
    Condition condition_;
    bool needsEvent_;
    AgentId agent_;
    Frame before_;
};

/// The figures are the measured costs of our games, as multiples of an enemy's step in Survival.
std::int64_t estimateWorkOfTick(const Frame& frame, bool buildsFrames) {
    constexpr std::int64_t ofAnyTick = 10;
    constexpr std::int64_t ofThinking = 4;
    const auto isBody = [&](const Entity& entity) { return frame.scene->kind(entity.kind).glyph == Glyph::Body; };
    const std::int64_t work =
        ofAnyTick + std::ranges::count_if(frame.entities, isBody) + ofThinking * std::ssize(frame.agents());
    return buildsFrames ? 2 * work : work;
}

bool isAlive(const Simulation& simulation, AgentId agent) {
    return simulation.world().agents[agent.index()].alive;
}

} // namespace

Futures::Futures(Scenario scenario, Outcome outcome, Condition condition)
    : scenario_(std::move(scenario)),
      outcome_(std::move(outcome)),
      condition_(std::move(condition)),
      needsEvent_(condition_.needsEvent()) {}

Result<std::unique_ptr<Futures>> Futures::replay(const Recording& recording, const Outcome& outcome,
                                                 const PluginLeaves& plugins, Diagnostics& warnings,
                                                 const std::stop_token& stop,
                                                 const std::function<void(const Simulation&)>& see) {
    // A crowd's state is large, so it is kept less often.
    constexpr int ticksBetweenSnapshots = 30;
    constexpr int agentsForEachFurtherTick = 10;
    const auto resumed = resume(recording, outcome.earliest, 0, warnings, stop, plugins);
    RETURN_IF_FAILED(resumed);
    Simulation& simulation = **resumed;
    simulation.runUnwatched();
    const auto condition = Condition::compile(outcome.condition, simulation.scene());
    RETURN_IF_FAILED(condition);
    auto futures = std::make_unique<Futures>(simulation.scenario(), outcome, *condition);
    const int spacing =
        ticksBetweenSnapshots + static_cast<int>(simulation.world().agents.size()) / agentsForEachFurtherTick;
    OutcomeTest test(*condition, futures->needsEvent_, outcome.agent, simulation);
    bool holds = false;
    while (simulation.tick() < outcome.tick && !simulation.finished() && !stop.stop_requested()) {
        if ((simulation.tick() - outcome.earliest) % spacing == 0) {
            futures->keep(simulation);
        }
        const bool wasAlive = isAlive(simulation, outcome.agent);
        simulation.step();
        if (outcome.mustLive && !wasAlive && isAlive(simulation, outcome.agent)) {
            futures->outcome_.earliest = simulation.tick() - 1;
        }
        holds = test.holdsIn(simulation);
        if (see) {
            see(simulation);
        }
    }
    if (stop.stop_requested()) {
        return cancelled();
    }
    if (!holds || simulation.tick() != outcome.tick) {
        return fail(Message::tr("it does not happen at tick %1 when the run is simulated again; either the recording "
                                "was made by a build that simulates differently, or the condition rests on timings")
                        .arg(outcome.tick.value));
    }
    futures->workOfTick_ = estimateWorkOfTick(simulation.frame(), !futures->needsEvent_);
    return futures;
}

void Futures::keep(const Simulation& simulation) {
    auto frame = std::make_shared<const Frame>(simulation.frame());
    snapshots_.push_back({simulation.tick(), simulation.save(), frame->texts ? frame : nullptr});
}

FutureEnd Futures::play(const Future& future, const std::stop_token& stop) const {
    std::unique_ptr<Simulation> simulation;
    if (const std::scoped_lock lock(mutex_); !spare_.empty()) {
        simulation = std::move(spare_.back());
        spare_.pop_back();
    }
    if (!simulation) {
        simulation = std::make_unique<Simulation>(scenario_);
        simulation->runUnwatched();
    }
    const FutureEnd end = playIn(*simulation, future, stop);
    const std::scoped_lock lock(mutex_);
    spare_.push_back(std::move(simulation));
    return end;
}

FutureEnd Futures::playIn(Simulation& simulation, const Future& future, const std::stop_token& stop) const {
    constexpr int ticksToAct = 2;
    assert(future.fork >= earliest() && future.fork < outcome_.tick);
    assert(!future.change || future.change->ticks.from == future.fork + 1);
    // One from before the fork, so that the fork's own tick has a trace for the condition to compare with.
    const auto later = std::ranges::lower_bound(snapshots_, future.fork, {}, &Snapshot::tick);
    const Snapshot& snapshot = later == snapshots_.begin() ? *later : *std::prev(later);
    [[maybe_unused]] const Result<void> restored = simulation.restore(snapshot.state);
    assert(restored);
    if (snapshot.frame) {
        simulation.learnTexts(*snapshot.frame);
    }
    while (simulation.tick() < future.fork) {
        simulation.step();
    }
    if (future.number) {
        simulation.reseed({Random(scenario_.scene->seed, "future", *future.number).bits()});
    }
    if (future.change) {
        simulation.suppose(*future.change);
    }
    OutcomeTest test(condition_, needsEvent_, outcome_.agent, simulation);
    FutureEnd end{.isAverted = true};
    while (end.isAverted && simulation.tick() < outcome_.until + future.moreTicks && !simulation.finished()) {
        const bool wasAlive = isAlive(simulation, outcome_.agent);
        simulation.step();
        const bool dies = wasAlive && !isAlive(simulation, outcome_.agent);
        end.isIdle = future.change && !future.number && simulation.tick() == future.fork + ticksToAct &&
                     !simulation.overrides().back().hasActed;
        end.isAverted =
            !end.isIdle && !(dies && outcome_.mustLive) && !test.holdsIn(simulation) && !stop.stop_requested();
    }
    end.last = simulation.tick();
    end.work = workOfTick_ * (simulation.tick() - snapshot.tick);
    if (end.isAverted && !future.number) {
        end.ending = simulation.hash();
    }
    return end;
}

} // namespace botscope
