// Scatters random houses over a map, so that each can be walked around and entered.
#pragma once

#include "core/base/random.h"
#include "core/map/map.h"

namespace botscope {

/// All in metres.
struct HousePlan {
    int count = 16;
    double shortestSide = 18;
    double longestSide = 59;
    double wall = 2;
    double narrowestDoor = 4;
    double widestDoor = 12;
    /// Kept free between two houses, and between a house and the bounds.
    double street = 6;
};

/// Adds up to `plan.count` houses: fewer if the map has no room for them.
void addHouses(Map& map, const HousePlan& plan, Seed seed);

} // namespace botscope
