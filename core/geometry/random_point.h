// Draws places.
#pragma once

#include "core/base/random.h"
#include "core/geometry/rect.h"

namespace botscope {

inline Vec2 randomPointIn(Random& random, const Rect& area) {
    const double x = random.between(area.min.x, area.max.x);
    return {x, random.between(area.min.y, area.max.y)};
}

} // namespace botscope
