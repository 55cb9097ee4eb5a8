// Where agents went, in strokes that each belong to one action.
#pragma once

#include "core/analysis/sweep.h"

namespace botscope {

/// In a larger run only one agent's trail is read, since all of them would hide the map and fill the memory.
constexpr std::size_t mostAgentsWithTrails = 64;

/// The trails of a range of ticks. Pieces whose ranges share a tick join up.
struct TrailPiece {
    struct Point {
        Vec2 at;
        Tick tick;
    };

    /// One agent's unbroken way during one action.
    struct Stroke {
        AgentId agent;
        /// Empty if it had none.
        std::string action;
        /// About ten for each second in which it moved.
        std::vector<Point> points;

        TickRange ticks() const { return {points.front().tick, points.back().tick}; }
        /// The part of it within a range, cut at both ends. Empty if there is none.
        std::vector<Vec2> within(TickRange range) const;
    };

    TickRange ticks;
    std::vector<Stroke> strokes;

    /// Of one agent, or of all if that is none. A trail breaks where its agent is dead, away or moved by the user.
    static TrailPiece read(const Recording& recording, Sweep sweep, AgentId only);
};

/// In the order of their ticks.
using Trails = std::vector<std::shared_ptr<const TrailPiece>>;

/// The agent to pass to TrailPiece::read for the trails of all: none, unless the frame is too crowded.
AgentId trailedAgentOf(const Frame& frame, AgentId selected);

} // namespace botscope
