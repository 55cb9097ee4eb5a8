#include "core/portability/differences.h"
#include "tests/core/behavior/library_cases.h"

using namespace botscope;
using namespace botscope::test;

class BuiltInTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCasesOfTheLibraryAndOfNav2AreReproduced() {
        for (const auto& [file, count] :
             {std::pair{"tree-semantics.jsonl", 300U}, {"tree-semantics-nav2.jsonl", 100U}}) {
            const std::vector<LibraryCase> cases = libraryCases(file);
            if (cases.empty()) {
                QSKIP("The shared data is absent.");
            }
            QVERIFY(cases.size() >= count);
            for (const LibraryCase& one : cases) {
                DryTree t(sourceOf(one.xml), one.mocks);
                QCOMPARE(one.name + ": " + t.ticks(one.ticks), one.name + ": " + one.expected);
                QCOMPARE(plain(findRunningDifferences(t.tree(), one.mocks)), "");
            }
        }
    }

    void eachNodeTicksAsSpecified_data() {
        QTest::addColumn<QString>("xml");
        QTest::addColumn<QString>("leaves");
        QTest::addColumn<QString>("blackboard");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const std::string& xml, const char* leaves, const char* blackboard,
                            const char* expected) {
            QTest::newRow(name) << QString::fromStdString(xml) << leaves << blackboard << expected;
        };
        const auto unless = [](const std::string& inner) { return node("ReactiveSequence", when("go") + inner); };
        const char* pause = "'go': [1, 0, 1]";
        row("async yields", node("AsyncSequence", "<x/><y/><z/>"), "'y': 'RRS'", "", "x R, y R, y z S");
        row("async fallback", node("AsyncFallback", "<x/><y/>"), "'x': 'F'", "", "x R, y S");
        row("memory outlasts a halt", unless(node("SequenceWithMemory", "<x/><y/>")), "'y': 'RRFS'", pause,
            "x R, F, y F, y S, x R");
        row("star rewinds on a halt only", unless(node("SequenceStar", "<x/><y/>")), "'y': 'RRFS'", pause,
            "x y R, !y F, x y F, y S");
        row("all run to their end", node("ParallelAll", "<x/><y/>"), "'x': 'F', 'y': 'RS'", "", "x y R, y F");
        row("skips count towards all", node("Parallel", "<x _skipIf='true'/><y/>"), "", "", "y S");
        row("if latches", node("IfThenElse", "<c/><x/><y/>"), "'c': 'SF', 'x': 'RS'", "", "c x R, x S, c y S");
        row("while does not", node("WhileDoElse", "<c/><x/><y/>"), "'c': 'SRF', 'x': 'R'", "", "c x R, c R, c !x y S");
        row("switch", node("Switch3", "<w/><x/><y/><z/>", "variable='{v}' case_1='a' case_2='2' case_3='0.3'"),
            "'w': 'R'", "'v': [null, 'a', '2.0', 0.30000001]", "z S, w R, !w x S, y S");
        row("catch", node("TryCatch", "<x/><y/><c/>"), "'x': 'SF', 'c': 'RRS'", "", "x y S, x c R, c F");
        row("catch on halt", unless(node("TryCatch", "<x/><c/>", "catch_on_halt='true'")), "'x': 'R', 'c': 'R'", pause,
            "x R, !x c !c F");
        row("no catch on halt", unless(node("TryCatch", "<x/><c/>")), "'x': 'R'", pause, "x R, !x F");
        row("pipeline ticks its first again", node("PipelineSequence", "<x/><y/>"), "'x': 'RSRF', 'y': 'R'", "",
            "x R, x y R, x y R, x !y F");
        row("recovery", node("RecoveryNode", "<x/><y/>", "number_of_retries='2'"), "'x': 'F'", "", "x y x y x F");
        row("failed recovery", node("RecoveryNode", "<x/><y/>"), "'x': 'F', 'y': 'RF'", "", "x y R, y F");
        row("round robin", node("RoundRobin", "<x/><y/>"), "", "", "x S, y F, x S");
        row("round robin wraps", node("RoundRobin", "<x/><y/>", "wrap_around='true'"), "", "", "x S, y S, x S");
        row("rate", node("PipelineSequence", node("RateController", "<x/>", "hz='20'") + "<y/>"), "'y': 'R'", "",
            "x y R, y R, y R, x y R");
        row("repeat", node("Repeat", "<x/>", "num_cycles='3'"), "'x': 'RS'", "", "x R, x x R, x S");
        row("no cycle", node("Repeat", "<x/>", "num_cycles='0'"), "", "", "S");
        row("retry", node("RetryUntilSuccessful", "<x/>", "num_attempts='{n}'"), "'x': 'F'", "'n': 2", "x R, x F");
        row("misspelt retry", node("RetryUntilSuccesful", "<x/>", "num_attempts='0'"), "", "", "F");
        row("delay", node("Delay", "<x/>", "delay_msec='33'"), "", "", "R, R, x S, R");
        row("no delay", node("Delay", "<x/>", "delay_msec='0'"), "", "", "R, x S");
        row("once", node("RunOnce", "<x/>"), "'x': 'RF'", "", "x R, x F, K");
        row("once, remembered", node("RunOnce", "<x/>", "then_skip='false'"), "'x': 'FS'", "", "x F, F");
        row("precondition latches", node("Precondition", "<x/>", "if='ok' else='SKIPPED'"), "'x': 'RS'", "'ok': [1, 0]",
            "x R, x S, K");
        row("a halt clears the latch", unless(node("Precondition", "<x/>", "if='ok'")), "'x': 'R'",
            "'go': [1, 0, 1], 'ok': [1, 0]", "x R, !x F, F");
        row("loop", node("LoopInt", "<x _skipIf='n == 2'/>", "queue='1;2;3' value='{n}' if_empty='FAILURE'"), "", "",
            "x R, R, x R, F, x R");
        row("loop over a key", node("LoopString", when("s != 'stop'"), "queue='{q}' value='{s}'"), "",
            "'q': 'go; stop; go'", "R, F");
        row("updates", node("SkipUnlessUpdated", "<x/>", "entry='k'"), "'x': 'SSRS'", "'k': [null, 1, 1, null]",
            "K, x S, x R, x S, K");
        row("waiting for one", node("WaitValueUpdate", "<x/>", "entry='{k}'"), "", "'k': [null, 1, null]", "R, x S, R");
        row("the same value is an update",
            node("Sequence", "<SetBlackboard output_key='k' value='1' _skipIf='!go'/><WasEntryUpdated entry='k'/>"), "",
            pause, "S, F, S");
        row("check", node("BlackboardCheckString", "<x/>", "value_A='{m}' value_B='on' return_on_mismatch='SUCCESS'"),
            "'x': 'R'", "'m': ['on', 'off']", "x R, !x S");
        row("the first precondition wins", "<x _while='0' _skipIf='a' _successIf='b' _failureIf='c'/>", "",
            "'a': 1, 'b': [1, 1, 0], 'c': [1, 0]", "F, S, K");
        row("while moves a sequence on", node("Sequence", "<x _while='go' _failureIf='!go'/><y/>"), "'x': 'R'", pause,
            "x R, !x y S");
        row("unknown controls", node("Recovery", node("Rate", "<x/>") + "<y/>"), "'x': 'RS', 'y': 'F'", "",
            "x R, x y F");
        row("a mocked control", node("Recovery", "<x/><y/>"), "'Recovery': 'F-'", "", "F, x y S");
        row("a name before a type", node("Sequence", "<x/><x name='n'/>", "name='n'"), "'x': 'S', 'n': 'F'", "",
            "x n F");
    }

    void eachNodeTicksAsSpecified() {
        QFETCH(QString, xml);
        QFETCH(QString, leaves);
        QFETCH(QString, blackboard);
        QFETCH(QString, expected);
        DryTree t(plain(xml), mocks(plain(leaves), plain(blackboard)));
        QCOMPARE(t.ticks(static_cast<int>(expected.count(',')) + 1), plain(expected));
    }

    void postScriptsRunInOrder() {
        const std::string hooks = R"( _onSuccess="log += 's'" _onFailure="log += 'f'" _onHalted="log += 'h'")"
                                  R"( _post="log += 'p'" _failureIf="t == 3" _skipIf="t == 4" _while="t != 6")";
        DryTree t("<x" + hooks + "/>", mocks("'x': 'SFSSR'", "'t': [1, 2, 3, 4, 5, 6], 'log': ['>', null]"));
        QCOMPARE(t.ticks(6), "x S, x F, F, K, x R, !x K");
        QCOMPARE(t["log"], "'>spfpfph'");
    }

    void keysAreSetAndCleared() {
        DryTree t(node("Sequence",
                       "<SetBlackboard output_key='a' value='5'/><SetBlackboard output_key='{b}' value='{a}'/>"
                       "<SetBlackboard output_key='c' value='hi'/><UnsetBlackboard key='a'/>"));
        QCOMPARE(t.ticks(1), "S");
        QCOMPARE(t["a"] + t["b"] + t["c"], "not set5'hi'");
    }

    void subtreesTakeDefaultsAndMayChangeTheirConstants() {
        const std::string more = node("BehaviorTree", script("n += step; out := n"), "ID='Count'") +
                                 "<TreeNodesModel><SubTree ID='Count'><input_port name='n'/><input_port name='step' "
                                 "default='2'/><output_port name='out' default='{total}'/></SubTree></TreeNodesModel>";
        DryTree t("<SubTree ID='Count' n='10'/>", {}, more);
        QCOMPARE(t.ticks(3), "S, S, S");
        QCOMPARE(t["total"], "16");
        VERIFY_CONTAINS(MockedTree::compile(treeXml("<SubTree ID='Count'/>", more)), "Count needs the port \"n\"");

        DryTree shared("<SubTree ID='Count' _autoremap='true'/>", mocks("", "'n': [1, null], 'step': 5"), more);
        shared.ticks(2);
        QCOMPARE(shared["out"], "11");
    }

    void aKeyIsPassedDownThroughSeveralSubtrees() {
        DryTree t("<SubTree ID='A' p='{k}' off='false' _while='!k'/>", {},
                  node("BehaviorTree", "<SubTree ID='B' q='{p}' off='{=}'/>", "ID='A'") +
                      node("BehaviorTree", "<Script code='q := 7; _own := @k + 1' _skipIf='off'/>", "ID='B'"));
        QCOMPARE(t.ticks(2), "S, K");
        QCOMPARE(t["k"] + t["A/B/_own"], "78");
    }

    void format3RepeatsInsideOneTickButNeverWithoutEnd() {
        const auto format3 = [](const std::string& root) {
            return sourceOf("<root BTCPP_format='3'><BehaviorTree ID='Main'>" + root + "</BehaviorTree></root>");
        };
        QCOMPARE(DryTree(format3(node("Repeat", "<x/>", "num_cycles='3'")), {}).ticks(1), "x x x S");
        std::string nested = "<AlwaysSuccess/>";
        for (int i = 0; i < 200; ++i) {
            nested = node("Repeat", nested, i == 199 ? "num_cycles='-1'" : "num_cycles='9'");
        }
        DryTree t(format3(nested), {});
        QCOMPARE(t.ticks(3), "R, R, R");
        QVERIFY(t.run.thought().steps.size() < 50'000);
    }

    void whatTheLibraryThrowsIsADiagnostic() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {node("IfThenElse", "<x _skipIf='1'/><y/>"), "cannot choose, since its condition was skipped"},
            {node("Parallel", "<x/>", "success_count='2'"), "success_count of Parallel is 2, more than"},
            {node("Parallel", "<x/>", "success_count='{n}'"), "cannot use the value of a port: n is 4"},
            {node("Repeat", "<x/>", "num_cycles='{m}'"), "m is not set"},
            {node("Switch2", "<x/><y/>"), "Switch2 needs at least 3 children"},
            {node("WhileDoElse", "<x/><x/><x/><x/>"), "may have 3 children at most"},
            {node("LoopInt", "<x/>", "queue='1;two'"), "cannot take the item \"two\""},
            {script("m = 1"), "m is not set, and only := creates a key"}};
        for (const auto& [xml, expected] : cases) {
            DryTree t(xml, mocks("", "'n': 4"));
            QCOMPARE(t.ticks(1), "F");
            std::set<NodeId> told;
            VERIFY_CONTAINS(plain(t.run.warnings()) + plain(t.run.faults(told)), expected);
            VERIFY_CONTAINS(t.why(), expected);
        }
    }

    void textsThatScriptsMakeCanBeComparedAndRead() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"'box_' .. n + 1", "not set"},
            {"'box_' .. (n + 1)", "'box_5'"},
            {"1..2.5", "'12.5'"},
            {"'é' .. n .. true", "'é4true'"},
            {"'the number of boxes: ' .. n .. ' and no more' .. '!'", "'the number of boxes: 4 and no more!'"},
            {"'hi' + 'de' == 'hide'", "true"},
            {"'x' .. ('y' .. n) == ('x' .. 'y') .. n", "true"},
            {"1/3 .. 1/3", "a text too long to show"},
            {"1/3 .. 'a' .. 'b' == 1/3 .. 'ab'", "true"},
            {"n .. '' == 4 && 'abc' < 'abd'", "true"},
            {"0.1 + 0.2 == 0.3", "true"},
            {"n > 1 ? (p := 2) : (p := 3); out += p", "4"}};
        for (const auto& [code, expected] : cases) {
            DryTree t(script("out := " + code), mocks("", "'n': 4"));
            t.ticks(1);
            const std::string gives = code + " gives ";
            QCOMPARE(gives + t["out"], gives + expected);
        }
    }

    void aMadeTextIsAFunctionOfItsLetters() {
        Lexicon lexicon;
        const std::vector<std::string> parts{"a", "7", "é", "known part", "another known part", ""};
        std::ranges::for_each(parts, [&](const std::string& part) { lexicon.add(part); });
        Random random({1}, "texts");
        for (int round = 0; round < 500; ++round) {
            std::string letters;
            Value joined = Value::text("");
            const int count = random.integer(1, 12);
            for (int i = 0; i < count; ++i) {
                const std::string& part = parts[random.below(parts.size())];
                letters += part;
                joined = lexicon.join(joined, Value::text(part));
            }
            QVERIFY(joined == lexicon.make(letters) && std::isfinite(joined.x) && std::isfinite(joined.y));
            QCOMPARE(lexicon.spell(joined).value_or(count > 5 ? letters : "lost"), letters);
        }
        Lexicon reloaded;
        const Value literal = reloaded.add("a7");
        QVERIFY(reloaded.adopt(lexicon.make("a7"), lexicon) == literal);
    }

    void aNodeKnowsTheKeysThatItUses() {
        const DryTree t(
            node("Sequence", "<SetBlackboard value='{a}' output_key='b' _skipIf=' true' _post='c := a; d += 1'/>"));
        const auto slot = [&](const char* key) { return t.tree().findKey(key); };
        const std::vector<KeyUse> expected{
            {slot("a"), true, false}, {slot("b"), false, true}, {slot("c"), false, true}, {slot("d"), true, true}};
        QVERIFY(std::ranges::equal(t.tree().keysUsedBy(NodeId(1)), expected));
        QVERIFY(t.tree().isSwitchedOff(NodeId(1)) && !t.tree().isSwitchedOff(Tree::root));
    }

    void mocksAreWrittenAsTheyAreRead() {
        const Mocks given = mocks("'Tür \\' auf': 'srF-'", "'a': [1.5, true, null, 'x'], 'b': 2");
        QCOMPARE(given.leaves.begin()->second, "SRF-");
        Diagnostics warnings;
        QVERIFY(must(parseMocks(formatMocks(given), warnings)) == given);
        QVERIFY(must(parseMocks(formatMocks({}), warnings)) == Mocks());
        VERIFY_CONTAINS(parseMocks(R"({"leaves": {"x": "SX"}})", warnings),
                        "leaf \"x\": it needs a text with one letter");
        VERIFY_CONTAINS(parseMocks(R"({"blackboard": {"k": [1, {}]}})", warnings), "key \"k\": value 2 must be");
        VERIFY_CONTAINS(parseMocks(R"({"x": "S"})", warnings), "mocks are an object with \"leaves\"");
        VERIFY_CONTAINS(DryTree("<Open/>", mocks("'Opne': 'F'")).run.warnings(),
                        "names no node; did you mean \"Open\"?");
    }
};

BOTSCOPE_SUITE(built_in, BuiltInTest)
#include "built_in_test.moc"
