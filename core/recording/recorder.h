// Feeds frames and keyframes into a recording, and compresses them off the thread that makes them.
#pragma once

#include "core/base/thread_pool.h"
#include "core/recording/frame_codec.h"
#include "core/recording/recording.h"

#include <semaphore>

namespace botscope {

class Recorder {
public:
    /// Without `inBackground`, all is done on the caller's thread.
    Recorder(std::shared_ptr<Recording> recording, bool inBackground);

    /// Ticks may be left out, but must ascend. A source that can go on from a saved state passes `saveState`, which is
    /// called when a keyframe is due. Fails if the disk does.
    Result<void> add(FramePtr frame, const std::function<Bytes()>& saveState = {});
    /// Stores what is left and marks the recording as complete.
    Result<void> finish();

private:
    Result<void> sealOpenFrames();
    Result<void> awaitSealing();
    Pacing pacing();

    std::shared_ptr<Recording> recording_;
    bool inBackground_;
    std::shared_ptr<const Scene> scene_;
    Tick next_;
    OpenChunk open_;
    /// Whether the last frame had so many minds that its chunk is sealed a little at a time.
    bool isCrowd_ = false;

    /// One token for each frame that has come since the sealing began. Null unless that is paced.
    std::shared_ptr<std::counting_semaphore<>> newFrames_;
    std::future<Result<void>> sealing_;
    ThreadPool sealer_{inBackground_ ? 1U : 0U, ThreadPool::Priority::Background};
};

} // namespace botscope
