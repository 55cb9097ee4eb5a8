#include "tests/core/behavior/mocked_tree.h"

using namespace botscope;
using namespace botscope::test;

class RuntimeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSequenceResumesAndRewinds() {
        MockedTree t(node("Sequence", work("x") + work("y")));
        t.results["x"] = 'S';
        QCOMPARE(t.tick(), "x y R");
        QCOMPARE(t.tick(), "y R");
        t.results["y"] = 'F';
        QCOMPARE(t.tick(), "y F");
        QCOMPARE(t.tick(), "x y F");
    }

    void aFallbackDoesNotRetryWhatFailed() {
        MockedTree t(node("Fallback", work("x") + work("y")));
        t.results["x"] = 'F';
        QCOMPARE(t.tick(), "x y R");
        t.results = {{"x", 'S'}, {"y", 'S'}};
        QCOMPARE(t.tick(), "y S");
    }

    void theNewBranchStartsBeforeTheOldIsHalted() {
        MockedTree t(node("ReactiveFallback", work("x") + node("Sequence", work("y") + work("z"))));
        t.results = {{"x", 'F'}, {"y", 'S'}};
        QCOMPARE(t.tick(), "x y z R");
        t.results["x"] = 'R';
        QCOMPARE(t.tick(), "x !z R");
        t.results["x"] = 'F';
        QCOMPARE(t.tick(), "x y z R");
    }

    void aReactiveSequenceHaltsWhenItsConditionFails() {
        MockedTree t(node("ReactiveSequence", when("a > 0") + work("x")));
        t.set("a", 1);
        QCOMPARE(t.tick(), "x R");
        t.set("a", 0);
        QCOMPARE(t.tick(), "!x F");
    }

    void aParallelCountsAfterEachChild() {
        MockedTree t(node("Parallel", work("x") + work("y") + work("z"), "success_count='2'"));
        t.results["x"] = 'S';
        QCOMPARE(t.tick(), "x y z R");
        t.results["y"] = 'S';
        QCOMPARE(t.tick(), "y !z S");
        t.results["x"] = 'F';
        QCOMPARE(t.tick(), "x F");
    }

    void decoratorsMapResults() {
        const std::map<std::string, std::string> expected{
            {"Inverter", "FSR"}, {"ForceSuccess", "SSR"}, {"ForceFailure", "FFR"}, {"KeepRunningUntilFailure", "RFR"}};
        for (const auto& [type, statuses] : expected) {
            MockedTree t(node(type, work("x")));
            for (std::size_t i = 0; i < 3; ++i) {
                t.results["x"] = "SFR"[i];
                QCOMPARE(t.tick().back(), statuses[i]);
            }
        }
    }

    void timersCountSimulatedTime() {
        MockedTree t(node("Sequence", "<Sleep msec='50'/>" + node("Timeout", work("x"), "msec='34'")));
        for (const char* expected : {"R", "R", "R", "x R", "x R", "!x F"}) {
            QCOMPARE(t.tick(), expected);
        }
    }

    void subtreesHaveTheirOwnKeys() {
        MockedTree t(node("Sequence", "<Script code='n := 1; out := 0'/><SubTree ID='Add' name='One' by='5' "
                                      "sum='{out}'/><Add name='Two' by='{limit}' sum='{out}'/>"),
                     "<BehaviorTree ID='Add'><Script code='n := by; sum += n + @n'/></BehaviorTree>");
        QCOMPARE(t.tick(), "S");
        QCOMPARE(t["out"].x, 13);
        QCOMPARE(t["n"].x, 1);
        QCOMPARE(t["Two/n"].x, 6);
    }

    void scriptsFollowTheLanguagesPrecedence() {
        const std::map<std::string, double> cases{
            {"1 + 2 * 3", 7},         {"(1 + 2) * 3", 9}, {"10 - 4 - 3", 3}, {"-a * 2", -6},
            {"6 & 3 == 2", 1},        {"1 | 6 & 3", 3},   {"1 < a < 2", 0},  {"1 < a < 4", 1},
            {"a > 2 ? 0x10 : 5", 16}, {"!a || false", 0}, {"~0", -1},        {"'hide' == 'hide' && 'x' != 'y'", 1},
            {"b < 1 || b >= 1", 0},   {"limit / 4", 1.5}};
        for (const auto& [code, expected] : cases) {
            MockedTree t("<Script code=\"out := " + code + "\"/>");
            t.set("a", 3);
            t.tick();
            QVERIFY2(t["out"].isNumeric() && t["out"].x == expected, code.c_str());
        }
    }

    void faultsNameTheFileTheLineAndTheCause() {
        const std::map<std::string, std::string> cases{
            {when("a >"),
             "test.xml: line 3, column 39: at character 4 of \"a >\": a name, a number or a text was expected"},
            {when("limmit > 1"),
             "line 3: \"limmit\" is no sense or rule, and no node writes it; did you mean \"limit\"?"},
            {"<Script code='a := 1'/>", "\"a\" is a sense or a constant"},
            {"<Wrok/>", "the node \"Wrok\" is not known; did you mean \"Work\"?"},
            {"<Work/>", "Work needs the port \"id\""},
            {"<Work id='x' idd='y'/>", "has no port \"idd\""},
            {"<Sleep msec='soon'/>", "\"soon\" is not a number"},
            {"<Inverter/>", "Inverter needs exactly one child"},
            {"<SubTree ID='Main'/>", "the subtree \"Main\" calls itself"},
            {"<Work id='x'\n _skipIf='a &lt; 1 ) '/>", "line 4, column 20: at character 7"},
            {"<Script code='n += 1'/>", "\"n\" is changed but never created"},
            {"<Sequence>", "line 4, column 1: this is not valid XML"},
            {when(std::string(200, '(') + "1"), "nested 64 deep at most"}};
        for (const auto& [xml, expected] : cases) {
            VERIFY_CONTAINS(MockedTree::compile(treeXml(xml)), expected);
        }
    }

    void hugeExpansionsAreRefused() {
        std::string trees = "<BehaviorTree ID='T40'><AlwaysSuccess/></BehaviorTree>";
        for (int i = 0; i < 40; ++i) {
            const std::string call = "<SubTree ID='T" + std::to_string(i + 1) + "'/>";
            trees += node("BehaviorTree", node("Sequence", call + call), "ID='T" + std::to_string(i) + "'");
        }
        VERIFY_CONTAINS(MockedTree::compile(treeXml("<SubTree ID='T0'/>", trees)), "50000 nodes at most");
        std::string sum = "1";
        for (int i = 0; i < 400; ++i) {
            sum += "+1";
        }
        trees.replace(trees.find("<AlwaysSuccess/>"), std::string_view("<AlwaysSuccess/>").size(), when(sum));
        VERIFY_CONTAINS(MockedTree::compile(treeXml("<SubTree ID='T0'/>", trees)), "500000 terms in its scripts");
        std::string deep = work("x");
        for (int i = 0; i < 300; ++i) {
            deep = node("Inverter", deep);
        }
        VERIFY_CONTAINS(MockedTree::compile(treeXml(deep)), "256 nodes deep at most");
    }
};

BOTSCOPE_SUITE(runtime, RuntimeTest)
#include "runtime_test.moc"
