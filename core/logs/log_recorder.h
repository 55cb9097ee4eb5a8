// Stores the frames that a log gives. Whenever its ticks start again, so does a recording.
#pragma once

#include "core/recording/recorder.h"

#include <utility>

namespace botscope {

using MakeRecording = std::function<Result<std::shared_ptr<Recording>>()>;

class LogRecorder {
public:
    /// `makeRecording` is called when the first frame of a run is ready.
    explicit LogRecorder(MakeRecording makeRecording) : makeRecording_(std::move(makeRecording)) {}

    Result<void> add(FramePtr frame);
    /// Completes the recording, if one is being made. The next frame begins another.
    Result<void> finish();

    /// The newest. Null before the first frame.
    const std::shared_ptr<Recording>& recording() const { return recording_; }
    /// Those that have been begun since the last call, the oldest first.
    std::vector<std::shared_ptr<Recording>> takeBegun() { return std::exchange(begun_, {}); }

private:
    MakeRecording makeRecording_;
    std::shared_ptr<Recording> recording_;
    std::optional<Recorder> recorder_;
    Tick last_;
    std::vector<std::shared_ptr<Recording>> begun_;
};

} // namespace botscope
