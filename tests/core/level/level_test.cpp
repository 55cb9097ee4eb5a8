#include "core/map_io/botmap.h"
#include "core/nav/pathfinder.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

class LevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyGeneratedHouseCanBeEntered() {
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            const Map map = must(generateMap(game("survival"), {seed}));
            QCOMPARE(plain(checkMap(map, game("survival"))), "");
            QVERIFY(map.houses().size() >= 14 && map.houses().size() <= 16);
            Pathfinder finder(must(Terrain::build(map, {})).mesh);
            for (const House& house : map.houses()) {
                QCOMPARE(finder.find(map.markers(ObjectKind::Spawn).at(0).at, house.centre).status(),
                         PathStatus::Complete);
                QVERIFY(std::min(house.size.x, house.size.y) >= 18 && std::max(house.size.x, house.size.y) <= 59);
            }
        }
    }

    void theSeedDecidesTheWorld() {
        const auto world = [](std::uint64_t seed) { return must(generateMap(game("survival"), {seed})); };
        QVERIFY(world(5) == world(5));
        QVERIFY(world(5).objects != world(6).objects);
    }

    void anEditElsewhereDoesNotMoveWhatTheSeedPlaced() {
        Map map;
        const auto spawnOf = [&] { return scenario(map, {}).scene->map.markers(ObjectKind::Spawn).at(0).at; };
        const Vec2 before = spawnOf();
        map.add(Polygon::of({{2, 2}, {9, 7}}));
        QVERIFY(spawnOf() == before);
    }

    void worldsOfAnySizeArePlayable() {
        for (const GameType* type : games()) {
            for (const double size : {20.0, 33.3, 90.0, 900.0}) {
                QCOMPARE(plain(checkMap(must(generateMap(*type, {2}, size)), *type)), "");
            }
            VERIFY_CONTAINS(generateMap(*type, {2}, 1e9), "from 20 to 8000 m wide");
        }
    }

    void theSamplesHaveNoProblems() {
        for (const GameType* type : games()) {
            QVERIFY(!sampleMaps(*type).empty());
            for (const ShippedFile& sample : sampleMaps(*type)) {
                Diagnostics warnings;
                const Map map = must(parseBotmap(sample.text, warnings));
                QCOMPARE(plain(warnings) + plain(checkMap(map, *type)), "");
                QCOMPARE(&likelyGame(map), type);
            }
        }
    }

    void problemsLeadToTheirObjects() {
        Map map;
        map.add(Marker{ObjectKind::Spawn, {5, 5}});
        map.add(House{{30, 30}, {20, 20}});
        map.add(House{{70, 30}, {20, 20}, 0, 2, {{Side::North, 0, 0.8}}});
        map.add(Marker{ObjectKind::Item, {30, 30}});
        map.add(Marker{ObjectKind::Item, {21, 30}});
        map.add(Marker{ObjectKind::Enemy, {500, 30}});
        const Diagnostics problems = checkMap(map, game("survival"));
        QVERIFY(!hasErrors(problems));
        for (const char* expected :
             {"house 2: it cannot be entered: it has no door",
              "house 3: it cannot be entered: its doors are blocked or too narrow", "item 4: it cannot be reached",
              "item 5: it is inside a wall", "enemy 6: it lies outside", "placed from the seed: checkpoint (8)"}) {
            VERIFY_CONTAINS(problems, expected);
        }

        map.add(Polygon{{{0, 0}, {4, 4}, {4, 0}, {0, 4}}});
        QCOMPARE(checkMap(map, game("survival")).front().message().text(), "obstacle 7: the polygon crosses itself");
        QVERIFY(checkMap(map, game("survival")).front().object == ObjectId(7));
    }

    void whatCannotRunGetsAClearError() {
        for (const GameType* type : games()) {
            Diagnostics warnings;
            Map solid;
            solid.add(Polygon::of(solid.bounds));
            VERIFY_CONTAINS(prepareScenario(solid, {.game = type}, warnings, "solid.botmap"),
                            "solid.botmap: the map has no free space");
            const auto prepare = [&](RunOptions options) {
                options.game = type;
                return prepareScenario({}, options, warnings);
            };
            VERIFY_CONTAINS(prepare({.rules = {{type->id + ".sped", 1}}}), "did you mean \"" + type->id + ".speed\"?");
            VERIFY_CONTAINS(prepare({.rules = {{"speed", -1}}}), type->id + ".speed must be from 0.1 to 100, not -1");
            VERIFY_CONTAINS(prepare({.rules = {{"path_delay", 1.5}}}), "must be a whole number");
            VERIFY_CONTAINS(prepare({.squads = {{"clasic"}}}), "did you mean \"classic\"?");
            VERIFY_CONTAINS(prepare({.squads = {{"", 1'000'000}}}), "bots, not 1000000");
            VERIFY_CONTAINS(prepare({.squads = {{"", 0}}}), "bots, not 0");
        }
    }

    void overridesBeatTheMapsRules() {
        const Map map{.rules = {{"survival.speed", 7}, {"survival.slots", 3}}};
        const Rules rules = must(resolveRules(game("survival"), map, std::vector<RuleSetting>{{"Survival.Speed", 9}}));
        QCOMPARE(rules["speed"], 9);
        QCOMPARE(rules["slots"], 3);
    }
    void eachTeamsWayToEachPointIsMeasured() {
        Map map;
        map.add(Marker{ObjectKind::Spawn, {10, 50}, Team::Red});
        map.add(Marker{ObjectKind::Spawn, {90, 50}, Team::Blue});
        map.add(Marker{ObjectKind::Spawn, {30, 80}, Team::Red});
        map.add(Marker{ObjectKind::DominationPoint, {30, 50}});
        std::vector<TeamDistances> distances;
        checkMap(map, game("domination"), &distances);
        QVERIFY(distances.at(0).metres == (std::array{20.0, 60.0}));

        map.add(Polygon::of({{50, 0}, {52, 100}}));
        VERIFY_CONTAINS(checkMap(map, game("domination"), &distances),
                        "domination point 4: it cannot be reached from spawn 2");
        QVERIFY(distances.at(0).metres == (std::array{20.0, infinity}));
    }

    void settingUpGivesWayWhenAskedToStop() {
        const Map map = must(generateMap(game("survival"), {1}));
        const std::stop_source source;
        Diagnostics warnings;
        QVERIFY(prepareScenario(map, {}, warnings, {}, source.get_token()));
        source.request_stop();
        VERIFY_CONTAINS(prepareScenario(map, {}, warnings, {}, source.get_token()), "cancelled");
        VERIFY_CONTAINS(generateMap(game("domination"), {1}, {}, {}, source.get_token()), "cancelled");
        VERIFY_CONTAINS(Terrain::build({}, {}, source.get_token()), "cancelled");
    }
};

BOTSCOPE_SUITE(level, LevelTest)
#include "level_test.moc"
