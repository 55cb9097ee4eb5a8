// Stores a run of frames as columns, each value as its change from the frame before.
#pragma once

#include "core/base/bytes.h"
#include "core/frame/frame.h"
#include "core/frame/frame_parts.h"

namespace botscope {

constexpr int mostFramesInAChunk = 240;

/// Fewer for a crowded frame: seeking decodes a whole chunk, and a kill loses the one that was open.
int framesPerChunk(const Frame& first);

/// Decides where a chunk ends: at a new scene, at its number of frames, or well before a reader would refuse its size.
class OpenChunk {
public:
    bool takes(const Frame& frame) const;
    void add(const Frame& frame);
    int count() const { return count_; }

private:
    std::shared_ptr<const Scene> scene_;
    int count_ = 0;
    int capacity_ = 0;
    std::size_t bytes_ = 0;
};

/// Is told how many frames are done, and may hold the work up for a while. It may be empty.
using Pacing = std::function<void(std::size_t done)>;

/// The frames follow one another and share a scene. The first is stored as its change from `start`.
Bytes encodeFrames(std::span<const FramePtr> frames, const Frame& start = {}, const Pacing& pace = {});

/// Nothing if the bytes are damaged or do not fit the scene. Every index in what it gives is in range.
std::optional<std::vector<FramePtr>> decodeFrames(std::string_view bytes, const std::shared_ptr<const Scene>& scene,
                                                  Tick first, int count, FrameParts parts = {});

/// For frames that hold only minds, from a peer. What they may unfold into is limited to a few megabytes.
std::optional<std::vector<FramePtr>> decodeMinds(std::string_view bytes, const std::shared_ptr<const Scene>& scene,
                                                 const Frame& before, Tick first, int count);

} // namespace botscope
