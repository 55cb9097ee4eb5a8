#include "core/level/reachability.h"

#include "core/level/reachable_area.h"
#include "core/nav/pathfinder.h"

namespace botscope {
namespace {

/// The first spawn of each part of the map that has one.
using Origins = std::vector<std::pair<ComponentId, const MapObject*>>;

Origins originsOf(const Map& map, const NavMesh& mesh) {
    Origins origins;
    for (const MapObject& object : map.objects) {
        // Two are enough: whatever one of them reaches, the other does not.
        if (object.kind() == ObjectKind::Spawn && origins.size() < 2) {
            const ComponentId component = mesh.componentAt(mesh.nearestFree(std::get<Marker>(object.shape).at));
            if (origins.empty() || origins.front().first != component) {
                origins.emplace_back(component, &object);
            }
        }
    }
    if (origins.empty()) {
        origins.emplace_back(mesh.largestComponent(), nullptr);
    }
    return origins;
}

Message markerProblem(const Marker& marker, const Origins& origins, const NavMesh& mesh) {
    const ComponentId own = mesh.componentAt(marker.at);
    if (!own.valid()) {
        return Message::tr("it is inside a wall or too close to one; a run uses the nearest free point");
    }
    for (const auto& [component, spawn] :
         std::span(origins).first(marker.kind == ObjectKind::Spawn ? 1 : origins.size())) {
        if (component != own) {
            return spawn != nullptr ? Message::tr("it cannot be reached from %1").arg(spawn->label())
                                    : Message::tr("it cannot be reached");
        }
    }
    return {};
}

Message doorProblem(const House& house, const Door& door, const NavSettings& settings, Pathfinder& finder) {
    if (door.width >= settings.sureGap()) {
        return {};
    }
    if (door.width <= 2 * settings.radius) {
        return Message::tr("the door on the side \"%1\" is %2 m wide, too narrow for an agent of radius %3")
            .arg(sideNames[door.side])
            .arg(door.width)
            .arg(settings.radius);
    }
    const Vec2 middle = house.gapOf(door).centre();
    const Vec2 through =
        (isHorizontal(door.side) ? Vec2{0, 1} : Vec2{1, 0}) * (house.wall / 2 + settings.sureGap() / 2);
    const NavPath path = finder.find(house.toWorld(middle - through), house.toWorld(middle + through));
    if (path.problem != PathProblem::GoalUnreachable && path.length() <= 4 * length(through)) {
        return {};
    }
    return Message::tr("the door on the side \"%1\" is too narrow for the navmesh's cells; widen it to %2 m, or lower "
                       "smallest_cell")
        .arg(sideNames[door.side])
        .arg(rounded(settings.sureGap(), thousandths));
}

} // namespace

Diagnostics checkReachability(const Map& map, const Terrain& terrain, const std::stop_token& stop) {
    const NavMesh& mesh = *terrain.mesh;
    if (mesh.regions().size() == 0) {
        return {error(Message::tr("the map has no free space for an agent of radius %1; remove obstacles or enlarge it")
                          .arg(mesh.settings().radius))};
    }
    const Origins origins = originsOf(map, mesh);
    const MapObject* first = origins.front().second;
    const ReachableArea area(terrain.mesh,
                             first != nullptr ? std::optional(std::get<Marker>(first->shape).at) : std::nullopt);
    Pathfinder finder(terrain.mesh);

    Diagnostics problems;
    for (const MapObject& object : map.objects) {
        if (stop.stop_requested()) {
            break;
        }
        const auto warn = [&](Message cause) {
            if (!cause.empty()) {
                problems.push_back(object.problem(Severity::Warning, std::move(cause)));
            }
        };
        if (const auto* house = std::get_if<House>(&object.shape)) {
            if (!area.entersRoomOf(*house)) {
                warn(house->doors.empty() ? Message::tr("it cannot be entered: it has no door")
                                          : Message::tr("it cannot be entered: its doors are blocked or too narrow"));
            }
            for (const Door& door : house->doors) {
                warn(doorProblem(*house, door, mesh.settings(), finder));
            }
        }
        if (const auto* marker = std::get_if<Marker>(&object.shape);
            marker != nullptr && map.bounds.contains(marker->at)) {
            warn(markerProblem(*marker, origins, mesh));
        }
    }
    return problems;
}

TeamWalks::TeamWalks(const Map& map, const Terrain& terrain)
    : mesh_(terrain.mesh), finder_(mesh_), spawns_(map.markers(ObjectKind::Spawn)) {
    std::erase_if(spawns_, [](const Marker& spawn) { return spawn.team == Team::None; });
    for (Marker& spawn : spawns_) {
        spawn.at = mesh_->nearestFree(spawn.at);
    }
}

std::array<double, 2> TeamWalks::metresTo(Vec2 place, const std::stop_token& stop) {
    const Vec2 goal = mesh_->nearestFree(place);
    const ComponentId component = mesh_->componentAt(goal);
    std::array metres{infinity, infinity};
    std::ranges::sort(spawns_, {}, [&](const Marker& spawn) { return distanceSquared(spawn.at, goal); });
    for (const Marker& spawn : spawns_) {
        double& least = metres[static_cast<std::size_t>(spawn.team)];
        if (distance(spawn.at, goal) >= least || mesh_->componentAt(spawn.at) != component || stop.stop_requested()) {
            continue;
        }
        finder_.find(spawn.at, goal, path_);
        if (path_.status() == PathStatus::Complete) {
            least = std::min(least, path_.length());
        }
    }
    return metres;
}

std::vector<TeamDistances> teamDistances(const Map& map, const Terrain& terrain, const std::stop_token& stop) {
    TeamWalks walks(map, terrain);
    std::vector<TeamDistances> rows;
    for (const MapObject& object : map.objects) {
        if (object.kind() == ObjectKind::DominationPoint && walks.hasSpawns() && rows.size() < mostMeasuredPoints) {
            rows.push_back({object.id, object.title(), walks.metresTo(std::get<Marker>(object.shape).at, stop)});
        }
    }
    return rows;
}

} // namespace botscope
