#include "core/geometry/maths.h"
#include "tests/support/support.h"
#include "widgets/canvas/intricate_polygon.h"
#include "widgets/canvas/sketch.h"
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

    void anIntricatePolygonCoversThePixelsThatItContains() {
        Random random({1}, "star");
        Polygon star{{}, {Polygon::of({{-20.1, -10.1}, {5.1, 30.1}}).outline}};
        for (int i = 0; i < 1500; ++i) {
            star.outline.push_back(direction(fullTurn * i / 1500) * random.between(50, 400));
        }
        const Viewport view{.centre = {20, 30}, .scale = 0.7, .size = {90, 70}};
        QVERIFY(isIntricate(star, view));
        QImage image(180, 140, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        image.fill(Qt::white);
        QPainter painter(&image);
        const Colours colours = Colours::of(Theme::Light);
        Sketch sketch(painter, view, colours);
        sketch.style({}, Qt::blue);
        sketch.polygon(star);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const bool inside = contains(star, view.toPlane(QPointF(x + 0.5, y + 0.5) / 2));
                QCOMPARE(image.pixelColor(x, y), QColor(inside ? Qt::blue : Qt::white));
            }
        }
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
        const Tree& tree = *played.scene->squads[0].tree;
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
