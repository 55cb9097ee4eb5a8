#include "core/level/reachable_area.h"

#include "core/geometry/random_point.h"

#include <cassert>

namespace botscope {
namespace {

/// Metres beyond the agent's radius.
constexpr double elbowRoom = 1;

} // namespace

ReachableArea::ReachableArea(std::shared_ptr<const NavMesh> mesh, std::optional<Vec2> start) : mesh_(std::move(mesh)) {
    const Regions& regions = mesh_->regions();
    assert(regions.size() > 0);
    component_ = start ? regions.component(mesh_->anchor(*start)->region) : mesh_->largestComponent();
    std::int64_t area = 0;
    for (std::size_t i = 0; i < regions.size(); ++i) {
        if (const RegionId region(i); regions.component(region) == component_) {
            area += static_cast<std::int64_t>(std::ceil(regions.area(region).area()));
            regions_.push_back(region);
            areaUpTo_.push_back(area);
        }
    }
}

bool ReachableArea::entersRoomOf(const House& house) const {
    const Rect room = house.room();
    const auto reachesNear = [&](Vec2 local) { return room.contains(house.toLocal(nearestTo(house.toWorld(local)))); };
    // The middle may be taken by an obstacle, so look behind each door too.
    const Rect behindDoors = room.grown(-mesh_->settings().radius - mesh_->settings().smallestCell);
    return reachesNear({}) || std::ranges::any_of(house.doors, [&](const Door& door) {
               return reachesNear(behindDoors.nearestTo(house.gapOf(door).centre()));
           });
}

Vec2 ReachableArea::anywhere(Random& random) const {
    constexpr int tries = 20;
    Vec2 point;
    for (int i = 0; i < tries; ++i) {
        // A draw over the whole map stays where it is when a wall is edited elsewhere, so that is tried first. A draw
        // over the regions always succeeds, however little is free.
        const auto cell = static_cast<std::int64_t>(random.below(areaUpTo_.back()));
        const RegionId region = regions_[std::ranges::upper_bound(areaUpTo_, cell) - areaUpTo_.begin()];
        point = randomPointIn(random, i < tries / 2 ? mesh_->walls().bounds()
                                                    : mesh_->space().toMetres(mesh_->regions().area(region)));
        const Vec2 tidy = rounded(point, tenths);
        if (!mesh_->walls().nearestWall(tidy, mesh_->settings().radius + elbowRoom) && contains(tidy)) {
            return tidy;
        }
    }
    return point;
}

std::optional<Vec2> ReachableArea::inRoomOf(const House& house, Random& random) const {
    constexpr int tries = 20;
    const Rect room = house.room();
    const double margin = std::min({mesh_->settings().radius + elbowRoom, room.width() / 2, room.height() / 2});
    for (int i = 0; i < tries; ++i) {
        const Vec2 point = rounded(house.toWorld(randomPointIn(random, room.grown(-margin))), tenths);
        if (contains(point)) {
            return point;
        }
    }
    return std::nullopt;
}

} // namespace botscope
