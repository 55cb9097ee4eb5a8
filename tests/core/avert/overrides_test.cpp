#include "core/analysis/search.h"
#include "core/run/intervening.h"
#include "tests/support/arena.h"

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr auto hold = Intervention::Kind::Hold;
constexpr auto force = Intervention::Kind::Force;
constexpr auto runnerUp = Intervention::Kind::RunnerUp;

Intervention order(Intervention::Kind kind, const std::string& node, double seconds = 1, int agent = 0) {
    return {kind, AgentId(agent), node, seconds};
}

Recorded runOf(const std::string& red) {
    return {Arena({{20, 50}}, {{190, 90}}).with(red), 300};
}

std::string actionAt(const Recorded& run, int tick) {
    const NodeId action = run.recording->frame(Tick(tick))->minds[0].decision.action;
    return action.valid() ? treeAt(run, tick).label(action).name : "";
}

std::string waitAs(const std::string& name) {
    return "<Sleep name='" + name + "' msec='100000'/>";
}

const std::string threeBranches =
    "<ReactiveFallback><Sequence name='First'>" + waitAs("A") + "</Sequence><Sequence name='Second'>" + waitAs("B") +
    "</Sequence><Sequence name='Third'><ScriptCondition name='Hurt' code='health &lt; 5'/>" + waitAs("C") +
    "</Sequence></ReactiveFallback>";

const std::string twoStates =
    "<StateMachine><State name='Early'><Transition name='Late enough' to='Late' if='time > 2'/>" + waitAs("A") +
    "</State><State name='Late'>" + waitAs("B") + "</State><State name='Never'>" + waitAs("C") +
    "</State></StateMachine>";

} // namespace

class OverridesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHeldBranchGivesWayForExactlyThatTime() {
        const Recorded held(*runOf(threeBranches).recording, 100, {order(hold, "first")});
        QCOMPARE(actionAt(held, 100) + actionAt(held, 101) + actionAt(held, 160) + actionAt(held, 161), "ABBA");
        VERIFY_CONTAINS(whyAt(held, 120), "First is held back until tick 160");
        VERIFY_CONTAINS(whyNotAt(held, 120, "A"), "First is held back until tick 160");
        QCOMPARE(accountAt(held, 101).explanation.changed.at(0).text.text(), "First is held back until tick 160");
        VERIFY_CONTAINS(whyAt(held, 161), "its override has ended");
        QVERIFY(held.warnings.empty());
    }

    void aForcedBranchRunsInSpiteOfItsGuardAndOfThoseBeforeIt() {
        const Recorded forced(*runOf(threeBranches).recording, 100, {order(force, "Third")});
        QCOMPARE(actionAt(forced, 101) + actionAt(forced, 160) + actionAt(forced, 161), "CCA");
        VERIFY_CONTAINS(whyAt(forced, 101), "Hurt is false but counts as true, since Third is forced until tick 160");
        VERIFY_CONTAINS(whyNotAt(forced, 120, "Second"), "passed over, since Third is forced");
    }

    void aForcedScriptIsReached() {
        const Recorded run =
            runOf("<ReactiveFallback>" + waitAs("A") + "<Script name='Note' code='noted := 7'/></ReactiveFallback>");
        QCOMPARE(Recorded(*run.recording, 100, {order(force, "Note")}).number(101, "noted"), 7);
    }

    void theRestOfTheTreeIsNotRestarted() {
        const Recorded run = runOf("<Parallel success_count='2'><Sequence><Sleep name='Timer' msec='3000'/>" +
                                   waitAs("After") + "</Sequence>" + threeBranches + "</Parallel>");
        const auto startOfAfter = [](const Recorded& one) {
            return must(findMatches(*one.recording, {"started(After)", AgentId(0)})).all.at(0).ticks.from.value;
        };
        for (const Intervention& change : {order(hold, "First"), order(force, "Third")}) {
            QCOMPARE(startOfAfter(Recorded(*run.recording, 100, {change})), startOfAfter(run));
        }
    }

    void aTransitionIsWithheldAndAStateIsForced() {
        const Recorded run = runOf(twoStates);
        QCOMPARE(actionAt(run, 130), "B");
        for (const char* node : {"Late enough", "Late"}) {
            const Recorded withheld(*run.recording, 100, {order(hold, node)});
            QCOMPARE(actionAt(withheld, 160) + actionAt(withheld, 161), "AB");
            VERIFY_CONTAINS(whyNotAt(withheld, 150, "Late"), "held back until tick 160");
        }
        const Recorded forced(*run.recording, 50, {order(force, "Never")});
        QCOMPARE(actionAt(forced, 51) + actionAt(forced, 250), "CC");
        VERIFY_CONTAINS(whyAt(forced, 250), "In Never since tick 51, from Early: it was forced");
        QCOMPARE(actionAt(Recorded(*run.recording, 50, {order(force, "Late enough")}), 51), "B");
    }

    void anOptionIsHeldBackOrForcedWhateverItsScore() {
        const Recorded run =
            runOf("<Utility name='Needs'><Option name='Best' score='2'>" + waitAs("A") + "</Option><Option score='1'>" +
                  waitAs("B") + "</Option><Option name='Nil' score='0'>" + waitAs("C") + "</Option></Utility>");
        QCOMPARE(actionAt(Recorded(*run.recording, 100, {order(hold, "Best")}), 120), "B");
        QCOMPARE(actionAt(Recorded(*run.recording, 100, {order(force, "Nil")}), 120), "C");
        Diagnostics warnings;
        VERIFY_CONTAINS(startBranch(*run.recording, {Tick(100), {order(runnerUp, "Needs")}}, warnings),
                        "hold back the option that wins");
    }

    void aChoiceTakesItsRunnerUpAndSaysSo() {
        for (const std::string choice : {"<Nearest name='Goal' what='point' found='{goal}'/>",
                                         "<Choose name='Goal' among='point' radius='300' "
                                         "score='-distance(position, it)' found='{goal}'/>"}) {
            const Recorded run = runOf("<ReactiveSequence>" + choice + "<MoveTo target='{goal}'/></ReactiveSequence>");
            Recorded second(*run.recording, 10, {order(runnerUp, "Goal")});
            QCOMPARE(second.number(10, "goal"), 20);
            QCOMPARE(second.number(70, "goal"), 60);
            QCOMPARE(second.number(71, "goal"), 20);
            VERIFY_CONTAINS(whyAt(second, 40), "it chose Town hall");
            VERIFY_CONTAINS(whyAt(second, 40), "it would win, but the runner-up is taken");
        }
    }

    void anOverrideThatDoesNothingOrCannotBeMadeSaysSo() {
        const Recorded run = runOf(threeBranches);
        VERIFY_CONTAINS(Recorded(*run.recording, 100, {order(hold, "Third")}).warnings, "has changed nothing");
        const auto refusalOf = [&](const Intervention& change) {
            Diagnostics warnings;
            return plain(startBranch(*run.recording, {Tick(100), {change}}, warnings));
        };
        VERIFY_CONTAINS(refusalOf(order(hold, "Thirt")), "there is no node \"Thirt\"");
        VERIFY_CONTAINS(refusalOf(order(runnerUp, "Third")), "makes no choice");
        VERIFY_CONTAINS(refusalOf(order(force, "Third", 0)), "one tick at least");
        VERIFY_CONTAINS(refusalOf(order(force, "Third", 1, 9)), "no agent 9");
    }

    void everyNodeHasASpellingThatFindsIt() {
        for (const GameType* type : games()) {
            for (const ShippedFile& shipped : shippedTrees(*type)) {
                const Scenario start =
                    scenario(must(generateMap(*type, {1}, 100)), {type, {1}, {{std::string(shipped.name)}}});
                const Tree& tree = *start.scene->squads[0].tree;
                for (std::size_t node = 0; node < tree.nodes.size(); ++node) {
                    QCOMPARE(must(findOneNode(tree, spellingOf(tree, NodeId(node)))), NodeId(node));
                }
            }
        }
    }

    void anyOverrideIsSavedExplainedAndRepeated_data() {
        QTest::addColumn<QString>("gameId");
        QTest::addColumn<QString>("treeName");
        QTest::newRow("classic") << "survival" << "classic";
        QTest::newRow("needs") << "survival" << "needs";
        QTest::newRow("states") << "domination" << "states";
        QTest::newRow("tactician") << "domination" << "tactician";
    }

    /// The override spans the keyframe of tick 600, from which the saved file goes on.
    void anyOverrideIsSavedExplainedAndRepeated() {
        QFETCH(QString, gameId);
        QFETCH(QString, treeName);
        const GameType& type = game(qPrintable(gameId));
        const Recorded run(scenario(must(generateMap(type, {4}, 120)), {&type, {4}, {{treeName.toStdString()}}}), 900);
        const Tree& tree = treeAt(run, 0);
        const Scratch folder;
        Random random({1}, "overrides");
        std::set<std::uint64_t> hashes;
        for (int attempt = 0; attempt < 24; ++attempt) {
            const NodeId node(random.below(tree.nodes.size()));
            auto kind = random.chance(0.5) ? hold : force;
            if (offersRunnerUp(*run.recording->frame(Tick())->scene, tree, node)) {
                kind = runnerUp;
            }
            const Recorded changed(*run.recording, 500, {order(kind, spellingOf(tree, node), 4)});
            QVERIFY(!whyAt(changed, 501).empty() && !whyAt(changed, 700).empty());
            must(changed.recording->saveCopy(folder.path("changed.botrec")));
            Diagnostics warnings;
            const Recorded again(*must(Recording::open(folder.path("changed.botrec"), warnings)),
                                 attempt % 2 == 0 ? 650 : 300, {});
            QCOMPARE(plain(again.warnings), "");
            QCOMPARE(again.hash.value, changed.hash.value);
            hashes.insert(changed.hash.value);
        }
        QVERIFY(hashes.size() > 3);
    }
};

BOTSCOPE_SUITE(overrides, OverridesTest)
#include "overrides_test.moc"
