#include "core/nav/pathfinder.h"
#include "tests/support/random_shapes.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr Rect yard{{0, 0}, {60, 40}};

std::shared_ptr<const NavMesh> meshOf(const std::vector<Polygon>& solids, NavSettings settings = {},
                                      Rect bounds = yard) {
    return must(NavMesh::build(std::make_shared<Walls>(bounds, solids), settings));
}

Polygon block(double left, double top, double right, double bottom) {
    return Polygon::of({{left, top}, {right, bottom}});
}

double clearance(const NavPath& path, const Walls& walls) {
    double least = infinity;
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        for (const Segment& edge : walls.edges()) {
            least = std::min(least, distance({path.points[i - 1], path.points[i]}, edge));
        }
    }
    return least;
}

} // namespace

class NavTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theQuadtreeSplitsOnlyNearWalls() {
        const auto mesh = meshOf({block(3, 3, 4, 4)}, {0, 1}, {{0, 0}, {64, 64}});
        QCOMPARE(mesh->quadtree().leaves().size(), 3U * 6 + 1);
        QCOMPARE(std::ranges::count(mesh->quadtree().leaves(), true, &QuadLeaf::blocked), 1);
    }

    void aPathRoundABlockIsTheShortest() {
        const NavPath path = Pathfinder(meshOf({block(20, 10, 30, 36)}, {0, 1})).find({10, 20}, {40, 20});
        QCOMPARE(path.status(), PathStatus::Complete);
        QVERIFY(path.points == std::vector<Vec2>({{10, 20}, {20, 10}, {30, 10}, {40, 20}}));
    }

    void aDoorAdmitsOnlyAgentsThatFit() {
        const std::vector wall{block(29, 0, 31, 18), block(29, 22, 31, 40)};
        QCOMPARE(Pathfinder(meshOf(wall, {1.5, 0.5})).find({5, 5}, {55, 5}).status(), PathStatus::Complete);
        const NavPath partial = Pathfinder(meshOf(wall, {2.1, 0.5})).find({5, 5}, {55, 5});
        QCOMPARE(partial.status(), PathStatus::Partial);
        QCOMPARE(partial.problem, PathProblem::GoalUnreachable);
        QVERIFY(distance(partial.points.back(), {26.5, 5}) < 0.01);
    }

    void theGuaranteedGapIsPassableAtAnyAngle() {
        Random random({1}, "gaps");
        for (int i = 0; i < 200; ++i) {
            const NavSettings settings{random.between(0, 1.5), random.between(0.2, 1)};
            const Vec2 centre = randomPoint(random, Rect::around(yard.centre(), {2, 2}));
            const House house{centre,
                              {22, 22},
                              random.between(0, 360),
                              4,
                              {{Side::North, 0, 2 * settings.radius + 3 * settings.smallestCell}}};
            QCOMPARE(Pathfinder(meshOf(house.walls(), settings)).find({4, 4}, centre).status(), PathStatus::Complete);
        }
    }

    void blocksThatTouchAtACornerLeaveNoGap() {
        QCOMPARE(
            Pathfinder(meshOf({block(20, 0, 30, 20), block(30, 20, 40, 40)}, {0, 1})).find({5, 30}, {55, 5}).problem,
            PathProblem::GoalUnreachable);
    }

    void aWallThinnerThanACellStillBlocks() {
        QCOMPARE(Pathfinder(meshOf({block(30.4, 0, 30.41, 40)}, {0, 2})).find({30.3, 5}, {30.5, 5}).problem,
                 PathProblem::GoalUnreachable);
    }

    void endsInsideWallsAreReported() {
        Pathfinder finder(meshOf({block(20, 10, 30, 30)}));
        QCOMPARE(finder.find({21, 20}, {5, 20}).problem, PathProblem::StartBlocked);
        QCOMPARE(finder.find({5, 20}, {29, 20}).problem, PathProblem::GoalBlocked);
        QCOMPARE(Pathfinder(meshOf({block(-1, -1, 61, 41)})).find({5, 5}, {9, 9}).status(), PathStatus::Failed);
    }

    void tooManyCellsAreRefused() {
        VERIFY_CONTAINS(NavMesh::build(std::make_shared<Walls>(yard, std::vector<Polygon>()), {0.5, 0.001}),
                        "60000 by 40000 cells");
    }

    void pathsKeepTheRadiusAndConnectBothWays() {
        const Rect bounds{{5000.3, -70}, {5093, -9.1}};
        int complete = 0;
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            Random random({seed}, "paths");
            const double radius = random.between(0.1, 1.2);
            const auto mesh = meshOf(randomSolids(random, bounds, 14), {radius, 0.5}, bounds);
            Pathfinder finder(mesh);
            for (int i = 0; i < 30; ++i) {
                const Vec2 from = randomPoint(random, bounds);
                const Vec2 to = randomPoint(random, bounds);
                const NavPath path = finder.find(from, to);
                QVERIFY(clearance(path, mesh->walls()) >= radius - 1e-5);
                QVERIFY(!mesh->walls().solidAt(path.points.front()));
                QCOMPARE(finder.find(to, from).status(), path.status());
                if (path.status() == PathStatus::Complete) {
                    QVERIFY(path.points.front() == from && path.points.back() == to);
                    ++complete;
                }
            }
        }
        QVERIFY(complete > 300);
    }
};

BOTSCOPE_SUITE(nav, NavTest)
#include "nav_test.moc"
