// A house: a rectangle of walls with gaps for doors.
#pragma once

#include "core/base/names.h"
#include "core/geometry/maths.h"
#include "core/geometry/polygon.h"

#include <optional>

namespace botscope {

/// Before rotation, north is the side with the smaller y.
enum class Side : std::uint8_t { North, East, South, West };
constexpr Names<Side, 4> sideNames{{"north", "east", "south", "west"}};
inline constexpr std::array allSides{Side::North, Side::East, Side::South, Side::West};

/// Whether the side runs along x.
constexpr bool isHorizontal(Side side) {
    return side == Side::North || side == Side::South;
}

/// Keys of a file that this version does not know, each with its value as JSON text. They are saved again as they came.
using UnknownKeys = std::vector<std::pair<std::string, std::string>>;

struct Door {
    Side side = Side::North;
    /// From the middle of the side, towards larger x or y before rotation.
    double offset = 0;
    double width = 4;
    UnknownKeys unknownKeys;

    bool operator==(const Door&) const = default;
};

struct House {
    static constexpr double defaultWall = 2;

    Vec2 centre;
    /// Between the outer faces.
    Vec2 size;
    /// Degrees, clockwise about the centre.
    double rotation = 0;
    double wall = defaultWall;
    std::vector<Door> doors;

    bool operator==(const House&) const = default;

    // The house's own frame has its origin at the centre and turns with it.
    Vec2 toWorld(Vec2 local) const { return centre + rotated(local, direction(rotation)); }
    Vec2 toLocal(Vec2 world) const { return unrotated(world - centre, direction(rotation)); }
    Rect outerFaces() const { return Rect::around({}, size); }
    Rect room() const { return outerFaces().grown(-wall); }
    bool hasRoom() const { return room().width() > 0 && room().height() > 0; }
    /// The part of a side between the outer and the inner face, corners included, in the house's own frame.
    Rect wallOf(Side side) const;
    /// The gap that a door leaves, in the house's own frame.
    Rect gapOf(const Door& door) const;
    /// The middle of that gap, in the world.
    Vec2 placeOf(const Door& door) const { return toWorld(gapOf(door).centre()); }
    double lengthOf(Side side) const { return isHorizontal(side) ? size.x : size.y; }

    /// The outer faces, in the world.
    Polygon footprint() const;
    /// The walls less the doors, in the world.
    std::vector<Polygon> walls() const;
};

/// The usual house's walls, which need no search: one piece from each door to the next, in the house's own frame.
/// Nothing unless it has doors, each more than `clearance` from the corners and from the others.
std::optional<std::vector<Polygon>> piecesBetweenDoors(const House& house, double clearance);

} // namespace botscope
