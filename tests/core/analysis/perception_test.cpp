#include "core/analysis/search.h"
#include "tests/support/arena.h"

using namespace botscope;
using namespace botscope::test;

namespace {

SightReport sightAt(const Recorded& run, int tick, std::size_t entity) {
    return explainSight(*run.recording, run.recording->frame(Tick(tick)), AgentId(0), EntityId(entity));
}

} // namespace

class PerceptionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachObstacleToSightComesWithItsMargin() {
        Arena arena({{80, 72}}, {{80, 42}, {10, 72}, {120, 72}});
        arena.options.rules = {{"sight_range", 60}};
        const Recorded run(arena.with(standStill), 2);
        QCOMPARE(sightAt(run, 2, 1).text().text(),
                 "It sees Blue 1: it is 30 m away, 30 m within the range of 60, and no wall is in the way");
        QCOMPARE(sightAt(run, 2, 2).text().text(),
                 "It does not see Blue 2: it is too far: 70 m away, 10 m beyond the range of 60");
        const SightReport hidden = sightAt(run, 2, 3);
        VERIFY_CONTAINS(hidden.text(), "it is behind a wall of Shed, and would be clear of walls 8");
        QCOMPARE(hidden.reach, Vec2({90, 72}));
        QCOMPARE(hidden.wall->from.x, 90);
        QCOMPARE(hidden.wall->to.x, 90);
    }

    void breakingOffNamesTheWall() {
        Arena arena({{100, 50}}, {{125, 65}});
        const Recorded run(
            arena.with("<ReactiveFallback><Aim accuracy='2'/><Sleep name='Wait' msec='99999'/></ReactiveFallback>",
                       "<Sequence><MoveTo target='112;95'/>" + standStill + "</Sequence>"),
            900);
        const int lost = must(findMatches(*run.recording, {"running(Wait)", AgentId(0)})).all.at(0).ticks.from.value;
        QVERIFY(lost > 30);
        VERIFY_CONTAINS(whyAt(run, lost + 10), "lost sight of Blue 1");
        VERIFY_CONTAINS(whyAt(run, lost + 10), "behind a wall of Shed");
        QVERIFY(accountAt(run, lost + 10).lost.at(0).wall.has_value());
    }

    /// The answer is worked out from the recording's geometry, and the count by the game itself.
    void theAnswerAgreesWithWhatBotsSense() {
        const GameType& type = game("domination");
        const Scratch folder;
        const std::string counting = toUtf8(folder.write(
            "t.xml", treeXml("<ReactiveSequence><Script code='n := enemies_in_view'/><Nearest what='open_point' "
                             "found='{p}'/><MoveTo target='{p}'/></ReactiveSequence>")));
        Recorded run(scenario(must(generateMap(type, {4})), {&type, {4}, {{counting}, {counting}}}), 3000);
        int sightings = 0;
        for (int tick = 1; tick <= 3000; tick += 7) {
            int seen = 0;
            bool isSure = true;
            for (std::size_t enemy = 5; enemy < 10; ++enemy) {
                const SightReport sight = sightAt(run, tick, enemy);
                seen += sight.seen == true ? 1 : 0;
                isSure = isSure && !sight.text().text().contains("too close to be sure");
            }
            QVERIFY2(!isSure || seen == run.number(tick, "n"), qPrintable(QString::number(tick)));
            sightings += isSure ? seen : 0;
        }
        QVERIFY(sightings > 50);
    }

    void aSurvivorMissesWhatIsOutsideItsCone() {
        Recorded run(generatedScenario("survival", 1), 1200);
        std::map<std::string, int> answers;
        for (int tick = 1; tick <= 1200; tick += 30) {
            for (std::size_t entity = 1; entity < run.at(tick).entities.size(); ++entity) {
                for (const char* words : {"It sees", "outside the cone", "too far", "behind a wall", "very edge"}) {
                    answers[words] += sightAt(run, tick, entity).text().text().contains(words) ? 1 : 0;
                }
            }
        }
        QVERIFY(answers["It sees"] > 5 && answers["outside the cone"] > 5 && answers["behind a wall"] > 5);
        // That is what it says where geometry and the agent's own list disagree.
        QVERIFY(answers["very edge"] <= 1);
    }
};

BOTSCOPE_SUITE(perception, PerceptionTest)
#include "perception_test.moc"
