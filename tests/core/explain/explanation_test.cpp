#include "core/analysis/last_run.h"
#include "core/run/runner.h"
#include "tests/core/behavior/dry_tree.h"

using namespace botscope;
using namespace botscope::test;

namespace {

std::string branch(const std::string& name, const std::string& condition) {
    return node("Sequence", condition + work(name), "name='" + name + "'");
}

} // namespace

class ExplanationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itNamesTheActionItsReasonAndWhatWasPassedOver() {
        MockedTree t(node("ReactiveFallback", branch("Eat", when("a <= 6")) +
                                                  branch("Evade", when("b < 15", "Enemy in view")) +
                                                  work("Search house")));
        t.set("a", 7.4);
        t.set("b", infinity);
        t.tick();
        t.set("b", 9.2);
        t.tick();
        QCOMPARE(t.why(), "Evade, since tick 2 (it interrupted Search house)\n"
                          "  because  Enemy in view: b is 9.2, below 15\n"
                          "Passed over\n"
                          "  Eat  a is 7.4, needs to be at most 6: 1.4 too high\n"
                          "Changed at tick 2\n"
                          "  Enemy in view  b went from infinite to 9.2\n");
        QCOMPARE(t.whyNot("Search house"), "it was halted by ReactiveFallback: Evade has a higher priority");

