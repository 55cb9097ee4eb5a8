// Gaps that are barely wider than the agent, against the brute-force visibility graph.

#include "core/level/blocking_gap.h"
#include "core/map_io/moving_ai.h"
#include "tests/support/crowd_cases.h"
#include "tests/support/nav_cases.h"
#include "tests/support/random_shapes.h"
#include "tests/support/support.h"
#include "tests/support/visibility_graph.h"

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr Rect yard{{0, 0}, {30, 24}};

Polygon turned(const Rect& box, Vec2 centre, double degrees) {
    Polygon shape = Polygon::of(box);
    shape.forEachPoint([&](Vec2& corner) { corner = centre + rotated(corner, direction(degrees)); });
    return shape;
}

/// Bars and wedges that overlap at all angles, or tiles whose corridors are a tenth to a half wider than the agent.
NavCase tightPlaces(std::uint64_t seed) {
    Random random({seed}, "tight places");
    NavCase course{yard, {}, {seed % 2 == 0 ? 0.5 : 0.8, 0.5, seed % 3 == 0 ? GraphKind::Classic : GraphKind::Fast}};
    for (int i = 0; i < 12 && seed % 4 < 2; ++i) {
        const Vec2 size{random.between(0.1, 22), random.between(0.1, 3)};
        const Vec2 centre = randomPointIn(random, yard);
        course.solids.push_back(turned(Rect::around({}, size), centre, random.between(0, fullTurn)));
        course.solids.back().outline.resize(random.chance(0.3) ? 3 : 4);
    }
    const double tile = 2 * course.settings.radius * random.between(1.15, 1.5);
    const double degrees = random.between(0, quarterTurn);
    for (int i = 0; i < 64 && seed % 4 >= 2; ++i) {
        const Vec2 corner = Vec2(i % 8 - 4, i / 8 - 4) * tile; // NOLINT(bugprone-integer-division): the tile's row.
        if (random.chance(0.35)) {
            course.solids.push_back(turned({corner, corner + Vec2{tile, tile}}, yard.centre(), degrees));
        }
    }
    return course;
}

std::size_t fineLeavesOf(const NavMesh& mesh) {
    return std::ranges::count_if(mesh.quadtree().leaves(), [](const QuadLeaf& leaf) { return leaf.level < cellLevel; });
}

} // namespace

class PassagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGapATenthWiderThanTheAgentIsPassableAtAnyAngleAndLength() {
        Random random({1}, "corridors");
        for (int i = 0; i < 120; ++i) {
            const NavSettings settings{i % 2 == 0 ? 0.5 : 0.8, 0.5, i % 3 == 0 ? GraphKind::Classic : GraphKind::Fast};
            const double half = 1.1 * settings.radius;
            const double length = std::array{0.01, 2.0, 15.0, 90.0}[i / 2 % 4];
            const double degrees =
                i < 16 ? 45 * (i / 8) : random.between(0, fullTurn); // NOLINT(bugprone-integer-division)
            const Vec2 centre = randomPointIn(random, Rect::around({60, 60}, {1, 1}));
            const NavCase course{{{0, 0}, {120, 120}},
                                 {turned({{-length / 2, half}, {length / 2, 200}}, centre, degrees),
                                  turned({{-length / 2, -200}, {length / 2, -half}}, centre, degrees)},
                                 settings};
            const auto mesh = course.build();
            const Vec2 end = direction(degrees) * (length / 2 + 5);
            Pathfinder finder(mesh);
            for (const Vec2 goal : {centre + end, centre}) {
                const NavPath path = finder.find(centre - end, goal);
                QCOMPARE(path.status(), PathStatus::Complete);
                QVERIFY(!touchesWall(path.points, mesh->walls(), settings.radius));
                VERIFY_NEAR(path.length() / distance(centre - end, goal), 1, 0.01);
            }
        }
    }

    void whatTheVisibilityGraphConnectsWithATenthToSpareIsConnectedAndNothingThatItDoesNot() {
        int connected = 0;
        int apart = 0;
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const NavCase course = tightPlaces(seed);
            const auto mesh = course.build();
            const double radius = course.settings.radius;
            const VisibilityGraph withSpare(mesh->walls(), 1.1 * radius);
            // Its corners stand a little off the walls, so it needs a slimmer agent to find all ways.
            const VisibilityGraph slim(mesh->walls(), 0.95 * radius);
            Pathfinder finder(mesh);
            Random random({seed}, "ends");
            for (int i = 0; i < 40; ++i) {
                const Vec2 from = randomPointIn(random, yard.grown(-5));
                const Vec2 to = randomPointIn(random, yard.grown(-5));
                const NavPath path = finder.find(from, to);
                QVERIFY(!touchesWall(path.points, mesh->walls(), radius));
                if (withSpare.shortest(from, to) < infinity) {
                    QCOMPARE(path.status(), PathStatus::Complete);
                    ++connected;
                } else if (slim.fits(from) && slim.fits(to) && slim.shortest(from, to) == infinity) {
                    QVERIFY(path.status() != PathStatus::Complete);
                    ++apart;
                }
            }
        }
        QVERIFY(connected > 50 && apart > 5);
    }

    void aBotPassesTheOneTileDoorOfAnImportedGrid() {
        const CellGrid grid = must(parseGrid("type octile\nheight 3\nwidth 7\nmap\n...@...\n.......\n...@...\n"));
        CrowdCase course({14, 6});
        course.map = must(mapOfGrid(grid, 2));
        course.addBot(Team::Red, {2, 1});
        course.addBot(Team::Blue, {1, 5});
        course.trees[1] = standForEver();
        course.rules.clear();
        Simulation simulation(course.scenario());
        QVERIFY(watchCrowd(simulation, 10).seconds < infinity);
        QVERIFY(simulation.world().agents.front().body.position.x > 10);
    }

    void aMapThatIsOneNarrowCorridorHasAMesh() {
        const NavPath path =
            Pathfinder(NavCase{{{0, 0}, {60, 1.76}}, {}, {0.8, 0.5}}.build()).find({1, 0.88}, {59, 0.88});
        QCOMPARE(path.status(), PathStatus::Complete);
    }

    void cellsAreSplitOnlyWhereAGapNeedsIt() {
        const auto meshWithDoor = [](double width) {
            const House house{yard.centre(), {12, 12}, 20, 2, {{Side::North, 0, width}}};
            return NavCase{yard, house.walls(), {0.8, 0.5}}.build();
        };
        QCOMPARE(fineLeavesOf(*meshWithDoor(4)), 0U);
        QCOMPARE(fineLeavesOf(*meshWithDoor(1.5)), 0U);
        const auto mesh = meshWithDoor(1.8);
        QVERIFY(fineLeavesOf(*mesh) > 0 && fineLeavesOf(*mesh) < 300);
        const Vec2 door = yard.centre() + rotated({0, -5}, direction(20));
        for (const QuadLeaf& leaf : mesh->quadtree().leaves()) {
            QVERIFY(leaf.level >= cellLevel || distance(mesh->space().toMetres(leaf.area().centre()), door) < 3);
        }
    }

    void botsWalkThroughTheNarrowestGapFromAnySide() {
        Random random({1}, "walks");
        for (int i = 0; i < 48; ++i) {
            const double radius = i % 2 == 0 ? 0.5 : 0.8;
            CrowdCase course = corridor(2.2 * radius, std::array{0.1, 2.0, 30.0}[i % 3], 0);
            const Vec2 middle = course.map.bounds.centre();
            course.addBot(Team::Red, middle - Vec2{random.between(17, 35), random.between(-25, 25)});
            course.addBot(Team::Blue, middle - Vec2{48, 0});
            course.trees[1] = standForEver();
            course.turnBy(random.between(0, fullTurn));
            course.rules = {{"radius", radius}, {"solid_bodies", i % 4 < 2 ? 1.0 : 0.0}};
            if (radius == 0.5) {
                course.rules.insert(course.rules.end(), {{"speed", 5}, {"acceleration", 20}});
            }
            Simulation simulation(course.scenario());
            const Vec2 goal = middle * 2 - simulation.world().agents.front().body.position;
            const CrowdOutcome outcome = watchCrowd(simulation, 30);
            QVERIFY2(outcome.seconds < infinity, qPrintable(QString::number(i)));
            QVERIFY(distance(simulation.world().agents.front().body.position, goal) < 1.5);
            QVERIFY(outcome.inWall < 1e-6);
        }
    }

    void twoTilesThatTouchAtACornerAreAGapAndAWholeWallIsNone() {
        const auto gapIn = [](const std::string& rows) {
            const CellGrid grid = must(parseGrid("type octile\nheight 2\nwidth 4\nmap\n" + rows));
            const Walls walls({{0, 0}, {8, 4}}, outlinesOf(grid, 2));
            return NarrowGaps(walls, 1.76).blocking({1, 1.1}, {7, 2.3});
        };
        QVERIFY(gapIn(".@..\n..@.\n").value().middle() == Vec2(4, 2));
        QVERIFY(!gapIn(".@..\n.@@.\n"));
    }

    void cellsFarLargerThanTheDetailsGiveAWarning() {
        NavCase course = scatteredRocks(1, 200, 0);
        course.settings = {0.3, 50};
        VERIFY_CONTAINS(course.build()->warnings(), "too much detail");
        course.settings.smallestCell = 0.5;
        QCOMPARE(plain(course.build()->warnings()), "");
    }

    void theBlockingGapIsTheWidestOnTheBestWay() {
        int found = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const NavCase course = tightPlaces(4 * seed);
            const Walls walls(course.bounds, course.solids);
            const NarrowGaps gaps(walls, 2.2);
            Random random({seed}, "ends");
            const Vec2 from = randomPointIn(random, yard);
            const Vec2 to = randomPointIn(random, yard);
            const auto gap = walls.fits(from, 1.2) && walls.fits(to, 1.2) ? gaps.blocking(from, to) : std::nullopt;
            if (gap && gap->width() > 0.1) {
                QVERIFY(VisibilityGraph(walls, 0.47 * gap->width()).shortest(from, to) < infinity);
                QCOMPARE(VisibilityGraph(walls, 0.501 * gap->width()).shortest(from, to), infinity);
                ++found;
            }
        }
        QVERIFY(found > 0);
    }
};

BOTSCOPE_SUITE(passages, PassagesTest)
#include "passages_test.moc"
