// A level designer's job in the real window: from an empty map to knowing whether it is fair.

#include "core/map_io/map_file.h"
#include "tests/support/window_driver.h"
#include "widgets/common/qt_text.h"
#include "widgets/experiment/experiment_view.h"

#include <QApplication>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QImage>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QSlider>
#include <QStatusBar>
#include <QTableView>

using namespace botscope;
using namespace botscope::test;

namespace {

/// On a new map for Domination, of 200 by 100 m.
struct Designer : WindowDriver {
    Designer() {
        onNextDialog([this](QDialog& dialog) {
            choose("newMapGame", "Domination");
            dialog.findChild<QDoubleSpinBox*>("newMapWidth")->setValue(200);
            dialog.findChild<QDoubleSpinBox*>("newMapHeight")->setValue(100);
            dialog.accept();
        });
        trigger("newMap");
        settle();
    }

    QColor colourAt(Vec2 place) const {
        return canvas()->grab().toImage().pixelColor(canvas()->viewport().toScreen(place).toPoint());
    }

    QString hoverAt(Vec2 place) const {
        const QPoint pixel = canvas()->viewport().toScreen(place).toPoint();
        QMouseEvent move(QEvent::MouseMove, pixel, canvas()->mapToGlobal(pixel), Qt::NoButton, Qt::NoButton, {});
        QCoreApplication::sendEvent(canvas(), &move);
        return canvas()->hoverText();
    }

    void add(const Shape& shape) const {
        window->editor().add(shape);
        settle();
    }
};

bool showsAllRows(const QTableView& table) {
    const int last = table.model()->rowCount() - 1;
    return table.viewport()->rect().contains(0, table.rowViewportPosition(last) + table.rowHeight(last) - 1);
}

} // namespace

class DesignTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewMapOpensEmptyInEditWithAPreview() {
        const Designer user;
        QVERIFY(user.find<QAction>("editWorkspace")->isChecked() && user.map().objects.empty());
        QVERIFY(user.map().bounds == Rect({{0, 0}, {200, 100}}));
        QCOMPARE(user.session().options().game->id, "domination");
        QVERIFY(!user.canvas()->picture().frame && !user.find<QWidget>("transport")->isVisible());

        const std::vector<Marker> seeded = *user.session().seeded();
        const Vec2 crate = std::ranges::find(seeded, ObjectKind::Resupply, &Marker::kind)->at;
        const QColor faint = user.colourAt(crate);
        VERIFY_CONTAINS(user.hoverAt(crate), "Preview: resupply point");
        user.trigger("seedPreview");
        QCOMPARE(user.hoverAt(crate), "");
        QVERIFY(user.colourAt(crate).lightness() > faint.lightness());

