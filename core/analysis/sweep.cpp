#include "core/analysis/sweep.h"

namespace botscope {

std::vector<std::function<std::vector<FramePtr>()>> piecesOf(const Recording& recording, const Sweep& sweep) {
    const Recording::Stretch stretch = recording.stretch(sweep.range.from, sweep.range.to);
    std::vector<std::function<std::vector<FramePtr>()>> pieces;
    pieces.reserve(stretch.blocks.size() + 1);
    for (const Recording::Block& block : stretch.blocks) {
        pieces.emplace_back([&recording, &sweep, block] {
            auto frames =
                !sweep.wanted || sweep.wanted(block) ? recording.decode(block, sweep.parts) : std::vector<FramePtr>();
            std::erase_if(frames, [&](const FramePtr& frame) { return !sweep.range.contains(frame->tick); });
            return frames;
        });
    }
    for (auto first = stretch.loose.begin(); first != stretch.loose.end();) {
        const auto end = std::find_if(first, stretch.loose.end(),
                                      [&](const FramePtr& frame) { return frame->scene != (*first)->scene; });
        pieces.emplace_back([frames = std::vector<FramePtr>(first, end)] { return frames; });
        first = end;
    }
    if (sweep.backward) {
        std::ranges::reverse(pieces);
    }
    return pieces;
}

std::size_t sweepWidth() {
    // One more than the cores, so that none idles while the oldest piece is waited for.
    constexpr std::size_t plenty = 8;
    return std::min(coreCount() + 1, plenty);
}

void forEachFrame(const Recording& recording, const Sweep& sweep, const std::function<void(const Frame&)>& visit) {
    sweepFrames(
        recording, sweep, [](FrameRun frames) { return std::vector<FramePtr>(frames.begin(), frames.end()); },
        [&](const std::vector<FramePtr>& frames) {
            for (const FramePtr& frame : frames) {
                visit(*frame);
            }
            return true;
        });
}

} // namespace botscope
