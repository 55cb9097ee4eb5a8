// Which parts of frames to decode. Their columns are apart, so leaving one out saves all of its time.
#pragma once

namespace botscope {

/// Timings, totals, events and decisions are always there. Without entities, an event's may be out of range.
struct FrameParts {
    bool entities = true;
    /// Without them, `Frame::mindOf` finds no mind.
    bool values = true;
    bool steps = true;
    /// Writes, forces, paths, beliefs and inventories.
    bool rest = true;

    static constexpr FrameParts least() { return {false, false, false, false}; }
};

} // namespace botscope
