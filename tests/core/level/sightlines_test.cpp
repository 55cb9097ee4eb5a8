#include "core/level/sightlines.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

class SightlinesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void exposureIsTheShareOfTheCircleThatSeesAPlace() {
        Map map{.bounds = {{0, 0}, {192, 192}}};
        map.add(Polygon::of({{100, 0}, {102, 192}}));
        const SampleGrid grid = SampleGrid::over(map.bounds);
        const std::vector<double> exposure = exposureOf(grid, must(Terrain::build(map, {})), 30);
        const auto at = [&](Vec2 place) { return exposure[*grid.cellAt(place)]; };
        VERIFY_NEAR(at({51, 95}), 1, 1e-9);
        VERIFY_NEAR(at({99, 95}), 0.52, 0.02);
        VERIFY_NEAR(at({99, 1}), 0.27, 0.02);
        QVERIFY(!grid.cellAt({-1, 5}) && grid.cellAt(map.bounds.max) == grid.size() - 1);
    }

    void theFirstTeamIsTheOneWithTheShorterWalk() {
        Map map{.bounds = {{0, 0}, {96, 96}}};
        map.add(Marker{ObjectKind::Spawn, {10.5, 10.5}, Team::Red});
        map.add(Marker{ObjectKind::Spawn, {90.5, 10.5}, Team::Blue});
        map.add(Polygon::of({{20, 0}, {22, 80}}));
        map.add(House{{60, 60}, {20, 20}});
        const SampleGrid grid = SampleGrid::over(map.bounds);
        const auto arrivals = arrivalsOf(grid, map, must(Terrain::build(map, {})));
        const auto [red, blue] = arrivals[*grid.cellAt({25.5, 10.5})];
        VERIFY_NEAR(blue, 65, 0.01);
        QVERIFY(red > 140 && red < 148); // Round the wall, though it stands 15 m away.
        QVERIFY((arrivals[*grid.cellAt({60, 60})] == std::array{infinity, infinity}));
    }

    void whatTheSeedAddsCanBeMadeRealWithoutChangingTheRun() {
        for (const char* id : {"survival", "domination"}) {
            Map map{.bounds = {{0, 0}, {150, 120}}};
            const RunOptions options{&game(id), {7}};
            const Scenario seeded = scenario(map, options);
            for (const Marker& marker : seededMarkers(map, seeded)) {
                map.add(marker);
            }
            const Scenario real = scenario(map, options);
            QVERIFY(seededMarkers(map, real).empty());
            const Frame before = Play(seeded).now();
            const Frame after = Play(real).now();
            QVERIFY(std::ranges::equal(before.entities, after.entities, [](const Entity& one, const Entity& other) {
                return one.kind == other.kind && one.label == other.label &&
                       distance(one.position, other.position) < 0.02;
            }));
        }
    }
};

BOTSCOPE_SUITE(sightlines, SightlinesTest)
#include "sightlines_test.moc"
