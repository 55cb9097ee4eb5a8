#include "core/geometry/clipping.h"
#include "core/map/arrangement.h"
#include "core/map/mirror.h"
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
            const Mirror mirror{symmetry, world.centre()};
            const Shape image = mirror.twinOf(house);
            QVERIFY(mirror.twinOf(image) == Shape(house));
            for (int k = 0; k < 40; ++k) {
                const Vec2 at = house.toWorld(randomPointIn(random, house.outerFaces()));
                const Vec2 opposite{symmetry == Symmetry::TopBottom ? at.x : twice.x - at.x,
                                    symmetry == Symmetry::LeftRight ? at.y : twice.y - at.y};
                QCOMPARE(covers(std::get<House>(image).walls(), opposite), covers(house.walls(), at));
            }
        }
    }

    void anObjectThatLeavesTheCentreGainsATwin() {
        Map before{.bounds = world, .symmetry = Symmetry::Centre};
        before.add(Marker{ObjectKind::DominationPoint, world.centre()});
        Map after = before;
        after.objects[0].moveBy({5, 1});
        mirrorEdit(before, after);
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

    void objectsAreAlignedDistributedAndFlipped() {
        Map map;
        map.add(Polygon::of({{0, 0}, {10, 4}}));
        map.add(House{{50, 30}, {20, 10}, 0, 2, {{Side::East, 1, 3}}});
        map.add(Marker{.at = {14, 9}, .team = Team::Red});
        const std::array all{&map.objects[0], &map.objects[1], &map.objects[2]};
        distributeObjects(all, &Vec2::x);
        QVERIFY(all[2]->bounds().min == Vec2(25, 9) && all[1]->bounds().max.x == 60);
        alignObjects(all, &Vec2::y, 1);
        QVERIFY(std::ranges::all_of(all, [](const MapObject* one) { return one->bounds().max.y == 35; }));
        const Map before = map;
        flipObjects(all, &Vec2::x);
        QVERIFY(all[0]->bounds() == Rect({{50, 31}, {60, 35}}));
        QVERIFY(std::get<House>(all[1]->shape).doors[0] == Door({Side::West, 1, 3}));
        QVERIFY(std::get<Marker>(all[2]->shape).team == Team::Red);
        flipObjects(all, &Vec2::x);
        QVERIFY(map == before);
    }

    void anObstacleTurnsInItsPlaceAndBack() {
        const MapObject upright{{}, Polygon::of({{10, 10}, {30, 14}})};
        MapObject block = upright;
        turnTo(block, 30);
        QCOMPARE(rotationOf(block), 30.0);
        QVERIFY(TurnedBox::of(block).size == Vec2(20, 4));
        VERIFY_NEAR(distance(TurnedBox::of(block).centre, {20, 12}), 0, 0.001);
        turnTo(block, 0);
        QVERIFY(haveSameOutline(block.shape, upright.shape));
    }

    void newIdsStayReadable() {
        Map map{.objects = {{ObjectId(largestObjectId), Marker()}, {ObjectId(1), Marker()}}};
        QVERIFY(map.append({{{}, Marker()}, {{}, Marker()}}) == std::vector({ObjectId(2), ObjectId(3)}));
    }
};

BOTSCOPE_SUITE(map, MapTest)
#include "map_test.moc"