        t.set("b", infinity);
        for (int i = 0; i < 30; ++i) {
            t.tick();
        }
        VERIFY_CONTAINS(t.why(), "Enemy in view: b is 9.2, below 15 (at tick 2)");
        VERIFY_CONTAINS(t.why(), "b went from infinite to 9.2");
    }

    void itPicksTheComparisonThatDecided() {
        const std::map<std::string, std::string> cases{
            {"a > 0 && b > 5", "b is 2, needs to be above 5: 3 too low"},
            {"a > 9 || b == 0", "a is 3, needs to be above 9: 6 too low; or b is 2, needs to be 0"},
            {"!(a < 4)", "a is 3, needs to be at least 4: 1 too low"},
            {"5 <= a", "a is 3, needs to be at least 5: 2 too low"},
            {"a > 3", "a is 3, needs to be above 3"},
            {"1 < a < 2.5", "a is 3, needs to be below 2.5: 0.5 too high"},
            {"a + b > limit", "a + b is 5 (a is 3, b is 2), needs to be above 6 (limit): 1 too low"},
            {"a > 2 * b", "a is 3, needs to be above 4 (2 * b, where b is 2): 1 too low"},
            {"a > 3.001", "a is 3, needs to be above 3.001: 0.001 too low"},
            {"a > 1 ? b == 1 : true", "a is 3, above 1, so b is 2, needs to be 1"},
            {"false", "the script says false"},
            {"mode == 'hunt'", "mode is not set, needs to be 'hunt'"},
            {"!a", "a is 3, needs to be 0"}};
        for (const auto& [code, expected] : cases) {
            MockedTree t(when(code));
            t.set("a", 3);
            t.set("b", 2);
            t.tick();
            QCOMPARE(t.whyNot("When"), expected);
        }
    }

    void anInverterTurnsWhatIsNeeded() {
        MockedTree t(node("Fallback", branch("Rest", node("Inverter", when("a > 0"))) + work("Walk")));
        t.set("a", 2);
        t.tick();
        VERIFY_CONTAINS(t.why(), "Rest  a is 2, needs to be at most 0");
    }

    void itShowsTheValueThatWasReadNotTheOneWrittenLater() {
        MockedTree t(node("Sequence", "<Script code='n := 1'/>" +
                                          node("Fallback", when("n > 5") + "<Script code='n := 9'/>") + work("Go")));
        t.tick();
        QCOMPARE(t["n"].x, 9);
        QCOMPARE(t.whyNot("When"), "n is 1, needs to be above 5: 4 too low");
    }

    void aFailedActionGivesItsOwnReason() {
        MockedTree t(node("Sequence", work("Open") + work("Enter")));
        t.tick();
        QCOMPARE(t.whyNot("Enter"), "Open comes first and is still running");
        t.results["Open"] = 'F';
        t.tick();
        QCOMPARE(t.whyNot("Enter"), "Open gave up");
        VERIFY_CONTAINS(t.why(), "No action, since tick 2\nPassed over\n  Sequence  Open gave up");
        VERIFY_CONTAINS(t.why(), "Changed at tick 2\n  Open  it went from running to failed (Open gave up)");
    }

    void whyNotHasAnAnswerOfEachKind_data() {
        QTest::addColumn<QString>("xml");
        QTest::addColumn<QString>("leaves");
        QTest::addColumn<int>("verdict");
        QTest::addColumn<QString>("expected");
        const auto row = [](const std::string& xml, const char* leaves, Verdict verdict, const char* expected) {
            QTest::newRow(expected) << QString::fromStdString(xml) << leaves << static_cast<int>(verdict) << expected;
        };
        using enum Verdict;
        row(node("Fallback", "<y/><x/>"), "", Outranked, "y has a higher priority");
        row(node("Fallback", "<x/><y/>"), "'x': 'F', 'y': 'R'", Held,
            "it has had its turn, and y holds Fallback now; x failed (at tick 1)");
        row(node("Sequence", node("Inverter", "<y/>") + "<x/>"), "", Failed, "y succeeded, but needs to fail");
        row("<x _skipIf='t > 1'/>", "", Skipped, "skipped by its _skipIf: t is 3, needs to be at most 1: 2 too high");
        row(node("Sequence", "<x/>", "_failureIf='t == 3'"), "", Failed,
            "Sequence: failed by its _failureIf: t is 3, needs to be other than 3");
        row(node("Fallback", "<y/><x _skipIf='true'/>"), "", SwitchedOff, "switched off");
        row(node("Sequence", "<x/>", "name='Fight' _skipIf='true'"), "", SwitchedOff, "Fight: switched off");
        row("<x _while='t != 3'/>", "'x': 'R'", Halted, "halted by its _while: t is 3, needs to be other than 3");
        row(node("Sequence", "<x/>", "_while='t != 3'"), "'x': 'R'", Halted,
            "it was halted with Sequence, which was halted by its _while: t is 3, needs to be other than 3");
        row(node("Timeout", "<x/>", "msec='33'"), "'x': 'R'", Halted,
            "it was halted by Timeout: Timeout ran out of time after 0.033 s");
        row(node("Parallel", "<x/><y/>"), "'x': 'R', 'y': 'RRF'", Halted,
            "it was halted by Parallel: Parallel failed first: y failed");
        row(node("WhileDoElse", when("t != 3") + "<x/><y/>"), "'x': 'R'", Halted,
            "it was halted by WhileDoElse: t is 3, needs to be other than 3");
        row(node("IfThenElse", when("t == 1") + "<y/><x/>"), "'y': 'R'", NotChosen,
            "t is 1, needs to be other than 1 (at tick 1)");
        row(node("Switch2", "<x/><y/><z/>", "variable='{t}' case_1='7' case_2='3'"), "", NotChosen,
            "t is 3, needs to be 7");
        row(node("Switch2", "<z/><y/><x/>", "variable='{t}' case_1='7' case_2='3'"), "", NotChosen,
            "t is 3, which chose y");
        row(node("TryCatch", "<y/><x/><z/>"), "'y': 'F', 'z': 'R'", Failed, "y failed (at tick 1)");
        row(node("Delay", "<x/>", "delay_msec='500'"), "", Held,
            "Delay is still waiting, for another 0.47 s, until tick 31");
        row(node("AsyncSequence", "<w/><y/><z/><x/>"), "", Held, "AsyncSequence waits a tick after z");
        row(node("RunOnce", "<x/>"), "", Skipped, "RunOnce has had its one run");
        row(node("Fallback", "<y/><z/>", "name='x'"), "'y': 'F', 'z': 'RRF'", Failed, "y failed (at tick 1); z failed");
        row(node("LoopInt", when("n == 0", "x"), "queue='0;0;9' value='{n}'"), "", Failed, "n is 9, needs to be 0");
    }

    void whyNotHasAnAnswerOfEachKind() {
        QFETCH(QString, xml);
        QFETCH(QString, leaves);
        QFETCH(int, verdict);
        QFETCH(QString, expected);
        DryTree t(plain(xml), mocks(plain(leaves), "'t': [1, 2, 3]"));
        t.ticks(3);
        QCOMPARE(t.whyNot("x"), plain(expected));
        QCOMPARE(static_cast<int>(t.whyNotReason("x").verdict), verdict);
    }

    void whatIsRememberedIsShownWithItsOwnTick() {
        const std::string late = node("Sequence", "<wait/>" + when("t > 2", "Late"));
        DryTree t(node("Precondition", node("Parallel", late + "<x _while='t > 0'/>"), "if='t == 1' _skipIf='t > 1'"),
                  mocks("'wait': 'RRRS', 'x': 'R'", "'t': [1, 2, 3, 4, 5]"));
        t.ticks(40);
        QCOMPARE(t.why(), "x, since tick 1\n"
                          "  because  Precondition: t is 1, at most 1 (at tick 1)\n"
                          "  because  Precondition: t is 1 (at tick 1)\n"
                          "  because  wait: wait succeeded (at tick 4)\n"
                          "  because  Late: t is 4, above 2 (at tick 4)\n"
                          "  because  x: t is 5, above 0\n");
    }

    void aRepeatedBranchIsExplainedByItsLatestRound() {
        DryTree t(node("Repeat", node("Sequence", when("t > 0") + "<Sleep msec='50'/>"), "num_cycles='-1'"),
                  mocks("", "'t': [1, 2, 3, 4, 5]"));
        t.ticks(6);
        VERIFY_CONTAINS(t.why(), "When: t is 4, above 0 (at tick 4)");
    }

    void onlyChangesThatMatterAreListed() {
        const std::string shoot = node("ReactiveSequence", when("near", "Near") + when("armed", "Armed") + "<fire/>");
        DryTree t(node("ReactiveFallback", shoot + "<flee _skipIf='!near'/><walk/>"),
                  mocks("'flee': 'R', 'walk': 'R'", "'near': [false, true], 'armed': false"));
        t.ticks(5);
        QVERIFY2(t.why().ends_with("Changed at tick 2\n  flee  near went from false to true\n"), t.why().c_str());
        QCOMPARE(findLastRun(t.run.thought(), t.run.history(), t.tree().findNodes("walk").at(0)).tick, Tick(1));
        QCOMPARE(findLastRun(t.run.thought(), t.run.history(), t.tree().findNodes("fire").at(0)).text().text(),
                 "It has not run so far");
    }

    void aRecordingTellsWhenANodeLastRanAndWhatTextWasMade() {
        const Scratch scratch;
        const std::string count = script("n := n ? n + 1 : 1; name := 'a long name, number ' .. n");
        const std::string choice = node("Fallback", when("n == 100", "Once") + "<Sleep name='Rest' msec='0'/>");
        const std::string file = toUtf8(scratch.write("tree.xml", treeXml(node("Sequence", count + choice))));
        Simulation simulation(
            scenario(must(generateMap(game("survival"), {1}, {})), {&game("survival"), {1}, {{file}}}));
        const auto recording = std::make_shared<Recording>();
        Recorder recorder(recording, true);
        must(runToEnd(simulation, Tick(900), &recorder));

        const FramePtr frame = recording->frame(Tick(700));
        const Tree& tree = *frame->treeOf(AgentId(0));
        QCOMPARE(tree.lexicon.describe(frame->valueOf(AgentId(0), "name")).text(), "'a long name, number 700'");
        const std::array nodes{tree.findNodes("Once").at(0), tree.findNodes("Rest").at(0)};
        const auto upTo = [&](int tick) {
            return findLastRuns(*recording, tree, AgentId(0), nodes, {Tick(), Tick(tick)});
        };
        QCOMPARE(upTo(700)[0].tick, Tick(100));
        QCOMPARE(upTo(700)[1].tick, Tick(700));
        QCOMPARE(upTo(100)[1].tick, Tick(99));
        QVERIFY(!upTo(99)[0].tick);
    }
};

BOTSCOPE_SUITE(explanation, ExplanationTest)
#include "explanation_test.moc"
