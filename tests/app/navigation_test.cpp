// The navigation views, in the real window.

#include "core/json/json.h"
#include "tests/support/window_driver.h"
#include "widgets/navigation/rival_view.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QSlider>
#include <QTableView>

using namespace botscope;
using namespace botscope::test;

namespace {

/// In the Navigate workspace, on a map with one wall and a closed room.
struct Navigator : WindowDriver {
    Navigator() {
        Map yard;
        yard.add(Polygon::of({{45, 20}, {55, 90}}));
        yard.add(House{{85, 85}, {16, 16}});
        session().openMap(yard, {});
        trigger("navigateWorkspace");
        settle();
    }

    NavLab& lab() const { return window->navLab(); }
    const SearchStudy& study(NavLab::Side side = NavLab::Main) const { return *lab().outcome(side).study; }
    QString summary() const { return find<QLabel>("searchSummary")->text(); }

    void probe(Vec2 from, Vec2 to) const {
        key(Qt::Key_N);
        drag(from, to);
        settle();
    }

    QString hover(Vec2 at) const {
        const QPointF pixel = canvas()->viewport().toScreen(at);
        QMouseEvent move(QEvent::MouseMove, pixel, canvas()->mapToGlobal(pixel), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(canvas(), &move);
        return canvas()->hoverText();
    }
};

} // namespace

class NavigationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachLayerChangesThePicture() {
        const Navigator user;
        QImage before = user.canvas()->grab().toImage();
        for (const char* layer : {"navLeaves", "navBlocked", "navRegions", "navComponents", "navNodes", "navEdges"}) {
            user.find<QCheckBox>(layer)->click();
            const QImage after = user.canvas()->grab().toImage();
            QVERIFY2(after != before, layer);
            before = after;
        }
    }

    void hoveringTellsWhatACellIsAtEachDepth() {
        const Navigator user;
        VERIFY_CONTAINS(user.hover({50, 50}), "Inside a wall");
        VERIFY_CONTAINS(user.hover({44.8, 50}), "Too near a wall");
        VERIFY_CONTAINS(user.hover({20, 50}), "Free leaf of 16 m at depth 3");
        VERIFY_CONTAINS(user.hover({85, 85}), "Component 2 of 2");
        user.find<QSlider>("navDepth")->setValue(1);
        VERIFY_CONTAINS(user.hover({20, 50}), "Square of 64 m at depth 1\nPartly blocked");
    }

    void thePathFollowsADragAndTheRadius() {
        const Navigator user;
        user.probe({20, 40}, {80, 40});
        VERIFY_NEAR(user.study().path().length(), 2 * distance(Vec2{20, 40}, {44.5, 19.5}) + 11, 0.5);

        user.key(Qt::Key_S);
        const Viewport view = user.canvas()->viewport();
        QTest::mousePress(user.canvas(), Qt::LeftButton, {}, view.toScreen(Vec2{50, 50}).toPoint());
        QTest::mouseMove(user.canvas(), view.toScreen(Vec2{50, 80}).toPoint());
        user.settle();
        QVERIFY(!user.session().document().modified());
        VERIFY_CONTAINS(user.summary(), "plain sight");
        QTest::mouseRelease(user.canvas(), Qt::LeftButton, {}, view.toScreen(Vec2{50, 80}).toPoint());

        user.find<QDoubleSpinBox>("navRadius")->setValue(12);
        user.settle();
        VERIFY_NEAR(user.study().path().points[1].y, 38, 1.5);
    }

    void theEndsCanBeDraggedAndAFailureSaysWhy() {
        const Navigator user;
        user.probe({20, 40}, {80, 40});
        user.drag({20, 40}, {10, 10});
        user.drag({80, 40}, {85, 85});
        user.settle();
        QVERIFY(distance(user.study().query().from, {10, 10}) < 0.5);
        VERIFY_CONTAINS(user.summary(), "Partial: no opening wide enough");
        user.key(Qt::Key_Backspace);
        user.settle();
        QVERIFY(!user.lab().outcome(NavLab::Main).study);
    }

