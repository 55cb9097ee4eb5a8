#include "core/run/simulation_source.h"

#include <cassert>

namespace botscope {

SimulationSource::SimulationSource(Scenario scenario, std::shared_ptr<Recording> recording)
    : SimulationSource(std::make_unique<Simulation>(std::move(scenario), defaultWorkers()), std::move(recording)) {
    // The thread does not step until it is asked to, so the simulation can still be read here.
    if (const auto recorded = capture(*simulation_, recorder_); !recorded) {
        const std::scoped_lock lock(mutex_);
        errors_ = recorded.error();
        finished_ = true;
    }
}

SimulationSource::SimulationSource(std::unique_ptr<Simulation> simulation, std::shared_ptr<Recording> recording)
    : recording_(std::move(recording)),
      simulation_(std::move(simulation)),
      recorder_(recording_, true),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

Message SimulationSource::status() const {
    const Diagnostics errors = problems();
    if (errors.empty()) {
        return {};
    }
    return Message::tr("The run could not be recorded: %1").arg(errors.front().message());
}

Diagnostics SimulationSource::problems() const {
    const std::scoped_lock lock(mutex_);
    return errors_;
}

void SimulationSource::runUpTo(Tick tick, const std::function<void()>& reached) {
    assert(reached);
    {
        const std::scoped_lock lock(mutex_);
        target_ = tick;
        reached_ = reached;
    }
    asked_.notify_one();
}

Result<void> SimulationSource::stepAndRecord() {
    simulation_->step();
    RETURN_IF_FAILED(capture(*simulation_, recorder_));
    if (simulation_->finished()) {
        return recorder_.finish();
    }
    return {};
}

void SimulationSource::work(const std::stop_token& stop) {
    const auto isBehind = [this] { return !finished_ && simulation_->tick() < target_; };
    std::unique_lock lock(mutex_);
    while (!finished_) {
        asked_.wait(lock, stop, isBehind);
        if (stop.stop_requested()) {
            return;
        }
        lock.unlock();
        const Result<void> recorded = stepAndRecord();
        lock.lock();
        if (!recorded) {
            errors_ = recorded.error();
        }
        finished_ = !recorded || simulation_->finished();
        if (!isBehind()) {
            reached_();
        }
    }
    lock.unlock();
    // A run that has ended may be kept for hours, and needs neither its navmesh nor its workers for that.
    simulation_.reset();
}

} // namespace botscope
