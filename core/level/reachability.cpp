#include "core/level/reachability.h"

#include "core/level/blocking_gap.h"
#include "core/level/reachable_area.h"

#include <map>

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

/// Looks for the problems of one object after another.
class ReachabilityCheck {
public:
    ReachabilityCheck(const Map& map, const Terrain& terrain, std::stop_token stop)
        : mesh_(*terrain.mesh),
          origins_(originsOf(map, mesh_)),
          area_(terrain.mesh,
                origins_.front().second != nullptr ? std::optional(placeOf(*origins_.front().second)) : std::nullopt),
          finder_(terrain.mesh),
          needed_(std::ceil(mesh_.settings().sureGap() * thousandths - tiny) / thousandths),
          stop_(std::move(stop)) {}

    void checkMarker(const MapObject& object, const Marker& marker) {
        const ComponentId own = mesh_.componentAt(marker.at);
        if (!own.valid()) {
            warn(object, Message::tr("it is inside a wall or too close to one; a run uses the nearest free point"));
            return;
        }
        for (const auto& [component, spawn] :
             std::span(origins_).first(marker.kind == ObjectKind::Spawn ? 1 : origins_.size())) {
            if (component != own) {
                warn(object,
                     spawn != nullptr ? Message::tr("it cannot be reached from %1").arg(spawn->label())
                                      : Message::tr("it cannot be reached"),
                     gapBetween(component, marker.at));
                return;
            }
        }
    }

    void checkHouse(const MapObject& object, const House& house) {
        const std::size_t known = problems.size();
        for (const Door& door : house.doors) {
            checkDoor(object, house, door);
        }
        if (area_.entersRoomOf(house)) {
            return;
        }
        if (house.doors.empty()) {
            warn(object, Message::tr("it cannot be entered: it has no door"));
        } else {
            const bool doorsAreTold = problems.size() - known == house.doors.size();
            warn(object, Message::tr("it cannot be entered: its doors are blocked or too narrow"),
                 doorsAreTold ? std::nullopt : gapBetween(origins_.front().first, house.centre));
        }
        std::rotate(problems.begin() + static_cast<std::ptrdiff_t>(known), problems.end() - 1, problems.end());
    }

    Diagnostics problems;

private:
    static constexpr double tiny = 1e-6;

    static Vec2 placeOf(const MapObject& spawn) { return std::get<Marker>(spawn.shape).at; }

    void warn(const MapObject& object, Message cause, const std::optional<Segment>& gap = {}) {
        if (gap) {
            const Vec2 middle = rounded(lerp(gap->from, gap->to, 0.5), tenths);
            cause = Message::tr("%1; the gap at (%2, %3) is %4 m wide, and needs to be %5 m")
                        .arg(std::move(cause))
                        .arg(middle.x)
                        .arg(middle.y)
                        .arg(rounded(distance(gap->from, gap->to), thousandths))
                        .arg(needed_);
        }
        problems.push_back(object.problem(Severity::Warning, std::move(cause)));
        if (gap) {
            const Segment tidy{rounded(gap->from, thousandths), rounded(gap->to, thousandths)};
            problems.back().gap = {tidy.from.x, tidy.from.y, tidy.to.x, tidy.to.y};
        }
    }

    void checkDoor(const MapObject& object, const House& house, const Door& door) {
        if (door.width >= needed_) {
            return;
        }
        const Vec2 middle = house.gapOf(door).centre();
        const Vec2 inward = isHorizontal(door.side) ? Vec2{0, 1} : Vec2{1, 0};
        if (door.width > 2 * mesh_.settings().radius) {
            const Vec2 through = inward * (house.wall / 2 + mesh_.settings().roomyGap() / 2);
            const NavPath path = finder_.find(house.toWorld(middle - through), house.toWorld(middle + through));
            if (path.problem != PathProblem::GoalUnreachable && path.length() <= 4 * length(through)) {
                return;
            }
        }
        const Vec2 half = perpendicular(inward) * (door.width / 2);
        warn(object, Message::tr("the door on the side \"%1\" is too narrow").arg(sideNames[door.side]),
             Segment{house.toWorld(middle - half), house.toWorld(middle + half)});
    }

    /// All places of one component have the same gap in their way.
    std::optional<Segment> gapBetween(ComponentId origin, Vec2 place) {
        constexpr std::size_t mostSearches = 200;
        const ComponentId own = mesh_.componentAt(place);
        if (const auto known = found_.find({origin, own}); own.valid() && known != found_.end()) {
            return known->second;
        }
        if (++searches_ > mostSearches) {
            return std::nullopt;
        }
        if (!narrowGaps_) {
            narrowGaps_.emplace(mesh_.walls(), needed_, stop_);
        }
        const auto gap = narrowGaps_->blocking(mesh_.nearestFree(place, origin), place);
        return found_[{origin, own}] = gap ? std::optional(gap->across) : std::nullopt;
    }

    const NavMesh& mesh_;
    Origins origins_;
    ReachableArea area_;
    Pathfinder finder_;
    /// The width of a gap that is sure to be passable, rounded up to millimetres.
    double needed_;
    std::stop_token stop_;
    std::optional<NarrowGaps> narrowGaps_;
    std::map<std::pair<ComponentId, ComponentId>, std::optional<Segment>> found_;
    std::size_t searches_ = 0;
};

} // namespace

Diagnostics checkReachability(const Map& map, const Terrain& terrain, const std::stop_token& stop) {
    const NavMesh& mesh = *terrain.mesh;
    if (mesh.regions().size() == 0) {
        return {error(Message::tr("the map has no free space for an agent of radius %1; remove obstacles or enlarge it")
                          .arg(mesh.settings().radius))};
    }
    ReachabilityCheck check(map, terrain, stop);
    check.problems = mesh.warnings();
    for (const MapObject& object : map.objects) {
        if (stop.stop_requested()) {
            break;
        }
        if (const auto* house = std::get_if<House>(&object.shape)) {
            check.checkHouse(object, *house);
        }
        if (const auto* marker = std::get_if<Marker>(&object.shape);
            marker != nullptr && map.bounds.contains(marker->at)) {
            check.checkMarker(object, *marker);
        }
    }
    return std::move(check.problems);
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
