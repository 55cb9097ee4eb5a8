// What names, classes and properties say: whether a thing is solid, and whether it is a marker.
#pragma once

#include "core/map/map.h"
#include "core/map_io/tiled/document.h"

namespace botscope::tiled {

enum class Solidity : std::uint8_t { Unknown, Solid, Passable };
enum class Evidence : std::uint8_t { None, Property, Class, Name, Shape };

struct Verdict {
    Solidity solidity = Solidity::Unknown;
    Evidence evidence = Evidence::None;
    /// The property, the class or the name that told.
    std::string word;

    auto operator<=>(const Verdict&) const = default;
};

Verdict verdictOn(const Properties& properties);
/// By its properties, else its class, else its name, else its tile's collision shapes.
Verdict verdictOn(const Object& object);
Verdict verdictOn(const Tile* tile);

enum class Topic : std::uint8_t {
    None,
    /// "Collision", "trees_blocking"
    Collision,
    /// "Walls", "Platforms", which may as well be their pictures.
    Walls,
    /// "Water", "Trees", which are solid in many games.
    Scenery,
    /// "navmesh"
    Walkable,
    /// "Foreground", "Wall shadows"
    Backdrop,
    /// "nonblocking", "Triggers"
    Passable,
};

Topic topicOf(std::string_view name);
/// "floor", "grass", or a place where somebody starts.
bool namesOpenGround(std::string_view name);

/// The marker that an object stands for, by its class, its name or its layer's name. It is not placed yet.
std::optional<Marker> markerOf(const Object& object, const Layer& layer);

} // namespace botscope::tiled
