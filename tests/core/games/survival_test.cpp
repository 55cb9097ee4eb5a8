#include "core/games/survival/tactics.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

namespace {

Marker item(Vec2 at, ItemKind kind) {
    return {.kind = ObjectKind::Item, .at = at, .item = kind};
}
Marker enemy(Vec2 at, EnemyKind kind = EnemyKind::Normal) {
    return {.kind = ObjectKind::Enemy, .at = at, .enemy = kind};
}

/// The agent starts at (10, 50) and walks east. There is nothing but what is given, and hunger is off.
Scenario field(const std::vector<Shape>& things, std::vector<RuleSetting> rules = {},
               const std::string& tree = "classic") {
    Map map{.bounds = {{0, 0}, {300, 100}}};
    map.add(Marker{ObjectKind::Spawn, {10, 50}});
    map.add(Marker{ObjectKind::Checkpoint, {290, 50}});
    map.add(Marker{ObjectKind::Checkpoint, {290, 10}});
    for (const Shape& thing : things) {
        map.add(thing);
    }
    rules.insert(rules.begin(), {{"items", 0},
                                 {"enemies", 0},
                                 {"enemy_growth", 0},
                                 {"enemy_wander_pace", 0},
                                 {"hunger_rate", 0},
                                 {"item_respawn", 1000},
                                 {"food_least", 4},
                                 {"food_most", 4},
                                 {"medkit_least", 3},
                                 {"medkit_most", 3}});
    return scenario(map, {.squads = {{tree}}, .rules = rules});
}

std::vector<DrawnShape> memoryIn(const Frame& frame) {
    return shapesOf(frame, AgentId(0), memoryLayer);
}

std::string labelIn(const Frame& frame, const DrawnShape& drawn) {
    return frame.scene->labels[drawn.shape.label].text();
}

/// Where the survivor remembers something with that label.
std::vector<Vec2> remembered(const Play& play, const std::string& label) {
    std::vector<Vec2> places;
    for (const DrawnShape& drawn : memoryIn(play.now())) {
        if (labelIn(play.now(), drawn) == label) {
            places.push_back(drawn.at());
        }
    }
    return places;
}

} // namespace

class SurvivalTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void evadeTurnsAsTheTableSays() {
        for (const auto& [bearing, turn] :
             std::map<double, double>{{0, 30}, {0.01, -30}, {45, -75}, {59, -89}, {61, -45}, {179, -45}, {-45, 75}}) {
            VERIFY_NEAR(survival::evadeTurn(bearing, 30, 90), turn, 0.011);
        }
    }

    void cornersAreSearchedInTheExamplesOrder() {
        QVERIFY(survival::searchOrder({{20, 10}, {40, 20}}, {8, 0}, 5, 1) ==
                (std::array<Vec2, 4>{{{5, 5}, {35, 15}, {35, 5}, {5, 15}}}));
        QVERIFY(survival::searchOrder({{10, 10}, {20, 20}}, {10, 0}, 5, 1) ==
                (std::array<Vec2, 4>{{{5, 5}, {15, 15}, {15, 5}, {5, 15}}}));
        QVERIFY(survival::searchOrder({{0, 0}, {9, 9}}, {-9, -9}, 5, 1)[0] == Vec2(-1.5, -1.5));
    }

    void checkpointsScoreInTurn() {
        Play play(field({}));
        QVERIFY(play.untilEvent("checkpoint", 58));
        QCOMPARE(play.now().totals[0], 10);
        QVERIFY(play.now().entities[1].position == Vec2(290, 10));
        QCOMPARE(explain(*play.now().treeOf(AgentId(0)), *play.frames[1].thoughtOf(AgentId(0)), {}).note.text(),
                 "waiting for a path to (290, 50)");
    }

    void hungerEndsTheRun() {
        Play play(field({}, {{"hunger_rate", 0.1}}, "wanderer"));
        play.forSeconds(200);
        QVERIFY(play.simulation.finished());
        VERIFY_NEAR(play.now().tick.seconds(), 120.0, 0.1);
        QCOMPARE(play.number("health"), 0);
    }

    void garbageIsPickedUpScoredRemovedAndReplaced() {
        Play play(field({item({30, 53}, ItemKind::Garbage)}, {{"item_respawn", 30}}));
        QVERIFY(play.untilEvent("pickup", 6));
        QCOMPARE(play.now().totals[0], 2);
        QVERIFY(play.untilEvent("remove", 0.1));
        const Tick removed = play.now().tick;
        QVERIFY(play.until([](const Frame& frame) { return frame.entities[2].present; }, 40));
        QCOMPARE(play.now().tick - removed, 30 * ticksPerSecond);
    }

    void itEatsOnlyWhenNothingIsWasted() {
        Play play(field({item({20, 50}, ItemKind::Food)}, {{"hunger_rate", 0.2}}));
        QVERIFY(play.untilEvent("use", 30));
        VERIFY_NEAR(play.number("energy"), 6.0, 0.01);
        play.forSeconds(tickSeconds);
        VERIFY_NEAR(play.number("energy"), 10.0, 0.02);
    }

    void bitesComeOnceASecondAndAMedkitHealsThem() {
        Play play(field({item({11, 50}, ItemKind::Medkit), enemy({6, 50})}, {{"speed", 0.1}}));
        QVERIFY(play.untilEvent("use", 10));
        QCOMPARE(play.events("bite").size(), 3U);
        QCOMPARE(play.number("health"), 7);
        QCOMPARE(play.number("enemy_distance"), infinity); // A bite tells it no direction.
        play.forSeconds(0.5);
        QCOMPARE(play.number("health"), 10);
        play.forSeconds(3);
        QCOMPARE(play.events("bite").size(), 6U);
    }

    void armedItShootsAndThrowsTheEmptyPistolAway() {
        for (const auto& [kind, hits] :
             {std::pair{EnemyKind::Normal, 2.0}, {EnemyKind::Runner, 1.0}, {EnemyKind::Heavy, 4.0}}) {
            Play play(field({item({15, 50}, ItemKind::Pistol), enemy({50, 56}, kind)},
                            {{"rounds_least", hits}, {"rounds_most", hits}}));
            QVERIFY(play.untilEvent("death", 15));
            QCOMPARE(static_cast<double>(play.events("shot").size()), hits);
            QCOMPARE(play.now().totals[0], 2 + 15);
            QVERIFY(play.untilAction("Remove empty pistol", 0.1));
            QVERIFY(play.untilEvent("checkpoint", 70));
            QVERIFY(play.now().entities[3].present); // The enemy is back.
        }
    }

    void unarmedItDodgesUntilItReachesItsTarget() {
        Play play(field({enemy({40, 53})}, {{"enemy_sight", 0}}));
        QVERIFY(play.untilAction("Evade", 10));
        const Vec2 start = play.position();
        const double turn = survival::evadeTurn(angleOf(Vec2{40, 53} - start), 30, 90);
        QVERIFY(play.until([&](const Frame&) { return play.number("enemy_distance") == infinity; }, 1));
        QCOMPARE(play.action(), "Evade");
        QVERIFY(play.untilAction("Go to checkpoint", 2));
        QVERIFY(distance(play.position(), start + direction(turn) * 3.75) < 1);
    }

    void aDodgeFromAStandstillIntoAWallStillEnds() {
        Play play(field({enemy({20, 50}), Polygon::of({{11, 51}, {18, 60}})}, {{"enemy_sight", 0}}));
        play.forSeconds(tickSeconds);
        QCOMPARE(play.action(), "Evade");
        QVERIFY(play.until([](const Frame& frame) { return !frame.minds[0].decision.running; }, 3));
        QVERIFY(play.position().x > 12);
    }

    void itSearchesAHouseCornerByCornerAndFindsTheItem() {
        Play play(field({House{{60, 65}, {40, 20}, 0, 2, {{Side::North, -12, 4}}}, item({76, 71}, ItemKind::Pistol)}));
        QVERIFY(play.untilAction("Search house", 10));
        for (const Vec2 corner : {Vec2{45, 60}, Vec2{75, 70}, Vec2{75, 60}, Vec2{45, 70}}) {
            QVERIFY(play.until([&](const Frame&) { return distance(play.position(), corner) < 1; }, 15));
        }
        QVERIFY(play.untilAction("Go to checkpoint", 1));
        QCOMPARE(play.number("pistols"), 1);
        QCOMPARE(remembered(play, "searched").size(), 1U);
    }

    void aHouseWithoutADoorDoesNotHoldItUp() {
        Play play(field({House{{60, 50}, {20, 20}}}));
        QVERIFY(play.untilEvent("checkpoint", 65));
    }

    void aSurplusIsDroppedRememberedAndFetchedWhenNeeded() {
        Play play(field({item({15, 50}, ItemKind::Food), item({20, 50}, ItemKind::Food)},
                        {{"slots", 2}, {"food_wanted", 1}, {"hunger_rate", 0.2}}));
        QVERIFY(play.untilEvent("drop", 5));
        QCOMPARE(remembered(play, "food").size(), 1U);
        QVERIFY(play.untilEvent("use", 30));
        QCOMPARE(play.events("pickup").size(), 2U);
        QVERIFY(play.untilEvent("pickup", 30));
        VERIFY_CONTAINS(play.actionPath(), "Fetch what is needed/Fetch food");
        QCOMPARE(play.now().totals[0], 4); // Each item scores once.
        QVERIFY(play.untilEvent("use", 5));
    }

    void anItemWithoutRoomIsMemorised() {
        Play play(field({item({15, 50}, ItemKind::Pistol), item({40, 52}, ItemKind::Food)}, {{"slots", 1}}));
        play.forSeconds(15);
        QCOMPARE(play.events("pickup").size(), 1U);
        QVERIFY(memoryIn(play.now()).size() == 1 && remembered(play, "unknown") == std::vector({Vec2{40, 52}}));
    }

    void anEmergencyGoesToARememberedItem() {
        Play play(field({item({15, 50}, ItemKind::Food)}, {{"slots", 1}, {"food_wanted", 0}, {"hunger_rate", 0.5}}));
        QVERIFY(play.untilEvent("drop", 5));
        QVERIFY(play.untilAction("Go to item", 15));
        VERIFY_CONTAINS(play.actionPath(), "Emergency search/Find help/Get a remembered item");
        VERIFY_NEAR(play.number("energy"), 3.0, 0.01);
        QVERIFY(play.untilEvent("use", 20));
    }

    void anEmergencyElseGoesToAHouseOrExplores() {
        Play known(field({House{{30, 62}, {18, 18}, 0, 2, {{Side::North, 0, 4}}}},
                         {{"hunger_rate", 0.2}, {"search_again", 15}}));
        QVERIFY(known.untilAction("Search the nearest house", 36));
        QVERIFY(known.position().x > 80);
        QVERIFY(known.until([&](const Frame&) { return distance(known.position(), {30, 62}) < 7; }, 30));

        Play lost(field({}, {{"hunger_rate", 2}, {"starvation_rate", 0}}));
        QVERIFY(lost.untilAction("Explore", 4));
        QVERIFY(lost.until([&](const Frame&) { return std::abs(lost.position().y - 50) > 25; }, 40));
    }

    void sprintingDoublesSpeedAndDrainsStamina() {
        const Scratch scratch;
        const Path tree =
            scratch.write("t.xml", treeXml("<ReactiveSequence><ForceSuccess><Sprint/></ForceSuccess><MoveTo "
                                           "target='{checkpoint}'/></ReactiveSequence>"));
        Play play(field({}, {}, toUtf8(tree)));
        play.forSeconds(2);
        const Vec2 before = play.position();
        play.forSeconds(1);
        VERIFY_NEAR(distance(before, play.position()), 10.0, 0.05);
        VERIFY_NEAR(play.number("stamina"), 4.0, 0.05);
    }

    void enemiesGiveUpAndGrowInNumber() {
        Play play(field({enemy({4, 50}, EnemyKind::Heavy)}, {{"enemy_growth", 20}}, "wanderer"));
        QVERIFY(play.until(
            [](const Frame& frame) { return distance(frame.entities[2].position, frame.entities[0].position) > 10; },
            5));
        const Tick lost = play.now().tick;
        QVERIFY(play.until([](const Frame& frame) { return !frame.entities[2].target.valid(); }, 10));
        VERIFY_NEAR(play.now().tick - lost, 4 * ticksPerSecond, 2);
        play.forSeconds(40);
        QCOMPARE(play.now().entities.size(), 2U + 3);
    }

    void whatIsUnseenChangesNoDecision() {
        const Polygon screen = Polygon::of({{20, 53}, {280, 54}});
        Play empty(field({screen}));
        Play full(field({screen, item({5, 50}, ItemKind::Food), item({60, 56}, ItemKind::Pistol),
                         item({60, 30}, ItemKind::Medkit), enemy({80, 57}),
                         House{{120, 66}, {20, 20}, 0, 2, {{Side::North, 0, 4}}}}));
        for (int i = 0; i < 40 * ticksPerSecond; ++i) {
            empty.forSeconds(tickSeconds);
            full.forSeconds(tickSeconds);
            QVERIFY(empty.now().values.elements == full.now().values.elements);
            QVERIFY(memoryIn(full.now()).empty());
        }
    }

    void everyBeliefBeganWithASighting() {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            Play play(generatedScenario("survival", seed));
            play.forSeconds(100);
            const Walls& walls = play.simulation.world().walls();
            int sightings = 0;
            for (std::size_t i = 1; i < play.frames.size(); ++i) {
                const Entity& eye = play.frames[i - 1].entities[0];
                const std::vector<DrawnShape> before = memoryIn(play.frames[i - 1]);
                for (const DrawnShape& belief : memoryIn(play.frames[i])) {
                    // Items and enemies are circles. An item is identified only once it has been carried.
                    const bool dropped = itemNames.find(labelIn(play.frames[i], belief)).has_value();
                    if (belief.shape.form != Form::Circle || dropped || std::ranges::count(before, belief) > 0) {
                        continue;
                    }
                    const double gap = distance(eye.position, belief.at());
                    QVERIFY(gap <= 15.02);
                    QVERIFY(gap < 1 ||
                            std::abs(angleBetween(direction(eye.heading), belief.at() - eye.position)) <= 46.5);
                    // Frames are rounded, so a sighting past a corner may seem to graze it.
                    const Vec2 aside = perpendicular(normalised(belief.at() - eye.position)) * 0.03;
                    QVERIFY(walls.lineOfSight(eye.position + aside, belief.at() + aside) ||
                            walls.lineOfSight(eye.position - aside, belief.at() - aside));
                    ++sightings;
                }
            }
            QVERIFY(sightings > 0);
        }
    }
};

BOTSCOPE_SUITE(survival, SurvivalTest)
#include "survival_test.moc"
