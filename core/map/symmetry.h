// Keeps a map symmetric while it is edited, so that neither team is favoured, and finds what breaks its symmetry.
//
// The file holds no links between twins. Two objects are twins if one lies where the other's mirror image would.
#pragma once

#include "core/map/map.h"

#include <set>
#include <span>
#include <stop_token>

namespace botscope {

/// Does to the twins in `after` what an edit did to the objects of `before`. A new object gets a twin, and twins that
/// come to lie on one another become one. If an edit changes both twins, the one that comes first leads. The bounds
/// keep their middle, so an edge that is moved takes the opposite one with it.
void mirrorEdit(const Map& before, Map& after);

/// Gives a twin to each of these objects that has none, and makes a twin that differs in its details agree.
void addTwins(Map& map, const std::set<ObjectId>& objects);

/// Leaves out each whose twin is among them and comes before it, since that one leads.
std::vector<const MapObject*> leadersAmong(const Map& map, std::span<const MapObject* const> objects);

/// A warning for each object that breaks the map's symmetry. The list is not complete if it was asked to stop.
Diagnostics checkSymmetry(const Map& map, const std::stop_token& stop = {});

} // namespace botscope
