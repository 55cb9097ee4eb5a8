#include "core/map/symmetry.h"

#include "core/map/own_twin.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>
#include <utility>

namespace botscope {
namespace {

/// Finds a map's objects by their outlines. The map must keep its objects meanwhile.
class Lookalikes {
public:
    explicit Lookalikes(const Map& map) : map_(map) {
        entries_.reserve(map.objects.size());
        for (std::size_t i = 0; i < map.objects.size(); ++i) {
            entries_.push_back({keyOf(map.objects[i].bounds()), i});
        }
        std::ranges::stable_sort(entries_, {}, &Entry::key);
    }

    /// The indices of those with that outline, which must outlast the range.
    auto findAll(const Shape& shape) const {
        const double key = keyOf(MapObject{{}, shape}.bounds());
        const auto first = std::ranges::lower_bound(entries_, key - 2 * twinTolerance, {}, &Entry::key);
        const auto last = std::ranges::upper_bound(entries_, key + 2 * twinTolerance, {}, &Entry::key);
        return std::ranges::subrange(first, last) | std::views::transform(&Entry::index) |
               std::views::filter(
                   [this, &shape](std::size_t index) { return haveSameOutline(map_.objects[index].shape, shape); });
    }

    /// The index of one with that outline. One that agrees in its details too comes first.
    std::optional<std::size_t> find(const Shape& shape) const {
        std::optional<std::size_t> found;
        for (const std::size_t index : findAll(shape)) {
            if (haveSameDetails(map_.objects[index].shape, shape)) {
                return index;
            }
            found = index;
        }
        return found;
    }

private:
    struct Entry {
        double key = 0;
        std::size_t index = 0;
    };

    /// Along a slant, so that the objects of a row or a column do not share one key.
    static double keyOf(const Rect& bounds) { return dot(bounds.min, direction(goldenAngle)); }

