#include "widgets/canvas/map_shapes.h"

#include <unordered_map>

namespace botscope {

MapShapes::MapShapes(std::shared_ptr<const Map> map, const MapShapes* earlier) : map_(std::move(map)) {
    std::unordered_map<std::uint32_t, const Entry*> known;
    for (std::size_t i = 0; earlier != nullptr && i < earlier->entries_.size(); ++i) {
        known[earlier->entries_[i].object->id.value] = &earlier->entries_[i];
    }
    entries_.reserve(map_->objects.size());
    for (const MapObject& object : map_->objects) {
        const auto old = known.find(object.id.value);
        if (old != known.end() && old->second->object->shape == object.shape) {
            entries_.push_back({&object, old->second->bounds, old->second->solids});
        } else {
            entries_.push_back(
                {&object, object.bounds(), std::make_shared<const std::vector<Polygon>>(object.solids())});
        }
    }
}

ObjectId MapShapes::objectAt(Vec2 point, double reach) const {
    enum class Match : std::uint8_t { None, Floor, Wall, Marker };
    Match best = Match::None;
    ObjectId found;
    for (const Entry& entry : entries_) {
        if (!entry.bounds.grown(reach).contains(point)) {
            continue;
        }
        const auto* house = std::get_if<House>(&entry.object->shape);
        Match match = Match::None;
        if (std::holds_alternative<Marker>(entry.object->shape)) {
            match = Match::Marker;
        } else if (std::ranges::any_of(*entry.solids, [&](const Polygon& solid) { return contains(solid, point); })) {
            match = Match::Wall;
        } else if (house != nullptr && house->outerFaces().contains(house->toLocal(point))) {
            match = Match::Floor;
        }
        if (match != Match::None && match >= best) {
            best = match;
            found = entry.object->id;
        }
    }
    return found;
}

} // namespace botscope
