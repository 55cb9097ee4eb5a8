#include "tests/support/window_driver.h"
#include "widgets/tree/tree_view.h"

#include <QLabel>
#include <QTableView>

using namespace botscope;
using namespace botscope::test;

namespace {

std::string counting(const std::string& step) {
    return treeXml(R"(<ReactiveFallback name="Root">
      <ScriptCondition name="Never" code="health &lt; 0"/>
      <Sequence name="Work">
        <Script name="Start" code="n := 0"/>
        <KeepRunningUntilFailure name="Loop"><Script name="Count" code="n += )" +
                   step + R"("/></KeepRunningUntilFailure>
      </Sequence>
      <AlwaysSuccess name="Spare"/></ReactiveFallback>)");
}

struct Inspector : WindowDriver {
    Inspector() {
        session().setOptions({.squads = {{toUtf8(scratch.write("träd.xml", counting("1")))}}});
        settle();
    }

    TreeView& view() const { return *find<TreeView>(); }
    NodeId node(const char* name) const { return view().tree()->findNodes(name).at(0); }
    const NodeLook& look(const char* name) const { return view().picture().looks[node(name).index()]; }
    double n() const { return playback().frame()->valueOf(AgentId(0), "n").x; }
    QModelIndex cellOfN() const {
        return find<QTableView>("treeBlackboard")->model()->index(view().tree()->findKey("n").value, 1);
    }
    bool reached(int tick) const {
        return QTest::qWaitFor([&] { return !session().busy() && playback().cursor() == Tick(tick); });
    }
};

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTickIsSteppedNodeByNodeWithTheBlackboardAsItWas() {
        const Inspector user;
        user.trigger("blackboardBesideTree");
        QTRY_VERIFY(user.find<QTableView>("treeBlackboard")->isVisible());
        user.goTo(5);
        user.key(Qt::Key_F11);
        VERIFY_CONTAINS(user.find<QLabel>("treeCaption")->text(), "Step 1 of 5: Never");
        QCOMPARE(user.look("Count").status, Status::Idle);
        QCOMPARE(user.cellOfN().data().toString(), "4");
        QVERIFY(!user.cellOfN().data(Qt::BackgroundRole).isValid());
        user.key(Qt::Key_F11);
        QCOMPARE(user.look("Count").status, Status::Success);
        QCOMPARE(user.cellOfN().data().toString(), "5");
        QVERIFY(user.cellOfN().data(Qt::BackgroundRole).isValid());
        user.key(Qt::Key_F11, Qt::ShiftModifier);
        user.key(Qt::Key_F11, Qt::ShiftModifier);
        QCOMPARE(user.playback().cursor().value, 4);
        VERIFY_CONTAINS(user.find<QLabel>("treeCaption")->text(), "Step 5 of 5: Root");

        Q_EMIT user.find<QTableView>("treeBlackboard")->clicked(user.cellOfN());
        QCOMPARE(user.look("Start").badge, "writes");
        QCOMPARE(user.look("Count").badge, "reads, writes");
        QCOMPARE(user.look("Never").badge, "");
    }

    void aResultOfOneTickFadesAndTheHeatMapCountsIt() {
        const Inspector user;
        user.goTo(10);
        const double fresh = user.look("Start").freshness;
        QCOMPARE(user.look("Start").earlier, Status::Success);
        user.goTo(60);
        QVERIFY(user.look("Start").freshness > 0 && user.look("Start").freshness < fresh);
        user.goTo(300);
        QCOMPARE(user.look("Start").freshness, 0.0);

        user.trigger("heatMap");
        QTRY_COMPARE(user.look("Never").badge, "300");
        QCOMPARE(user.look("Start").badge, "1");
        VERIFY_CONTAINS(user.find<QLabel>("treeCaption")->text(), "never ran: 1");
        user.session().selection().setRange(TickRange{Tick(11), Tick(20)});
        QTRY_COMPARE(user.look("Never").badge, "10");
        QCOMPARE(user.look("Start").badge, "0");
    }

    void searchKeysAndTheMinimapFindTheWayInALargeTree() {
        const WindowDriver user;
        auto* view = user.find<TreeView>();
        user.type("treeSearch", "EMPTY PISTOL");
        const NodeId found = user.session().selection().node();
        VERIFY_CONTAINS(view->tree()->label(found).name, "empty pistol");
        QVERIFY(view->viewport().visible().touches(view->picture().layout.boxOf(found)->rect));
        QTest::keyClick(view, Qt::Key_Left);
        QVERIFY(user.session().selection().node() == (*view->tree())[found].parent);

        auto* panel = view->parentWidget()->parentWidget();
        for (const char* action : {"treeTopDown", "expandTree"}) {
            panel->findChild<QAction*>(action)->trigger();
        }
        QVERIFY(!view->minimap().isEmpty());
        QTest::mouseClick(view, Qt::LeftButton, {}, (view->minimap().bottomRight() - QPointF(3, 3)).toPoint());
        QVERIFY(view->viewport().centre.x > view->picture().layout.bounds.max.x * 0.8);
        view->showWhole();
        QVERIFY(view->minimap().isEmpty());
    }

    void aChangedFileAppliesFromTheShownFrameAndABrokenOneDoesNot() {
        const Inspector user;
        user.goTo(50);
        user.scratch.write("träd.xml", counting("10"));
        QVERIFY(user.reached(51));
        QCOMPARE(user.n(), 10.0);
        VERIFY_CONTAINS(user.view().tree()->source->text, "n += 10");
        user.goTo(50);
        VERIFY_CONTAINS(user.view().tree()->source->text, "n += 1\"");

        user.goTo(60);
        user.scratch.write("träd.xml", counting("+"));
        QTRY_VERIFY(!user.session().remark().isEmpty());
        VERIFY_CONTAINS(user.session().remark(), "line 7, column 78");
        user.goTo(61);
        QCOMPARE(user.n(), 110.0);
        user.scratch.write("träd.xml", counting("7"));
        QVERIFY(user.reached(62));
        QCOMPARE(user.session().remark(), "");
        QCOMPARE(user.session().runs().all().size(), 2U);
    }

    void anEditAppliesAtOnceAndOutlastsARestart() {
        const WindowDriver user;
        user.goTo(50);
        const auto action = [&] {
            const FramePtr& frame = user.playback().frame();
            const NodeId node = frame->minds[0].decision.action;
            return node.valid() ? frame->treeOf(AgentId(0))->label(node).name : "nothing";
        };
        QCOMPARE(action(), "Go to checkpoint");
        user.trigger("editShownTree");
        QVERIFY(user.window->trees().active());
        user.trigger("switchBranch");
        QTRY_VERIFY(user.playback().cursor() == Tick(51) && action() != "Go to checkpoint");
        user.window->treeEditor().document().undoStack().undo();
        QTRY_VERIFY(user.playback().cursor() == Tick(51) && action() == "Go to checkpoint");
        user.window->treeEditor().document().undoStack().redo();
        QTRY_VERIFY(user.playback().cursor() == Tick(51) && action() != "Go to checkpoint");

        user.triggerWithFile("saveTreeAs", user.scratch.qtPath("mine.xml"));
        user.trigger("restart");
        user.settle();
        user.goTo(5);
        QVERIFY(action() != "Go to checkpoint");
        VERIFY_CONTAINS(user.playback().treeOf(AgentId(0))->source->origin, "mine.xml");
        user.trigger("dryRun");
        QVERIFY(user.find<QDialog>()->isVisible());
    }
};

BOTSCOPE_SUITE(inspector, InspectorTest)
#include "inspector_test.moc"
