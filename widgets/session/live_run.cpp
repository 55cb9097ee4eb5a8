#include "widgets/session/live_run.h"

#include <QCoreApplication>

namespace botscope {

LiveRun::LiveRun(Scenario scenario) : simulation_(std::move(scenario), defaultWorkers()), recorder_(recording_, true) {
    moveToThread(QCoreApplication::instance()->thread());
    finished_ = !recorder_.capture(simulation_);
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
    while (!finished_ && asked_.wait(lock, stop, [&] { return simulation_.tick() < target_; }) &&
           !stop.stop_requested()) {
        lock.unlock();
        simulation_.step();
        const auto recorded = recorder_.capture(simulation_);
        if (!recorded) {
            Q_EMIT failed(recorded.error());
        }
        finished_ = !recorded || simulation_.finished();
        lock.lock();
        if (finished_ || simulation_.tick() >= target_) {
            Q_EMIT advanced();
        }
    }
}

} // namespace botscope
