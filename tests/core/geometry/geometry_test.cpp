#include "core/geometry/clipping.h"
#include "core/geometry/point_index.h"
#include "tests/support/random_shapes.h"
#include "tests/support/support.h"

#include <numbers>

using namespace botscope;
using namespace botscope::test;

class GeometryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ownMathsAgreesWithTheLibrary() {
        Random random({1}, "angles");
        for (int i = 0; i < 5000; ++i) {
            const double degrees = random.between(-1000, 1000);
            const double radians = degrees * std::numbers::pi / 180;
            VERIFY_NEAR(direction(degrees).x, std::cos(radians), 1e-13);
            VERIFY_NEAR(direction(degrees).y, std::sin(radians), 1e-13);
            VERIFY_NEAR(angleOf(direction(degrees) * 3), std::remainder(degrees, 360), 1e-11);
            VERIFY_NEAR(decay(std::abs(radians)), std::exp(-std::abs(radians)), 1e-13);
        }
        QVERIFY(direction(90) == Vec2(0, 1));
        QVERIFY(direction(-180) == Vec2(-1, 0));
    }

    void faultyPolygonsAreTold() {
        const Ring box{{0, 0}, {4, 0}, {4, 4}, {0, 4}};
        QCOMPARE(faultOf({box}), PolygonFault::None);
        QCOMPARE(faultOf({Ring(box.rbegin(), box.rend())}), PolygonFault::None);
        QCOMPARE(faultOf({{{0, 0}, {4, 0}, {4, 0}, {4, 4}, {0, 0}}}), PolygonFault::None);
        QCOMPARE(faultOf({{{0, 0}, {4, 4}, {4, 0}, {0, 4}}}), PolygonFault::CrossesItself);
        QCOMPARE(faultOf({{{0, 0}, {1, 1}, {2, 2}}}), PolygonFault::NoArea);
        QCOMPARE(faultOf({box, {{{7, 7}, {8, 7}, {8, 8}}}}), PolygonFault::BadHole);
    }

    void aHouseIsItsWallsLessItsDoors() {
        const House house{{30, 30}, {24, 18}, 90, 2, {{Side::North, 3, 4}, {Side::West, 0, 6}}};
        const Walls walls({{0, 0}, {60, 60}}, house.walls());
        double area = 0;
        for (const Polygon& piece : house.walls()) {
            area += std::abs(signedArea(piece.outline));
        }
        QCOMPARE(area, 24 * 18 - 20 * 14 - 2 * 4 - 2 * 6);
        // Turned a quarter clockwise, the north side faces east and its offset runs downward.
        QVERIFY(!walls.solidAt({38, 33}));
        QVERIFY(walls.solidAt({38, 27}));
        QVERIFY(!walls.solidAt({30, 30}));
    }

    void theIndexAnswersAsBruteForceDoes() {
        const Rect bounds{{-30, 1000}, {70, 1063}};
        for (std::uint64_t seed = 0; seed < 15; ++seed) {
            Random random({seed}, "walls");
            const std::vector<Polygon> solids = randomSolids(random, bounds, 14);
            const Walls walls(bounds, solids);
            for (int i = 0; i < 150; ++i) {
                const Segment ray{randomPointIn(random, bounds.grown(-1)), randomPointIn(random, bounds.grown(-1))};
                double first = infinity;
                double gap = infinity;
                for (const Segment& edge : walls.edges()) {
                    first = std::min(first, crossing(ray, edge).value_or(infinity));
                    gap = std::min(gap, distance(ray, edge));
                }
                QCOMPARE(walls.lineOfSight(ray.from, ray.to), first == infinity);
                QCOMPARE(walls.castRay(ray.from, ray.to).value_or(Walls::Hit{{infinity}}).share, first);
                QCOMPARE(walls.solidAt(ray.from),
                         std::ranges::any_of(solids, [&](const Polygon& one) { return contains(one, ray.from); }));
                if (walls.fits(ray.from, 0.7)) {
                    QCOMPARE(walls.sweep(ray.from, ray.to, 0.7).has_value(), gap < 0.7);
                }
            }
        }
    }

    void thePointIndexFindsAllWithinReach() {
        const Rect bounds{{0, 0}, {90, 40}};
        Random random({3}, "points");
        std::vector<PointIndex::Entry> entries(300);
        std::ranges::generate(entries, [&] { return PointIndex::Entry{randomPointIn(random, bounds.grown(3))}; });
        PointIndex index;
        index.rebuild(bounds, 5, entries);
        for (int i = 0; i < 100; ++i) {
            const Vec2 centre = randomPointIn(random, bounds);
            const double radius = random.between(0, 20);
            std::ptrdiff_t found = 0;
            index.forEachWithin(centre, radius, [&](const auto&, double) { ++found; });
            QCOMPARE(found, std::ranges::count_if(
                                entries, [&](const auto& one) { return distance(one.position, centre) <= radius; }));
        }
    }
};

BOTSCOPE_SUITE(geometry, GeometryTest)
#include "geometry_test.moc"
