#include "widgets/session/live_run.h"

#include "widgets/session/run_files.h"

#include <QCoreApplication>

namespace botscope {

LiveRun::LiveRun(Scenario scenario)
    : LiveRun(std::make_unique<Simulation>(std::move(scenario), defaultWorkers()), makeTemporaryRecording()) {
    finished_ = !capture(*simulation_, recorder_); // The thread does nothing until it is asked to.
}

LiveRun::LiveRun(std::unique_ptr<Simulation> simulation, std::shared_ptr<Recording> recording)
    : recording_(std::move(recording)), simulation_(std::move(simulation)), recorder_(recording_, true) {
    moveToThread(QCoreApplication::instance()->thread());
    thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

void LiveRun::runUpTo(Tick tick) {
    {
        const std::scoped_lock lock(mutex_);
        target_ = tick;
    }
    asked_.notify_one();
}

void LiveRun::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (!finished_ && asked_.wait(lock, stop, [&] { return simulation_->tick() < target_; }) &&
           !stop.stop_requested()) {
        lock.unlock();
        simulation_->step();
        auto recorded = capture(*simulation_, recorder_);
        if (recorded && simulation_->finished()) {
            recorded = recorder_.finish();
        }
        if (!recorded) {
            Q_EMIT failed(recorded.error());
        }
        finished_ = !recorded || simulation_->finished();
        lock.lock();
        if (finished_ || simulation_->tick() >= target_) {
            Q_EMIT advanced();
        }
    }
}

} // namespace botscope