    void aSearchStepsBothWaysAndListsItsOpenNodes() {
        const Navigator user;
        const QAbstractItemModel* open = user.find<QTableView>("openList")->model();
        const QAbstractItemModelTester tester(user.find<QTableView>("openList")->model());
        user.probe({20, 40}, {80, 40});
        user.trigger("searchStart");
        QCOMPARE(open->rowCount(), 1);
        QCOMPARE(open->index(0, 0).data().toString(), "Start");
        user.key(Qt::Key_BracketRight);
        QVERIFY(open->rowCount() > 1);
        const QString next = open->index(0, 0).data().toString();
        const Vec2 place = user.study().openAt(1).front().at;
        VERIFY_CONTAINS(user.hover(place), "Node " + next + ", open\nf ");
        user.key(Qt::Key_BracketRight);
        VERIFY_CONTAINS(user.hover(place), "Node " + next + ", closed");
        user.key(Qt::Key_BracketLeft);
        QCOMPARE(open->index(0, 0).data().toString(), next);
        user.trigger("searchPlay");
        QTRY_COMPARE(user.lab().step(), user.study().expansions());
    }

    void twoSearchesStandSideBySide() {
        const Navigator user;
        user.probe({20, 40}, {80, 40});
        user.find<QCheckBox>("compareSearches")->click();
        QTest::keyClick(user.window->findChildren<QComboBox*>("searchMethod").back(), Qt::Key_Home);
        user.settle();
        const auto* rival = user.find<RivalView>();
        QVERIFY(rival->isVisible());
        QCOMPARE(searchTitle(user.study(NavLab::Rival)), "Classic graph, Dijkstra");
        const auto figures = user.window->findChildren<QLabel*>("searchFigure");
        QCOMPARE(figures[0]->text().toULong(), user.study().expansions());
        QVERIFY(user.study(NavLab::Rival).expansions() > 10 * user.study().expansions());
        user.canvas()->zoomBy(3);
        QCOMPARE(rival->viewport().scale, user.canvas()->viewport().scale);

        user.triggerWithFile("exportTrace", user.scratch.qtPath("süche.trace.json"));
        QTRY_VERIFY(std::filesystem::exists(user.scratch.path("süche.trace.json")));
        QVERIFY(must(parseJson(user.scratch.read("süche.trace.json")))["events"].size() > user.study().expansions());
    }

    void aSmallestCellPastTheLimitIsRefused() {
        const Navigator user;
        user.session().openMap({.bounds = {{0, 0}, {1000, 1000}}}, {});
        user.settle();
        user.find<QDoubleSpinBox>("navSmallestCell")->setValue(0.01);
        user.settle();
        VERIFY_CONTAINS(user.find<QLabel>("navFigures")->text(), "100000 by 100000 cells");
    }

    void theSearchBehindARecordedPathGivesThatPath() {
        for (const double classic : {0, 1}) {
            const WindowDriver user;
            user.session().setOptions({.game = &game("domination"), .rules = {{"classic_graph", classic}}});
            user.settle();
            user.playback().step(200);
            QTRY_COMPARE(user.playback().cursor(), Tick(200));
            user.triggerWithFile("saveRecording", user.scratch.qtPath("match.botrec"));
            QTRY_VERIFY(std::filesystem::exists(user.scratch.path("match.botrec")));
            user.session().open(user.scratch.path("match.botrec"));
            user.settle();
            user.playback().seek(Tick(150));
            user.session().selection().setAgent(AgentId(2));
            user.key(Qt::Key_B);
            user.settle();
            VERIFY_CONTAINS(user.find<QLabel>("searchSummary")->text(),
                            "The search behind the path of Red 2 at tick 150.");
            QVERIFY(user.find<QLabel>("searchSummary")->isVisible());
            QCOMPARE(user.window->navLab().outcome(NavLab::Main).mesh->graph().kind() == GraphKind::Classic,
                     classic != 0);
        }
    }
};

BOTSCOPE_SUITE(navigation, NavigationTest)
#include "navigation_test.moc"
