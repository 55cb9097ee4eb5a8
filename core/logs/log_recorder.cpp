#include "core/logs/log_recorder.h"

namespace botscope {

Result<void> LogRecorder::add(FramePtr frame) {
    if (frame->tick <= last_) {
        RETURN_IF_FAILED(finish());
    }
    last_ = frame->tick;
    if (recorder_) {
        return recorder_->add(std::move(frame));
    }
    const auto made = makeRecording_();
    RETURN_IF_FAILED(made);
    recording_ = *made;
    RETURN_IF_FAILED(recorder_.emplace(recording_, true).add(std::move(frame)));
    begun_.push_back(recording_);
    return {};
}

Result<void> LogRecorder::finish() {
    auto finished = recorder_ ? recorder_->finish() : Result<void>();
    recorder_.reset();
    return finished;
}

} // namespace botscope
