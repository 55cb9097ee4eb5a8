// Choices, sight, state machines, scores and parameters in the real window.

#include "tests/support/arena.h"
#include "tests/support/window_driver.h"
#include "widgets/inspector/state_diagram.h"
#include "widgets/inspector/why_view.h"
#include "widgets/timeline/chart.h"

#include <QDockWidget>
#include <QTableView>
#include <QTableWidget>
#include <QTextBlock>

using namespace botscope;
using namespace botscope::test;

namespace {

struct Watcher : WindowDriver {
    /// In the arena, with the first red bot selected.
    void watch(Arena arena, const std::string& red) const {
        edit(arena.map);
        trigger("debugWorkspace");
        arena.options.squads[0].tree = red;
        arena.options.squads[1].tree = toUtf8(scratch.write("idle.xml", treeXml(standStill)));
        session().setOptions(arena.options);
        settle();
        session().selection().setAgent(AgentId(0));
    }

    WhyView& view() const { return *find<WhyView>("why"); }
    const Spotlight& spotlight() const { return session().spotlight(); }

    /// The middle of the first link in Why with that text and scheme, scrolled into view.
    QPoint linkTo(const QString& text, QStringView scheme) const {
        for (QTextCursor found = view().document()->find(text); !found.isNull();
             found = view().document()->find(text, found)) {
            if (found.charFormat().anchorHref().startsWith(scheme)) {
                found.setPosition(found.selectionStart() + 2);
                view().setTextCursor(found);
                return view().cursorRect(found).center();
            }
        }
        qFatal("Why has no link %s", qPrintable(text));
    }

    static void pointAt(QWidget* widget, QPointF at) {
        QMouseEvent move(QEvent::MouseMove, at, widget->mapToGlobal(at), Qt::NoButton, Qt::NoButton, {});
        QCoreApplication::sendEvent(widget, &move);
    }

    std::string hovered() const {
        const auto place = spotlight().hovered();
        return place ? spotlight().marks().choices.at(place->choice).options.at(place->option).name.text() : "";
    }
};

} // namespace

class WeighingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTableAndTheMapPointAtEachOther() {
        const Watcher user;
        user.watch(Arena({{10, 20}}, {{195, 95}}), "classic");
        user.goTo(5);
        VERIFY_CONTAINS(user.why(), "Red 0 at tick 5");
        Watcher::pointAt(user.view().viewport(), user.linkTo("Granary", why_link::option));
        QCOMPARE(user.hovered(), "Granary");
        Watcher::pointAt(user.canvas(), user.canvas()->viewport().toScreen(Vec2{60, 20}));
        QCOMPARE(user.hovered(), "Town hall");
        Watcher::pointAt(user.canvas(), user.canvas()->viewport().toScreen(Vec2{100, 50}));
        QCOMPARE(user.hovered(), "");

        QTest::mouseClick(user.view().viewport(), Qt::LeftButton, {}, user.linkTo("Mill", why_link::thing));
        QVERIFY(user.spotlight().things() == std::vector{Thing::object(user.map().objects[0].id.value)});
    }

    void pointingAtAnEnemyAsksWhyItIsNotSeen() {
        const Watcher user;
        user.watch(Arena({{80, 80}}, {{120, 80}}), "classic");
        user.goTo(2);
        user.trigger("sightTool");
        user.click({120, 80});
        QTRY_VERIFY(user.why().contains("It does not see Blue 1: it is behind a wall of Shed"));
        QCOMPARE(user.session().selection().agent(), AgentId(0));
        VERIFY_NEAR(user.spotlight().marks().rays.at(0).reach.x, 90, 0.01);
        QTest::mouseClick(user.view().viewport(), Qt::LeftButton, {}, user.linkTo("close", why_link::dropAbout));
        QTRY_VERIFY(!user.why().contains("Blue 1"));
    }

    void theDiagramFollowsTheMachineAndAsksWhyNot() {
        const Watcher user;
        user.watch(Arena({{100, 40}}, {{50, 20}}), "states");
        user.find<QDockWidget>("statesDock")->raise();
        const StateDiagram* diagram = user.find<StateDiagram>();
        const auto active = [&] { return diagram->picture().tree->label(diagram->picture().stay.value().state).name; };
        user.goTo(200);
        QTRY_COMPARE(active(), "Attack");
        VERIFY_CONTAINS(user.why(), "from Capture: enemy_distance was");
        user.goTo(5);
        QTRY_COMPARE(active(), "Capture");
        VERIFY_CONTAINS(user.find<QTableWidget>("guards")->item(1, 1)->text(), "needs to be at most 40");

        const NodeId reload = diagram->picture().tree->findNodes("Bot/Reload").at(0);
        const StateLayout layout = diagram->stateLayout();
        QTest::mouseClick(user.find<StateDiagram>(), Qt::LeftButton, {},
                          std::ranges::find(layout.boxes, reload, &StateLayout::Box::state)->rect.center().toPoint());
        QTRY_VERIFY(user.why().contains("Why not Reload?"));
        VERIFY_CONTAINS(user.why(), "ammo is 8");

        const auto& lanes = user.find<Chart>()->picture().lanes;
        QTRY_VERIFY(lanes.story && lanes.story->states.names() == std::vector<std::string>({"Capture", "Attack"}));
    }

    void scoresAreChartedFromWhy() {
        const Watcher user;
        user.session().setOptions({.squads = {{"needs"}}});
        user.settle();
        user.goTo(100);
        const auto hasScores = [&] {
            return std::ranges::any_of(user.find<Chart>()->picture().data.rows,
                                       [](const auto& row) { return row.title == "Scores" && row.lines.size() == 10; });
        };
        QVERIFY(!hasScores());
        QTest::mouseClick(user.view().viewport(), Qt::LeftButton, {}, user.linkTo("chart the", why_link::chartScores));
        QTRY_VERIFY(hasScores());
    }

    void theRunPanelSetsParametersAndDropsThemWithTheirTree() {
        const Watcher user;
        user.choose("tree0", "needs");
        user.settle();
        QAbstractItemModel* rules = user.find<QTableView>("rules")->model();
        const auto rowsOfWariness = [&] {
            return rules->match(rules->index(0, 0), Qt::DisplayRole, "wariness", 1, Qt::MatchContains);
        };
        QVERIFY(rules->setData(rowsOfWariness().at(0).siblingAtColumn(1), "12"));
        user.settle();
        user.goTo(1);
        const std::vector<Parameter>& parameters = user.playback().frame()->treeOf(AgentId(0))->parameters;
        QCOMPARE(std::ranges::find(parameters, "wariness", &Parameter::name)->value.x, 12);

        user.choose("tree0", "classic");
        user.settle();
        QVERIFY(rowsOfWariness().empty());
        QVERIFY(!hasErrors(user.session().problems()));
    }
};

BOTSCOPE_SUITE(weighing, WeighingTest)
#include "weighing_test.moc"
