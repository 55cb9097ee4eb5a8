// Cuts areas into trapezoids with a sweep, which copes with crossing and coinciding edges as boolean operations do not.
#pragma once

#include "core/geometry/polygon.h"

#include <cstdint>
#include <optional>
#include <span>

namespace botscope::tiled {

enum class Fill : std::uint8_t {
    /// What an odd number of rings enclose, which is how Tiled fills a polygon.
    Odd,
    /// What more of the shapes than of the cuts cover. All must be valid.
    Covered,
};

/// Convex pieces that do not overlap. Nothing if the edges cross so often that it would take too long.
std::optional<std::vector<Polygon>> trapezoidsOf(std::span<const Polygon> shapes, Fill fill,
                                                 std::span<const Polygon> cuts = {});

/// The union of valid pieces, or the pieces as they are where rounding spoils that.
std::vector<Polygon> joined(std::vector<Polygon> pieces);

/// Valid polygons that fill what this one does. None if it has no area or is too tangled.
std::vector<Polygon> mended(const Polygon& polygon);

double areaOf(std::span<const Polygon> polygons);

} // namespace botscope::tiled