        // In a run they are really there.
        user.trigger("debugWorkspace");
        QCOMPARE(user.canvas()->picture().shapes->markerCount(), seeded.size());
        user.trigger("editWorkspace");
        user.trigger("makeAllReal");
        user.settle();
        QCOMPARE(user.map().objects.size(), seeded.size());
        QVERIFY(user.colourAt(crate).lightness() < faint.lightness());
        QCOMPARE(plain(user.session().problems()), "");
        QCOMPARE(must(resolveRules(game("domination"), user.map(), {}))["solid_bodies"], 1.0);
    }

    void theGameAndTheSymmetryComeBackWithTheFile() {
        const Designer user;
        user.trigger("symmetryLeftRight");
        user.add(Polygon::of({{10, 10}, {30, 20}}));
        user.type("boundsRight", "220");
        user.triggerWithFile("saveAs", user.scratch.qtPath("m.botmap"));
        user.trigger("sample-village");
        QVERIFY(user.find<QAction>("symmetryNone")->isChecked());
        user.triggerWithFile("open", user.scratch.qtPath("m.botmap"));
        QVERIFY(user.find<QAction>("symmetryLeftRight")->isChecked() &&
                user.session().options().game->id == "domination");
        QVERIFY(user.map().bounds.min.x == -20 && !plain(user.session().problems()).contains("symmetry"));

        user.trigger("symmetryCentre");
        user.settle();
        VERIFY_CONTAINS(user.session().problems(), "obstacle 1: it breaks the symmetry: it has no twin at (180, 85)");
        user.choose("mapGame", "Survival");
        QCOMPARE(user.session().options().game->id, "survival");
        user.trigger("undo");
        QCOMPARE(user.session().options().game->id, "domination");
    }

    void anImageIsTracedAndAMissingOneIsAWarning() {
        const Designer user;
        QImage image(400, 200, QImage::Format_RGB32);
        image.fill(Qt::black);
        QVERIFY(image.save(user.scratch.qtPath("plan.png")));
        user.triggerWithFile("chooseReferenceImage", user.scratch.qtPath("plan.png"));
        VERIFY_NEAR(user.colourAt({153, 53}).lightness(), 128, 4);
        user.type("referenceWidth", "100");
        user.find<QSlider>("referenceOpacity")->setValue(100);
        QVERIFY(user.colourAt({153, 33}) == Qt::white && user.colourAt({53, 33}) == Qt::black);
        user.triggerWithFile("saveAs", user.scratch.qtPath("m.botmap"));
        VERIFY_CONTAINS(user.scratch.read("m.botmap"),
                        R"({"image": "plan.png", "at": [0, 0], "scale": 0.25, "opacity": 1})");

        QVERIFY(QFile::remove(user.scratch.qtPath("plan.png")));
        user.triggerWithFile("open", user.scratch.qtPath("m.botmap"));
        VERIFY_CONTAINS(user.session().problems(), "plan.png is missing");
        QVERIFY(!hasErrors(user.session().problems()) && user.map().backdrop);
    }

    void aHugeImageIsRefusedByItsHeader() {
        const Designer user;
        // It has no pixels, so reading them would fail in other words.
        const Path huge = user.scratch.write("huge.pgm", "P5 9000 9000 255\n");
        user.triggerWithFile("chooseReferenceImage", exactPath(huge));
        VERIFY_CONTAINS(user.takeError(), "it has 9000 by 9000 pixels, but a reference image may have 8192");
        QVERIFY(!user.map().backdrop);
        user.edit({.backdrop = ReferenceImage{toUtf8(huge)}});
        VERIFY_CONTAINS(user.session().problems(), "it has 9000 by 9000 pixels");
    }

    void theContextMenuArrangesWhatIsUnderThePointer() {
        const Designer user;
        user.trigger("symmetryNone");
        user.add(Polygon{{{10, 10}, {40, 10}, {10, 30}}});
        user.add(Polygon::of({{60, 50}, {80, 60}}));
        user.type("rotation", "90");
        QVERIFY(user.map().objects[1].bounds() == Rect({{65, 45}, {75, 65}}));

        QTest::mouseClick(user.canvas(), Qt::RightButton, {},
                          user.canvas()->viewport().toScreen(Vec2{15, 15}).toPoint());
        auto* menu = user.find<QMenu>("canvasMenu");
        QVERIFY(menu->isVisible() && user.session().selection().objects() == Selection::Objects{ObjectId(1)});
        QVERIFY(menu->actions().contains(user.find<QAction>("duplicate")) &&
                !user.find<QAction>("alignTop")->isEnabled());
        menu->close();
        user.trigger("flipAcross");
        QVERIFY(std::get<Polygon>(user.map().objects[0].shape).outline == Ring({{40, 10}, {10, 10}, {40, 30}}));
        user.trigger("selectAll");
        user.trigger("alignTop");
        QCOMPARE(user.map().objects[1].bounds().min.y, 10.0);
    }

    void twinsAreNotAlignedWithOneAnother() {
        const Designer user;
        user.add(Marker{ObjectKind::Spawn, {10, 20}, Team::Red});
        const MapPtr twins = user.session().document().map();
        QCOMPARE(twins->objects.size(), 2U);
        user.trigger("selectAll");
        user.trigger("alignLeft");
        QVERIFY(user.map() == *twins);
        VERIFY_CONTAINS(user.window->statusBar()->currentMessage(), "twins");

        user.add(Marker{ObjectKind::Resupply, {30, 40}});
        user.trigger("selectAll");
        user.trigger("alignLeft");
        QVERIFY(user.map().objects[0] == twins->objects[0] && user.map().objects[1] == twins->objects[1]);
        QVERIFY(std::get<Marker>(user.map().objects[2].shape).at == Vec2(10, 40));
    }

    void theSurveysFollowTheEdits() {
        const Designer user;
        user.trigger("seedPreview");
        user.add(Marker{ObjectKind::Spawn, {10, 50}, Team::Red});
        user.trigger("surveyArrival");
        QTRY_VERIFY(user.hoverAt({51, 51}).startsWith("Red: 41 m\nBlue: 139 m"));
        QVERIFY(user.colourAt({33, 23}).red() > user.colourAt({33, 23}).blue());
        user.add(Polygon::of({{30, 10}, {32, 90}}));
        QTRY_VERIFY(user.hoverAt({51, 51}).startsWith("Red: 9"));

        user.trigger("surveyExposure");
        QTRY_VERIFY(user.hoverAt({100, 50}).startsWith("Seen from 9"));
        user.trigger("surveySight");
        user.hoverAt({20, 50});
        QTRY_VERIFY(user.colourAt({15, 65}) != Qt::white);
        QVERIFY(user.colourAt({45, 55}) == Qt::white);
    }

    void oneCommandSaysWhetherItIsFair() {
        const Designer user;
        user.trigger("symmetryNone");
        user.add(Marker{ObjectKind::Spawn, {10, 50}, Team::Red});
        user.add(Marker{ObjectKind::DominationPoint, {20, 50}});
        user.type("seeds", "1..8");
        user.type("experimentMinutes", "0.2");
        user.trigger("testFairness");
        QTRY_VERIFY_WITH_TIMEOUT(!user.find<ExperimentView>()->experiment().running(), 100'000);
        VERIFY_CONTAINS(user.find<QLabel>("verdict")->text(), "The map favours red. Red wins 100% of the matches");
        const auto* holdings = user.find<QTableView>("holdings");
        QVERIFY(holdings->isVisible());
        QCOMPARE(holdings->model()->index(0, 2).data().toString(), "0 s a match (0%)");

        // However narrow the table, its scroll bar hides no row.
        auto* figures = user.find<QTableView>("figures");
        for (const int width : {900, 200}) {
            figures->parentWidget()->setFixedWidth(width);
            QTRY_COMPARE(figures->horizontalScrollBar()->isVisible(), width == 200);
            QTRY_VERIFY(showsAllRows(*figures));
        }
    }

    void playingFromEditRunsTheMapAsItIsNow() {
        const Designer user;
        user.goTo(30);
        user.trigger("editWorkspace");
        user.add(Polygon::of({{30, 10}, {32, 20}}));
        user.key(Qt::Key_Space);
        QTRY_VERIFY(user.playback().playing() && user.find<QAction>("debugWorkspace")->isChecked());
        QVERIFY(user.playback().scene()->map.objects.front().kind() == ObjectKind::Obstacle &&
                !user.session().outdated());
    }
};

BOTSCOPE_SUITE(design, DesignTest)
#include "design_test.moc"
