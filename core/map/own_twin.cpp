#include "core/map/own_twin.h"

#include "core/map/transform.h"

#include <algorithm>
#include <cassert>

namespace botscope {
namespace {

Door twinDoorOf(Door door, const House& house, const Mirror& mirror) {
    const Vec2 local = house.toLocal(mirror.imageOf(house.placeOf(door)));
    const auto offMiddleOfWall = [&](Side side) {
        const Vec2 away = local - house.wallOf(side).centre();
        return std::abs(isHorizontal(side) ? away.y : away.x);
    };
    door.side = std::ranges::min(allSides, {}, offMiddleOfWall);
    door.offset = rounded(isHorizontal(door.side) ? local.x : local.y, 2 * thousandths) + 0.0;
    return door;
}

bool isSameGap(const Door& one, const Door& other) {
    return one.side == other.side && std::abs(one.offset - other.offset) <= twinTolerance &&
           std::abs(one.width - other.width) <= twinTolerance;
}

/// The twin of a door that was changed follows it, and keeps its place in the list. That of a removed one goes too.
void mirrorDoors(const House& before, House& after, const Mirror& mirror) {
    const std::vector<Door> edited = after.doors;
    for (std::size_t i = 0; i < before.doors.size(); ++i) {
        if (std::ranges::find(edited, before.doors[i]) != edited.end()) {
            continue;
        }
        const Door oldTwin = twinDoorOf(before.doors[i], before, mirror);
        const auto twin = std::ranges::find_if(after.doors, [&](const Door& door) {
            return isSameGap(door, oldTwin) && std::ranges::find(before.doors, door) != before.doors.end();
        });
        if (twin == after.doors.end()) {
            continue;
        }
        const bool wasChanged = edited.size() == before.doors.size();
        if (wasChanged && !isSameGap(twinDoorOf(edited[i], after, mirror), edited[i])) {
            *twin = twinDoorOf(edited[i], after, mirror);
        } else {
            after.doors.erase(twin);
        }
    }
    addTwinDoors(after, mirror);
}

/// The ring's size if there is none there.
std::size_t cornerAt(const Ring& ring, Vec2 place) {
    return std::ranges::find_if(ring, [&](Vec2 corner) { return coincide(corner, place); }) - ring.begin();
}

void mirrorMovedCorner(const Ring& before, Ring& after, std::size_t moved, const Mirror& mirror) {
    const std::size_t twin = cornerAt(before, mirror.imageOf(before[moved]));
    const Vec2 image = mirror.imageOf(after[moved]);
    if (twin == moved) {
        after[moved] = lerp(after[moved], image, 0.5); // A corner on the axis stays on it.
    } else if (twin < after.size()) {
        after[twin] = image;
    }
}

void mirrorAddedCorner(Ring& ring, std::size_t added, const Mirror& mirror) {
    const std::size_t count = ring.size();
    const Vec2 image = mirror.imageOf(ring[added]);
    const std::size_t previous = (added + count - 1) % count;
    const std::size_t one = cornerAt(ring, mirror.imageOf(ring[previous]));
    const std::size_t other = cornerAt(ring, mirror.imageOf(ring[(added + 1) % count]));
    if (coincide(image, ring[added]) || one == count || other == count) {
        return;
    }
    // An edge that crosses the axis is its own twin, and gets both corners.
    std::size_t place = (one + 1) % count == other ? other : one;
    if (other == previous) {
        place = distance(image, ring[previous]) < distance(ring[added], ring[previous]) ? added : added + 1;
    }
    ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(place), image);
}

void mirrorRemovedCorner(Ring& ring, Vec2 removed, const Mirror& mirror) {
    if (const std::size_t twin = cornerAt(ring, mirror.imageOf(removed)); twin < ring.size() && ring.size() > 3) {
        ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(twin));
    }
}

void mirrorCorner(const Ring& before, Ring& after, const Mirror& mirror) {
    const auto first = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    const auto agreeAfter = [&](std::size_t skippedBefore, std::size_t skippedAfter) {
        return first + skippedBefore <= before.size() && first + skippedAfter <= after.size() &&
               std::ranges::equal(std::span(before).subspan(first + skippedBefore),
                                  std::span(after).subspan(first + skippedAfter));
    };
    if (agreeAfter(1, 1)) {
        mirrorMovedCorner(before, after, first, mirror);
    } else if (agreeAfter(0, 1)) {
        mirrorAddedCorner(after, first, mirror);
    } else if (agreeAfter(1, 0)) {
        mirrorRemovedCorner(after, before[first], mirror);
    }
}

} // namespace

bool isOwnTwin(const Shape& shape, const Mirror& mirror) {
    return haveSameOutline(shape, mirror.twinOf(shape));
}

void addTwinDoors(House& house, const Mirror& mirror) {
    assert(isOwnTwin(house, mirror));
    for (const Door& door : std::vector(house.doors)) {
        const Door twin = twinDoorOf(door, house, mirror);
        if (std::ranges::none_of(house.doors, [&](const Door& other) { return isSameGap(other, twin); })) {
            house.doors.push_back(twin);
        }
    }
}

void mirrorWithin(const Shape& before, Shape& after, const Mirror& mirror) {
    assert(isOwnTwin(before, mirror) && before.index() == after.index());
    if (auto* polygon = std::get_if<Polygon>(&after)) {
        mirrorCorner(std::get<Polygon>(before).outline, polygon->outline, mirror);
    } else if (auto* house = std::get_if<House>(&after); house != nullptr && haveSameOutline(before, after)) {
        mirrorDoors(std::get<House>(before), *house, mirror);
    }
}

} // namespace botscope
