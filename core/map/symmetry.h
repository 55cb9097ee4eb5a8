// Keeps a map symmetric while it is edited, so that neither team is favoured.
//
// The file holds no links between twins. Two objects are twins if one lies where the other's mirror image would.
#pragma once

#include "core/map/map.h"

#include <set>

namespace botscope {

enum class Symmetry : std::uint8_t { None, Centre, LeftRight, TopBottom };

/// Its image in the middle of the bounds, with the teams swapped.
Shape mirrored(Shape shape, Symmetry symmetry, const Rect& bounds);

/// Does to the twins in `after` what an edit did to the objects of `before`. A new object gets a twin. If an edit
/// changes both twins, the one that comes first leads.
void mirrorEdit(const Map& before, Map& after, Symmetry symmetry);

/// Gives a twin to each of these objects that has none and is not its own.
void addTwins(Map& map, const std::set<ObjectId>& objects, Symmetry symmetry);

} // namespace botscope
