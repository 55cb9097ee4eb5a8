#include "core/sim/map_places.h"

namespace botscope {
namespace {

Thing thingOf(const MapPlaces::Entry& entry) {
    return entry.spot.thing;
}

} // namespace

std::vector<Fact> MapPlaces::facts() {
    return {
        {"name", Message::tr("The name of the marker, or of the door's house."), ValueType::Text, {"markers", "doors"}},
        {"tag", Message::tr("The marker's tag."), ValueType::Text, {"markers"}},
        {"width", Message::tr("How wide the door is."), ValueType::Number, {"doors"}}};
}

MapPlaces::MapPlaces(const Map& map) {
    for (const MapObject& object : map.objects) {
        const Value name = Value::text(object.name);
        if (const auto* house = std::get_if<House>(&object.shape)) {
            for (std::size_t i = 0; i < house->doors.size(); ++i) {
                const Spot spot{house->placeOf(house->doors[i]), Thing::of(Thing::Kind::Door, object.id.value, i)};
                doors_.push_back({spot, name, {}, house->doors[i].width});
            }
        } else if (object.kind() == ObjectKind::Marker) {
            const auto& marker = std::get<Marker>(object.shape);
            markers_.push_back({{marker.at, Thing::object(object.id.value)}, name, Value::text(marker.tag)});
        }
    }
    sorted_ = markers_;
    sorted_.insert(sorted_.end(), doors_.begin(), doors_.end());
    std::ranges::stable_sort(sorted_, {}, thingOf);
}

Value MapPlaces::factOf(Thing thing, std::size_t fact) const {
    const auto entry = std::ranges::lower_bound(sorted_, thing, {}, thingOf);
    if (entry == sorted_.end() || entry->spot.thing != thing) {
        return {};
    }
    const std::array<Value, factCount> all{entry->name, entry->tag,
                                           thing.kind() == Thing::Kind::Door ? Value::number(entry->width) : Value()};
    return all[fact];
}

} // namespace botscope
