#include "core/games/domination/domination_rules.h"
#include "core/run/runner.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr int red = 0;
constexpr int blue = 1;
constexpr Vec2 point{100, 50};
constexpr Vec2 depot{100, 10};
const std::string idle = "<Sleep msec='100000000'/>";

std::string moveTo(Vec2 at) {
    return "<MoveTo target='" + formatNumber(at.x) + ";" + formatNumber(at.y) + "' within='0.2'/>";
}
std::string after(int seconds, const std::string& then) {
    return "<Sequence><Sleep msec='" + std::to_string(seconds * 1000) + "'/>" + then + idle + "</Sequence>";
}
std::string fireAbove(const std::string& accuracy) {
    return "<ReactiveSequence><Aim accuracy='" + accuracy + "'/><Fire/></ReactiveSequence>";
}

struct Lineup {
    std::vector<Vec2> spawns;
    std::string tree = idle;
};

constexpr std::size_t aimMeter = 2;

/// An open field with one point and one resupply, and a bot on each spawn.
Scenario duel(const Lineup& reds, const Lineup& blues, const std::vector<RuleSetting>& rules = {},
              const std::vector<Shape>& more = {}) {
    const Scratch scratch;
    Map map{.bounds = {{0, 0}, {200, 100}}};
    map.add(Marker{ObjectKind::DominationPoint, point});
    map.add(Marker{ObjectKind::Resupply, depot});
    RunOptions options{.game = &game("domination"), .rules = rules};
    for (const auto& [team, side] : {std::pair{Team::Red, reds}, std::pair{Team::Blue, blues}}) {
        for (const Vec2 spawn : side.spawns) {
            map.add(Marker{ObjectKind::Spawn, spawn, team});
        }
        const std::string file = std::string(teamNames[team]) + ".xml";
        options.squads.push_back(
            {side.tree.starts_with('<') ? toUtf8(scratch.write(file, treeXml(side.tree))) : side.tree,
             side.spawns.size()});
    }
    for (const Shape& shape : more) {
        map.add(shape);
    }
    return scenario(map, options);
}

Team owner(const Play& play) {
    const TeamId team = play.now().entities[play.now().agents().size()].team;
    return teamNames.find(play.simulation.scene().keyOf(team)).value_or(Team::None);
}

Team ownerAfter(double seconds, const Lineup& reds, const Lineup& blues) {
    Play play(duel(reds, blues));
    play.forSeconds(seconds);
    return owner(play);
}

} // namespace

class DominationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void captureIsInstantWithinTwoMetres() {
        QCOMPARE(ownerAfter(tickSeconds, {{{98.1, 50}}}, {{{190, 50}}}), Team::Red);
        QCOMPARE(ownerAfter(1, {{{97.9, 50}}}, {{{190, 50}}}), Team::None);
    }

    void aBotOfTheOtherTeamWithinTwoContests() {
        QCOMPARE(ownerAfter(1, {{{98.5, 50}}}, {{{101.9, 50}}}), Team::None);
        QCOMPARE(ownerAfter(1, {{{98.5, 50}}}, {{{102.1, 50}}}), Team::Red);
    }

    void anOwnerWithinEightGuards() {
        const Lineup attacker{{{60, 50}}, after(10, moveTo(point))};
        QCOMPARE(ownerAfter(25, attacker, {{point}, after(1, moveTo({107.5, 50}))}), Team::Blue);
        QCOMPARE(ownerAfter(25, attacker, {{point}, after(1, moveTo({108.5, 50}))}), Team::Red);
    }

    void eachPointOwnedScoresOneASecond() {
        Play play(
            duel({{point, {20, 20}}}, {{{190, 50}}}, {},
                 {Marker{ObjectKind::DominationPoint, {20, 20}}, Marker{ObjectKind::DominationPoint, {190, 50}}}));
        play.forSeconds(30);
        QVERIFY(play.now().totals == std::vector<double>({60, 30, 2, 1}));
    }

    void accuracyApproachesItsLimitWithATimeConstantOfOneSecond() {
        for (const double gap : {10.0, 45.0}) {
            Play play(duel({{{20, 80}}, "<Aim accuracy='2'/>"}, {{{20 + gap, 80}}}));
            const double limit = std::min(1.0, std::sqrt(20 / gap));
            play.forSeconds(1 + tickSeconds);
            VERIFY_NEAR(play.number("accuracy"), limit * (1 - std::exp(-1)), 0.001);
            play.forSeconds(10);
            VERIFY_NEAR(play.number("accuracy"), limit, 0.001);
        }
    }

    void aimingBrakesAndImprovesOnlyBelowAThirdOfTopSpeed() {
        Play play(duel({{{10, 80}}, "<ReactiveFallback><Aim accuracy='2'/><Seek target='190;80'/></ReactiveFallback>"},
                       {{{120, 80}}}));
        QVERIFY(play.untilAction("Aim", 10));
        const auto speed = [&] { return length(play.simulation.world().agents[red].body.velocity); };
        QVERIFY(speed() > 9.5);
        QVERIFY(play.until([&](const Frame&) { return play.number("accuracy") > 0; }, 3));
        VERIFY_NEAR(speed(), 10.0 / 3 - 0.15, 0.1);
    }

    void theDamageRollHasTheStatedMeans() {
        const domination::DominationRules rules;
        for (const auto& [accuracy, mean] :
             {std::pair{0.5, 19.4}, {0.7, 38.8}, {0.9, 73.7}, {1.0, 100.0}, {0.0, 0.0}}) {
            constexpr int shots = 200'000;
            double sum = 0;
            for (int i = 0; i < shots; ++i) {
                Random random({1}, "shot", 0, Tick(i));
                sum += rules.rollDamage(accuracy, random);
            }
            VERIFY_NEAR(sum / shots, mean, 0.3);
        }
    }

    void firingAndBeingMissedHalveAccuracyAndAHitZeroesIt() {
        Play play(duel({{{20, 80}}, fireAbove("0.5")}, {{{35, 80}}, "<Aim accuracy='2'/>"},
                       {{"max_health", 100'000}, {"rounds", 30}}));
        std::array<int, 2> missesAndHits{};
        while (play.untilEvent("shot", 3)) {
            const double shooter = play.number("accuracy", red);
            const double victim = play.number("accuracy", blue);
            const double health = play.number("health", blue);
            const double damage = play.now().events.front().amount;
            play.forSeconds(tickSeconds);
            VERIFY_NEAR(play.number("accuracy", red), shooter / 2, 0.001);
            VERIFY_NEAR(play.number("accuracy", blue), damage > 0 ? 0 : victim / 2, damage > 0 ? 0 : 0.01);
            QCOMPARE(play.number("health", blue), health - damage);
            ++missesAndHits[damage > 0 ? 1 : 0];
        }
        QCOMPARE(missesAndHits[0] + missesAndHits[1], 30);
        QVERIFY(missesAndHits[0] > 5 && missesAndHits[1] > 5);
    }

    void changingTargetOrLosingSightZeroesAccuracy() {
        Play switching(duel(
            {{{20, 80}}, "<Sequence><Aim accuracy='0.8' near='30;80'/><Aim accuracy='2' near='20;60'/></Sequence>"},
            {{{30, 80}, {20, 60}}}));
        QVERIFY(switching.until([](const Frame& frame) { return frame.entities[red].target == EntityId(2); }, 3));
        QVERIFY(switching.number("accuracy") > 0.8 && switching.now().entities[red].meters[aimMeter] <= 0.02);

        Play hiding(duel({{{20, 80}}, "<Aim accuracy='2'/>"}, {{{40, 80}}, after(2, moveTo({40, 60}))}, {},
                         {Polygon::of({{30, 55}, {32, 76}})}));
        QVERIFY(hiding.until([&](const Frame&) { return hiding.number("enemy_distance") == infinity; }, 6));
        QVERIFY(hiding.frames[hiding.frames.size() - 2].entities[red].meters[aimMeter] > 0.8);
        QCOMPARE(hiding.number("accuracy"), 0);
    }

    void shotsComeHalfASecondApartUntilResupplyRefills() {
        Play play(duel({{{100, 30}},
                        "<Sequence><Inverter><KeepRunningUntilFailure>" + fireAbove("-1") +
                            "</KeepRunningUntilFailure></Inverter>" + moveTo(depot) + idle + "</Sequence>"},
                       {{{110, 30}}}, {{"max_health", 10'000}}));
        QVERIFY(play.untilEvent("shot", 1));
        const Tick first = play.now().tick;
        for (int shot = 1; shot < 8; ++shot) {
            QVERIFY(play.untilEvent("shot", 1));
            QCOMPARE(play.now().tick - first, shot * 30);
        }
        QVERIFY(play.untilEvent("resupply", 10));
        QCOMPARE(play.number("ammo"), 0);
        VERIFY_NEAR(distance(play.position(), depot), 1.95, 0.06);
        play.forSeconds(tickSeconds);
        QCOMPARE(play.number("ammo"), 8);
    }

    void shotsOfOneTickLandTogetherAndTheDeadReturnAfterTwentySeconds() {
        const std::string tree = fireAbove("0.999");
        Play play(duel({{{20, 80}}, tree}, {{{35, 80}}, tree}, {{"damage_step", 100}}));
        QVERIFY(play.untilEvent("death", 10));
        QVERIFY(!play.now().entities[red].present && !play.now().entities[blue].present);
        const Tick died = play.now().tick;
        QVERIFY(play.untilEvent("respawn", 30));
        QCOMPARE(play.now().tick - died, 20 * ticksPerSecond);
        play.forSeconds(tickSeconds);
        QVERIFY(play.position(blue) == Vec2(35, 80) && play.number("health", blue) == 100 &&
                play.number("ammo", blue) == 8);
    }

    void sightFindsTheNearestEnemyThatNoWallHides() {
        const Map map = must(generateMap(game("domination"), {4}));
        Play play(scenario(map, {.game = &game("domination"), .squads = {{"classic", 60}, {"rookie", 60}}}));
        int sightings = 0;
        for (int round = 0; round < 40; ++round) {
            play.forSeconds(0.7);
            const World& world = play.simulation.world();
            std::vector<Agent> before;
            before.reserve(world.agents.size());
            for (const Agent& agent : world.agents) {
                before.push_back({.body = agent.body, .team = agent.team, .alive = agent.alive});
            }
            play.forSeconds(tickSeconds);
            for (int i = 0; i < 120; ++i) {
                const Agent& self = before[i];
                double nearest = infinity;
                for (const Agent& other : before) {
                    const double gap = distance(self.body.position, other.body.position);
                    if (self.alive && other.alive && other.team != self.team && gap <= 60 &&
                        world.walls().lineOfSight(self.body.position, other.body.position)) {
                        nearest = std::min(nearest, gap);
                    }
                }
                QCOMPARE(play.number("enemy_distance", i), rounded(nearest, thousandths));
                sightings += nearest < infinity ? 1 : 0;
            }
        }
        QVERIFY(sightings > 300);
    }

    void classicGoesThroughItsThreeStates() {
        Play play(duel({{{20, 50}}, "classic"}, {{{135, 50}}}, {{"max_health", 10'000}}));
        for (const char* state : {"/Capture/", "/Attack/", "/Reload/", "/Attack/"}) {
            QVERIFY2(play.until([&](const Frame&) { return play.actionPath().contains(state); }, 40), state);
        }
    }

    void rookiesSpreadOverThreePointsWithoutPathfinding() {
        const Shape block = Polygon::of({{45, 30}, {55, 70}});
        Play play(duel(
            {{{20, 50}, {20, 50}, {20, 50}}, "rookie"}, {{{199, 99}}}, {},
            {block, Marker{ObjectKind::DominationPoint, {70, 10}}, Marker{ObjectKind::DominationPoint, {70, 90}}}));
        QVERIFY(play.until([](const Frame& frame) { return frame.totals[2] == 3; }, 60));
        QVERIFY(std::ranges::all_of(play.frames, [](const Frame& frame) { return frame.path.elements.empty(); }));
    }

    void aTeamsKeysAreSharedInTheNextTick() {
        const std::string tree = "<Sequence><Script code='seen := team_word'/><ScriptCondition code='index == "
                                 "0'/><Script code='team_word := 7'/></Sequence>";
        Play play(duel({{{10, 10}, {10, 20}}, tree},
                       {{{190, 10}}, "<Script code='seen := team_word; team_word := team_word'/>"}));
        play.forSeconds(tickSeconds);
        QCOMPARE(play.now().valueOf(AgentId(1), "seen").type, ValueType::Unset);
        play.forSeconds(tickSeconds);
        QCOMPARE(play.number("seen", 1), 7);
        QCOMPARE(play.now().valueOf(AgentId(2), "seen").type, ValueType::Unset);
    }

    void generatedMapsAreSymmetricAndEquallyDense() {
        for (const auto& [size, blocks, points, spawns] :
             {std::tuple{std::optional<double>(), 14, 3, 2}, {1000, 192, 41, 28}}) {
            for (std::uint64_t seed = 0; seed < 10; ++seed) {
                const Map map = must(generateMap(game("domination"), {seed}, size));
                QCOMPARE(std::ranges::count(map.objects, ObjectKind::Obstacle, &MapObject::kind), blocks);
                QCOMPARE(std::ssize(map.markers(ObjectKind::DominationPoint)), points);
                QCOMPARE(std::ssize(map.markers(ObjectKind::Spawn)), spawns);
                for (const MapObject& object : map.objects) {
                    const auto isTwin = [&](const MapObject& other) {
                        const bool teamsSwap =
                            object.kind() != ObjectKind::Spawn ||
                            std::get<Marker>(other.shape).team != std::get<Marker>(object.shape).team;
                        return teamsSwap && distance(other.bounds().min + object.bounds().max, map.bounds.max) < 1e-6;
                    };
                    QVERIFY(std::ranges::any_of(map.objects, [&](const MapObject& other) {
                        return other.kind() == object.kind() && isTwin(other);
                    }));
                }
                QCOMPARE(plain(checkMap(map, game("domination"))), "");
            }
        }
    }

    void aTeamSharesItsSpawnsEvenly() {
        const Map map = must(generateMap(game("domination"), {1}, 1000));
        const Play play(scenario(map, {.game = &game("domination"), .squads = {{"", 42}, {"", 1}}}));
        std::map<std::pair<double, double>, int> bots;
        for (int i = 0; i < 42; ++i) {
            ++bots[{play.now().valueOf(AgentId(i), "spawn").x, play.now().valueOf(AgentId(i), "spawn").y}];
        }
        QCOMPARE(bots.size(), 14U);
        QVERIFY(std::ranges::all_of(bots, [](const auto& spawn) { return spawn.second == 3; }));
    }
};

BOTSCOPE_SUITE(domination, DominationTest)
#include "domination_test.moc"
