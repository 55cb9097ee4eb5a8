#include "core/recording/recorder.h"

#include <utility>

namespace botscope {
namespace {

constexpr std::size_t crowdWorthPacing = 2000;

} // namespace

Recorder::Recorder(std::shared_ptr<Recording> recording, bool inBackground)
    : recording_(std::move(recording)), inBackground_(inBackground) {}

Result<void> Recorder::add(FramePtr frame, const std::function<Bytes()>& saveState) {
    const bool afterGap = std::exchange(next_, frame->tick + 1) != frame->tick;
    const bool newScene = frame->scene != scene_;
    if (newScene || afterGap || !open_.takes(*frame)) {
        auto sealed = sealOpenFrames();
        // The frames that are not stored yet must follow one another.
        if (sealed = sealed && afterGap ? awaitSealing() : sealed; !sealed) {
            return sealed;
        }
        scene_ = frame->scene;
    }
    const bool isKeyframe = saveState && (newScene || frame->tick.value % ticksBetweenKeyframes == 0);
    open_.add(*frame);
    isCrowd_ = frame->minds.size() >= crowdWorthPacing;
    if (newFrames_) {
        newFrames_->release();
    }
    recording_->add(std::move(frame), isKeyframe ? std::optional(saveState()) : std::nullopt);
    return {};
}

Result<void> Recorder::finish() {
    auto done = sealOpenFrames();
    if (done) {
        done = awaitSealing();
    }
    return done ? recording_->markComplete() : done;
}

/// A crowd's chunk takes several ticks to encode. Done in one go, it would take a core from the simulation and double
/// those ticks. So it is spread over the first half of the next chunk.
Pacing Recorder::pacing() {
    if (!isCrowd_) {
        return {};
    }
    newFrames_ = std::make_shared<std::counting_semaphore<>>(0);
    return [frames = newFrames_, isPaused = false](std::size_t done) mutable {
        constexpr std::chrono::milliseconds longestTick(100);
        if (done % 2 == 0 && !isPaused) {
            isPaused = !frames->try_acquire_for(longestTick);
        }
    };
}

Result<void> Recorder::awaitSealing() {
    if (const auto frames = std::exchange(newFrames_, nullptr)) {
        frames->release(mostFramesInAChunk);
    }
    return sealing_.valid() ? sealing_.get() : Result<void>();
}

Result<void> Recorder::sealOpenFrames() {
    // One chunk at a time, which keeps them in order and bounds the frames that wait.
    if (auto earlier = awaitSealing(); !earlier || open_.count() == 0) {
        return earlier;
    }
    const int count = std::exchange(open_, {}).count();
    if (!inBackground_) {
        return recording_->seal(count);
    }
    sealing_ =
        sealer_.submit([recording = recording_, count, pace = pacing()] { return recording->seal(count, pace); });
    return {};
}

} // namespace botscope
