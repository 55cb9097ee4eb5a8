// The source of a live run: a simulation on a thread of its own, which steps as far as it is asked to and records
// every frame.
#pragma once

#include "core/frame/frame_source.h"
#include "core/run/runner.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace botscope {

class SimulationSource : public FrameSource {
public:
    /// Begins a run in an empty recording, which holds the frame of tick 0 at once.
    SimulationSource(Scenario scenario, std::shared_ptr<Recording> recording);
    /// Goes on with a recording that ends where the simulation stands.
    SimulationSource(std::unique_ptr<Simulation> simulation, std::shared_ptr<Recording> recording);

    std::shared_ptr<Recording> recording() const override { return recording_; }
    /// Whether the game has ended, or recording it has failed.
    bool finished() const override { return finished_; }
    Message status() const override;
    Diagnostics problems() const override;
    Message whyNoBranch() const override { return {}; }
    bool canGoOn() const override { return true; }
    void runUpTo(Tick tick, const std::function<void()>& reached) override;

private:
    void work(const std::stop_token& stop);
    Result<void> stepAndRecord();

    std::shared_ptr<Recording> recording_;
    std::unique_ptr<Simulation> simulation_;
    Recorder recorder_;
    std::atomic<bool> finished_ = false;

    /// Guards the request and the errors.
    mutable std::mutex mutex_;
    std::condition_variable_any asked_;
    Tick target_;
    std::function<void()> reached_;
    Diagnostics errors_;
    std::jthread thread_;
};

} // namespace botscope
