// Choose, the record of choices, senses and parameters, in real runs.
#include "core/analysis/findings.h"
#include "core/analysis/search.h"
#include "tests/support/arena.h"

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr Vec2 farCorner{195, 5};

std::string choose(const std::string& ports, const std::string& then = standStill) {
    return "<Sequence><Choose name='Pick' found='{goal}' " + ports + "/>" + then + "</Sequence>";
}

Value goalOf(const Scenario& scenario, int ticks = 1) {
    return Recorded(scenario, ticks).at(ticks).valueOf(AgentId(0), "goal");
}

std::string refusalOf(Arena& arena) {
    Diagnostics warnings;
    return plain(prepareScenario(arena.map, arena.options, warnings));
}

/// Of the first agent's leaves that ran or failed without a note. Empty if there is none.
std::string firstWordlessLeaf(const Play& play) {
    for (const Frame& frame : play.frames) {
        const Tree& tree = *frame.treeOf(AgentId(0));
        for (const Step& step : frame.stepsOf(AgentId(0))) {
            const bool owesReason = step.status == Status::Running || step.status == Status::Failure;
            if (tree[step.node].type == NodeType::Leaf && owesReason && step.note == 0) {
                return tree.pathName(step.node);
            }
        }
    }
    return {};
}

const std::string withRange = R"(<TreeNodesModel><SubTree ID="Main">
    <input_port name="range" type="double" default="5"/></SubTree></TreeNodesModel>)";

} // namespace

class ChoicesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGoalHasItsNameItsRivalsAndItsOwnStart() {
        Arena arena({{10, 20}}, {farCorner});
        const Recorded run(arena.with("classic"), 400);
        const std::string early = whyAt(run, 5);
        VERIFY_CONTAINS(early, "Go to point: Mill, since tick 1");
        VERIFY_CONTAINS(early, "it chose Mill among 3");
        VERIFY_CONTAINS(early, "m: 40 farther");

