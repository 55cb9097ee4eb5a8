#include "core/geometry/clipping.h"
#include "core/geometry/random_point.h"
#include "core/map_io/map_file.h"
#include "core/map_io/tiled/trapezoids.h"
#include "core/nav/pathfinder.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

namespace {

/// With sizes in tenths of a metre, and doors that often end at a corner, at the room's corner or at another door.
House awkwardHouse(Random& random) {
    House house{{}, {random.integer(80, 200) / 10.0, random.integer(80, 200) / 10.0}, 0, random.integer(5, 25) / 10.0};
    for (int doors = random.integer(0, 5); doors > 0; --doors) {
        Door door{allSides[random.below(4)], 0, random.integer(10, 45) / 10.0};
        const double half = house.lengthOf(door.side) / 2;
        std::vector<double> edges{half, half - house.wall, random.integer(0, 100) / 10.0};
        for (const Door& other : house.doors) {
            edges.push_back(std::abs(other.offset) + other.width / 2);
        }
        const double edge = edges[random.below(edges.size())];
        const double middle = edge + (random.chance(0.5) ? door.width : -door.width) / 2;
        door.offset = rounded(random.chance(0.5) ? middle : -middle, hundredths);
        house.doors.push_back(door);
    }
    return house;
}

/// All sides lie on a grid of 5 cm, so counting its cells in whole numbers is exact.
double exactArea(const House& house) {
    constexpr double cellsAMetre = 20;
    const auto inCells = [](const Rect& rect) {
        return Rect{rounded(rect.min * cellsAMetre, 1), rounded(rect.max * cellsAMetre, 1)};
    };
    const Rect outer = inCells(house.outerFaces());
    std::vector<Rect> openings{inCells(house.room())};
    for (const Door& door : house.doors) {
        openings.push_back(inCells(house.gapOf(door)));
    }
    std::ranges::sort(openings, {}, [](const Rect& rect) { return rect.min.x; });
    double cells = 0;
    for (int row = 0; row < outer.height(); ++row) {
        const double y = outer.min.y + row + 0.5;
        double x = outer.min.x;
        for (const Rect& opening : openings) {
            if (opening.min.y < y && y < opening.max.y) {
                cells += std::max(0.0, std::min(opening.min.x, outer.max.x) - x);
                x = std::max(x, opening.max.x);
            }
        }
        cells += std::max(0.0, outer.max.x - x);
    }
    return cells / square(cellsAMetre);
}

double pathLength(const Map& map, Vec2 from, Vec2 to) {
    return Pathfinder(must(Terrain::build(map, {0, 0.1})).mesh).find(from, to).length();
}

} // namespace

class HouseWallsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wallsHaveTheirExactAreaAndNoSlivers() {
        Random random({1}, "awkward houses");
        for (int i = 0; i < 6000; ++i) {
            const House house = awkwardHouse(random);
            const std::vector<Polygon> walls = house.walls();
            VERIFY_NEAR(tiled::areaOf(walls), exactArea(house), 1e-9);
            for (const Polygon& wall : walls) {
                QVERIFY(faultOf(wall) == PolygonFault::None);
                for (std::size_t corner = 1; corner < wall.outline.size(); ++corner) {
                    QVERIFY(distance(wall.outline[corner - 1], wall.outline[corner]) > 0.049);
                }
            }
        }
    }

    void aDoorAtACornerLeavesTheOtherWallsStanding() {
        Diagnostics warnings;
        const Map map = must(loadMap(sourceFile("tests/fixtures/version1-corner-doors.botmap"), warnings));
        VERIFY_NEAR(tiled::areaOf(map.objects[0].solids()), 25.8, 1e-9);
        // Through the east wall, beside its door.
        QVERIFY(pathLength(map, {17, 19}, {21, 19}) > 5);
    }

    void twoDoorsThatMeetAreOneOpening() {
        // 0.1 + 0.2 is a little more than 0.3.
        Map map;
        map.add(House{{50, 50}, {20, 20}, 0, 1, {{Side::North, -0.7, 2}, {Side::North, 0.1 + 0.2 + 1, 2}}});
        QCOMPARE(map.objects[0].solids().size(), 1U);
    }

    void anExportOfTheFirstReleaseImportsAsTheSameMap() {
        Diagnostics warnings;
        const Map original = must(loadMap(sourceFile("tests/fixtures/version1-corner-doors.botmap"), warnings));
        QVERIFY(must(loadMap(sourceFile("tests/fixtures/version1-corner-doors.tmj"), warnings)) == original);
        const Scratch scratch;
        must(exportTmj(scratch.path("new.tmj"), original));
        QVERIFY(must(loadMap(scratch.path("new.tmj"), warnings)) == original);
        QCOMPARE(plain(warnings), "");
    }

    /// The huge square makes any lost piece a tiny share of the area.
    void joiningPiecesLosesAndGainsNothing() {
        Random random({2}, "pieces");
        for (int i = 0; i < 1500; ++i) {
            const House house = awkwardHouse(random);
            std::vector<Rect> boxes{{{100, 100}, {9000, 9000}}};
            for (const Side side : allSides) {
                boxes.push_back(house.wallOf(side));
            }
            for (const Door& door : house.doors) {
                boxes.push_back(house.gapOf(door));
            }
            std::vector<Polygon> pieces;
            std::ranges::transform(boxes, std::back_inserter(pieces), Polygon::of);
            const std::vector<Polygon> whole = tiled::joined(pieces);
            for (const Rect& box : boxes) {
                const Vec2 point = randomPointIn(random, box.grown(0.3));
                QCOMPARE(std::ranges::any_of(whole, [&](const Polygon& one) { return contains(one, point); }),
                         std::ranges::any_of(boxes, [&](const Rect& one) { return one.contains(point); }));
            }
        }
    }
};

BOTSCOPE_SUITE(house_walls, HouseWallsTest)
#include "house_walls_test.moc"
