// Passes over many frames of a recording, decoding on all cores and holding only a few blocks at a time.
#pragma once

#include "core/base/thread_pool.h"
#include "core/base/tick_range.h"
#include "core/recording/recording.h"

#include <atomic>
#include <stop_token>

namespace botscope {

struct Sweep {
    TickRange range;
    std::stop_token stop;
    /// Frames that are not stored yet come whole.
    FrameParts parts;
    /// Goes from the last block to the first. The frames within one still ascend.
    bool backward = false;
    /// Tells whether a block is worth decoding; all are if it is absent.
    std::function<bool(const Recording::Block&)> wanted;
    /// If given, it is kept at the share that is done.
    std::shared_ptr<std::atomic<double>> progress;
};

/// Frames that follow one another and share a scene.
using FrameRun = std::span<const FramePtr>;

/// The pieces of a sweep, in its order. Each gives its frames; none if the read fails, which the recording then tells.
std::vector<std::function<std::vector<FramePtr>()>> piecesOf(const Recording& recording, const Sweep& sweep);
/// How many pieces are worked on at once.
std::size_t sweepWidth();

/// `digest` takes a FrameRun, on any thread. `gather` takes what it gave, in order and on this thread, and tells
/// whether to go on.
template <class Digest, class Gather>
void sweepFrames(const Recording& recording, const Sweep& sweep, const Digest& digest, const Gather& gather) {
    using Part = std::optional<std::invoke_result_t<Digest, FrameRun>>;
    const auto pieces = piecesOf(recording, sweep);
    const auto work = [&](std::size_t piece) {
        const std::vector<FramePtr> frames = pieces[piece]();
        return frames.empty() ? Part() : Part(digest(frames));
    };
    ThreadPool pool(std::min(sweepWidth(), pieces.size()));
    std::deque<std::future<Part>> underWay;
    for (std::size_t next = 0, done = 0; done < pieces.size() && !sweep.stop.stop_requested(); ++done) {
        while (next < pieces.size() && underWay.size() < sweepWidth()) {
            underWay.push_back(pool.submit([&work, next] { return work(next); }));
            ++next;
        }
        Part part = underWay.front().get();
        underWay.pop_front();
        if (sweep.progress) {
            *sweep.progress = static_cast<double>(done + 1) / static_cast<double>(pieces.size());
        }
        if (part && !gather(std::move(*part))) {
            return;
        }
    }
}

/// Calls `visit` for each frame in ascending order, on this thread.
void forEachFrame(const Recording& recording, const Sweep& sweep, const std::function<void(const Frame&)>& visit);

} // namespace botscope
