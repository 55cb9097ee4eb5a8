#include "core/analysis/findings.h"
#include "core/tree_xml/tree_xml.h"
#include "tests/support/recorded.h"

using namespace botscope;
using namespace botscope::test;

namespace {

/// The survivor starts at (10, 50). A wall stands at x = 30, and (80, 80) lies in a closed box.
std::vector<Finding> findingsFor(const std::string& root, int seconds = 10, std::vector<RuleSetting> rules = {}) {
    Map map;
    map.add(Marker{ObjectKind::Spawn, {10, 50}});
    map.add(Marker{ObjectKind::Checkpoint, {90, 10}});
    map.add(Marker{ObjectKind::Checkpoint, {10, 10}});
    map.add(Marker{.kind = ObjectKind::Item, .at = {11.5, 49.5}, .item = ItemKind::Medkit});
    map.add(Polygon{{{30, 30}, {32, 30}, {32, 70}, {30, 70}}});
    map.add(Polygon{{{70, 70}, {90, 70}, {90, 90}, {70, 90}}, {{{72, 72}, {88, 72}, {88, 88}, {72, 88}}}});
    rules.insert(rules.end(), {{"enemies", 0}, {"enemy_growth", 0}});
    Diagnostics warnings;
    const auto tree = must(parseTreeXml(treeXml(root), "test.xml", warnings));
    auto found = findingsOf(
        *Recorded(scenario(map, {&game("survival"), {1}, {{.edited = tree}}, rules}), seconds * ticksPerSecond)
             .recording);
    std::erase_if(
        found, [](const Finding& one) { return one.kind == FindingKind::FrameSpike; }); // They depend on the machine.
    return found;
}

std::string kindsOf(const std::vector<Finding>& findings) {
    std::string kinds;
    for (const Finding& one : findings) {
        (kinds += kinds.empty() ? "" : " ") += findingNames[one.kind];
    }
    return kinds;
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStuckAgentsGoalIsThatOfTheActionThatIsNamed() {
        const std::vector<Finding> found = findingsFor(
            R"(<Fallback><Timeout msec="8000"><Seek name="First" target="80;50"/></Timeout><Seek name="Second" target="60;50"/></Fallback>)",
            12, {{"avoid_weight", 0}});
        QCOMPARE(kindsOf(found), "stuck");
        VERIFY_CONTAINS(found[0].text, "in Second, on the way to (60, 50)");
    }

    void cleanRunsHaveNone() {
        QCOMPARE(kindsOf(findingsFor(R"(<MoveTo target="{checkpoint}"/>)", 60)), "");
        QCOMPARE(kindsOf(findingsFor(R"(<Sequence><Sleep msec="6000"/><MoveTo target="50;50"/></Sequence>)", 20)), "");
        QCOMPARE(kindsOf(findingsFor(R"(<Sequence><MoveTo target="10;54"/><MoveTo target="10;50"/></Sequence>)", 30)),
                 "");
        QCOMPARE(kindsOf(findingsFor(R"(<MoveTo target="{checkpoint}"/>)", 30, {{"hunger_rate", 10}})), "");
    }

    void pushingAgainstAWallIsBeingStuck() {
        const auto found = findingsFor(R"(<Seek name="Charge" target="50;50"/>)", 12, {{"avoid_weight", 0}});
        QCOMPARE(kindsOf(found), "stuck");
        VERIFY_CONTAINS(found[0].text, "in Charge");
        VERIFY_NEAR(found[0].ticks.from.seconds(), 4, 0.4);
        QVERIFY(found[0].ticks.to == Tick(720) && found[0].agent == AgentId(0));
        QCOMPARE(kindsOf(findingsFor(R"(<Seek target="50;50"/>)", 12)), "stuck");
        QCOMPARE(kindsOf(findingsFor("<AlwaysFailure/>")), "stuck");
    }

    void aThresholdWithoutSlackDithers() {
        const auto found = findingsFor(R"(<ReactiveFallback>
            <ReactiveSequence><ScriptCondition code="checkpoint_distance &lt; 85"/><FleeFrom name="Back" threat="{checkpoint}" distance="200"/></ReactiveSequence>
            <Seek name="Forth" target="{checkpoint}"/></ReactiveFallback>)");
        const auto dithering = std::ranges::find(found, FindingKind::Dithering, &Finding::kind);
        QVERIFY(dithering != found.end());
        VERIFY_CONTAINS(dithering->text, "between Back and Forth");
    }

    void aGoalInAClosedBoxFailsAgainAndAgain() {
        const auto found = findingsFor(
            R"(<ReactiveFallback><MoveTo name="Loot" target="80;80"/><MoveTo target="{checkpoint}"/></ReactiveFallback>)",
            40);
        VERIFY_CONTAINS(kindsOf(found), "failing_path");
        VERIFY_CONTAINS(std::ranges::find(found, FindingKind::FailingPath, &Finding::kind)->text, "no path in Loot");
    }

    void starvingWithAMedkitIsFound() {
        const auto found =
            findingsFor(R"(<Sequence><ForceSuccess><PickUp/></ForceSuccess><Sleep msec="99000"/></Sequence>)", 30,
                        {{"hunger_rate", 10}});
        QCOMPARE(kindsOf(found), "unused_item");
        VERIFY_CONTAINS(found[0].text, "medkit");
        VERIFY_NEAR(found[0].ticks.from.seconds(), 21, 0.1);
    }

    void onlyTheTopOfABranchThatNeverRunsIsNamed() {
        const auto found = findingsFor(R"(<Fallback name="Live"><MoveTo target="{checkpoint}"/>
            <Sequence name="Spare"><Explore/></Sequence><Explore _skipIf="true"/></Fallback>)");
        QCOMPARE(kindsOf(found), "never_runs");
        QCOMPARE(plain(found[0].text), "Live/Spare never runs");
    }

    void aSpikeIsOneFindingAndASlowRunIsNone() {
        const Recorded run(generatedScenario("domination", 1), 0);
        const auto spikes = [&](double usual, double peak) {
            Detector detector;
            Frame frame = *run.recording->frame(Tick());
            for (int tick = 0; tick < 900; ++tick) {
                frame.tick = Tick(tick);
                frame.seconds = frame.tick.seconds();
                frame.timings = {tick == 500 || tick == 502 ? peak : usual};
                detector.see(frame);
            }
            return detector.findings();
        };
        QCOMPARE(kindsOf(spikes(100, 9000)), "");
        QCOMPARE(kindsOf(spikes(20'000, 25'000)), "");
        const auto found = spikes(100, 40'000);
        QCOMPARE(kindsOf(found), "frame_spike");
        QVERIFY((found[0].ticks == TickRange{Tick(500), Tick(502)}));
    }
};

BOTSCOPE_SUITE(findings, FindingsTest)
#include "findings_test.moc"
