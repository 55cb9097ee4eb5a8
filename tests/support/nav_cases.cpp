#include "tests/support/nav_cases.h"

#include "core/geometry/random_point.h"
#include "core/level/house_generator.h"
#include "core/map_io/moving_ai.h"
#include "tests/support/grid_shortest.h"
#include "tests/support/shared_data.h"
#include "tests/support/visibility_graph.h"

#include <sstream>

namespace botscope::test {

std::shared_ptr<const NavMesh> NavCase::build() const {
    return NavMesh::build(std::make_shared<const Walls>(bounds, solids), settings).value();
}

std::optional<NavCase> movingAiCase(const std::string& name) {
    constexpr std::size_t largest = 16 * mebibyte;
    const Path file = sharedData("movingai/" + name + ".map");
    if (file.empty()) {
        return std::nullopt;
    }
    const CellGrid grid = parseGrid(readText(file, largest).value()).value();
    NavCase course{CellSpace::areaOf({0, 0, grid.width, grid.height}), outlinesOf(grid, 1), {0, 1}};
    std::istringstream rows(readText(sharedData("movingai/" + name + ".shortest.tsv"), largest).value());
    std::string heading;
    std::getline(rows, heading);
    const Vec2 middle{0.5, 0.5};
    for (NavQuery row; rows >> row.from.x >> row.from.y >> row.to.x >> row.to.y >> row.shortest;) {
        course.queries.push_back({row.from + middle, row.to + middle, row.shortest});
    }
    return course;
}

NavCase rotatedHouses(std::uint64_t seed, double side, NavSettings settings) {
    Map map;
    map.bounds = {{0, 0}, {side, side}};
    addHouses(map, {.count = static_cast<int>(16 * square(side / 300))}, {seed});
    NavCase course{map.bounds, {}, settings};
    Random random({seed}, "rotations");
    for (House house : map.houses()) {
        house.rotation = random.between(0, fullTurn);
        std::ranges::copy(house.walls(), std::back_inserter(course.solids));
    }
    return course;
}

NavCase scatteredRocks(std::uint64_t seed, int side, std::size_t queries) {
    Random random({seed}, "rocks");
    CellGrid grid{side, side};
    std::generate_n(std::back_inserter(grid.solid), side * side, [&] { return random.chance(0.1); });
    NavCase course{CellSpace::areaOf({0, 0, side, side}), outlinesOf(grid, 1), {0, 1}};
    const auto freeCentre = [&] {
        while (true) {
            const int x = random.integer(0, side - 1);
            const int y = random.integer(0, side - 1);
            if (!grid.isSolid(x, y)) {
                return Vec2{x + 0.5, y + 0.5};
            }
        }
    };
    GridShortest exact(grid);
    while (course.queries.size() < queries) {
        const Vec2 from = freeCentre();
        const Vec2 to = freeCentre();
        // A hair off the centres, so that no line runs exactly through a point of the grid.
        if (const double shortest = exact.between(from + Vec2{1e-7, 3e-7}, to + Vec2{2e-7, -1e-7});
            shortest < infinity) {
            course.queries.push_back({from, to, shortest});
        }
    }
    return course;
}

void addQueries(NavCase& course, std::size_t count) {
    const Walls walls(course.bounds, course.solids);
    const VisibilityGraph exact(walls, std::max(course.settings.radius, 1e-4));
    const VisibilityGraph roomy(walls, course.settings.roomyGap() / 2);
    Random random({count}, "queries");
    for (std::size_t tries = 0; tries < 20 * count && course.queries.size() < count; ++tries) {
        const Vec2 from = randomPointIn(random, course.bounds);
        const Vec2 to = randomPointIn(random, course.bounds);
        if (const double withRoom = roomy.shortest(from, to); withRoom < infinity) {
            course.queries.push_back({from, to, exact.shortest(from, to), withRoom});
        }
    }
}

bool touchesWall(std::span<const Vec2> points, const Walls& walls, double radius) {
    constexpr double slack = 1e-5;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Segment leg{points[i - 1], points[i]};
        const Rect reach = Rect::spanning(leg.from, leg.to).grown(radius);
        const auto splits = [](const Segment& line, const Segment& other) {
            const Vec2 along = normalised(line.to - line.from);
            const auto [low, high] =
                std::minmax({cross(along, other.from - line.from), cross(along, other.to - line.from)});
            return low < -slack && high > slack;
        };
        for (const Segment& edge : walls.edges()) {
            if (reach.touches(Rect::spanning(edge.from, edge.to)) &&
                (distance(leg, edge) < radius - slack || (splits(leg, edge) && splits(edge, leg)))) {
                return true;
            }
        }
        // From corner to corner through a wall, a leg crosses no edge.
        const Vec2 middle = lerp(leg.from, leg.to, 0.4937);
        if (walls.solidAt(middle) && !walls.nearestWall(middle, slack)) {
            return true;
        }
    }
    return false;
}

PathQuality PathQuality::of(const NavCase& course, const std::function<std::vector<Vec2>(const NavQuery&)>& points) {
    const Walls walls(course.bounds, course.solids);
    PathQuality quality;
    for (const NavQuery& query : course.queries) {
        const NavPath path{PathProblem::None, points(query)};
        if (path.points.empty()) {
            ++quality.failed;
            continue;
        }
        const double ratio = query.shortest > 0 ? path.length() / query.shortest : 1;
        quality.mean += ratio;
        quality.worst = std::max(quality.worst, ratio);
        quality.worstAgainstRoomy =
            std::max(quality.worstAgainstRoomy, query.roomy > 0 ? path.length() / query.roomy : ratio);
        quality.best = std::min(quality.best, ratio);
        quality.throughWalls += touchesWall(path.points, walls, course.settings.radius) ? 1 : 0;
    }
    quality.mean /= static_cast<double>(course.queries.size() - quality.failed);
    return quality;
}

} // namespace botscope::test
