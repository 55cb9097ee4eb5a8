// Solid bodies, in whole simulations.

#include "core/analysis/findings.h"
#include "core/frame/common_layers.h"
#include "core/geometry/random_point.h"
#include "core/run/catalog.h"
#include "tests/support/arena.h"
#include "tests/support/crowd_cases.h"

using namespace botscope;
using namespace botscope::test;

namespace {

/// All that are alive, agents or not.
std::vector<Body> bodiesIn(const Frame& frame) {
    std::vector<Body> bodies;
    for (const Entity& entity : frame.entities) {
        if (entity.present && frame.scene->kind(entity.kind).glyph == Glyph::Body) {
            bodies.push_back({.position = entity.position, .radius = entity.radius});
        }
    }
    return bodies;
}

CrowdCase teamSentToOnePoint(const std::string& tree, int bots) {
    CrowdCase course({120, 80});
    course.addBot(Team::Red, {20, 40});
    course.addBot(Team::Blue, {115, 5});
    course.sizes[0] = bots;
    course.trees = {tree, standForEver()};
    return course;
}

std::set<std::string> movementsOf(const Recorded& run, int agent) {
    std::set<std::string> all;
    for (int tick = 1; tick <= run.recording->lastTick().value; tick += 3) {
        all.insert(accountAt(run, tick, agent).explanation.movement.text());
    }
    return all;
}

std::vector<Finding> findingsOfKind(const Recorded& run, FindingKind kind) {
    std::vector<Finding> found = findingsOf(*run.recording);
    std::erase_if(found, [&](const Finding& one) { return one.kind != kind; });
    return found;
}

} // namespace

Q_DECLARE_METATYPE(std::shared_ptr<CrowdCase>)

class CrowdTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nobodyIsLockedInOverlappedOrPushedIntoAWall_data() {
        QTest::addColumn<std::shared_ptr<CrowdCase>>("course");
        QTest::addColumn<double>("seconds");
        const auto add = [](const char* name, CrowdCase course, double seconds) {
            QTest::newRow(name) << std::make_shared<CrowdCase>(std::move(course)) << seconds;
        };
        add("head-on with room to pass", corridor(3.6, 30, 1), 16);
        add("head-on without", corridor(1.76, 30, 1), 30);
        add("five a side in single file", corridor(2, 20, 5), 90);
        add("40 against 40 through a gate", gate(6, 40), 70);
        add("250 on a circle", circle(250), 70);
        add("parked in a door", parkedInADoor(2, 2), 15);
        add("parked in a long corridor", parkedInADoor(1.76, 20), 25);
    }

    void nobodyIsLockedInOverlappedOrPushedIntoAWall() {
        QFETCH(const std::shared_ptr<CrowdCase>, course);
        QFETCH(const double, seconds);
        for (const bool isNimble : {false, true}) {
            CrowdCase own = *course;
            if (isNimble) {
                own.turnBy(33);
                own.rules.insert(own.rules.end(), {{"speed", 5}, {"acceleration", 20}});
            }
            Simulation simulation(own.scenario());
            const CrowdOutcome outcome = watchCrowd(simulation, seconds);
            QVERIFY(outcome.seconds < infinity);
            QVERIFY(outcome.overlap <= 0.1);
            QVERIFY(outcome.inWall < 1e-6);
        }
    }

    void withoutTheRuleTwoWalkThroughEachOtherAndWithItTheyStepAsideSmoothly() {
        CrowdCase course({60, 20});
        course.addBot(Team::Red, {5, 10});
        course.addBot(Team::Blue, {55, 10});
        Play play(course.scenario());
        Vec2 before;
        for (int tick = 0; tick < 6 * ticksPerSecond; ++tick) {
            play.simulation.step();
            const std::vector<Agent>& agents = play.simulation.world().agents;
            QVERIFY(distance(agents[0].body.position, agents[1].body.position) >= 1.6);
            QVERIFY(distance(std::exchange(before, agents[0].body.velocity), agents[0].body.velocity) <=
                    6.001 * tickSeconds);
        }
        course.rules.clear();
        Simulation ghosts(course.scenario());
        const CrowdOutcome unhindered = watchCrowd(ghosts, 10);
        QVERIFY(unhindered.overlap > 0.8);
        course.rules = {{"solid_bodies", 1}};
        Simulation solid(course.scenario());
        VERIFY_NEAR(watchCrowd(solid, 10).seconds, unhindered.seconds, 0.3);
    }

    void oneThatIsCorneredInADeadEndGetsOut() {
        CrowdCase course = corridor(1.8, 20, 0);
        course.addWall({{68, 50}, {70, 70}});
        course.addBot(Team::Red, {45, 60});
        course.addBot(Team::Blue, {60, 60});
        course.trees = {walkTo({67, 60}), "<Sequence><Sleep msec='6000'/>" + walkTo({30, 60}) + "</Sequence>"};
        Simulation simulation(course.scenario());
        for (int tick = 0; tick < 7 * ticksPerSecond; ++tick) {
            simulation.step();
        }
        QVERIFY(watchCrowd(simulation, 60).seconds < infinity);
    }

    void aTeamThatHoldsOnePointComesToRestAroundIt() {
        for (const char* leaf : {"MoveTo", "Arrive"}) {
            Recorded run(teamSentToOnePoint(std::string("<") + leaf + " target='80;40'/>", 40).scenario(), 1500);
            const std::vector<Body> earlier = bodiesIn(run.at(1400));
            const std::vector<Body> last = bodiesIn(run.at(1500));
            for (std::size_t i = 0; i < 40; ++i) {
                QVERIFY(distance(earlier[i].position, last[i].position) < 0.05);
                QVERIFY(distance(last[i].position, {80, 40}) < 16);
            }
            VERIFY_CONTAINS(whyAt(run, 1500, 39), "as near to their common goal as it can get");
            QVERIFY(findingsOfKind(run, FindingKind::Stuck).empty());
            QVERIFY(findingsOfKind(run, FindingKind::Jam).empty());
        }
    }

    void teamsThatTrickleThroughAGateComeToRestToo() {
        CrowdCase course = gate(6, 40);
        course.trees = {"<MoveTo target='85;51'/>", "<MoveTo target='17;51'/>"};
        Simulation simulation(course.scenario());
        while (simulation.tick().seconds() < 60) {
            simulation.step();
        }
        QVERIFY(std::ranges::none_of(simulation.world().agents, &Agent::driven));
    }

    void aTeamThatGoesToOnePointAndThenWaitsIsSoonDone() {
        Simulation simulation(teamSentToOnePoint(walkTo({80, 40}), 40).scenario());
        QVERIFY(watchCrowd(simulation, 25).seconds < infinity);
        // The first to arrive are pushed on by those behind, which need 8 m to brake.
        for (const Agent& agent : std::span(simulation.world().agents).first(40)) {
            QVERIFY(distance(agent.body.position, {80, 40}) < 16);
        }
    }

    void oneThatWaitsOnAPointIsPushedOffIt() {
        CrowdCase course = teamSentToOnePoint("<Sequence><Sleep msec='3000'/>" + walkTo({80, 40}) + "</Sequence>", 1);
        course.trees[1] = walkTo({80, 40});
        Simulation simulation(course.scenario());
        while (simulation.tick().seconds() < 4) {
            simulation.step();
        }
        QVERIFY(watchCrowd(simulation, 25).seconds < infinity);
        QVERIFY(distance(simulation.world().agents.front().body.position, {80, 40}) <= 1);
    }

    void arrivingRoughlyDoesNotCountAsArrivingExactly() {
        const std::string roughly = "<MoveTo target='80;40' within='20'/>";
        CrowdCase course = teamSentToOnePoint(
            "<Sequence><ReactiveSequence>" + roughly + "<Sleep msec='4000'/></ReactiveSequence>" +
                "<MoveTo target='80;40' within='0.5'/><Script code='done := 1'/>" + standForEver() + "</Sequence>",
            1);
        Play play(course.scenario());
        QVERIFY(play.until([](const Frame& frame) { return frame.valueOf(AgentId(0), "done").x == 1; }, 30));
        QVERIFY(distance(play.position(), {80, 40}) < 0.6);
    }

    void slowBotsAreNeitherLockedInNorCalledJammedInTheOpen() {
        CrowdCase course = corridor(1.78, 10, 3);
        course.rules.push_back({"speed", 1});
        Simulation simulation(course.scenario());
        QVERIFY(watchCrowd(simulation, 200).seconds < infinity);
        QVERIFY(findingsOfKind(Recorded(course.scenario(), 600), FindingKind::Jam).empty());
    }

    void spawnsFindTheWayOutOfAClosetAndAClosedOneIsAWarning() {
        for (const double degrees : {0, 11, 27, 45, 68}) {
            CrowdCase course = teamSentToOnePoint(standForEver(), 25);
            course.map.add(House{{20, 40}, {16, 16}, degrees, 5, {{Side::South, 0.7, 1.76}}});
            const Simulation simulation(course.scenario());
            QVERIFY(deepestOverlap(bodiesIn(simulation.frame())) <= 0.1);
            QCOMPARE(plain(simulation.faults()), "");
        }
        CrowdCase closed = teamSentToOnePoint(standForEver(), 25);
        closed.map.add(House{{20, 40}, {16, 16}, 0, 5});
        VERIFY_CONTAINS(Simulation(closed.scenario()).faults(), "is too small for all its bodies");
    }

    void inABranchWhatIsPutDownGivesWayToWhatIsThereNow() {
        const Scratch scratch;
        Map map{.bounds = {{0, 0}, {100, 100}}, .rules = {{"solid_bodies", 1}, {"enemy_wander_pace", 0}}};
        map.add(Marker{ObjectKind::Spawn, {10, 50}});
        map.add(Marker{ObjectKind::Enemy, {80, 80}});
        const std::string tree = toUtf8(scratch.write("walk.xml", treeXml("<MoveTo target='50;50'/>")));
        Recorded run(scenario(map, {.game = &game("survival"), .squads = {{tree}}}), 620);
        Recorded placed(*run.recording, 600, {{.kind = Intervention::Kind::Enemy, .name = "heavy", .at = {10, 50}}});
        QVERIFY(distance(bodiesIn(placed.at(601)).back().position, {10, 50}) < 0.05);
        const Vec2 enemy = bodiesIn(run.at(600)).back().position;
        Recorded moved(*run.recording, 600, {{.kind = Intervention::Kind::Move, .agent = AgentId(0), .at = enemy}});
        QVERIFY(distance(bodiesIn(moved.at(601)).back().position, enemy) < 0.05);
    }

    void aTeamThatSpawnsInASmallRoomSpillsOutOfItsDoor() {
        CrowdCase course = teamSentToOnePoint("<MoveTo target='90;40'/>", 80);
        course.map.add(House{.centre = {20, 40}, .size = {14, 14}, .doors = {{Side::South, 0, 2.5}}});
        Simulation simulation(course.scenario());
        const CrowdOutcome outcome = watchCrowd(simulation, 90);
        QVERIFY(outcome.seconds < infinity);
        QVERIFY(outcome.overlap <= 0.1);
        QVERIFY(outcome.inWall < 1e-6);
    }

    void botsThatFightDieAndReturnNeverOverlap() {
        const Map map = must(generateMap(game("domination"), {3}, 100));
        Simulation simulation(
            scenario(map, {.game = &game("domination"), .squads = {{"classic", 60}, {"classic", 60}}}));
        std::size_t returns = 0;
        for (int tick = 0; tick < 40 * ticksPerSecond; ++tick) {
            const Frame frame = simulation.frame();
            QVERIFY(deepestOverlap(bodiesIn(frame)) <= 0.1);
            returns += std::ranges::count(frame.events, frame.scene->findEventKind("respawn"), &Event::kind);
            simulation.step();
        }
        QVERIFY(returns > 20);
    }

    void survivalsEnemiesAreSolidAndStillBite() {
        const Scratch scratch;
        Map map{.bounds = {{0, 0}, {40, 40}}, .rules = {{"solid_bodies", 1}, {"max_health", 1000}}};
        map.add(Marker{ObjectKind::Spawn, {20, 20}});
        for (int i = 0; i < 20; ++i) {
            map.add(Marker{ObjectKind::Enemy, {26, 20}});
        }
        const std::string tree = toUtf8(scratch.write("still.xml", treeXml(standStill)));
        Play play(scenario(map, {.game = &game("survival"), .squads = {{tree}}}));
        play.forSeconds(10);
        QVERIFY(play.events("bite").size() > 20);
        for (const Frame& frame : play.frames) {
            QCOMPARE(bodiesIn(frame).size(), 21U);
            QVERIFY(deepestOverlap(bodiesIn(frame)) <= 0.1);
        }
        // It does not dodge by itself.
        play.frames.resize(20);
        QVERIFY(play.position() == Vec2(20, 20));
    }

    void aJamIsTheSameWithAnyThreadsAndFromAKeyframe() {
        CrowdCase course = gate(6, 1);
        course.sizes = {1000, 1000};
        course.trees = {walkTo({90, 51}), walkTo({10, 51})};
        Simulation alone(course.scenario());
        Simulation shared(course.scenario(), 3);
        Simulation resumed(course.scenario());
        for (int tick = 1; tick <= 120; ++tick) {
            alone.step();
            shared.step();
            if (tick == 80) {
                must(resumed.restore(alone.save()));
            } else if (tick > 80) {
                resumed.step();
            }
        }
        QCOMPARE(shared.hash().hex(), alone.hash().hex());
        QCOMPARE(resumed.hash().hex(), alone.hash().hex());
    }

    void turningTheRuleOnOrMovingOneOntoAnotherMakesRoom() {
        CrowdCase course = teamSentToOnePoint("<MoveTo target='40;40'/>", 10);
        course.rules = {{"separation_weight", 0}};
        Recorded piled(course.scenario(), 600);
        QVERIFY(deepestOverlap(bodiesIn(piled.at(590))) > 0.5);
        Recorded parted(*piled.recording, 590,
                        {{.kind = Intervention::Kind::Rule, .name = "solid_bodies", .value = 1}});
        QVERIFY(deepestOverlap(bodiesIn(parted.at(591))) <= 0.1);

        Recorded moved(*parted.recording, 595,
                       {{.kind = Intervention::Kind::Move, .agent = AgentId(0), .at = {115, 5}}});
        QVERIFY(deepestOverlap(bodiesIn(moved.at(596))) <= 0.1);
        QVERIFY(distance(moved.at(596).entities[10].position, {115, 5}) < 0.01);
    }

    void whySaysWhoWasInTheWayAndTheOverlayWhatThatRuledOut() {
        Recorded run(corridor(1.8, 20, 1).scenario(), 600);
        std::set<std::string> told = movementsOf(run, 0);
        told.merge(movementsOf(run, 1));
        const auto isTold = [&](const char* words) {
            return std::ranges::any_of(told, [&](const std::string& one) { return one.contains(words); });
        };
        QVERIFY2(told.contains("slowed for Blue 1"),
                 Message::list(std::vector(told.begin(), told.end())).text().c_str());
        QVERIFY(isTold("gave way to") && isTold("is pushing past"));

        int tick = 1;
        while (!whyAt(run, tick).contains("slowed for Blue 1")) {
            ++tick;
        }
        const Frame& frame = run.at(tick);
        const Hindrance& blue = frame.hindrances[frame.minds[0].hindrances].front();
        const std::span<const Vec2> velocities = frame.velocities[frame.minds[0].velocities];
        QVERIFY(dot(velocities[0], direction(blue.heading)) > blue.limit - 0.1);
        QVERIFY(dot(velocities[1], direction(blue.heading)) < blue.limit + 0.2);
        ShapeList drawn;
        collectShapes(frame, 0, false, drawn);
        QCOMPARE(std::ranges::count_if(drawn.shapes,
                                       [&](const DebugShape& shape) {
                                           return shape.form == Form::Polygon &&
                                                  shape.layer == frame.scene->findLayer(avoidanceLayer);
                                       }),
                 1);
    }

    void aJamIsOneFindingAndNobodyInItIsCalledStuck() {
        const Recorded jammed(gate(2, 16).scenario(), 1200);
        const std::vector<Finding> jams = findingsOfKind(jammed, FindingKind::Jam);
        QCOMPARE(jams.size(), 1U);
        VERIFY_CONTAINS(jams.front().text, "are jammed for");
        QVERIFY(findingsOfKind(jammed, FindingKind::Stuck).empty());
        QVERIFY(findingsOfKind(Recorded(corridor(4, 30, 1).scenario(), 600), FindingKind::Jam).empty());
    }

    void theSamplesAndGeneratedMapsAreSolidAndOthersAreNot() {
        for (const GameType* one : games()) {
            QCOMPARE(must(resolveRules(*one, {}, {}))["solid_bodies"], 0.0);
            QCOMPARE(must(resolveRules(*one, must(generateMap(*one, {1})), {}))["solid_bodies"], 1.0);
            const std::vector<RuleSetting> off{{"solid_bodies", 0}};
            QCOMPARE(must(resolveRules(*one, must(generateMap(*one, {1}, {}, off)), {}))["solid_bodies"], 0.0);
            for (const ShippedFile& sample : sampleMaps(*one)) {
                VERIFY_CONTAINS(std::string(sample.text), one->id + ".solid_bodies\": 1");
            }
        }
    }

    void theLinearProgramsFindWhatSamplingCannotBeat() {
        Random random({1}, "half-planes");
        for (int i = 0; i < 200; ++i) {
            std::vector<HalfPlane> planes(random.integer(1, 6));
            std::ranges::generate(
                planes, [&] { return HalfPlane{direction(30 * random.integer(0, 11)), random.between(-1, 0)}; });
            const auto depthOf = [&](Vec2 point) {
                return std::ranges::min(planes, {}, [&](const HalfPlane& plane) { return plane.depthOf(point); })
                    .depthOf(point);
            };
            const Vec2 wanted = randomPointIn(random, {{-2, -2}, {2, 2}});
            const Vec2 nearest = nearestAllowed(planes, 1, wanted);
            const Vec2 deepest = deepestPoint(planes, 1);
            QVERIFY(depthOf(nearest) > -1e-9 && std::max(length(nearest), length(deepest)) < 1 + 1e-9);
            for (int k = 0; k < 100; ++k) {
                const Vec2 other = limited(randomPointIn(random, {{-1, -1}, {1, 1}}), 1);
                QVERIFY(depthOf(other) < depthOf(deepest) + 1e-6);
                QVERIFY(depthOf(other) < 0 || distance(other, wanted) > distance(nearest, wanted) - 1e-9);
            }
        }
    }
};

BOTSCOPE_SUITE(crowd, CrowdTest)
#include "crowd_test.moc"
