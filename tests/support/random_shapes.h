// Random obstacle courses for the property tests.
#pragma once

#include "core/geometry/random_point.h"
#include "core/map/house.h"

namespace botscope::test {

/// Overlapping triangles of either winding, slivers among them, and rotated houses.
inline std::vector<Polygon> randomSolids(Random& random, const Rect& area, int count) {
    std::vector<Polygon> solids;
    for (int i = 0; i < count; ++i) {
        const Vec2 centre = randomPointIn(random, area);
        if (i % 4 == 0) {
            const House house{centre, {16, 12}, random.between(0, 360), 1, {{Side::North, 1, 4}}};
            std::ranges::copy(house.walls(), std::back_inserter(solids));
        } else {
            const Rect near = Rect::around(centre, {20, 20});
            solids.push_back({{randomPointIn(random, near), randomPointIn(random, near), randomPointIn(random, near)}});
        }
    }
    return solids;
}

} // namespace botscope::test
