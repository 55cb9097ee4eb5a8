// Script functions and their types, Cooldown, state machines and utility, in dry runs.
#include "tests/core/behavior/dry_tree.h"

using namespace botscope;
using namespace botscope::test;

namespace {

std::string valueOf(const std::string& expression) {
    DryTree tree(script("result := " + expression));
    tree.ticks(1);
    return tree["result"];
}

std::string problemsOf(const std::string& root) {
    return plain(checkTree(sourceOf(treeXml(root)), &game("domination")));
}

std::string state(const std::string& name, const std::string& children) {
    return node("State", children, "name='" + name + "'");
}

std::string transition(const std::string& to, const std::string& attributes) {
    return "<Transition to='" + to + "' " + attributes + "/>";
}

std::string option(const std::string& name, const std::string& score, const std::string& child) {
    return node("Option", child, "name='" + name + "' score='" + score + "'");
}

const std::string bot = node("StateMachine",
                             transition("Reload", "if='ammo == 0'") +
                                 state("Capture", transition("Attack", "if='range &lt;= 40'") + "<capture/>") +
                                 state("Attack", transition("Capture", "on='failure'") + "<fight/>") +
                                 state("Reload", transition("Capture", "on='success'") + "<resupply/>"),
                             "name='Bot'");

std::string needs(const std::string& keep) {
    return node("Utility", option("Eat", "1 - energy / 10", "<eat/>") + option("Hide", "danger", "<hide/>"),
                "name='Needs' keep='" + keep + "'");
}

} // namespace

class ExtensionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void functionsAndPointsGiveTheirValues() {
        const std::map<std::string, std::string> expected{{"point(1, 2) + point(3, 4) * 2", "(7, 10)"},
                                                          {"-(point(4, 2) - point(2, 2)) / 2", "(-1, 0)"},
                                                          {"point(3, 4).x - point(3, 4).y", "-1"},
                                                          {"distance(point(1, 1), point(4, 5))", "5"},
                                                          {"length(point(-3, 4))", "5"},
                                                          {"direction(point(1, 1), point(1, 9))", "(0, 1)"},
                                                          {"angle(point(0, 2))", "90"},
                                                          {"min(3, 2) + max(3, 2) * 10", "32"},
                                                          {"abs(-2) + sqrt(9) + floor(1.7)", "6"},
                                                          {"clamp(7, 0, 1) + clamp(-7, 0, 1)", "1"},
                                                          {"lerp(10, 20, 0.25)", "12.5"},
                                                          {"lerp(point(0, 0), point(4, 8), 0.5)", "(2, 4)"}};
        for (const auto& [expression, value] : expected) {
            QVERIFY2(valueOf(expression) == value, expression.c_str());
        }
    }

    void timeIsInSeconds() {
        DryTree tree(script("now := time"));
        tree.ticks(90);
        QCOMPARE(tree["now"], "1.5");
    }

    void typesThatCannotWorkAreErrors() {
        const std::map<std::string, std::string> expected{
            {"position - enemy > 3", "position - enemy is a point, which is neither above nor below anything"},
            {"position + 1 == enemy", "only a point can be added to a point"},
            {"health.x > 1", "only a point has .x and .y"},
            {"distance(position, health) > 1", "health is a number, but distance(a, b) needs a point there"},
            {"gap := enemy - position; gap > 3", "gap is a point"},
            {"distanse(position, enemy) > 1", "distance"},
            {"distance(it, enemy) > 1", "it"}};
        for (const auto& [code, complaint] : expected) {
            VERIFY_CONTAINS(problemsOf(when(code)), complaint);
        }
        QCOMPARE(problemsOf(when("length(position - enemy) > 3")), "");
        VERIFY_CONTAINS(problemsOf("<Choose among='point' score='it - position' found='{goal}'/>"),
                        "is a point, but a number is needed here");
    }

    void aTreesOwnNamesWinOverNewOnes() {
        DryTree keys(script("time := 7; min := 2; distance := time * min; it := distance + 1"));
        keys.ticks(3);
        QCOMPARE(keys["it"], "15");
        const std::string model = "<TreeNodesModel><Action ID='Cooldown'/><Action ID='State'/></TreeNodesModel>";
        QCOMPARE(DryTree("<Sequence><Cooldown/><State/></Sequence>", mocks("'State': 'F'"), model).ticks(1),
                 "Cooldown State F");
    }

    void aCooldownHoldsItsChildBack() {
        const auto cooling = [](const std::string& ports, const std::string& results) {
            return DryTree(node("Cooldown", "<x/>", "name='Rest' msec='50' " + ports), mocks("'x': '" + results + "'"));
        };
        QCOMPARE(cooling("", "S").ticks(5), "x S, F, F, x S, F");
        QCOMPARE(cooling("", "FRS").ticks(4), "x F, x R, x S, F");
        QCOMPARE(cooling("after='failure' else='SUCCESS'", "SF").ticks(5), "x S, x F, S, S, x F");
        DryTree resting = cooling("", "S");
        resting.ticks(2);
        VERIFY_CONTAINS(resting.whyNot("x"), "tick 4");
    }

    void anIfTransitionHaltsTheOldStateAndRunsTheNewOneAtOnce() {
        DryTree tree(bot, mocks("'capture': 'R', 'fight': 'R', 'resupply': 'R'",
                                "'ammo': [5, 5, 5, 0], 'range': [90, 38.2, 50, 10]"));
        QCOMPARE(tree.ticks(3), "capture R, !capture fight R, fight R");
        VERIFY_CONTAINS(tree.why(), "In Attack since tick 2, from Capture: range was 38.2, at most 40");
        QCOMPARE(tree.ticks(2), "!fight resupply R, resupply R");
        VERIFY_CONTAINS(tree.why(), "In Reload since tick 4, from Attack");
    }

    void theMachinesOwnTransitionsComeFirst() {
        QCOMPARE(DryTree(bot, mocks("'resupply': 'R'", "'ammo': 0, 'range': 1")).ticks(1), "resupply R");
    }

    void anOnTransitionTakesEffectInTheNextTickAndOtherwiseTheWorkStartsAgain() {
        DryTree tree(bot, mocks("'capture': 'R', 'fight': 'SRF'", "'ammo': 5, 'range': [1, 1, 1, 90]"));
        QCOMPARE(tree.ticks(4), "fight R, fight R, fight R, capture R");
        VERIFY_CONTAINS(tree.why(), "In Capture since tick 4, from Attack: fight failed");
    }

    void transitionsInACircleTakeOneStepATick() {
        const std::string circle = node("StateMachine", state("A", transition("B", "if='true'") + "<a/>") +
                                                            state("B", transition("A", "if='true'") + "<b/>"));
        QCOMPARE(DryTree(circle).ticks(3), "b R, a R, b R");
    }

    void anInnerMachineStartsAfreshWhenItsStateIsEnteredAgain() {
        const std::string inner = node(
            "StateMachine", state("A", transition("B", "on='success'") + "<a/>") + state("B", "<b/>"), "name='Inner'");
        DryTree tree(node("StateMachine", state("In", transition("Out", "if='away'") + inner) +
                                              state("Out", transition("In", "if='!away'") + "<out/>")),
                     mocks("'b': 'R'", "'away': [0, 0, 1, 0]"));
        QCOMPARE(tree.ticks(5), "a R, b R, !b out R, a R, b R");
        VERIFY_CONTAINS(tree.why(), "In In since tick 4");
        VERIFY_CONTAINS(tree.why(), "In B since tick 5, from A");
    }

    void whyNotAStateGivesTheGuardOrTheWayThere() {
        DryTree tree(bot, mocks("'capture': 'R', 'resupply': 'R'", "'ammo': [5, 0], 'range': 52"));
        tree.ticks(1);
        VERIFY_CONTAINS(tree.whyNot("Attack"), "it stays in Capture: range is 52, needs to be at most 40");
        VERIFY_CONTAINS(tree.whyNot("fight"), "range is 52");
        tree.ticks(1);
        VERIFY_CONTAINS(
            tree.whyNot("Attack"),
            "no transition leads there from Reload; the shortest way is to Capture (on success), to Attack");
    }

    void aMachineThatCannotWorkIsRefused() {
        const std::string idle = state("Idle", "<AlwaysSuccess/>");
        const std::map<std::string, std::string> expected{
            {transition("Idel", "if='true'") + idle, R"(Bot has no state "Idel"; did you mean "Idle"?)"},
            {transition("Idle", "") + idle, R"(a Transition needs "if", "on" or both)"},
            {idle + idle, R"(Bot has two states named "Idle")"},
            {idle + "<Fire/>", "put it into a State"},
            {state("Busy", "<Fire/><Fire/>"), "may have one child besides its transitions"},
            {transition("Idle", "if='true'"), "at least one State"}};
        for (const auto& [children, complaint] : expected) {
            VERIFY_CONTAINS(problemsOf(node("StateMachine", children, "name='Bot'")), complaint);
        }
        VERIFY_CONTAINS(problemsOf(idle), "State must stand directly under a StateMachine");
        VERIFY_CONTAINS(problemsOf("<Utility><Fire/></Utility>"), "Option");
    }

    void aUtilityTriesItsOptionsFromTheHighestDown() {
        DryTree tree(needs("0"),
                     mocks("'eat': 'RRF', 'hide': 'R'", "'energy': [9, 2, 2, 10], 'danger': [0.5, 0.5, 0.5, 0]"));
        QCOMPARE(tree.ticks(3), "hide R, eat !hide R, eat hide R");
        VERIFY_CONTAINS(tree.why(), "it scores 0.8, but cannot run");
        QCOMPARE(tree.ticks(1), "!hide F");
        VERIFY_CONTAINS(tree.whyNot("Eat"), "Eat is ruled out: its score is 0 (energy is 10)");
    }

    void keepFavoursTheRunningOptionButRevivesNone() {
        const auto running =
            mocks("'eat': 'R', 'hide': 'R'", "'energy': [9, 4.5, 3, 10], 'danger': [0.5, 0.5, 0.5, 0.01]");
        QCOMPARE(DryTree(needs("0.1"), running).ticks(4), "hide R, hide R, eat !hide R, hide !eat R");
    }

    void whyNotAnOptionGivesTheMarginAndWhereItWouldWin() {
        DryTree tree(needs("0"), mocks("'eat': 'R', 'hide': 'R'", "'energy': 6.5, 'danger': 0.5"));
        tree.ticks(1);
        QCOMPARE(tree.whyNot("Eat"), "Eat lost by 0.15: it scores 0.35, and Hide 0.5; it would win at energy 5");
        QCOMPARE(tree["score(Eat)"], "0.35");
    }

    void onlyWhatDecidedAScoreIsNamed() {
        const std::string dodge = "age &lt; 5 ? 1 - distance(here, there) / 10 : 0";
        DryTree tree(node("Utility", option("Dodge", dodge, "<dodge/>") + option("Walk", "0.5", "<walk/>")),
                     mocks("'dodge': 'R', 'walk': 'R'",
                           "'age': [1, 2, 3, 7], 'here': [[0, 0]], 'there': [[1, 0], [6, 0], [12, 0]]"));
        tree.ticks(2);
        VERIFY_CONTAINS(tree.why(), "score(Dodge) went from 0.9 to 0.4, there went from (1, 0) to (6, 0)\n");
        QVERIFY(!tree.why().contains("age"));
        tree.ticks(1);
        VERIFY_CONTAINS(tree.whyNot("Dodge"), "its score is -0.2 (distance(here, there) is 12)");
        tree.ticks(1);
        VERIFY_CONTAINS(tree.whyNot("Dodge"), "its score is 0 (age is 7, needs to be below 5: 2 too high)");
    }

    void aCheckSaysWhenItHadToGuessTheGame() {
        const auto source = sourceOf(treeXml("<Choose among='point' score='it.health' found='{goal}'/>"));
        VERIFY_CONTAINS(checkTree(source, nullptr), "fits another game as well");
    }

    void aScoreThatIsNoNumberRulesItsOptionOutAndIsTold() {
        DryTree tree(needs("0"), mocks("'hide': 'R'", "'danger': 0.5"));
        QCOMPARE(tree.ticks(1), "hide R");
        VERIFY_CONTAINS(tree.why(), "the score of Eat is not a number: 1 - energy / 10, where energy is not set");
    }
};

BOTSCOPE_SUITE(extensions, ExtensionsTest)
#include "extensions_test.moc"
