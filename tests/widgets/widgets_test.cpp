#include "tests/support/support.h"
#include "widgets/common/viewport.h"
#include "widgets/session/map_document.h"
#include "widgets/tree/tree_layout.h"

using namespace botscope;
using namespace botscope::test;

class WidgetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void zoomingKeepsThePointUnderThePointer() {
        Viewport view{.size = {800, 600}};
        view.fit({{100, 100}, {300, 200}}, 0);
        QCOMPARE(view.toScreen(Vec2{100, 150}), QPointF(0, 300));
        const Vec2 before = view.toPlane({123, 456});
        view.zoomAt({123, 456}, 3);
        QVERIFY(distance(view.toPlane({123, 456}), before) < 1e-9);
        QCOMPARE(view.scale, 12);
    }

    void undoAndRedoRetraceAnyEdits() {
        Random random({1}, "edits");
        MapDocument document;
        std::vector<Map> history{*document.map()};
        for (int i = 0; i < 200; ++i) {
            Map map = history.back();
            for (int change = random.integer(1, 3); change > 0; --change) {
                const auto place =
                    map.objects.begin() + static_cast<std::ptrdiff_t>(random.below(map.objects.size() + 1));
                if (place == map.objects.end() || random.chance(0.4)) {
                    map.objects.insert(place, {{}, Marker{}});
                    map.completeIds();
                } else if (random.chance(0.5)) {
                    place->moveBy({1, 2});
                } else {
                    map.objects.erase(place);
                }
            }
            map.name = std::to_string(i);
            document.commit("edit", map);
            QVERIFY(*document.map() == map);
            history.push_back(map);
        }
        for (int i = 0; i < 100; ++i) {
            const std::size_t index = random.below(history.size());
            document.undoStack().setIndex(static_cast<int>(index));
            QVERIFY(*document.map() == history[index]);
        }
    }

    void noTwoNodesOfALayoutOverlap() {
        const Scenario played = generatedScenario("survival", 1);
        const Tree& tree = played.scene->treeOf(AgentId(0));
        Random random({1}, "layout");
        for (int round = 0; round < 20; ++round) {
            std::vector<bool> expanded(tree.nodes.size());
            std::generate(expanded.begin(), expanded.end(), [&] { return round < 2 || random.chance(0.8); });
            const TreeLayout layout = TreeLayout::of(TreeOutline::of(tree), expanded, TreeDirection(round % 2), 22,
                                                     [&](NodeId) { return random.between(20, 200); });
            QVERIFY(round > 1 || layout.boxes.size() == tree.nodes.size());
            for (const TreeLayout::Box& box : layout.boxes) {
                QCOMPARE(std::ranges::count_if(layout.boxes,
                                               [&](const auto& other) { return other.rect.touches(box.rect); }),
                         1);
            }
        }
    }
};

BOTSCOPE_SUITE(widgets, WidgetsTest)
#include "widgets_test.moc"
