#include "tests/core/behavior/mocked_tree.h"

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
                          "  because  Enemy in view: b is 9.2\n"
                          "Passed over\n"
                          "  Eat  a is 7.4, needs to be at most 6\n");
        QCOMPARE(t.whyNot("Search house"), "it was halted: Evade has a higher priority");

        t.set("b", infinity);
        for (int i = 0; i < 30; ++i) {
            t.tick();
        }
        VERIFY_CONTAINS(t.why(), "Enemy in view: b is 9.2 (at tick 2)");
    }

    void itPicksTheComparisonThatDecided() {
        const std::map<std::string, std::string> cases{
            {"a > 0 && b > 5", "b is 2, needs to be above 5"},
            {"a > 9 || b == 0", "a is 3, needs to be above 9; or b is 2, needs to be 0"},
            {"!(a < 4)", "a is 3, needs to be at least 4"},
            {"5 <= a", "a is 3, needs to be at least 5"},
            {"a + b > limit", "a + b is 5, needs to be above 6 (limit)"},
            {"a > 3.001", "a is 3, needs to be above 3.001"},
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
        QCOMPARE(t.whyNot("When"), "n is 1, needs to be above 5");
    }

    void aFailedActionGivesItsOwnReason() {
        MockedTree t(node("Sequence", work("Open") + work("Enter")));
        t.tick();
        QCOMPARE(t.whyNot("Enter"), "Open comes first and is still running");
        t.results["Open"] = 'F';
        t.tick();
        QCOMPARE(t.whyNot("Enter"), "Open gave up");
        VERIFY_CONTAINS(t.why(), "No action, since tick 2\nPassed over\n  Sequence  Open gave up");
    }
};

BOTSCOPE_SUITE(explanation, ExplanationTest)
#include "explanation_test.moc"
