// The part of a map that agents can get to, and random places within it.
#pragma once

#include "core/base/random.h"
#include "core/level/terrain.h"

namespace botscope {

class ReachableArea {
public:
    /// All that can be reached from `start`, or without one the largest connected area. The mesh must have free space.
    ReachableArea(std::shared_ptr<const NavMesh> mesh, std::optional<Vec2> start);

    bool contains(Vec2 point) const { return mesh_->componentAt(point) == component_; }
    /// Whether any part of the house's room can be reached.
    bool entersRoomOf(const House& house) const;
    Vec2 nearestTo(Vec2 point) const { return mesh_->nearestFree(point, component_); }

    /// Evenly spread, and clear of the walls where there is room for that.
    Vec2 anywhere(Random& random) const;
    /// Nothing if a number of tries find no reachable place in it.
    std::optional<Vec2> inRoomOf(const House& house, Random& random) const;

    /// The first of some tries that is acceptable, else the last one.
    Vec2 preferably(Random& random, const auto& acceptable) const {
        constexpr int tries = 40;
        Vec2 point = anywhere(random);
        for (int i = 1; i < tries && !acceptable(point); ++i) {
            point = anywhere(random);
        }
        return point;
    }

private:
    std::shared_ptr<const NavMesh> mesh_;
    ComponentId component_;
    std::vector<RegionId> regions_;
    /// The area of all regions up to and including each, with each rounded up to whole cells.
    std::vector<std::int64_t> areaUpTo_;
};

} // namespace botscope
