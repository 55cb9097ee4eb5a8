#include "core/map/symmetry.h"

#include "core/map/transform.h"

#include <unordered_map>

namespace botscope {
namespace {

/// Metres.
constexpr double tolerance = 0.01;

Door mirrored(Door door, bool flipsX, bool flipsY) {
    if (isHorizontal(door.side) ? flipsY : flipsX) {
        door.side = allSides[(static_cast<std::size_t>(door.side) + 2) % allSides.size()];
    }
    if (isHorizontal(door.side) ? flipsX : flipsY) {
        door.offset = 0 - door.offset;
    }
    return door;
}

/// Finds objects by where they lie.
class Lookalikes {
public:
    explicit Lookalikes(const Map& map) {
        entries_.reserve(map.objects.size());
        for (const MapObject& object : map.objects) {
            entries_.push_back({keyOf(object.bounds()), &object});
        }
        std::ranges::stable_sort(entries_, {}, &Entry::key);
    }

    /// Null if there is none.
    const MapObject* find(const Shape& shape) const {
        const MapObject wanted{{}, shape};
        const Rect bounds = wanted.bounds();
        const auto* marker = std::get_if<Marker>(&shape);
        const double key = keyOf(bounds);
        for (auto entry = std::ranges::lower_bound(entries_, key - 2 * tolerance, {}, &Entry::key);
             entry != entries_.end() && entry->key <= key + 2 * tolerance; ++entry) {
            const MapObject& other = *entry->object;
            if (other.kind() == wanted.kind() && distance(other.bounds().min, bounds.min) <= tolerance &&
                distance(other.bounds().max, bounds.max) <= tolerance &&
                (marker == nullptr || std::get<Marker>(other.shape).team == marker->team)) {
                return &other;
            }
        }
        return nullptr;
    }

private:
    struct Entry {
        double key = 0;
        const MapObject* object = nullptr;
    };

    /// Along a slant, so that the objects of a row or a column do not share one key.
    static double keyOf(const Rect& bounds) { return dot(bounds.min, direction(goldenAngle)); }

    std::vector<Entry> entries_;
};

} // namespace

Shape mirrored(Shape shape, Symmetry symmetry, const Rect& bounds) {
    const bool flipsX = symmetry == Symmetry::Centre || symmetry == Symmetry::LeftRight;
    const bool flipsY = symmetry == Symmetry::Centre || symmetry == Symmetry::TopBottom;
    const auto flip = [&](Vec2& point) {
        const Vec2 opposite = rounded(bounds.min + bounds.max - point, nanometres);
        point = {flipsX ? opposite.x : point.x, flipsY ? opposite.y : point.y};
    };
    if (auto* house = std::get_if<House>(&shape)) {
        flip(house->centre);
        if (flipsX != flipsY) {
            house->rotation = normalisedAngle(-house->rotation);
        }
        for (Door& door : house->doors) {
            door = mirrored(std::move(door), flipsX, flipsY);
        }
    } else if (auto* polygon = std::get_if<Polygon>(&shape)) {
        polygon->forEachPoint(flip);
    } else {
        auto& marker = std::get<Marker>(shape);
        flip(marker.at);
        if (marker.team != Team::None) {
            marker.team = marker.team == Team::Red ? Team::Blue : Team::Red;
        }
    }
    return shape;
}

void mirrorEdit(const Map& before, Map& after, Symmetry symmetry) {
    if (symmetry == Symmetry::None || before.bounds != after.bounds) {
        return;
    }
    std::unordered_map<std::uint32_t, MapObject*> survivors;
    std::set<ObjectId> lonely;
    for (MapObject& object : after.objects) {
        survivors[object.id.value] = &object;
        lonely.insert(object.id);
    }
    const Lookalikes lookalikes(before);
    std::set<ObjectId> led;
    std::set<ObjectId> deleted;
    for (const MapObject& old : before.objects) {
        lonely.erase(old.id);
        const auto now = survivors.find(old.id.value);
        if (led.contains(old.id) || (now != survivors.end() && now->second->shape == old.shape)) {
            continue;
        }
        const MapObject* twin = lookalikes.find(mirrored(old.shape, symmetry, before.bounds));
        if (twin == nullptr) {
            continue;
        }
        if (now == survivors.end()) {
            deleted.insert(twin->id);
        } else if (twin == &old) {
            lonely.insert(old.id); // It may have left the axis.
        } else if (const auto follower = survivors.find(twin->id.value); follower != survivors.end()) {
            follower->second->shape = mirrored(now->second->shape, symmetry, after.bounds);
            led.insert(twin->id);
        }
    }
    std::erase_if(after.objects, [&](const MapObject& object) { return deleted.contains(object.id); });
    addTwins(after, lonely, symmetry);
}

void addTwins(Map& map, const std::set<ObjectId>& objects, Symmetry symmetry) {
    if (symmetry == Symmetry::None || objects.empty()) {
        return;
    }
    const Lookalikes lookalikes(map);
    std::vector<MapObject> twins;
    for (const MapObject& object : map.objects) {
        if (objects.contains(object.id)) {
            if (Shape image = mirrored(object.shape, symmetry, map.bounds); lookalikes.find(image) == nullptr) {
                twins.push_back({{}, std::move(image)});
            }
        }
    }
    map.append(std::move(twins));
}

} // namespace botscope
