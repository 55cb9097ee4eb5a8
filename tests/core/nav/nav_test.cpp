// The cases that break other pathfinders, on both graphs.

#include "core/geometry/grid_outlines.h"
#include "tests/support/nav_cases.h"
#include "tests/support/random_shapes.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr Rect yard{{0, 0}, {60, 40}};
using Points = std::vector<Vec2>;

std::shared_ptr<const NavMesh> meshOf(const std::vector<Polygon>& solids, NavSettings settings = {},
                                      Rect bounds = yard) {
    QFETCH_GLOBAL(const bool, classic);
    settings.graph = classic ? GraphKind::Classic : GraphKind::Fast;
    return NavCase{bounds, solids, settings}.build();
}

Polygon block(double left, double top, double right, double bottom) {
    return Polygon::of({{left, top}, {right, bottom}});
}

/// It takes no shortcut, so that the search and the smoothing have to get it right.
Pathfinder plainSearch(const std::vector<Polygon>& solids) {
    return Pathfinder(meshOf(solids, {0, 1}), {SearchMethod::Kind::AStar, 1});
}

} // namespace

class NavTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("classic");
        QTest::newRow("fast") << false;
        QTest::newRow("classic") << true;
    }

    void theQuadtreeSplitsOnlyNearWalls() {
        const auto mesh = meshOf({block(3, 3, 4, 4)}, {0, 1}, {{0, 0}, {64, 64}});
        QCOMPARE(mesh->quadtree().leaves().size(), 3U * 6 + 1);
        QCOMPARE(std::ranges::count(mesh->quadtree().leaves(), true, &QuadLeaf::blocked), 1);
    }

    void aLongAisleIsCutAndStillCrossedInOneLine() {
        for (const bool upright : {false, true}) {
            const auto turned = [&](double x, double y) { return upright ? Vec2{y, x} : Vec2{x, y}; };
            std::vector<Polygon> shelves;
            for (int x = 0; x < 1000; x += 2) {
                shelves.push_back(Polygon::of({turned(x, 0), turned(x + 1, 2)}));
            }
            const auto mesh = meshOf(shelves, {0, 1}, {{0, 0}, turned(1000, 8)});
            double area = 0;
            for (std::size_t i = 0; i < mesh->regions().size(); ++i) {
                QVERIFY(mesh->regions().neighbours(RegionId(i)).size() <= 128);
                area += mesh->regions().area(RegionId(i)).area();
            }
            QCOMPARE(area, 7000);
            const auto path = Pathfinder(mesh, {SearchMethod::Kind::AStar, 1}).find(turned(1, 3), turned(999, 7));
            QVERIFY(path.points == Points({turned(1, 3), turned(999, 7)}));
        }
    }

    void eachCellIsInOneLeafAndIfFreeInOneRegion() {
        Random random({1}, "cells");
        const auto mesh = meshOf(randomSolids(random, yard, 9), {0.3, 0.7});
        for (int y = 0; y < mesh->blocked().height(); ++y) {
            for (int x = 0; x < mesh->blocked().width(); ++x) {
                const QuadLeaf leaf = mesh->quadtree().leaves()[mesh->quadtree().leafAt(Vec2(x, y)).value()];
                QVERIFY(leaf.grains().contains(x * grainsInACell, y * grainsInACell));
                QCOMPARE(leaf.blocked || leaf.level < cellLevel, mesh->blocked().test(x, y));
                QCOMPARE(mesh->regions().at(Vec2(x, y)).valid(), !leaf.blocked);
            }
        }
    }

    void aPathRoundABlockIsTheShortest() {
        const NavPath path = Pathfinder(meshOf({block(20, 10, 30, 36)}, {0, 1})).find({10, 20}, {40, 20});
        QCOMPARE(path.status(), PathStatus::Complete);
        QVERIFY(path.points == Points({{10, 20}, {20, 10}, {30, 10}, {40, 20}}));
    }

    void largeCellsBesideSmallOnesBendNoStraightRoute() {
        std::vector<Polygon> teeth;
        for (int x = 9; x < 55; x += 5) {
            teeth.push_back(block(x, 0, x + 1, 3 + x % 7));
        }
        QVERIFY(plainSearch(teeth).find({1, 9.5}, {59, 13}).points == Points({{1, 9.5}, {59, 13}}));
    }

    void collinearPortalEndsAddNoCorner() {
        const std::vector blocks{block(10, 10, 14, 40), block(20, 10, 24, 40), block(30, 10, 34, 40)};
        QVERIFY(plainSearch(blocks).find({5, 20}, {40, 20}).points == Points({{5, 20}, {10, 10}, {34, 10}, {40, 20}}));
    }

    void anEndOnASeamNeverDoublesBack() {
        Pathfinder finder = plainSearch({block(16, 16, 32, 40)});
        for (const Vec2 seam : {Vec2{16, 8}, Vec2{32, 16}, Vec2{8, 16}, Vec2{16, 16}, Vec2{24, 16}, Vec2{40, 16}}) {
            for (const Vec2 other : {Vec2{2, 2}, Vec2{58, 3}, Vec2{16, 0}, Vec2{32, 8}, Vec2{50, 16}}) {
                VERIFY_NEAR(finder.find(seam, other).length(), distance(seam, other), 0.01);
                VERIFY_NEAR(finder.find(other, seam).length(), distance(seam, other), 0.01);
            }
            VERIFY_NEAR(finder.find(seam, seam).length(), 0, 0.01);
        }
    }

    void anUnreachableGoalGivesAPathToTheNearestPoint() {
        const House cell{{40, 20}, {10, 16}, 0, 1};
        const NavPath path = Pathfinder(meshOf(cell.walls(), {0, 1})).find({5, 20}, {43, 21});
        QCOMPARE(path.status(), PathStatus::Partial);
        QCOMPARE(path.problem, PathProblem::GoalUnreachable);
        QVERIFY(distance(path.points.back(), {45, 21}) < 0.01);
    }

    void aDoorAdmitsOnlyAgentsThatFit() {
        const std::vector wall{block(29, 0, 31, 18), block(29, 22, 31, 40)};
        const auto mesh = meshOf(wall, {1.95, 0.05});
        const NavPath path = Pathfinder(mesh).find({5, 5}, {55, 5});
        QCOMPARE(path.status(), PathStatus::Complete);
        QVERIFY(!touchesWall(path.points, mesh->walls(), 1.95));
        QCOMPARE(Pathfinder(meshOf(wall, {2.01, 0.05})).find({5, 5}, {55, 5}).problem, PathProblem::GoalUnreachable);
    }

    void theGuaranteedGapOfARotatedHouseIsPassable() {
        Random random({1}, "gaps");
        for (int i = 0; i < 200; ++i) {
            const NavSettings settings{random.between(0, 1.5), random.between(0.2, 1)};
            const Vec2 centre = randomPointIn(random, Rect::around(yard.centre(), {2, 2}));
            const House house{centre, {22, 22}, random.between(0, 360), 4, {{Side::North, 0, settings.sureGap()}}};
            QCOMPARE(Pathfinder(meshOf(house.walls(), settings)).find({4, 4}, centre).status(), PathStatus::Complete);
        }
    }

    void blocksThatTouchAtACornerLeaveNoGap() {
        QCOMPARE(
            Pathfinder(meshOf({block(20, 0, 30, 20), block(30, 20, 40, 40)}, {0, 1})).find({5, 30}, {55, 5}).problem,
            PathProblem::GoalUnreachable);
        // With a way round, and the closed gap exactly on the straight line.
        const NavPath round =
            Pathfinder(meshOf({block(20, 10, 30, 20), block(30, 20, 40, 30)}, {0, 1})).find({25, 25}, {35, 15});
        VERIFY_NEAR(round.length(), 20 + 2 * std::sqrt(50), 1e-9);
    }

    void aWallThinnerThanACellStillBlocks() {
        QCOMPARE(Pathfinder(meshOf({block(30.4, 0, 30.41, 40)}, {0, 2})).find({30.3, 5}, {30.5, 5}).problem,
                 PathProblem::GoalUnreachable);
    }

    void overlappingObstaclesAreSolidWhereTheyOverlap() {
        Pathfinder finder(meshOf({block(20, 0, 32, 25), block(28, 15, 40, 40)}, {0, 1}));
        QCOMPARE(finder.find({5, 5}, {30, 20}).problem, PathProblem::GoalBlocked);
        QCOMPARE(finder.find({5, 5}, {50, 20}).problem, PathProblem::GoalUnreachable);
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

    /// Noise is all slivers and closed corners, and whole numbers put the ends on seams.
    void amongSliversEverySearchEndsAndReachingIsTransitive() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random({seed}, "slivers");
            CellGrid grid{60, 40};
            const double density = random.between(0.02, 0.45);
            std::generate_n(std::back_inserter(grid.solid), 60 * 40, [&] { return random.chance(density); });
            const auto mesh = meshOf(outlinesOf(grid, 1), {0, 1});
            Pathfinder finder(mesh, {seed % 2 == 0 ? SearchMethod::Kind::Landmarks : SearchMethod::Kind::Greedy});
            const Vec2 first = mesh->nearestFree(yard.centre(), mesh->largestComponent());
            Vec2 here = first;
            for (int i = 0; i < 60; ++i) {
                const Vec2 next = rounded(randomPointIn(random, yard), 2);
                const NavPath path = finder.find(here, next);
                QVERIFY(!touchesWall(path.points, mesh->walls(), 0));
                here = path.status() == PathStatus::Complete ? next : here;
                QCOMPARE(finder.find(first, here).status(), PathStatus::Complete);
            }
        }
    }

    void farFromTheOriginInOddBoundsPathsKeepTheRadiusAndConnectBothWays() {
        const Rect bounds{{9'000'000.3, -70}, {9'000'093, -9.1}};
        int complete = 0;
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            Random random({seed}, "paths");
            const double radius = random.between(0.1, 1.2);
            const auto mesh = meshOf(randomSolids(random, bounds, 14), {radius, 0.5}, bounds);
            Pathfinder finder(mesh);
            for (int i = 0; i < 30; ++i) {
                const Vec2 from = randomPointIn(random, bounds);
                const Vec2 to = randomPointIn(random, bounds);
                const NavPath path = finder.find(from, to);
                QVERIFY(!touchesWall(path.points, mesh->walls(), radius));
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
