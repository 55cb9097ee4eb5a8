#include "core/recording/recorder.h"

#include <utility>

namespace botscope {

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

Result<void> Recorder::awaitSealing() {
    return sealing_.valid() ? sealing_.get() : Result<void>();
}

Result<void> Recorder::sealOpenFrames() {
    // One chunk at a time, which keeps them in order and bounds the frames that wait.
    if (auto earlier = awaitSealing(); !earlier || open_.count() == 0) {
        return earlier;
    }
    auto seal = [recording = recording_, count = std::exchange(open_, {}).count()] { return recording->seal(count); };
    if (!inBackground_) {
        return seal();
    }
    sealing_ = sealer_.submit(std::move(seal));
    return {};
}

} // namespace botscope
