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

    /// The object at a point: a marker within `reach`, else the topmost wall, else the house whose floor it is.
    ObjectId objectAt(Vec2 point, double reach) const;

private:
    std::shared_ptr<const Map> map_;
    std::vector<Entry> entries_;
};

} // namespace botscope
