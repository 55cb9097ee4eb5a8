// Writes a map as Tiled's JSON: plain polygons and points for an engine, and the map itself for importing it again.
#pragma once

#include "core/base/files.h"
#include "core/map/map.h"

namespace botscope::tiled {

/// A power of two, so that scaling loses nothing.
constexpr double exportedPixelsAMetre = 16;
constexpr double exportedTileSize = 32;

/// The map's property that holds the .botmap, with what Tiled has no place for: doors, holes, rules.
constexpr std::string_view sourceProperty = "botscope_map";
/// An object's properties: the index of our object that it is a part of, and of that part.
constexpr std::string_view objectProperty = "botscope_object";
constexpr std::string_view partProperty = "botscope_part";

/// How a house was cut into pieces of wall. Botscope 0.1 clipped those with no door, or with one at a corner or at
/// another door. That gave other pieces, and sometimes too few, by which its files must still be recognised.
enum class WallCut : std::uint8_t { Exact, Clipped };

/// What an object is drawn as, in metres: polygons with no holes, or a marker's one point.
std::vector<Ring> partsOf(const MapObject& object, WallCut cut = WallCut::Exact);
/// What a marker says beyond its kind, as a property's name and value. Empty if nothing.
std::pair<std::string_view, std::string_view> detailOf(const Marker& marker);
/// The exported map's width and height, in tiles.
Vec2 tilesAcross(const Rect& bounds);

std::string formatTmj(const Map& map);

/// Fails if exporting onto this file would destroy work done in Tiled: it must be an export of ours, with no tiles and
/// no layers added.
Result<void> checkReplaceable(const Path& path);

} // namespace botscope::tiled
