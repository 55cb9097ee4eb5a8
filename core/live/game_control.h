// Decides what to tell a live game that allows control. docs/log-format.md gives the lines.
#pragma once

#include "core/analysis/search.h"
#include "core/logs/log_world.h"

#include <chrono>

namespace botscope {

/// What the user wants of the game.
struct ControlWishes {
    bool paused = false;
    /// While it is paused, it is stepped up to this tick.
    Tick stepTo;
    std::vector<Watch> breakpoints;
    /// Values that are yet to be set.
    std::vector<Offer> changes;
};

/// For one connection.
class GameControl {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// Whether one of the breakpoints begins to hold at the tick. It says so only once for each tick.
    bool trips(const std::vector<Watch>& breakpoints, const Recording& recording, Tick tick);

    /// The lines to send now. `waitsAt` is the tick at which the game has said that it waits. Without `isAttended`, it
    /// lets the game run on.
    std::string linesFor(const ControlWishes& wishes, std::optional<Tick> waitsAt, bool isAttended, Time now);

private:
    std::vector<Watch> watches_;
    std::vector<Tripwire> tripwires_;
    std::optional<Tick> judged_;
    /// Whether the game was last told to pause, and when. Nothing before the first word.
    std::optional<bool> holds_;
    Time toldAt_;
    std::optional<Tick> released_;
};

} // namespace botscope
