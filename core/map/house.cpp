#include "core/map/house.h"

#include "core/geometry/clipping.h"

namespace botscope {
namespace {

Polygon inWorld(Polygon polygon, const House& house) {
    const Vec2 turn = direction(house.rotation);
    polygon.forEachPoint([&](Vec2& point) { point = house.centre + rotated(point, turn); });
    return polygon;
}

/// Where a door's gap begins and ends, going clockwise round the house.
struct Jamb {
    std::size_t side = 0;
    /// From the middle of the side, clockwise.
    double along = 0;

    auto operator<=>(const Jamb&) const = default;
};

/// The pieces of wall from each door to the next, which is many times faster than clipping. Nothing unless there are
/// doors, each clear of the corners and of the others.
std::optional<std::vector<Polygon>> piecesBetweenDoors(const House& house) {
    std::vector<std::pair<Jamb, Jamb>> gaps;
    for (const Door& door : house.doors) {
        const double middle = door.side == Side::North || door.side == Side::East ? door.offset : -door.offset;
        if (std::abs(middle) + door.width / 2 >= house.lengthOf(door.side) / 2 - house.wall) {
            return std::nullopt;
        }
        const auto side = static_cast<std::size_t>(door.side);
        gaps.emplace_back(Jamb{side, middle - door.width / 2}, Jamb{side, middle + door.width / 2});
    }
    std::ranges::sort(gaps);
    if (gaps.empty() || std::ranges::adjacent_find(gaps, [](const auto& one, const auto& next) {
                            return one.second >= next.first;
                        }) != gaps.end()) {
        return std::nullopt;
    }
    std::vector<Polygon> pieces(gaps.size());
    for (std::size_t i = 0; i < gaps.size(); ++i) {
        const Jamb from = gaps[i].second;
        const Jamb to = gaps[(i + 1) % gaps.size()].first;
        const std::size_t lastSide = to > from ? to.side : to.side + allSides.size();
        Ring& ring = pieces[i].outline;
        for (const Rect& face : {house.outerFaces(), house.room()}) {
            const auto placeOf = [&](const Jamb& jamb) {
                return std::array{Vec2{jamb.along, face.min.y}, Vec2{face.max.x, jamb.along},
                                  Vec2{-jamb.along, face.max.y}, Vec2{face.min.x, -jamb.along}}[jamb.side];
            };
            std::ranges::reverse(ring); // Out along one face and back along the other.
            ring.push_back(placeOf(from));
            for (std::size_t side = from.side + 1; side <= lastSide; ++side) {
                ring.push_back(face.corners()[side % allSides.size()]);
            }
            ring.push_back(placeOf(to));
        }
    }
    return pieces;
}

std::vector<Polygon> piecesByClipping(const House& house) {
    Polygon shell = Polygon::of(house.outerFaces());
    if (house.room().width() > 0 && house.room().height() > 0) {
        shell.holes.push_back(Polygon::of(house.room()).outline);
    }
    std::vector<Polygon> gaps;
    gaps.reserve(house.doors.size());
    for (const Door& door : house.doors) {
        gaps.push_back(Polygon::of(house.gapOf(door)));
    }
    return subtract(shell, gaps);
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
    auto simple = room().width() > 0 && room().height() > 0 ? piecesBetweenDoors(*this) : std::nullopt;
    std::vector<Polygon> pieces = simple ? std::move(*simple) : piecesByClipping(*this);
    for (Polygon& piece : pieces) {
        piece = inWorld(std::move(piece), *this);
    }
    return pieces;
}

} // namespace botscope
