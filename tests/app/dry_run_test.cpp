#include "core/explain/mocks_json.h"
#include "core/tree_xml/tree_xml.h"
#include "tests/support/window_driver.h"
#include "widgets/tree/dry_run_dialog.h"
#include "widgets/tree/dry_run_models.h"
#include "widgets/tree/tree_graph.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolBar>

using namespace botscope;
using namespace botscope::test;

namespace {

const char* const robot = R"(<ReactiveFallback name="Robot">
    <ReactiveSequence name="Recharge"><ScriptCondition name="Low" code="battery &lt; 20"/><Dock/></ReactiveSequence>
    <Persist><OpenDoor/><Enter name="&lt;b&gt;Enter"/></Persist></ReactiveFallback>)";

std::shared_ptr<const TreeSource> sourceOf(const std::string& root, const std::string& more = {}) {
    Diagnostics warnings;
    return must(parseTreeXml(treeXml(root, more), "robot.xml", warnings));
}

void clickLink(QTextBrowser* view, const QString& text) {
    QTextCursor cursor = view->document()->find(text);
    QVERIFY2(!cursor.isNull(), qPrintable(view->toPlainText()));
    cursor.setPosition(cursor.selectionStart() + 2);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->cursorRect(cursor).center());
}

struct User {
    explicit User(const std::string& root = robot, const std::string& more = {}) : dialog(sourceOf(root, more)) {
        dialog.show();
        std::ignore = QTest::qWaitForWindowExposed(&dialog);
        for (QTableView* table : dialog.findChildren<QTableView*>()) {
            new QAbstractItemModelTester(table->model(), table);
        }
    }

    void press(const char* action) const {
        QTest::mouseClick(dialog.findChild<QToolBar*>()->widgetForAction(dialog.findChild<QAction*>(action)),
                          Qt::LeftButton);
    }

    void pressWithFile(const char* action, const QString& path) const {
        QTimer::singleShot(0, &dialog, [&] {
            auto* chooser = dialog.findChild<QFileDialog*>();
            chooser->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            QMetaObject::invokeMethod(chooser, "accept");
        });
        press(action);
    }

    QTableView* clickCell(const char* name, const QString& row, int column) const {
        auto* table = dialog.findChild<QTableView*>(name);
        const QModelIndex first = table->model()->match(table->model()->index(0, 0), Qt::DisplayRole, row).at(0);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(first.siblingAtColumn(column)).center());
        return table;
    }

    void type(const QString& key, const QString& text) const {
        auto* field = clickCell("dryRunKeys", key, KeyMockModel::NextColumn)->findChildren<QLineEdit*>().last();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    TreeGraph* graph() const { return dialog.findChild<TreeGraph*>(); }
    NodeId node(const QString& name) const { return graph()->picture().outline.search(name).at(0); }
    Status statusOf(const QString& name) const { return graph()->picture().looks.at(node(name).index()).status; }
    QTextBrowser* view() const { return dialog.findChild<QTextBrowser*>(); }
    QString why() const { return view()->toPlainText(); }
    QString label(const char* name) const { return dialog.findChild<QLabel*>(name)->text(); }

    DryRunDialog dialog;
};

} // namespace

class DryRunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aParameterIsChangedFromTheNextTickOn() {
        const User user(
            "<ScriptCondition name='Near' code='range &lt; 10'/>",
            "<TreeNodesModel><SubTree ID='Main'><input_port name='range' default='5'/></SubTree></TreeNodesModel>");
        user.press("dryRunTick");
        user.type("range", "12");
        QCOMPARE(user.statusOf("Near"), Status::Success);
        user.press("dryRunTick");
        QCOMPARE(user.statusOf("Near"), Status::Failure);
    }

    void aForeignTreeIsTickedAndExplained() {
        const User user;
        VERIFY_CONTAINS(user.label("dryRunRemarks"), "as a Sequence does: Persist");
        user.clickCell("dryRunLeaves", "<b>Enter", LeafMockModel::RunsColumn);
        user.type("battery", "35.5");
        user.press("dryRunTick");
        user.press("dryRunTick");
        QCOMPARE(user.label("dryRunStatus"), "Tick 2, the tree: running");
        QCOMPARE(user.statusOf("Low"), Status::Failure);
        VERIFY_CONTAINS(user.why(), "<b>Enter, since tick 1");
        VERIFY_CONTAINS(user.why(), "Recharge\nbattery is 35.5, needs to be below 20: 15.5 too high");

        user.type("battery", "12");
        user.clickCell("dryRunLeaves", "Dock", LeafMockModel::RunsColumn);
        user.press("dryRunTick");
        QCOMPARE(user.statusOf("Enter"), Status::Halted);
        VERIFY_CONTAINS(user.why(), "battery went from 35.5 to 12");
        user.press("dryRunSecond");

        const Rect box = user.graph()->picture().layout.boxOf(user.node("Enter"))->rect;
        QTest::mouseClick(user.graph(), Qt::LeftButton, {}, user.graph()->viewport().toScreen(box.centre()).toPoint());
        VERIFY_CONTAINS(user.why(), "Recharge has a higher priority");
        clickLink(user.view(), "It last ran at tick 2");
        QCOMPARE(user.statusOf("Enter"), Status::Running);

        user.press("dryRunBack");
        QCOMPARE(user.statusOf("OpenDoor"), Status::Success);
        user.press("dryRunRestart");
        QCOMPARE(user.label("dryRunStatus"), "Not started");
        QCOMPARE(user.dialog.mocks().leaves.at("Dock"), "SSR");
    }

    void mocksAreSavedAndOpened() {
        const Scratch scratch;
        const User first;
        first.type("battery", "5");
        first.clickCell("dryRunLeaves", "Dock", LeafMockModel::FailsColumn);
        first.pressWithFile("saveMocks", scratch.qtPath("möcks.json"));

        const User second;
        second.pressWithFile("openMocks", scratch.qtPath("möcks.json"));
        second.press("dryRunTick");
        VERIFY_CONTAINS(second.why(), "Recharge\nDock failed");

        scratch.write("bad.json", R"({"leaves": {"Dock": 3}})");
        second.pressWithFile("openMocks", scratch.qtPath("bad.json"));
        VERIFY_CONTAINS(second.dialog.findChild<QMessageBox*>()->text(), "bad.json: leaf \"Dock\"");
        QVERIFY(second.dialog.mocks() == first.dialog.mocks());
    }

    void anEditOfTheTreeKeepsTheMocksAndTheTick() {
        User user;
        user.type("battery", "35");
        user.press("dryRunTick");
        user.dialog.setSource(sourceOf("<ScriptCondition code='battery >'/>"));
        VERIFY_CONTAINS(user.why(), "robot.xml: line 3, column");
        QVERIFY(!user.dialog.findChild<QAction*>("dryRunTick")->isEnabled());
        user.dialog.setSource(sourceOf("<ScriptCondition code='battery > 30'/>"));
        QCOMPARE(user.label("dryRunStatus"), "Tick 1, the tree: succeeded");
    }

    /// The condition lies further back than the panel reads on the window's own thread.
    void theWhyPanelFindsWhatLiesLongAgo() {
        const WindowDriver user;
        const std::string xml =
            treeXml(R"(<Sequence><ScriptCondition name="Fit" code="health > 0"/><Sleep name="Nap" msec="100"/>
            <Repeat num_cycles="-1"><Sleep msec="20"/></Repeat></Sequence>)");
        RunOptions options = user.session().options();
        options.squads = {{toUtf8(user.scratch.write("tree.xml", xml))}};
        options.rules = {{"survival.max_health", 1000}};
        user.session().setOptions(options);
        user.settle();
        QVERIFY(user.playUntil([&] { return user.playback().cursor() > Tick(2500); }));
        user.session().selection().setNode(NodeId(2));
        QTRY_VERIFY2(user.why().contains("above 0 (at tick 1)"), qPrintable(user.why()));
        QTRY_VERIFY2(user.why().contains("It last ran at tick 7"), qPrintable(user.why()));
        clickLink(user.find<QTextBrowser>("why"), "It last ran");
        QCOMPARE(user.playback().cursor(), Tick(7));
    }
};

BOTSCOPE_SUITE(dry_run, DryRunTest)
#include "dry_run_test.moc"
