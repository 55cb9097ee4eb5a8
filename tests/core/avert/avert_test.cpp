#include "core/analysis/search.h"
#include "core/avert/blame.h"
#include "core/avert/futures.h"
#include "core/experiment/statistics.h"
#include "tests/support/batches.h"
#include "tests/support/planted.h"

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr int longEnough = 200 * ticksPerSecond;

AvertReport searchIn(const Recorded& run, const OutcomeQuery& query = {AgentId(0)},
                     const AvertOptions& options = {.jobs = 2}) {
    Diagnostics warnings;
    return must(avert(*run.recording, must(findOutcome(*run.recording, query)), options, warnings));
}

std::string nodeOf(const AvertReport& report, const Answer& answer) {
    return report.outcome.treeOf(answer.change.agent).label(answer.change.node).name;
}

std::string allThatIsSaid(const AvertReport& report) {
    std::string text = report.verdict().text() + report.describeTried().text();
    for (const Answer& answer : report.answers) {
        text += report.describe(answer).text() + std::to_string(answer.fork().value) +
                std::to_string(answer.change.ticks.count());
    }
    return text;
}

/// Whether the outcome comes about in a real branch with the answer's change.
bool recursIn(const Recorded& run, const AvertReport& report, const Answer& answer) {
    const BranchPlan plan = report.planFor(answer);
    Diagnostics warnings;
    const auto branch = std::make_shared<Recording>();
    must(runBranch(*run.recording, plan, must(startBranch(*run.recording, plan, warnings)), report.outcome.until,
                   branch, warnings));
    return !must(findMatches(*branch, {report.outcome.condition, report.outcome.agent})).all.empty();
}

Batch batchOf(const ExperimentRequest& request) {
    return done(planOf(request));
}

} // namespace

class AvertTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itNamesThePlantedDecision_data() {
        QTest::addColumn<QString>("root");
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* name, const std::string& root, const char* node, const char* sentence) {
            QTest::newRow(name) << QString::fromStdString(root) << node << sentence;
        };
        const std::string toLair = "<Sequence><MoveTo target='40;50'/>" + standStill + "</Sequence>";
        row("a branch", wastefulTree(), "Tidy up", "Had it not begun Tidy up at 0:45");
        row("a branch, long before", wastefulTree(2), "Tidy up", "Had it not begun Tidy up at 0:02");
        row("a transition",
            "<StateMachine><State name='Rest'><Transition name='Bored' to='Hunt' if='time > 5 &amp;&amp; time &lt; "
            "6'/>" +
                standStill + "</State><State name='Hunt'>" + toLair + "</State></StateMachine>",
            "Bored", "Had it not gone to the state Hunt at 0:05");
        row("an option",
            "<Utility keep='5'><Option name='Rest' score='1'>" + standStill +
                "</Option><Option name='Brave' score='time > 5 &amp;&amp; time &lt; 6 ? 9 : 0.5'>" + toLair +
                "</Option></Utility>",
            "Brave", "Had it not begun Brave at 0:05");
        row("a choice",
            "<Sequence><Choose name='Camp' among='markers' radius='100' score='-distance(position, it)' "
            "found='{camp}'/><MoveTo target='{camp}'/>" +
                standStill + "</Sequence>",
            "Camp", "Had it taken the runner-up of Camp at 0:00");
        row("a branch that never runs",
            "<ReactiveFallback><Sequence name='Eat'><ScriptCondition code='energy &lt; 0'/><Use "
            "item='food'/></Sequence>" +
                takeFood + standStill + "</ReactiveFallback>",
            "Eat", "Had it begun Eat at");
    }

    void itNamesThePlantedDecision() {
        QFETCH(QString, root);
        QFETCH(QString, node);
        QFETCH(QString, sentence);
        const Recorded run(Lair().with(root.toStdString()), longEnough);
        const AvertReport report = searchIn(run);
        QVERIFY2(!report.answers.empty(), allThatIsSaid(report).c_str());
        const Answer& best = report.answers.front();
        QCOMPARE(nodeOf(report, best), node.toStdString());
        VERIFY_CONTAINS(report.describe(best), sentence);
        VERIFY_CONTAINS(report.describe(best), "it lives in 16 of 16 futures, against 0 of 16.");
        QVERIFY(report.verdict().empty());
        for (const Answer& answer : report.answers) {
            QVERIFY(!recursIn(run, report, answer));
        }
    }

    void anAnswerThatOnlyPutsTheDeathOffSaysSo() {
        const Recorded starves(Lair().with(wastefulTree()), longEnough);
        const Recorded neverWasteful(Lair().with(wastefulTree(150)), longEnough);
        QCOMPARE(searchIn(starves).answers.at(0).putOffTo, neverWasteful.recording->lastTick() - 1);
        const Recorded wellFed(
            Lair().with(wastefulTree(), 1, {{"hunger_rate", 0.2}, {"food_least", 25}, {"food_most", 25}}), longEnough);
        QCOMPARE(searchIn(wellFed).answers.at(0).putOffTo, std::nullopt);
    }

    void onAHopelessMapItNamesNothing() {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            // No food anywhere, among enemies that wander.
            const Map map = must(generateMap(game("survival"), {seed}, 120, std::array{RuleSetting{"items", 0}}));
            const Recorded run(scenario(map, {.seed = {seed}, .rules = {{"items", 0}, {"hunger_rate", 1}}}),
                               longEnough);
            const AvertReport report = searchIn(run, {AgentId(0)}, {.jobs = 2, .effort = 0.2});
            QVERIFY(report.answers.empty() && !report.luck);
            QVERIFY(report.triedInAll() > 50);
            VERIFY_CONTAINS(report.verdict(), "Nothing was found");
            VERIFY_CONTAINS(report.describeTried(), "held back: " + std::to_string(report.tried[0]));
        }
    }

    void aLuckyShotIsCalledBadLuck() {
        Arena arena({{20, 50}}, {{40, 50}});
        arena.options.rules = {{"rounds", 1}, {"damage_step", 100}};
        const std::string restless =
            "<Fallback><Sleep name='Doze' msec='700'/><Sleep name='Nap' msec='700'/></Fallback>";
        const std::string hasty = "<ReactiveSequence><ScriptCondition code='time > 6'/><Aim accuracy='0.05'/><Fire/>"
                                  "</ReactiveSequence>";
        for (arena.options.seed = {1}; arena.options.seed.value < 200; ++arena.options.seed.value) {
            const Recorded run(arena.with(restless, hasty), 420);
            if (findOutcome(*run.recording, {AgentId(0)})) {
                const AvertReport report = searchIn(run);
                QVERIFY(report.answers.empty());
                VERIFY_CONTAINS(report.verdict(), "It was only bad luck: going on from 0:04");
                return;
            }
        }
        QFAIL("No shot has hit.");
    }

    void aLostPointIsTracedToTheBotThatLeftIt() {
        const Recorded run(Arena({{20, 25}}, {{20, 60}}).with(restlessGuard, millThief), 1500);
        const Match loss = must(findMatches(*run.recording, {"lost(mill)", AgentId(0)})).all.at(0);
        const FramePtr frame = run.recording->frame(loss.ticks.from);
        const OutcomeQuery query = queryAbout(eventsOf(*frame, "capture").at(0), *frame).value();
        QVERIFY(query.agent == AgentId(0) && query.condition == "lost(Mill)");
        const AvertReport report = searchIn(run, query);
        QVERIFY(!report.answers.empty());
        QCOMPARE(report.describe(report.answers.front()).text(),
                 "Had Red 0 not begun Wander off at 0:12, this is averted in 16 of 16 futures, against 0 of 16.");
        QVERIFY(!recursIn(run, report, report.answers.front()));
        VERIFY_CONTAINS(findMatches(*run.recording, {"lost(Mil)"}), "there is no point \"Mil\"");
    }

    void aLossIsTheTeamsAndIsNotAvertedByNeverTakingThePoint() {
        // Red 1 is far off. Blue takes the Mill from Red 0, who cannot guard it.
        Arena arena({{20, 40}, {190, 90}}, {{150, 20}});
        arena.options.rules = {{"guard_range", 0}, {"contest_range", 0}};
        const Recorded run(arena.with("<Fallback><Sequence name='Capture'><ScriptCondition code='index == 0'/>"
                                      "<MoveTo target='20;20'/><MoveTo target='20;40'/>" +
                                          standStill + "</Sequence>" + standStill + "</Fallback>",
                                      millThief),
                           1500);
        const Tick taken = must(findMatches(*run.recording, {"actor_of(capture)", AgentId(0)})).all.at(0).ticks.from;
        const Outcome loss = must(findOutcome(*run.recording, {AgentId(1), "lost(Mill)"}));
        QCOMPARE(loss.earliest, taken);
        QVERIFY(!loss.mustLive && loss.deciders == std::vector({AgentId(0), AgentId(1)}));
    }

    void anOutcomeThatFollowsADeathIsSoughtInTheLifeBefore() {
        const Recorded run(Lair().with(wastefulTree()), longEnough);
        const AvertReport report = searchIn(run, {AgentId(0), "health <= 0"});
        QCOMPARE(nodeOf(report, report.answers.at(0)), "Tidy up");
    }

    void dyingSoonerPreventsNothing() {
        const Recorded run(Lair().with(wastefulTree(150)), longEnough);
        QVERIFY(searchIn(run, {.agent = AgentId(0), .condition = "tick == 5000", .isOfTeam = true}).answers.empty());
    }

    void anyMatchOfASearchCanBeAverted() {
        const Recorded run(Lair().with(wastefulTree()), longEnough);
        const AvertReport report = searchIn(run, {AgentId(0), "energy < 2"});
        QVERIFY(!report.answers.empty());
        QCOMPARE(nodeOf(report, report.answers.front()), "Tidy up");
        VERIFY_CONTAINS(report.describeOutcome(), "\"energy < 2\" holds for Agent 0 at 0:56");
    }

    void theNumberOfThreadsChangesNothing() {
        const Recorded run(generatedScenario("survival", 1), 100'000);
        const AvertReport alone = searchIn(run, {AgentId(0)}, {.jobs = 1, .effort = 0.3});
        QVERIFY(!alone.answers.empty());
        QCOMPARE(allThatIsSaid(searchIn(run, {AgentId(0)}, {.jobs = 5, .effort = 0.3})), allThatIsSaid(alone));
        QVERIFY(!recursIn(run, alone, alone.answers.front()));
    }

    void twoChangesThatComeToTheSameAreOneAnswer() {
        const Recorded run(generatedScenario("survival", 1), 100'000);
        const AvertReport report = searchIn(run);
        std::set<std::uint64_t> hashes;
        for (const Answer& answer : report.answers) {
            hashes.insert(Recorded(*run.recording, answer.fork().value, report.planFor(answer).changes).hash.value);
        }
        QVERIFY(!hashes.empty() && hashes.size() == report.answers.size());
    }

    void answersComeEarlyAndOutlastAStop() {
        const Recorded run(generatedScenario("survival", 1), 100'000);
        std::stop_source stop;
        double progress = 0;
        const auto watch = [&](const AvertReport& soFar) {
            QVERIFY(soFar.progress >= progress && soFar.progress < 1);
            progress = soFar.progress;
            if (!soFar.answers.empty()) {
                stop.request_stop();
            }
        };
        Diagnostics warnings;
        const Outcome death = must(findOutcome(*run.recording, {AgentId(0)}));
        const AvertReport report = must(avert(*run.recording, death, {.jobs = 2}, warnings, stop.get_token(), watch));
        QVERIFY(report.wasStopped && report.answers.size() == 1 && report.untried > 0);
    }

    void aFutureWithoutAChangeRepeatsTheRunAndOtherSeedsDoNot() {
        const Recorded run(generatedScenario("survival", 4), 100'000);
        const Outcome death = must(findOutcome(*run.recording, {AgentId(0)}));
        Diagnostics warnings;
        const auto futures = must(Futures::replay(*run.recording, death, {}, warnings));
        Random random({1}, "forks");
        std::set<std::int64_t> lengths;
        for (std::uint64_t number = 0; number < 8; ++number) {
            const Tick fork = death.tick - random.integer(1, death.tick - futures->earliest());
            QVERIFY(!futures->play({fork}).isAverted);
            lengths.insert(futures->play({futures->earliest(), {}, number}).work);
        }
        QVERIFY(lengths.size() > 1);
    }

    void whatCannotBeAskedGetsAClearMessage() {
        const Recorded dies(Lair().with(wastefulTree()), longEnough);
        const Recorded lives(Lair().with(wastefulTree()), 100);
        VERIFY_CONTAINS(findOutcome(*lives.recording, {AgentId(0)}), "Agent 0 does not die in this run");
        VERIFY_CONTAINS(findOutcome(*dies.recording, {AgentId(0), "ammo > 3"}), "\"ammo > 3\" never holds for Agent 0");
        VERIFY_CONTAINS(findOutcome(*dies.recording, {AgentId(0), "food > 0", Tick(3000)}), "it last does at tick 27");
        VERIFY_CONTAINS(findOutcome(*dies.recording, {AgentId(0), "tick >= 0"}), "no decision comes before it");
        VERIFY_CONTAINS(findOutcome(*dies.recording, {AgentId(0), "helth < 3"}), "health");
        VERIFY_CONTAINS(findOutcome(*dies.recording, {AgentId(4)}), "no agent 4");
    }

    void fishersTestIsThatOfTheTables() {
        // Fisher's own example: four cups of eight are picked, and all are right.
        VERIFY_NEAR(chanceOfLead(4, 0, 4), 1.0 / 70, 1e-12);
        VERIFY_NEAR(chanceOfLead(3, 1, 4), 17.0 / 70, 1e-12);
        QCOMPARE(chanceOfLead(0, 0, 16), 1.0);
        QCOMPARE(chanceOfLead(16, 16, 16), 1.0);
    }

    void blameRanksThePlantedNodeFirst() {
        const Lair lair;
        ExperimentRequest request{
            .map = std::make_shared<const Map>(lair.map),
            .options = {.squads = {{toUtf8(lair.scratch.write("tree.xml", treeXml(wastefulTree())))}}},
            .lastSeed = 4};
        const Blame found = must(blame(batchOf(request), {.mostRuns = 3}));
        QCOMPARE(found.ranking().size(), 1U);
        QCOMPARE(found.tree->label(found.ranking()[0].node).name, "Tidy up");
        QCOMPARE(found.ranking()[0].describeChanges().text(), "held back: 3");
        VERIFY_CONTAINS(found.runs[0].describe(), "Seed 1, score 2: Agent 0 dies at 1:00. Had it not begun Tidy up");
        VERIFY_CONTAINS(blame(batchOf(request), {.condition = "ammo > 0"}), "holds in none of the worst runs");
        request.lastTick = Tick(600);
        VERIFY_CONTAINS(blame(batchOf(request), {}), "no run has ended in a death");
    }

    void blameInAMatchIsOfTheTreeUnderTestOnEitherSide() {
        Arena arena({{20, 25}}, {{25, 20}});
        arena.with(restlessGuard, "<Sequence><Sleep msec='5000'/>" + millThief + "</Sequence>");
        const Blame found = must(blame(batchOf({.map = std::make_shared<const Map>(arena.map),
                                                .options = arena.options,
                                                .lastTick = Tick(2400),
                                                .swapSides = true}),
                                       {}));
        QCOMPARE(found.runs.size(), 2U);
        QCOMPARE(found.tree->label(found.ranking().at(0).node).name, "Wander off");
        QCOMPARE(found.ranking()[0].runsInAll(), 2U);
        const auto asBlue = std::ranges::find_if(found.runs, [](const BlamedRun& run) { return run.key.swapped; });
        VERIFY_CONTAINS(asBlue->describe(), "Seed 1 as blue");
        VERIFY_CONTAINS(asBlue->describe(), "Blue loses Mill at 0:1");
    }
};

BOTSCOPE_SUITE(avert, AvertTest)
#include "avert_test.moc"
