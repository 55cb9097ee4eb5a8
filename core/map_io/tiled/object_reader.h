// Reads objects and tilesets, and the tileset and template files that they point to.
#pragma once

#include "core/map_io/tiled/element.h"
#include "core/map_io/tiled/project_classes.h"

namespace botscope::tiled {

/// Reads each file once. One that is missing is a warning.
class ObjectReader {
public:
    ObjectReader(ProjectClasses& classes, Diagnostics& warnings) : classes_(classes), warnings_(warnings) {}

    /// From an entry of a map or a template, which holds the tileset or names its file.
    void addTileset(Tilesets& tilesets, const Element& entry);
    Object readObject(const Element& element, const Tilesets& tilesets);
    /// Those that it has looked for so far.
    const std::vector<Path>& files() const { return files_; }

private:
    std::shared_ptr<const Tileset> readTileset(const Element& element);
    Tile readTile(const Element& element);
    /// For a tile of a collection whose size is not written. Zero if its image does not tell.
    Vec2 sizeOfImage(const Element& tile, bool isNeeded);
    std::shared_ptr<const Tileset> tilesetIn(const Element& entry);
    std::shared_ptr<const Object> templateOf(const Element& instance);

    ProjectClasses& classes_;
    Diagnostics& warnings_;
    std::map<Path, std::shared_ptr<const Tileset>> tilesets_;
    std::map<Path, std::shared_ptr<const Object>> templates_;
    std::vector<Path> files_;
    /// The templates being read, which a tile's shape could lead back to.
    int openTemplates_ = 0;
};

/// Tiled 1.9 wrote "class" where the versions before and after it write "type".
std::string classOf(const Element& element);

} // namespace botscope::tiled
