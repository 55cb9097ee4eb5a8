// A map's objects as the polygons and boxes that drawing and picking need.
#pragma once

#include "core/map/map.h"

#include <memory>

namespace botscope {

class MapShapes {
public:
    struct Entry {
        const MapObject* object = nullptr;
        Rect bounds;
        std::shared_ptr<const std::vector<Polygon>> solids;
    };

    /// Objects that are unchanged from `earlier` reuse its polygons, so that dragging one house costs one house.
    explicit MapShapes(std::shared_ptr<const Map> map, const MapShapes* earlier = nullptr);

    const std::shared_ptr<const Map>& map() const { return map_; }
    const std::vector<Entry>& entries() const { return entries_; }

    std::size_t markerCount() const { return markerCount_; }

    /// Markers within `reach`, then walls, then the houses whose floor it is; of each, the topmost first.
    std::vector<ObjectId> objectsAt(Vec2 point, double reach) const;

private:
    std::shared_ptr<const Map> map_;
    std::vector<Entry> entries_;
    std::size_t markerCount_ = 0;
};

} // namespace botscope
