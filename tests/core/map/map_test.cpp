#include "core/geometry/clipping.h"
#include "core/map/symmetry.h"
#include "core/map/transform.h"
#include "core/map/validation.h"
#include "tests/support/random_shapes.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr Rect world{{-20, 10}, {180, 130}};

House randomHouse(Random& random) {
    House house{rounded(randomPointIn(random, world), 1), rounded(randomPointIn(random, {{9, 9}, {30, 30}}), 1),
                random.integer(-11, 12) * 15.0};
    for (int doors = random.integer(0, 4); doors > 0; --doors) {
        house.doors.push_back({allSides[random.below(4)], random.integer(-6, 6) * 1.0, random.integer(1, 5) * 1.0});
    }
    return house;
}

bool covers(const std::vector<Polygon>& solids, Vec2 point) {
    return std::ranges::any_of(solids, [&](const Polygon& solid) { return contains(solid, point); });
}

} // namespace

class MapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wallsAreTheShellLessTheDoors() {
        Random random({1}, "walls");
        for (int i = 0; i < 300; ++i) {
            const House house = randomHouse(random);
            const std::vector<Polygon> walls = house.walls();
            QVERIFY(
                std::ranges::all_of(walls, [](const Polygon& piece) { return faultOf(piece) == PolygonFault::None; }));
            for (int k = 0; k < 100; ++k) {
                const Vec2 local = randomPointIn(random, house.outerFaces().grown(1));
                const bool inDoor = std::ranges::any_of(
                    house.doors, [&](const Door& door) { return house.gapOf(door).contains(local); });
                QCOMPARE(covers(walls, house.toWorld(local)),
                         house.outerFaces().contains(local) && !house.room().contains(local) && !inDoor);
            }
            VERIFY_NEAR(distance(MapObject{{}, house}.bounds().max, boundsOf(house.footprint().outline).max), 0, 1e-9);
        }
    }

    void aMirroredHouseHasItsWallsMirrored() {
        Random random({1}, "mirrors");
        const Vec2 twice = world.min + world.max;
        for (int i = 0; i < 90; ++i) {
            const House house = randomHouse(random);
            const auto symmetry = static_cast<Symmetry>(1 + i % 3);
            const Shape image = mirrored(house, symmetry, world);
            QVERIFY(mirrored(image, symmetry, world) == Shape(house));
            for (int k = 0; k < 40; ++k) {
                const Vec2 at = house.toWorld(randomPointIn(random, house.outerFaces()));
                const Vec2 opposite{symmetry == Symmetry::TopBottom ? at.x : twice.x - at.x,
                                    symmetry == Symmetry::LeftRight ? at.y : twice.y - at.y};
                QCOMPARE(covers(std::get<House>(image).walls(), opposite), covers(house.walls(), at));
            }
        }
    }

    void anObjectThatLeavesTheCentreGainsATwin() {
        Map before{.bounds = world};
        before.add(Marker{ObjectKind::DominationPoint, world.centre()});
        Map after = before;
        after.objects[0].moveBy({5, 1});
        mirrorEdit(before, after, Symmetry::Centre);
        QCOMPARE(after.objects.size(), 2U);
        QVERIFY(after.objects[1].bounds().min == world.centre() - Vec2(5, 1));
    }

    void aShrunkHouseKeepsARoomAndItsDoors() {
        MapObject object{{}, House{{0, 0}, {40, 20}, 30, 2, {{Side::North, 15, 6}}}};
        refit(object, TurnedBox::of(object), {{0, 0}, {1, 20}, 30});
        const auto& house = std::get<House>(object.shape);
        QVERIFY(house.size == Vec2(5, 20));
        QVERIFY(house.doors[0] == Door({Side::North, 0, 1}));
    }

    void newIdsStayReadable() {
        Map map{.objects = {{ObjectId(largestObjectId), Marker()}, {ObjectId(1), Marker()}}};
        QVERIFY(map.append({{{}, Marker()}, {{}, Marker()}}) == std::vector({ObjectId(2), ObjectId(3)}));
    }
};

BOTSCOPE_SUITE(map, MapTest)
#include "map_test.moc"
