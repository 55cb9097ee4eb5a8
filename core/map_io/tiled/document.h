// What a Tiled map says, with its tilesets and templates resolved. A level of LDtk is read into the same form. Lengths
// are in pixels.
#pragma once

#include "core/base/files.h"
#include "core/geometry/polygon.h"

#include <map>
#include <memory>
#include <optional>

namespace botscope::tiled {

constexpr int deepestGroups = 24;
constexpr std::size_t mostLayers = 4096;
/// The limit on the cells of all tile layers together.
constexpr std::int64_t mostCells = std::int64_t{1} << 26;
/// In tiles: the longest side, and the farthest that a chunk may lie from the origin.
constexpr int longestSide = 10'000'000;
constexpr double mostPixels = 1e9;

/// A tile's number in the map, with its flips in the high bits. Zero is no tile.
using Gid = std::uint32_t;
constexpr Gid flippedHorizontally = 0x80000000U;
constexpr Gid flippedVertically = 0x40000000U;
constexpr Gid flippedDiagonally = 0x20000000U;
constexpr Gid withoutFlips = 0x0FFFFFFFU;

/// Values as text, by names in lower case. The member of a class is "physics.collides".
using Properties = std::map<std::string, std::string, std::less<>>;

struct Tile;
struct Tileset;

struct TileRef {
    Gid gid = 0;
    /// Null if no tileset owns the gid.
    std::shared_ptr<const Tileset> tileset;
    /// Null if the tileset says nothing about this tile.
    const Tile* tile = nullptr;
};

enum class Form : std::uint8_t { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text, Tile };

struct Object {
    std::int64_t id = 0;
    std::string name;
    /// Its own, else its template's, else its tile's.
    std::string className;
    Form form = Form::Rectangle;
    Vec2 at;
    Vec2 size;
    /// Degrees, clockwise about `at`.
    double rotation = 0;
    /// Of a polygon or a polyline, from `at`. The instances of a template share them.
    std::shared_ptr<const Ring> points;
    TileRef tile;
    Properties properties;
    std::shared_ptr<const Object> fromTemplate;
    /// What its class has by default. Null if that is not known.
    std::shared_ptr<const Properties> ofClass;
    /// Further words that tell what it is, such as the tags of an entity of LDtk.
    std::string tags;

    /// Its own, its template's, its tile's and its class's, in the order of their precedence.
    std::vector<const Properties*> allProperties() const;
    /// Empty if there is none.
    std::string_view property(std::string_view key) const;
};

struct Tile {
    /// Zero unless the tileset is a collection of images.
    Vec2 size;
    std::string className;
    Properties properties;
    /// For collisions, from the top left of the image.
    std::vector<Object> shapes;
    std::shared_ptr<const Properties> ofClass;
};

struct Tileset {
    /// Zero if its file is missing.
    Vec2 tileSize;
    Vec2 offset;
    /// The point of a tile object's box that its position means, as shares of the box.
    Vec2 anchor{0, 1};
    bool scalesToGrid = false;
    bool keepsAspect = false;
    std::map<Gid, Tile> tiles;
};

/// The tilesets of a map, by their first gids.
using Tilesets = std::map<Gid, std::shared_ptr<const Tileset>>;

TileRef findTile(const Tilesets& tilesets, Gid gid);

/// A rectangle of cells. The layer of a finite map is one chunk.
struct Chunk {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    std::vector<Gid> gids;
};

/// What a layer or a group says about itself.
struct Heading {
    std::string name;
    std::string className;
    Properties properties;
};

/// What LDtk tells of a layer, and Tiled does not.
enum class Purpose : std::uint8_t {
    Any,
    /// The cells of an IntGrid that have its first value, or another.
    FirstValue,
    OtherValue,
    /// Rules have drawn it from other layers.
    Picture,
};

struct Layer {
    /// With the names of its groups: "Level/Walls".
    std::string path;
    /// Its own, then those of its groups, outwards.
    std::vector<std::shared_ptr<const Heading>> headings;
    /// Its own offset plus those of its groups.
    Vec2 offset;
    bool holdsObjects = false;
    Purpose purpose = Purpose::Any;
    std::vector<Chunk> chunks;
    std::vector<Object> objects;

    /// Visits the x, the y and the gid of each cell that is not empty.
    void forEachCell(const auto& visit) const {
        for (const Chunk& chunk : chunks) {
            auto gid = chunk.gids.begin();
            for (int y = 0; y < chunk.height; ++y) {
                for (int x = 0; x < chunk.width; ++x, ++gid) {
                    if ((*gid & withoutFlips) != 0) {
                        visit(chunk.x + x, chunk.y + y, *gid);
                    }
                }
            }
        }
    }

    /// The box around the cells that are not empty, in cells.
    Rect cellBounds() const;
    Message place() const;
    Message placeOf(const Object& object) const;
};

struct Document {
    /// In tiles. It does not bound an infinite map.
    Vec2 size;
    Vec2 tileSize;
    bool infinite = false;
    Properties properties;
    Tilesets tilesets;
    /// Tile and object layers, from the bottom up.
    std::vector<Layer> layers;
    /// Whether it shows something besides those, such as an image layer.
    bool hasOtherPictures = false;
    /// The tilesets, templates and levels that it names.
    std::vector<Path> otherFiles;
    /// Of an LDtk project: the names of all its levels, and which of them this is.
    std::vector<std::string> levels;
    std::size_t level = 0;
};

/// Multiplies x by x and y by y.
constexpr Vec2 scaled(Vec2 v, Vec2 factors) {
    return {v.x * factors.x, v.y * factors.y};
}

} // namespace botscope::tiled
