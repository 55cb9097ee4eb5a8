// Pulls a corridor of regions taut into the shortest line that passes each wall on the same side.
#pragma once

#include "core/nav/regions.h"

namespace botscope {

/// Keeps its working memory between paths, so it belongs to one thread. Coordinates are in cells.
class Smoother {
public:
    Smoother(const Bitmap& blocked, const Regions& regions)
        : blocked_(&blocked), regions_(&regions), lastVisit_(regions.size()) {}

    /// Appends the corners between start and goal, and returns the line's length. Where the line would bend around a
    /// portal's end that is no wall, the corridor is moved across that end.
    double smooth(Vec2 start, Vec2 goal, Corridor& corridor, std::vector<Vec2>& corners);

private:
    struct Bend {
        Vec2 at;
        /// The index in the corridor of the region that lies behind the portal.
        std::size_t region = 0;
        /// 1 for a turn to the right, -1 to the left, 0 at the start and the goal.
        int turn = 0;
    };

    std::size_t removeLoops(Corridor& corridor);
    Bend nextBend(const Bend& apex, Vec2 goal, const Corridor& corridor) const;
    std::size_t moveAcross(const Bend& bend, Corridor& corridor);

    const Bitmap* blocked_;
    const Regions* regions_;
    std::vector<std::uint32_t> lastVisit_;
    std::vector<Bend> bends_;
};

} // namespace botscope
