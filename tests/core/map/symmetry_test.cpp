#include "core/geometry/random_point.h"
#include "core/map/mirror.h"
#include "core/map/symmetry.h"
#include "core/map/transform.h"
#include "core/map_io/botmap.h"
#include "core/run/catalog.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr Rect field{{-20, 10}, {100, 90}};

Map edited(const Map& before, const std::function<void(Map&)>& change) {
    Map after = before;
    change(after);
    mirrorEdit(before, after);
    return after;
}

Map with(const Map& before, const Shape& shape) {
    return edited(before, [&](Map& map) { map.append({{{}, shape}}); });
}

std::vector<Door>& doorsOf(Map& map) {
    return std::get<House>(map.objects.front().shape).doors;
}

Ring& cornersOf(Map& map) {
    return std::get<Polygon>(map.objects.front().shape).outline;
}

bool isSolid(const Map& map, Vec2 point) {
    return std::ranges::any_of(map.objects, [&](const MapObject& object) {
        return std::ranges::any_of(object.solids(), [&](const Polygon& solid) { return contains(solid, point); });
    });
}

Shape randomShape(Random& random, Vec2 at) {
    switch (random.below(3)) {
    case 0:
        return House{at,
                     {20, 14},
                     random.integer(0, 5) * 45.0,
                     2,
                     {{allSides[random.below(4)], random.integer(-2, 2) * 1.0, 3}}};
    case 1:
        return Polygon::of(Rect::around(at, {12, 8}));
    default:
        return Marker{.kind = ObjectKind::Spawn, .at = at, .team = static_cast<Team>(random.below(3))};
    }
}

void changeDetail(Shape& shape, Random& random) {
    const Vec2 nudge = rounded(randomPointIn(random, {{-2, -2}, {2, 2}}), 2);
    const std::uint64_t kind = random.below(3);
    if (auto* house = std::get_if<House>(&shape)) {
        const Door door{allSides[random.below(4)], nudge.x, 3};
        if (kind == 0 || house->doors.empty()) {
            house->doors.push_back(door);
        } else if (kind == 1) {
            house->doors.back() = door;
        } else {
            house->doors.erase(house->doors.begin());
        }
    } else if (auto* polygon = std::get_if<Polygon>(&shape)) {
        Ring& ring = polygon->outline;
        const auto corner = ring.begin() + static_cast<std::ptrdiff_t>(random.below(ring.size() - 1));
        if (kind == 0) {
            *corner += nudge;
        } else if (kind == 1 || ring.size() == 3) {
            ring.insert(corner + 1, lerp(corner[0], corner[1], 0.25));
        } else {
            ring.erase(corner);
        }
    }
}

void changeAtRandom(Map& map, Random& random) {
    // The middle and the axes are where twins meet.
    Vec2 place = rounded(randomPointIn(random, field), 1);
    place.x = random.chance(0.4) ? field.centre().x : place.x;
    place.y = random.chance(0.4) ? field.centre().y : place.y;
    const std::uint64_t kind = map.objects.empty() ? 0 : random.below(7);
    if (kind == 0) {
        map.append({{{}, randomShape(random, place)}});
        return;
    }
    const auto object = map.objects.begin() + static_cast<std::ptrdiff_t>(random.below(map.objects.size()));
    if (kind == 1) {
        object->moveBy(place - TurnedBox::of(*object).centre);
    } else if (kind == 2) {
        turnTo(*object, random.integer(-6, 6) * 15.0);
    } else if (kind == 3) {
        map.objects.erase(object);
    } else if (kind == 4) {
        map.bounds.max += Vec2(random.integer(-1, 1), 0);
    } else {
        changeDetail(object->shape, random);
    }
}

} // namespace

class SymmetryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHouseInTheMiddleHasItsDoorsInPairs() {
        Map map = with({.bounds = field, .symmetry = Symmetry::Centre},
                       House{field.centre(), {30, 20}, 0, 2, {{Side::South, 5, 4}}});
        QCOMPARE(map.objects.size(), 1U);
        QVERIFY(doorsOf(map) == std::vector<Door>({{Side::South, 5, 4}, {Side::North, -5, 4}}));
        map = edited(map, [](Map& own) { doorsOf(own)[1] = {Side::East, 2, 3}; });
        QVERIFY(doorsOf(map) == std::vector<Door>({{Side::West, -2, 3}, {Side::East, 2, 3}}));
        map = edited(map, [](Map& own) { doorsOf(own).pop_back(); });
        QVERIFY(doorsOf(map).empty());
    }

    void anObstacleOnTheAxisHasItsCornersInPairs() {
        Map map = with({.bounds = field, .symmetry = Symmetry::LeftRight}, Polygon::of({{30, 20}, {50, 30}}));
        map = edited(map, [](Map& own) { cornersOf(own)[0] = {25, 18}; });
        QVERIFY(cornersOf(map) == Ring({{25, 18}, {55, 18}, {50, 30}, {30, 30}}));
        map = edited(map, [](Map& own) { cornersOf(own).insert(cornersOf(own).begin() + 1, {45, 18}); });
        QVERIFY(cornersOf(map) == Ring({{25, 18}, {35, 18}, {45, 18}, {55, 18}, {50, 30}, {30, 30}}));
        map = edited(map, [](Map& own) { cornersOf(own).erase(cornersOf(own).begin()); });
        QVERIFY(cornersOf(map) == Ring({{35, 18}, {45, 18}, {50, 30}, {30, 30}}));
        QCOMPARE(map.objects.size(), 1U);
    }

    void theBoundsKeepTheirMiddle() {
        const Map map =
            edited({.bounds = field, .symmetry = Symmetry::LeftRight}, [](Map& own) { own.bounds.max += {10, 5}; });
        QVERIFY(map.bounds == Rect({{-30, 10}, {110, 95}}));
    }

    void twinsThatMeetBecomeOne() {
        const Map two =
            with({.bounds = field, .symmetry = Symmetry::Centre}, Marker{ObjectKind::DominationPoint, {0, 20}});
        QCOMPARE(two.objects.size(), 2U);
        QCOMPARE(edited(two, [](Map& own) { own.objects[1].moveBy({-40, -30}); }).objects.size(), 1U);
    }

    void noEditBreaksTheSymmetry() {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random({seed}, "edits");
            Map map{.bounds = field, .symmetry = static_cast<Symmetry>(1 + seed % 3)};
            for (int step = 0; step < 40; ++step) {
                map = edited(map, [&](Map& own) { changeAtRandom(own, random); });
                QVERIFY2(checkSymmetry(map).empty(), (plain(checkSymmetry(map)) + formatBotmap(map)).c_str());
            }
            // The check itself is held against the walls.
            for (int i = 0; i < 100; ++i) {
                const Vec2 point = randomPointIn(random, field);
                QCOMPARE(isSolid(map, point), isSolid(map, Mirror::of(map).imageOf(point)));
            }
        }
    }

    void whatBreaksItIsListedAndCanBeMended() {
        Map map{.bounds = field, .symmetry = Symmetry::Centre};
        map.add(House{field.centre(), {30, 20}, 0, 2, {{Side::South, 5, 4}}});
        map.add(House{{0, 30}, {12, 12}, 0, 2, {{Side::South}}});
        map.add(House{{80, 70}, {12, 12}, 0, 2, {{Side::South}}});
        // The same box as its twin would have, but not the same corners.
        map.add(Polygon{{{0, 60}, {10, 60}, {0, 70}}});
        map.add(Polygon{{{70, 30}, {80, 30}, {70, 40}}});
        const Diagnostics problems = checkSymmetry(map);
        QCOMPARE(problems.size(), 5U);
        VERIFY_CONTAINS(problems[0].message(), "one of its doors has no twin");
        VERIFY_CONTAINS(problems[1].message(), "its twin, house 3, has other doors");
        VERIFY_CONTAINS(problems[3].message(), "it has no twin at (75, 35)");
        addTwins(map, {ObjectId(1), ObjectId(2), ObjectId(4), ObjectId(5)});
        QCOMPARE(plain(checkSymmetry(map)), "");
    }

    void theSamplesAndGeneratedArenasAreSymmetric() {
        Diagnostics none;
        std::vector<Map> maps{must(generateMap(game("domination"), {3})),
                              must(generateMap(game("domination"), {4}, 700))};
        for (const ShippedFile& sample : sampleMaps(game("domination"))) {
            maps.push_back(must(parseBotmap(sample.text, none)));
        }
        for (const Map& map : maps) {
            QVERIFY(map.symmetry == Symmetry::Centre);
            QCOMPARE(plain(checkSymmetry(map)), "");
        }
    }

    void whatTheSeedPlacesFollowsTheSymmetry() {
        for (const Symmetry symmetry : {Symmetry::Centre, Symmetry::LeftRight, Symmetry::TopBottom}) {
            const Play play(scenario({.bounds = field, .symmetry = symmetry}, {&game("domination")}));
            const Map& furnished = play.simulation.scene().map;
            QCOMPARE(plain(checkSymmetry(furnished)), "");
            VERIFY_NEAR(distance(Mirror::of(furnished).imageOf(play.position(3)), play.position(8)), 0, 0.02);
        }
    }
};

BOTSCOPE_SUITE(symmetry, SymmetryTest)
#include "symmetry_test.moc"
