// The shortest path by brute force, straight from the polygons: the yardstick for the navmesh, with which it shares no
// search, no grid and no spatial index.
#pragma once

#include "core/geometry/walls.h"

namespace botscope::test {

class VisibilityGraph {
public:
    /// For an agent of this radius, which is above zero. Round a corner its arc is followed in steps of 22.5 degrees.
    VisibilityGraph(const Walls& walls, double radius);

    bool fits(Vec2 place) const;

    /// Infinite if there is no way.
    double shortest(Vec2 from, Vec2 to) const;

private:
    bool isClear(const Segment& way) const;

    const Walls* walls_;
    double radius_;
    std::vector<Vec2> places_;
    std::vector<std::vector<std::size_t>> sees_;
};

} // namespace botscope::test
