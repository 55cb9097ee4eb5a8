#include "core/map/house.h"

#include "core/geometry/clipping.h"

namespace botscope {
namespace {

Polygon inWorld(Polygon polygon, const House& house) {
    const Vec2 turn = direction(house.rotation);
    polygon.forEachPoint([&](Vec2& point) { point = house.centre + rotated(point, turn); });
    return polygon;
}

} // namespace

Rect House::wallOf(Side side) const {
    const Rect outer = outerFaces();
    const Rect inner = room();
    switch (side) {
    case Side::North:
        return {outer.min, {outer.max.x, inner.min.y}};
    case Side::East:
        return {{inner.max.x, outer.min.y}, outer.max};
    case Side::South:
        return {{outer.min.x, inner.max.y}, outer.max};
    case Side::West:
        break;
    }
    return {outer.min, {inner.min.x, outer.max.y}};
}

Rect House::gapOf(const Door& door) const {
    Rect gap = wallOf(door.side);
    const auto along = isHorizontal(door.side) ? &Vec2::x : &Vec2::y;
    gap.min.*along = door.offset - door.width / 2;
    gap.max.*along = door.offset + door.width / 2;
    return gap;
}

Polygon House::footprint() const {
    return inWorld(Polygon::of(outerFaces()), *this);
}

std::vector<Polygon> House::walls() const {
    Polygon shell = Polygon::of(outerFaces());
    if (room().width() > 0 && room().height() > 0) {
        shell.holes.push_back(Polygon::of(room()).outline);
    }
    std::vector<Polygon> gaps;
    gaps.reserve(doors.size());
    for (const Door& door : doors) {
        gaps.push_back(Polygon::of(gapOf(door)));
    }
    std::vector<Polygon> pieces = subtract(shell, gaps);
    for (Polygon& piece : pieces) {
        piece = inWorld(std::move(piece), *this);
    }
    return pieces;
}

} // namespace botscope