        const Tick captured = must(findMatches(*run.recording, {"event(capture)"})).all.at(0).ticks.from;
        const std::string late = whyAt(run, captured.value + 20);
        VERIFY_CONTAINS(late, "Go to point: Town hall, since tick " + std::to_string(captured.value + 1) +
                                  " (before that, Mill)");
        VERIFY_CONTAINS(late, "ruled out: red owns it");
    }

    void aCheckpointWithoutANameHasTheNumberThatTheMapShows() {
        Map map{.bounds = {{0, 0}, {100, 100}}};
        map.add(Marker{ObjectKind::Spawn, {10, 10}});
        map.add(Marker{ObjectKind::Checkpoint, {90, 90}});
        map.add(Marker{ObjectKind::Checkpoint, {10, 90}});
        VERIFY_CONTAINS(whyAt(Recorded(scenario(map, {.squads = {{"wanderer"}}}), 9), 9), "checkpoint 1 (90, 90)");
    }

    void whyNotFireNamesTheTargetAndTheAccuracy() {
        Arena arena({{20, 50}}, {{50, 50}});
        const Recorded run(arena.with("<ReactiveSequence><Aim accuracy='0.5'/><Fire/></ReactiveSequence>"), 30);
        const double accuracy = run.recording->frame(Tick(29))->valueOf(AgentId(0), "accuracy").x;
        QVERIFY(accuracy > 0.2 && accuracy < 0.5);
        VERIFY_CONTAINS(whyNotAt(run, 29, "Fire"), "it aims at Blue 1; accuracy is 0.3");
        VERIFY_CONTAINS(whyNotAt(run, 29, "Fire"), "needs to be above 0.5");
    }

    void theHighestScoreWinsAndTiesGoToTheFirst() {
        Arena arena({{40, 20}}, {farCorner});
        QCOMPARE(goalOf(arena.with(choose("among='point' score='it.x'"))), Value::point({140, 20}));
        QCOMPARE(goalOf(arena.with(choose("among='point' score='-distance(position, it)'"))), Value::point({20, 20}));
        QCOMPARE(goalOf(arena.with(choose("among='point' radius='30' score='it.x'"))), Value::point({60, 20}));
    }

    void aScoreIsShownInItsParts() {
        Arena arena({{40, 20}}, {farCorner});
        const Recorded run(
            arena.with(choose("among='point' where='it.x &lt; 100' score='it.x / 4 - distance(position, it)'",
                              "<MoveTo target='{goal}'/>")),
            20);
        const std::string why = whyAt(run, 20);
        VERIFY_CONTAINS(why, "score -5 (it.x / 4: 15, -distance(position, it): -20)");
        VERIFY_CONTAINS(why, "score -15: 10 less");
        VERIFY_CONTAINS(why, "ruled out: it.x is 140, needs to be below 100");
    }

    void withNoCandidateLeftItSaysWhichTestRemovedHowMany() {
        Arena arena({{40, 20}}, {farCorner});
        const Recorded run(arena.with(choose("among='point' where='it.x &lt; 100 &amp;&amp; it.owned'")), 1);
        VERIFY_CONTAINS(whyNotAt(run, 1, "Pick"), "of 3 it ruled out 2 (it.owned is false), 1 (it.x < 100 is false)");
    }

    void markersAreFoundByTheirTagAndDoorsByTheirHouse() {
        Arena arena({{40, 20}}, {farCorner});
        arena.map.add(Marker{.kind = ObjectKind::Marker, .at = {45, 20}, .tag = "rest"});
        arena.map.add(Marker{.kind = ObjectKind::Marker, .at = {70, 30}, .tag = "post"}, "Gate");
        const std::string nearest = " score='-distance(position, it)'";
        QCOMPARE(goalOf(arena.with(choose("among='markers'" + nearest))), Value::point({45, 20}));
        QCOMPARE(goalOf(arena.with(choose("among='markers' tag='post'" + nearest))), Value::point({70, 30}));
        VERIFY_CONTAINS(whyNotAt(Recorded(arena.with(choose("among='markers' tag='psot'")), 1), 1, "Pick"),
                        "no candidate among markers with the tag psot");
        VERIFY_CONTAINS(whyAt(Recorded(arena.with(choose("among='markers' tag='{goal}'")), 1), 1),
                        "the key goal in its port tag is not set");
        const Recorded run(arena.with(choose("among='doors'" + nearest, "<MoveTo target='{goal}'/>")), 2);
        VERIFY_CONTAINS(whyAt(run, 2), "door of Shed");
    }

    void coverIsOutOfTheEnemysSightAndCanBeReached() {
        Arena arena({{85, 66}}, {{130, 66}});
        const Scenario hiding = arena.with(
            choose("among='points' radius='20' where='!sees(enemy, it)' score='-path_length(position, it)'"));
        Play play(hiding);
        play.forSeconds(0.1);
        const Vec2 cover = play.now().valueOf(AgentId(0), "goal").asPoint();
        QVERIFY(!play.simulation.world().walls().lineOfSight({130, 66}, cover));
        QVERIFY(cover.x < 90 && distance(cover, {85, 66}) < 7);
    }

    void keepHoldsTheLastWinner() {
        Arena arena({{40, 20}}, {farCorner});
        const auto tilting = [&](const std::string& keep) {
            return arena.with("<Choose among='point' radius='30' found='{goal}' keep='" + keep +
                              "' score='it.x &lt; 40 ? 1 : time'/>");
        };
        QCOMPARE(goalOf(tilting("0"), 90), Value::point({60, 20}));
        QCOMPARE(goalOf(tilting("1"), 90), Value::point({20, 20}));
        QCOMPARE(goalOf(tilting("1"), 130), Value::point({60, 20}));
    }

    void aBotShootsTheEnemyThatItChose() {
        Arena arena({{20, 50}}, {{30, 50}, {20, 75}});
        Play play(
            arena.with("<ReactiveSequence><Choose among='enemies' score='distance(position, it)' found='{victim}'/>"
                       "<Aim target='{victim}' accuracy='0.8'/><Fire/></ReactiveSequence>"));
        QVERIFY(play.until([&](const Frame&) { return play.number("health", 2) < play.number("health", 0); }, 20));
        QCOMPARE(play.number("health", 1), play.number("health", 0));
    }

    void aBotSensesAlliesEnemiesAndFire() {
        Arena arena({{20, 50}, {20, 56}}, {{50, 50}, {60, 50}, {100, 95}});
        Play play(
            arena.with("<Script code='a := ally_distance + allies_near + enemies_in_view + enemy_health + aimed_at + "
                       "under_fire + since_shot_at + since_enemy; b := attacker; c := last_enemy'/>",
                       "<ReactiveSequence><ScriptCondition code='index == 0'/><Aim accuracy='0.1'/><Fire/>"
                       "</ReactiveSequence>"));
        play.forSeconds(3 * tickSeconds);
        QCOMPARE(play.number("ally_distance"), 6);
        QCOMPARE(play.number("allies_near"), 1);
        QCOMPARE(play.number("enemies_in_view"), 2);
        QCOMPARE(play.number("enemy_health"), play.number("health", 2));
        QCOMPARE(play.number("aimed_at"), 1);
        QCOMPARE(play.number("under_fire"), 0);
        QCOMPARE(play.number("since_shot_at"), infinity);
        QVERIFY(play.untilEvent("shot", 5));
        play.forSeconds(tickSeconds);
        QCOMPARE(play.number("under_fire"), 1);
        QCOMPARE(play.now().valueOf(AgentId(0), "attacker"), Value::point({50, 50}));
        QCOMPARE(play.now().valueOf(AgentId(0), "last_enemy"), Value::point({50, 50}));
    }

    void aTreesOwnKeyWinsOverANewSense() {
        Arena arena({{20, 50}}, {{50, 50}});
        QCOMPARE(Recorded(arena.with("<Script code='enemies_in_view := 9'/>"), 2).number(2, "enemies_in_view"), 9);
    }

    void answersOfTheWorldAreInTheTrace() {
        Arena arena({{80, 80}}, {farCorner});
        const Recorded run(
            arena.with("<Fallback><ScriptCondition name='Open' code='sees(position, point(120, 80))'/>"
                       "<ScriptCondition name='Near' code='path_length(position, point(120, 80)) &lt; 45'/>"
                       "</Fallback>"),
            1);
        VERIFY_CONTAINS(whyNotAt(run, 1, "Open"), "sees(position, point(120, 80)) is false");
        VERIFY_CONTAINS(whyNotAt(run, 1, "Near"), "path_length(position, point(120, 80)) is 50.4");
    }

    void randomNumbersDifferByAgentTickAndCallButNotByRun() {
        Arena arena({{20, 50}, {20, 56}}, {farCorner});
        const Scenario drawing = arena.with("<Script code='a := random(); b := random()'/>");
        Recorded run(drawing, 2);
        const std::set draws{run.number(1, "a"), run.number(1, "b"), run.number(2, "a"), run.number(1, "a", 1)};
        QCOMPARE(draws.size(), 4U);
        QVERIFY(*draws.begin() >= 0 && *draws.rbegin() < 1);
        QCOMPARE(Recorded(drawing, 2).number(2, "b"), run.number(2, "b"));
    }

    void tooMuchWorkIsRefusedWithTheLimit() {
        Arena arena({{100, 50}}, {farCorner});
        arena.options.squads[0].tree =
            toUtf8(arena.scratch.write("big.xml", treeXml(choose("among='points' radius='500' spacing='1'"))));
        VERIFY_CONTAINS(refusalOf(arena), "more than the 10000 candidates that a Choose may have");

        std::string manyLargeChoices;
        for (int i = 0; i < 10; ++i) {
            manyLargeChoices += "<Choose among='points' radius='40' spacing='1' found='{goal}'/>";
        }
        const std::map<std::string, std::string> expected{
            {choose("among='points' radius='{health}' spacing='0.5'"), "more than the 10000 candidates"},
            {"<Sequence>" + manyLargeChoices + "</Sequence>",
             "the 30000 candidates that an agent may weigh in one tick"},
            {choose("among='points' radius='40' spacing='1' score='path_length(point(100, 95), it)'"),
             "the 2000 paths that an agent may measure in one tick"},
            {choose("among='point' score='enemy_health - it.x'"), "the score of Pick is not a number"}};
        for (const auto& [tree, complaint] : expected) {
            Recorded run(arena.with(tree), 2);
            VERIFY_CONTAINS(whyAt(run, 1), complaint);
            Detector detector;
            detector.see(run.at(1));
            const std::vector<Finding> findings = detector.findings();
            const auto fault = std::ranges::find(findings, FindingKind::Fault, &Finding::kind);
            QVERIFY(fault != findings.end());
            VERIFY_CONTAINS(fault->text, complaint);
        }
    }

    void aLargeChoiceIsStoredSmallButCountedWhole() {
        Arena arena({{100, 35}}, {farCorner});
        const Recorded run(
            arena.with("<ReactiveSequence><Choose among='points' radius='30' spacing='1' where='it.x &gt; 100' "
                       "score='it.y' found='{goal}'/><Face target='{goal}' tolerance='-1'/></ReactiveSequence>"),
            10);
        const Ranking ranking = accountAt(run, 10).explanation.choices.at(0);
        QCOMPARE(ranking.total, 2821U); // The whole points within 30 of one.
        QVERIFY(ranking.options.size() > 200 && ranking.options.size() < 450);
        VERIFY_CONTAINS(ranking.tallies.at(0), "1441 (it.x > 100 is false)");
        QCOMPARE(ranking.winner()->at, Vec2({101, 64}));
        QVERIFY(accountAt(run, 10).thought.choices.empty());
    }

    void parametersAreSetByNameAndChangedInABranch() {
        Arena arena({{20, 50}}, {farCorner});
        const std::string reader = "<Script code='seen := range * 2'/>";
        QCOMPARE(Recorded(arena.with(reader, standStill, withRange), 1).number(1, "seen"), 10);
        arena.options.rules = {{"tree.range", 7}};
        Recorded run(arena.with(reader, standStill, withRange), 20);
        QCOMPARE(run.number(1, "seen"), 14);

        Recorded branch(*run.recording, 10, {{.kind = Intervention::Kind::Rule, .name = "red.range", .value = 1}});
        QCOMPARE(branch.number(10, "seen"), 14);
        QCOMPARE(branch.number(11, "seen"), 2);
        QCOMPARE(must(findMatches(*branch.recording, {"range == 1", AgentId(0)})).all.at(0).ticks.from.value, 11);

        arena.options.rules = {{"tree.rnage", 7}};
        VERIFY_CONTAINS(refusalOf(arena), R"(has no parameter "rnage"; it has range)");
    }

    void theNewTreesRewindBranchAndReopen_data() {
        QTest::addColumn<QString>("gameId");
        QTest::addColumn<QString>("tree");
        QTest::addColumn<QString>("condition");
        QTest::newRow("states") << "domination" << "states" << "running(Attack)";
        QTest::newRow("tactician") << "domination" << "tactician"
                                   << "succeeded(Victim) && distance(position, enemy) < 100";
        QTest::newRow("needs") << "survival" << "needs" << "score('Take an item') > 0.5";
    }

    void theNewTreesRewindBranchAndReopen() {
        QFETCH(QString, gameId);
        QFETCH(QString, tree);
        QFETCH(QString, condition);
        const GameType& type = game(qPrintable(gameId));
        const Scenario start = scenario(must(generateMap(type, {2})), {&type, {2}, {{tree.toStdString()}}});
        const Recorded run(start, 3000);
        QVERIFY(!must(findMatches(*run.recording, {condition.toStdString()})).all.empty());

        Simulation unwatched(start, 2);
        unwatched.runUnwatched();
        QCOMPARE(must(runToEnd(unwatched, Tick(3000), nullptr)).hash, run.hash);
        const Recorded branch(*run.recording, 1234, {});
        QCOMPARE(branch.hash, run.hash);
        QCOMPARE(plain(branch.warnings), "");

        const Scratch folder;
        must(run.recording->saveCopy(folder.path("r.botrec")));
        Recorded reopened = run;
        reopened.recording = must(Recording::open(folder.path("r.botrec"), reopened.warnings));
        for (int tick = 1; tick <= 3000; tick += 37) {
            QCOMPARE(whyAt(reopened, tick), whyAt(run, tick));
            QCOMPARE(accountAt(branch, tick).explanation.headline.text(),
                     accountAt(run, tick).explanation.headline.text());
            QVERIFY2(accountAt(run, tick).explanation.faults.empty(), whyAt(run, tick).c_str());
        }
    }

    /// A wordless leaf would leave Why with "MoveTo is running".
    void everyLeafThatRunsOrFailsGivesAReason() {
        for (const GameType* type : games()) {
            for (const ShippedFile& shipped : shippedTrees(*type)) {
                Play play(scenario(must(generateMap(*type, {3})), {type, {3}, {{shipped.name}}}));
                play.forSeconds(40);
                QCOMPARE(firstWordlessLeaf(play), "");
            }
        }
    }
};

BOTSCOPE_SUITE(choices, ChoicesTest)
#include "choices_test.moc"
