#include "widgets/network/broadcast.h"

namespace botscope {

Broadcast::Broadcast(Playback& playback, std::unique_ptr<Host> host) : playback_(playback), host_(std::move(host)) {
    connect(&playback, &Playback::frameChanged, this, &Broadcast::showFrames);
    connect(&playback, &Playback::stateChanged, this, &Broadcast::showState);
    showFrames();
}

void Broadcast::showFrames() {
    // Further than this the cursor has leapt, and the frames on the way would have to be decoded first.
    constexpr int longestStride = 10 * ticksPerSecond;
    const auto& recording = playback_.recording();
    const Tick cursor = playback_.cursor();
    if (recording_.lock() != recording) {
        recording_ = recording;
        host_->beginRun();
    } else if (recording && cursor - shown_ <= longestStride) {
        for (Tick tick = shown_ + 1; tick < cursor; tick = tick + 1) {
            if (FramePtr passed = recording->frame(tick)) {
                host_->show(std::move(passed));
            }
        }
    }
    shown_ = cursor;
    if (playback_.frame()) {
        host_->show(playback_.frame());
    }
    showState();
}

void Broadcast::showState() {
    const bool ended = playback_.complete() && playback_.cursor() == playback_.lastTick();
    const HostState standing = ended ? HostState::Ended : HostState::Paused;
    host_->setState(playback_.playing() ? HostState::Playing : standing);
}

} // namespace botscope
