// Polygon validity and boolean operations. Boost.Geometry is slow to compile, so it stays behind this header.
#pragma once

#include "core/geometry/polygon_fault.h"

#include <span>

namespace botscope {

/// Winding, repeated points and spikes are no faults.
PolygonFault faultOf(const Polygon& polygon);

/// What is left of `shape` after each of `cuts` is taken away. Where edges nearly coincide it loses pieces, so it is
/// only for recognising what was once made with it.
std::vector<Polygon> subtract(const Polygon& shape, std::span<const Polygon> cuts);

/// What any of the valid `shapes` covers. Rounding can defeat it where edges nearly coincide; it then gives nothing, or
/// a wrong result, so check what it gives.
std::vector<Polygon> unite(std::span<const Polygon> shapes);

} // namespace botscope
