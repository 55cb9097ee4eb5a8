#include "core/map_io/tiled/document.h"

namespace botscope::tiled {

std::vector<const Properties*> Object::allProperties() const {
    std::vector<const Properties*> all{&properties};
    if (fromTemplate) {
        all.push_back(&fromTemplate->properties);
    }
    if (tile.tile != nullptr) {
        all.push_back(&tile.tile->properties);
    }
    if (ofClass) {
        all.push_back(ofClass.get());
    }
    return all;
}

std::string_view Object::property(std::string_view key) const {
    for (const Properties* some : allProperties()) {
        if (const auto found = some->find(key); found != some->end()) {
            return found->second;
        }
        for (const auto& [path, value] : *some) {
            if (path.ends_with("." + std::string(key))) {
                return value;
            }
        }
    }
    return {};
}

TileRef findTile(const Tilesets& tilesets, Gid gid) {
    const auto after = tilesets.upper_bound(gid & withoutFlips);
    if (after == tilesets.begin()) {
        return {gid};
    }
    const auto& [first, tileset] = *std::prev(after);
    const auto found = tileset->tiles.find((gid & withoutFlips) - first);
    return {gid, tileset, found == tileset->tiles.end() ? nullptr : &found->second};
}

Rect Layer::cellBounds() const {
    Rect bounds;
    forEachCell([&](int x, int y, Gid) {
        const Vec2 corner{static_cast<double>(x), static_cast<double>(y)};
        bounds = bounds.including(corner).including(corner + Vec2{1, 1});
    });
    return bounds;
}

Message Layer::place() const {
    return Message::tr("layer \"%1\"").arg(path);
}

Message Layer::placeOf(const Object& object) const {
    return Message::tr("layer \"%1\", object %2").arg(path).arg(object.id);
}

} // namespace botscope::tiled
