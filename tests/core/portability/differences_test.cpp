// Botscope never differs from BehaviorTree.CPP in silence, and does not cry wolf.
#include "core/portability/differences.h"
#include "tests/core/behavior/library_cases.h"

using namespace botscope;
using namespace botscope::test;

class DifferencesTest : public QObject {
    Q_OBJECT

    static std::string warningsOf(const std::string& xml, const GameType* game = nullptr) {
        Diagnostics all = checkTree(sourceOf(xml), game);
        std::erase_if(all, [](const Diagnostic& one) { return !one.cause.text().starts_with("BehaviorTree.CPP"); });
        return plain(all);
    }

private Q_SLOTS:
    void eachKnownDifferenceIsGoneOrWarnedOf() {
        const std::vector<LibraryCase> cases = libraryCases("tree-differences.jsonl");
        if (cases.empty()) {
            QSKIP("The shared data is absent.");
        }
        for (const LibraryCase& one : cases) {
            const bool isSame = DryTree(sourceOf(one.xml), one.mocks).ticks(one.ticks) == one.expected;
            QVERIFY2(isSame || warningsOf(one.xml).contains("test.xml: line "), one.name.c_str());
        }
    }

    void aDifferenceIsToldAtItsNode() {
        const std::string text = "<SetBlackboard output_key='n' value='3'/>\n";
        const std::vector<std::pair<std::string, std::string>> expected{
            {script("a := 1") + "\n" + script("a = a / 2"), "a began as a whole number"},
            {script("a := 1.0") + "\n" + script("b := 'wp' .. a"), "six decimals"},
            {script("a := 2") + "\n" + when("a"), "only 0 and 1"},
            {script("a := 0") + "\n" + when("a / 0 &lt; 1"), "0 / 0"},
            {script("a := 0") + "\n" + when("false &amp;&amp; (a := 1)"), "both sides"},
            {"<Work/>\n" + when("True"), "write true"},
            {text + script("n += 1"), "what is a text there"},
            {text + script("n := 'x'"), "once SetBlackboard has written it"},
            {"<Work/>\n<Sleep msec='1.5'/>", "whole numbers only"},
            {"<Work/>\n<LoopInt queue='1;2' value='v'><Work/></LoopInt>", "value needs a key in braces"},
            {"<Work/>\n<Inverter note='x'><Work/></Inverter>", "has no port"},
            {"<Work/>\n<Work _skipIf=''/>", "_skipIf is empty"}};
        for (const auto& [nodes, words] : expected) {
            const std::string warnings = warningsOf(treeXml(node("Sequence", nodes)));
            VERIFY_CONTAINS(warnings, words);
            VERIFY_CONTAINS(warnings, "test.xml: line 4");
        }
    }

    void anOrdinaryTreeGetsNoWarning() {
        const std::string nodes = script("n := 0; speed := 1.5; goal := 'dock'") + "<Locate pose='{at}'/>" +
                                  when("n &lt; 3 &amp;&amp; goal == 'dock' &amp;&amp; battery > 20") +
                                  "<Repeat num_cycles='2'><Work _onSuccess='n += 1; speed *= 2'/></Repeat>";
        QCOMPARE(warningsOf(treeXml(node("Sequence", nodes))), "");
        for (const GameType* game : games()) {
            for (const ShippedFile& file : shippedTrees(*game)) {
                QCOMPARE(warningsOf(std::string(file.text), game), "");
            }
        }
    }

    void wordsOfLogicAreNoStatements() {
        for (const char* code : {"a or b", "a AND (b)", "not a"}) {
            QVERIFY2(hasErrors(checkTree(sourceOf(treeXml(when(code))), nullptr)), code);
        }
    }

    void whatTheLibraryParsesIsParsed() {
        DryTree t(node("Sequence", script("a := 1\n b := 2;;") + script("a > 0 ? c := 3 : 0") +
                                       "<SubTree ID='Run' text='@d := @b + @c'/>"),
                  {}, "<BehaviorTree ID='Run'><Script code='{text}'/></BehaviorTree>");
        QCOMPARE(t.ticks(1), "S");
        QCOMPARE(t["d"], "5");
    }
};

BOTSCOPE_SUITE(differences, DifferencesTest)
#include "differences_test.moc"
