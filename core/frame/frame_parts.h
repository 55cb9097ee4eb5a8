// Which parts of frames to decode. Their columns are apart, so leaving one out saves all of its time.
#pragma once

namespace botscope {

/// The roster, texts, timings, totals, events, decisions and activities are always there.
struct FrameParts {
    bool entities = true;
    bool values = true;
    bool steps = true;
    /// All other lists of the minds.
    bool rest = true;

    static constexpr FrameParts least() { return {false, false, false, false}; }
};

} // namespace botscope
