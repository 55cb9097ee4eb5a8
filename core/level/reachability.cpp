#include "core/level/reachability.h"

#include "core/level/reachable_area.h"

namespace botscope {

Diagnostics checkReachability(const Map& map, const Terrain& terrain) {
    const NavMesh& mesh = *terrain.mesh;
    if (mesh.regions().size() == 0) {
        return {error(Message::tr("the map has no free space for an agent of radius %1; remove obstacles or enlarge it")
                          .arg(mesh.settings().radius))};
    }
    const std::vector<Marker> spawns = map.markers(ObjectKind::Spawn);
    const ReachableArea area(terrain.mesh, spawns.empty() ? std::nullopt : std::optional(spawns.front().at));

    Diagnostics problems;
    for (const MapObject& object : map.objects) {
        const auto warn = [&](Message cause) {
            problems.push_back(object.problem(Severity::Warning, std::move(cause)));
        };
        const auto* house = std::get_if<House>(&object.shape);
        if (house != nullptr && !area.entersRoomOf(*house)) {
            warn(house->doors.empty() ? Message::tr("it cannot be entered: it has no door")
                                      : Message::tr("it cannot be entered: its doors are blocked or too narrow"));
        }
        const auto* marker = std::get_if<Marker>(&object.shape);
        if (marker != nullptr && map.bounds.contains(marker->at) && !area.contains(marker->at)) {
            warn(mesh.componentAt(marker->at).valid()
                     ? Message::tr("it cannot be reached")
                     : Message::tr("it is inside a wall or too close to one; a run uses the nearest free point"));
        }
    }
    return problems;
}

} // namespace botscope
