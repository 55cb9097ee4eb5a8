// The geometry of the survivor's two special moves: dodging an enemy and searching a house.
#pragma once

#include "core/map/house.h"

namespace botscope::survival {

/// Metres at which a corner or a dodge's target counts as reached.
constexpr double closeEnough = 0.75;

/// The turn away from an enemy at a bearing from the direction of travel. All in degrees.
double evadeTurn(double bearing, double minDodge, double fieldOfView);

/// The corners of a house in the order of a search that enters at `entry`: the nearest, the one farthest from it, the
/// nearer to that of the other two, and the last. They lie `inset` inside the outer faces, or less in a small house,
/// and at least `clearance` from the inner faces.
std::array<Vec2, 4> searchOrder(const House& house, Vec2 entry, double inset, double clearance);

} // namespace botscope::survival
