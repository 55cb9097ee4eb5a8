// Paths against the true shortest ones.

#include "core/geometry/grid_outlines.h"
#include "tests/support/nav_cases.h"
#include "tests/support/random_shapes.h"
#include "tests/support/support.h"
#include "tests/support/visibility_graph.h"

using namespace botscope;
using namespace botscope::test;

namespace {

PathQuality qualityOn(NavCase course, GraphKind graph, SearchMethod method = {}) {
    course.settings.graph = graph;
    Pathfinder finder(course.build(), method);
    return PathQuality::of(course, [&](const NavQuery& query) {
        const NavPath path = finder.find(query.from, query.to);
        return path.status() == PathStatus::Complete ? path.points : std::vector<Vec2>();
    });
}

} // namespace

class PathQualityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theYardstickKnowsASimpleCase() {
        NavCase course{{{0, 0}, {60, 40}}, {Polygon::of({{20, -1}, {30, 30}})}, {0, 1}};
        addQueries(course, 40);
        const auto across = std::ranges::find_if(course.queries, [](const NavQuery& one) {
            return one.from.x < 20 && one.to.x > 30 && std::max(one.from.y, one.to.y) < 30;
        });
        QVERIFY(across != course.queries.end());
        VERIFY_NEAR(across->shortest, distance(across->from, {20, 30}) + 10 + distance({30, 30}, across->to), 0.01);
        const Walls walls(course.bounds, course.solids);
        QVERIFY(touchesWall(std::array{across->from, across->to}, walls, 0));
        QVERIFY(touchesWall(std::array{Vec2{20, 0}, Vec2{30, 30}}, walls, 0));
        QVERIFY(!touchesWall(std::array{Vec2{20, 30}, Vec2{30, 30}}, walls, 0));
        QVERIFY(touchesWall(std::array{Vec2{20, 30.4}, Vec2{30, 30.4}}, walls, 0.5));
    }

    void onRandomPolygonsEveryWideRouteIsFoundAndNearlyShortest() {
        for (std::uint64_t seed = 0; seed < 16; ++seed) {
            Random random({seed}, "courses");
            const Rect bounds{{-310.7, 88}, {-230, 149.3}};
            NavCase course{
                bounds, randomSolids(random, bounds, 12), {seed % 4 == 0 ? 0 : random.between(0.1, 1), 0.125}};
            addQueries(course, 40);
            QCOMPARE(course.queries.size(), 40U);
            for (const GraphKind graph : {GraphKind::Fast, GraphKind::Classic}) {
                const PathQuality quality = qualityOn(course, graph);
                QCOMPARE(quality.failed, 0);
                QCOMPARE(quality.throughWalls, 0);
                VERIFY_NEAR(quality.best, 1, 0.003);
                VERIFY_NEAR(quality.worstAgainstRoomy, 1, graph == GraphKind::Fast ? 0.05 : 0.15);
            }
        }
    }

    /// On a grid the cells are the walls, so no part of the error is theirs.
    void onRandomGridsPathsAreWithinTheStatedBounds() {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            Random random({seed}, "grids");
            CellGrid grid{40, 33};
            std::generate_n(std::back_inserter(grid.solid), grid.width * grid.height,
                            [&] { return random.chance(0.06); });
            NavCase course{{{0, 0}, {40, 33}}, outlinesOf(grid, 1), {0, 0.01}};
            addQueries(course, 100);
            course.settings.smallestCell = 1;
            const PathQuality quality = qualityOn(course, GraphKind::Fast);
            QCOMPARE(quality.failed, 0);
            QCOMPARE(quality.throughWalls, 0);
            VERIFY_NEAR(quality.best, 1, 0.001);
            VERIFY_NEAR(quality.mean, 1, 0.01);
            VERIFY_NEAR(quality.worst, 1, 0.05);
            for (const auto kind :
                 {SearchMethod::Kind::Dijkstra, SearchMethod::Kind::Greedy, SearchMethod::Kind::AStar}) {
                for (const GraphKind graph : {GraphKind::Fast, GraphKind::Classic}) {
                    const PathQuality other = qualityOn(course, graph, {kind, 2});
                    QCOMPARE(other.failed + other.throughWalls, 0);
                }
            }
        }
    }

    void theTwoYardsticksAgree() {
        const NavCase course = scatteredRocks(1, 24, 30);
        const Walls walls(course.bounds, course.solids);
        const VisibilityGraph graph(walls, 1e-4);
        for (const NavQuery& query : course.queries) {
            VERIFY_NEAR(query.shortest, graph.shortest(query.from, query.to), 0.01);
        }
    }

    void amongScatteredRocksPathsAreWithinTheStatedBounds() {
        const PathQuality quality = qualityOn(scatteredRocks(1, 256, 40), GraphKind::Fast);
        QCOMPARE(quality.failed + quality.throughWalls, 0);
        VERIFY_NEAR(quality.best, 1, 0.001);
        VERIFY_NEAR(quality.mean, 1, 0.002);
    }

    /// On this map the shortest way is often a gap that no whole cell fits into.
    void withARadiusPathsAreWithinTheStatedBounds() {
        NavCase course = rotatedHouses(3, 300, {0.5, 0.5});
        addQueries(course, 200);
        const PathQuality quality = qualityOn(course, GraphKind::Fast);
        QCOMPARE(quality.failed + quality.throughWalls, 0);
        VERIFY_NEAR(quality.mean, 1, 0.005);
        VERIFY_NEAR(quality.worst, 1, 0.05);
    }

    void onTheMovingAiMapsPathsAreWithinTheStatedBounds() {
        for (const char* name : movingAiMaps) {
            const auto course = movingAiCase(name);
            if (!course) {
                QSKIP("The outside test data is absent.");
            }
            const PathQuality quality = qualityOn(*course, GraphKind::Fast);
            QCOMPARE(quality.failed, 0);
            QCOMPARE(quality.throughWalls, 0);
            VERIFY_NEAR(quality.best, 1, 1e-4);
            VERIFY_NEAR(quality.mean, 1, 0.002);
            VERIFY_NEAR(quality.worst, 1, 0.05);
        }
    }
};

BOTSCOPE_SUITE(path_quality, PathQualityTest)
#include "path_quality_test.moc"
