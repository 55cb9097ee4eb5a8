#include "widgets/canvas/map_shapes.h"

#include "core/geometry/segment.h"

#include <ranges>
#include <unordered_map>

namespace botscope {
namespace {

/// So that a wall thinner than a pixel can be picked.
bool grazes(const Ring& ring, Vec2 point, double reach) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (distance(Segment{ring[i], ring[(i + 1) % ring.size()]}.nearestTo(point), point) <= reach) {
            return true;
        }
    }
    return false;
}

} // namespace

MapShapes::MapShapes(std::shared_ptr<const Map> map, const MapShapes* earlier) : map_(std::move(map)) {
    std::unordered_map<std::uint32_t, const Entry*> known;
    for (std::size_t i = 0; earlier != nullptr && i < earlier->entries_.size(); ++i) {
        known[earlier->entries_[i].object->id.value] = &earlier->entries_[i];
    }
    entries_.reserve(map_->objects.size());
    for (const MapObject& object : map_->objects) {
        markerCount_ += std::holds_alternative<Marker>(object.shape) ? 1 : 0;
        const auto old = known.find(object.id.value);
        if (old != known.end() && old->second->object->shape == object.shape) {
            entries_.push_back({&object, old->second->bounds, old->second->solids});
        } else {
            entries_.push_back(
                {&object, object.bounds(), std::make_shared<const std::vector<Polygon>>(object.solids())});
        }
    }
}

std::vector<ObjectId> MapShapes::objectsAt(Vec2 point, double reach) const {
    std::vector<ObjectId> markers;
    std::vector<ObjectId> walls;
    std::vector<ObjectId> floors;
    for (const Entry& entry : std::views::reverse(entries_)) {
        if (!entry.bounds.grown(reach).contains(point)) {
            continue;
        }
        const auto* house = std::get_if<House>(&entry.object->shape);
        if (std::holds_alternative<Marker>(entry.object->shape)) {
            markers.push_back(entry.object->id);
        } else if (std::ranges::any_of(*entry.solids, [&](const Polygon& solid) {
                       return contains(solid, point) || grazes(solid.outline, point, reach / 2);
                   })) {
            walls.push_back(entry.object->id);
        } else if (house != nullptr && house->outerFaces().contains(house->toLocal(point))) {
            floors.push_back(entry.object->id);
        }
    }
    markers.insert(markers.end(), walls.begin(), walls.end());
    markers.insert(markers.end(), floors.begin(), floors.end());
    return markers;
}

} // namespace botscope
