#include "core/analysis/standing.h"
#include "core/analysis/trails.h"
#include "tests/support/recorded.h"

using namespace botscope;
using namespace botscope::test;

class TrailsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTrailLiesWhereItsAgentWasAndHasItsAction() {
        Recorded match(generatedScenario("domination", 2), 4000);
        const TrailPiece piece = TrailPiece::read(*match.recording, {{Tick(), Tick(4000)}}, {});
        int deadTicks = 0;
        for (int tick = 2; tick <= 4000; tick += 7) {
            for (const AgentId agent : {AgentId(0), AgentId(7)}) {
                const bool wasThere = match.at(tick - 1).bodyOf(agent)->present;
                const Frame& frame = match.at(tick);
                const auto covers = [&](const TrailPiece::Stroke& stroke) {
                    return stroke.agent == agent && !stroke.within({frame.tick - 1, frame.tick}).empty();
                };
                const auto stroke = std::ranges::find_if(piece.strokes, covers);
                QCOMPARE(stroke != piece.strokes.end(), wasThere && frame.bodyOf(agent)->present);
                if (stroke == piece.strokes.end()) {
                    ++deadTicks;
                    continue;
                }
                VERIFY_NEAR(distance(stroke->within({Tick(), frame.tick}).back(), frame.bodyOf(agent)->position), 0,
                            0.3);
                const NodeId action = frame.mindOf(agent)->decision.action;
                QCOMPARE(stroke->action, action.valid() ? frame.treeOf(agent)->label(action).name : "");
            }
        }
        QVERIFY(deadTicks > 0);
    }

    void aTrailBreaksWhereTheUserMovedItsAgent() {
        Recorded original(generatedScenario("survival", 1), 200);
        const Vec2 far = original.at(100).entities[0].position + Vec2{60, 0};
        const Recorded branch(*original.recording, 100, {{.kind = Intervention::Kind::Move, .at = far}});
        const TrailPiece piece = TrailPiece::read(*branch.recording, {{Tick(), Tick(200)}}, AgentId(0));
        QVERIFY(piece.strokes.size() >= 2);
        for (const TrailPiece::Stroke& stroke : piece.strokes) {
            QVERIFY(distance(stroke.points.front().at, stroke.points.back().at) < 30);
        }
    }

    void aMatchHasAResultAndSurvivalHasNone() {
        Frame frame = Play(generatedScenario("domination", 1)).now();
        QCOMPARE(plain(resultOf(frame)), "It is a draw, 0 to 0.");
        frame.totals[0] = 3;
        frame.totals[1] = 12;
        QCOMPARE(plain(resultOf(frame)), "Blue wins, 12 to 3.");
        QVERIFY(resultOf(Play(generatedScenario("survival", 1)).now()).empty());
    }
};

BOTSCOPE_SUITE(trails, TrailsTest)
#include "trails_test.moc"
