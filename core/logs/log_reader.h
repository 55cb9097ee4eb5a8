// Turns the bytes of another program's log into frames, piece by piece.
#pragma once

#include "core/frame/frame.h"

#include <functional>

namespace botscope {

/// Takes frames in ascending order; one whose tick does not ascend begins another run. Fails if the disk does.
using FrameSink = std::function<Result<void>(FramePtr)>;

/// Between two entries of a log, what it last said holds for so many ticks. The ticks after that are left out.
constexpr int longestSilence = 3600;

/// The runs of one node in a .btlog.
struct NodeTimes {
    std::string node;
    std::uint64_t runs = 0;
    std::uint64_t failures = 0;
    std::uint64_t halts = 0;
    double seconds = 0;
    double longest = 0;
};

class LogReader {
public:
    virtual ~LogReader() = default;

    /// Takes the whole entries that the bytes start with, and tells how many bytes those are. With `atEnd`, a last
    /// line needs no line break.
    virtual Result<std::size_t> read(std::string_view bytes, bool atEnd) = 0;
    /// Gives the tick that it holds back in case more of it follows.
    virtual Result<void> flush() = 0;
    /// Where the next entry starts.
    virtual Message place() const = 0;
    virtual std::vector<NodeTimes> nodeTimes() const { return {}; }
    virtual Diagnostics warnings() const { return {}; }
};

} // namespace botscope
