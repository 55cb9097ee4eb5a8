#include "core/map/house.h"

#include "core/geometry/grid_outlines.h"

#include <span>

namespace botscope {
namespace {

/// Metres. Sides that are closer than this are one: what lies between them is only the rounding of decimals.
constexpr double hair = 1e-7;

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

/// The places along one axis at which a side of any of the rectangles lies within the first, in order.
std::vector<double> linesOf(std::span<const Rect> rects, double Vec2::* axis) {
    const Rect& whole = rects.front();
    std::vector<double> lines;
    for (const Rect& rect : rects) {
        for (const double line : {rect.min.*axis, rect.max.*axis}) {
            const bool isKnown =
                std::ranges::any_of(lines, [&](double other) { return std::abs(other - line) <= hair; });
            if (!isKnown && line >= whole.min.*axis && line <= whole.max.*axis) {
                lines.push_back(line);
            }
        }
    }
    std::ranges::sort(lines);
    return lines;
}

/// The sides of the house, its room and its doors cut it into a grid, each cell of which is all wall or all free. So no
/// crossing is ever computed, and no rounding can lose a piece.
std::vector<Polygon> piecesOnGrid(const House& house) {
    std::vector<Rect> rects{house.outerFaces()};
    if (house.hasRoom()) {
        rects.push_back(house.room());
    }
    for (const Door& door : house.doors) {
        rects.push_back(house.gapOf(door));
    }
    const std::vector<double> xs = linesOf(rects, &Vec2::x);
    const std::vector<double> ys = linesOf(rects, &Vec2::y);
    const auto openings = std::span(rects).subspan(1);
    CellGrid grid{static_cast<int>(xs.size()) - 1, static_cast<int>(ys.size()) - 1};
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) {
            const Vec2 middle = Rect{{xs[x], ys[y]}, {xs[x + 1], ys[y + 1]}}.centre();
            grid.solid.push_back(
                std::ranges::none_of(openings, [&](const Rect& free) { return free.contains(middle); }));
        }
    }
    std::vector<Polygon> pieces = outlinesOf(grid, 1);
    for (Polygon& piece : pieces) {
        piece.forEachPoint([&](Vec2& corner) {
            corner = {xs[static_cast<std::size_t>(corner.x)], ys[static_cast<std::size_t>(corner.y)]};
        });
    }
    return pieces;
}

} // namespace

std::optional<std::vector<Polygon>> piecesBetweenDoors(const House& house, double clearance) {
    if (!house.hasRoom()) {
        return std::nullopt;
    }
    std::vector<std::pair<Jamb, Jamb>> gaps;
    for (const Door& door : house.doors) {
        const double middle = door.side == Side::North || door.side == Side::East ? door.offset : -door.offset;
        if (std::abs(middle) + door.width / 2 + clearance >= house.lengthOf(door.side) / 2 - house.wall) {
            return std::nullopt;
        }
        const auto side = static_cast<std::size_t>(door.side);
        gaps.emplace_back(Jamb{side, middle - door.width / 2}, Jamb{side, middle + door.width / 2});
    }
    std::ranges::sort(gaps);
    const auto meet = [&](const auto& one, const auto& next) {
        return Jamb{one.second.side, one.second.along + clearance} >= next.first;
    };
    if (gaps.empty() || std::ranges::adjacent_find(gaps, meet) != gaps.end()) {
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
    auto simple = piecesBetweenDoors(*this, hair);
    std::vector<Polygon> pieces = simple ? std::move(*simple) : piecesOnGrid(*this);
    for (Polygon& piece : pieces) {
        piece = inWorld(std::move(piece), *this);
    }
    return pieces;
}

} // namespace botscope