    const Map& map_;
    std::vector<Entry> entries_;
};

Rect withMiddleKept(const Rect& before, Rect after, const Mirror& mirror) {
    for (const auto& [axis, flips] : {std::pair(&Vec2::x, mirror.flipsX()), std::pair(&Vec2::y, mirror.flipsY())}) {
        if (flips && after.min.*axis != before.min.*axis) {
            after.max.*axis = mirror.imageOf(after.min).*axis;
        } else if (flips && after.max.*axis != before.max.*axis) {
            after.min.*axis = mirror.imageOf(after.max).*axis;
        }
    }
    return after;
}

/// A tag follows only where both had the same.
void followTwin(const Shape& leaderBefore, const Shape& leader, Shape& follower, const Mirror& mirror) {
    const Shape old = std::exchange(follower, mirror.twinOf(leader));
    if (const auto* marker = std::get_if<Marker>(&old);
        marker != nullptr && marker->tag != std::get<Marker>(leaderBefore).tag) {
        std::get<Marker>(follower).tag = marker->tag;
    }
}

} // namespace

void mirrorEdit(const Map& before, Map& after) {
    if (after.symmetry == Symmetry::None || after.symmetry != before.symmetry) {
        return;
    }
    const Mirror mirror = Mirror::of(before);
    after.bounds = withMiddleKept(before.bounds, after.bounds, mirror);

    std::unordered_map<std::uint32_t, MapObject*> survivors;
    std::set<ObjectId> lonely;
    for (MapObject& object : after.objects) {
        survivors[object.id.value] = &object;
        lonely.insert(object.id);
    }
    const Lookalikes lookalikes(before);
    std::set<ObjectId> led;
    std::set<ObjectId> deleted;
    // Objects that lie on one another can share a twin, so those that stay behind may need a new one.
    std::set<ObjectId> stacked;
    const auto noteStack = [&](const MapObject& leaving) {
        if (stacked.contains(leaving.id)) {
            return;
        }
        for (const std::size_t index : lookalikes.findAll(leaving.shape)) {
            if (before.objects[index].id != leaving.id) {
                stacked.insert(before.objects[index].id);
            }
        }
    };
    for (const MapObject& old : before.objects) {
        lonely.erase(old.id);
        const auto now = survivors.find(old.id.value);
        if (led.contains(old.id) || (now != survivors.end() && now->second->shape == old.shape)) {
            continue;
        }
        if (isOwnTwin(old.shape, mirror)) {
            if (now != survivors.end()) {
                mirrorWithin(old.shape, now->second->shape, mirror);
                lonely.insert(old.id); // It may have left the middle.
            }
            continue;
        }
        const auto twin = lookalikes.find(mirror.twinOf(old.shape));
        if (!twin) {
            continue;
        }
        noteStack(old);
        noteStack(before.objects[*twin]);
        const auto follower = survivors.find(before.objects[*twin].id.value);
        if (follower == survivors.end()) {
            continue;
        }
        led.insert(follower->second->id);
        if (now == survivors.end()) {
            deleted.insert(follower->second->id);
        } else if (isOwnTwin(now->second->shape, mirror)) {
            deleted.insert(follower->second->id);
            lonely.insert(old.id);
        } else {
            followTwin(old.shape, now->second->shape, follower->second->shape, mirror);
        }
    }
    std::erase_if(after.objects, [&](const MapObject& object) { return deleted.contains(object.id); });
    lonely.merge(stacked);
    addTwins(after, lonely);
}

void addTwins(Map& map, const std::set<ObjectId>& objects) {
    if (map.symmetry == Symmetry::None || objects.empty()) {
        return;
    }
    const Mirror mirror = Mirror::of(map);
    const Lookalikes lookalikes(map);
    std::vector<MapObject> twins;
    for (MapObject& object : map.objects) {
        if (!objects.contains(object.id)) {
            continue;
        }
        Shape wanted = mirror.twinOf(object.shape);
        if (haveSameOutline(object.shape, wanted)) {
            if (auto* house = std::get_if<House>(&object.shape)) {
                addTwinDoors(*house, mirror);
            }
        } else if (const auto twin = lookalikes.find(wanted); !twin) {
            twins.push_back({{}, std::move(wanted)});
        } else if (Shape& other = map.objects[*twin].shape; !haveSameDetails(other, wanted)) {
            other = std::move(wanted);
        }
    }
    map.append(std::move(twins));
}

std::vector<const MapObject*> leadersAmong(const Map& map, std::span<const MapObject* const> objects) {
    if (map.symmetry == Symmetry::None) {
        return {objects.begin(), objects.end()};
    }
    const Mirror mirror = Mirror::of(map);
    const Lookalikes lookalikes(map);
    std::vector<const MapObject*> leaders;
    std::set<ObjectId> followers;
    for (const MapObject* object : objects) {
        if (followers.contains(object->id)) {
            continue;
        }
        leaders.push_back(object);
        if (const auto twin = lookalikes.find(mirror.twinOf(object->shape))) {
            followers.insert(map.objects[*twin].id);
        }
    }
    return leaders;
}

Diagnostics checkSymmetry(const Map& map, const std::stop_token& stop) {
    if (map.symmetry == Symmetry::None) {
        return {};
    }
    const Mirror mirror = Mirror::of(map);
    const Lookalikes lookalikes(map);
    Diagnostics problems;
    for (std::size_t i = 0; i < map.objects.size() && !stop.stop_requested(); ++i) {
        const MapObject& object = map.objects[i];
        const Shape wanted = mirror.twinOf(object.shape);
        const auto twin = lookalikes.find(wanted);
        Message cause;
        if (!twin) {
            const Vec2 place = rounded(mirror.imageOf(object.bounds().centre()), hundredths);
            cause = Message::tr("it breaks the symmetry: it has no twin at (%1, %2)").arg(place.x).arg(place.y);
        } else if (const MapObject& other = map.objects[*twin]; haveSameDetails(other.shape, wanted)) {
            continue;
        } else if (*twin == i) {
            cause = Message::tr("it breaks the symmetry: it lies in the middle, but one of its doors has no twin");
        } else if (object.kind() == ObjectKind::House) {
            cause = Message::tr("it breaks the symmetry: its twin, %1, has other doors or walls").arg(other.label());
        } else {
            cause = Message::tr("it breaks the symmetry: its twin, %1, is of another kind").arg(other.label());
        }
        problems.push_back(object.problem(Severity::Warning, std::move(cause)));
    }
    return problems;
}

} // namespace botscope
