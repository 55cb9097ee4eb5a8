// A simulation on a thread of its own, which steps as far as it is asked to and records every frame.
#pragma once

#include "core/run/runner.h"

#include <QObject>

#include <atomic>

namespace botscope {

class LiveRun : public QObject {
    Q_OBJECT

public:
    /// It may be made on any thread, and holds the frame of tick 0 at once.
    explicit LiveRun(Scenario scenario);
    /// Goes on with a recording that ends where the simulation stands.
    LiveRun(std::unique_ptr<Simulation> simulation, std::shared_ptr<Recording> recording);

    const std::shared_ptr<Recording>& recording() const { return recording_; }
    /// Whether the game has ended, or recording it has failed.
    bool finished() const { return finished_; }
    /// Replaces any earlier request.
    void runUpTo(Tick tick);

Q_SIGNALS:
    /// From the simulation's thread, when it has caught up or ended.
    void advanced();
    void failed(const botscope::Diagnostics& errors);

private:
    void work(const std::stop_token& stop);

    std::shared_ptr<Recording> recording_;
    std::unique_ptr<Simulation> simulation_;
    Recorder recorder_;
    std::atomic<bool> finished_ = false;

    std::mutex mutex_;
    std::condition_variable_any asked_;
    Tick target_;
    std::jthread thread_;
};

} // namespace botscope
