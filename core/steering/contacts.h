// Parts the bodies that overlap after they have moved. Avoidance cannot rule that out, since brakes take time.
//
// First each body with the right of way pushes those in its way, and they those in theirs. Then all that still overlap
// part evenly. Any two that are too deep even so go back to where they were, which is what keeps the promise.
#pragma once

#include "core/steering/avoidance.h"

namespace botscope {

/// Keeps its working memory between ticks.
class Contacts {
public:
    /// No body ends farther from its start than this times the longest step.
    static constexpr double stepSlack = 1.01;

    /// A body's move in this tick.
    struct Move {
        Vec2 to;
        /// All that it could touch in this tick.
        std::vector<WalkerId> near;
        /// The last body that moved it, if one has.
        WalkerId pushedBy;
    };

    /// Changes the ends of the moves, but takes none into a wall.
    void resolve(std::span<const Neighbour> starts, std::span<Move> moves, double longestStep, const Walls& walls);

private:
    struct Pair {
        WalkerId one;
        WalkerId other;
    };

    /// What `other` would have to move by to be clear of `one`; nothing if it is.
    std::optional<Vec2> wayOut(WalkerId one, WalkerId other) const;
    void push(WalkerId body, Vec2 by, WalkerId pusher);
    void pushBySeniority();
    bool partEvenly();
    bool undoDeepOverlaps();

    std::span<const Neighbour> starts_;
    std::span<Move> moves_;
    double longestStep_ = 0;
    const Walls* walls_ = nullptr;
    std::vector<Pair> pairs_;
    std::vector<WalkerId> pushers_;
    std::vector<WalkerId> chain_;
    std::vector<bool> isFixed_;
};

} // namespace botscope
