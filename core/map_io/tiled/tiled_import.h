// Turns a Tiled map, TMX or TMJ, or a level of LDtk into ours. These formats do not say what is solid, so each layer is
// given a role.
#pragma once

#include "core/base/files.h"
#include "core/map_io/import_report.h"
#include "core/map_io/tiled/document.h"

#include <set>

namespace botscope {

enum class LayerRole : std::uint8_t {
    Ignored,
    /// Every tile, or every object that has an area or is a line, unless it is a marker or a property denies it.
    Solid,
    /// Only the tiles or objects that say so, by a property, a collision shape, a name or a class.
    Marked,
    /// Its tiles or objects are where one can walk, and all else is solid.
    Walkable,
};

struct TiledLayer {
    /// With the names of its groups: "Level/Walls".
    std::string name;
    bool holdsObjects = false;
    /// How many objects it has, or tiles that are not empty.
    std::size_t count = 0;
    LayerRole guess = LayerRole::Ignored;
    /// Why that was guessed: "58 of its 92 objects are named wall".
    Message reason;
    /// Tile objects that do not say whether they are solid, and objects that can become markers.
    std::size_t props = 0;
    std::size_t markers = 0;
};

struct TiledChoices {
    /// One for each layer.
    std::vector<LayerRole> roles;
    /// The width of a tile, in metres.
    double cellSize = 2;
    /// Whether objects with telling names or classes become spawns, items, enemies and the other markers.
    bool markers = true;
    /// The layers, by their places, whose objects do not.
    std::set<std::size_t> withoutMarkers;
    /// Whether the cells in which no layer has a tile are solid.
    bool isVoidSolid = false;
};

/// A map with its tilesets and templates read. Immutable, so threads can share it.
class TiledMap {
public:
    /// `level` is for an LDtk project. Empty means its first.
    static Result<std::shared_ptr<const TiledMap>> load(const Path& path, Diagnostics& warnings,
                                                        const std::string& level = {});
    /// Reads a map whose text is at hand. Its tilesets and templates are looked for beside `path`.
    static Result<std::shared_ptr<const TiledMap>> parse(std::string text, const Path& path, Diagnostics& warnings,
                                                         const std::string& level = {});

    /// The names of all levels of an LDtk project, and the place of this one. A Tiled map has none.
    const std::vector<std::string>& levels() const { return document_.levels; }
    std::size_t level() const { return document_.level; }
    /// The tilesets, templates and levels that it names.
    const std::vector<Path>& otherFiles() const { return document_.otherFiles; }
    const std::vector<TiledLayer>& layers() const;
    /// Warns if the result has no obstacle, and fails if it has no free space.
    Result<Map> convert(const TiledChoices& choices, Diagnostics& warnings, ImportReport* report = nullptr) const;

    /// Each layer with its guess.
    const TiledChoices& guesses() const { return guesses_; }
    /// With these roles, whether the cells without a tile seem to be no ground.
    bool isVoidNoGround(std::span<const LayerRole> roles) const;
    /// Whether Botscope wrote the file, so that the guesses bring back the map that it was made from.
    bool wasExported() const { return source_.has_value(); }

private:
    Path path_;
    tiled::Document document_;
    std::optional<Map> source_;
    std::vector<TiledLayer> layers_;
    TiledChoices guesses_;
};

} // namespace botscope
