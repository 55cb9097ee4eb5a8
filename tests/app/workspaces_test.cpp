#include "tests/support/window_driver.h"

#include <QApplication>
#include <QMenuBar>
#include <QScreen>

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr std::array workspaceCommands{"editWorkspace",    "navigateWorkspace",   "debugWorkspace", "treesWorkspace",
                                       "compareWorkspace", "experimentWorkspace", "startWorkspace"};

QString docksOnShow(const WindowDriver& user) {
    QStringList names;
    for (const QDockWidget* dock : user.window->findChildren<QDockWidget*>()) {
        if (!dock->isHidden()) {
            names << dock->objectName().remove("Dock");
        }
    }
    names.sort();
    return names.join(' ');
}

void collectShortcuts(const QList<QAction*>& actions, QStringList& keys) {
    for (const QAction* action : actions) {
        if (!action->isVisible()) {
            continue;
        }
        if (const QMenu* menu = QMenu::menuInAction(action)) {
            collectShortcuts(menu->actions(), keys);
        }
        for (const QKeySequence& key : action->shortcuts()) {
            keys << key.toString();
        }
    }
}

} // namespace

class WorkspacesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachShowsItsOwnDocksAndThoseThatItBorrows() {
        const WindowDriver user;
        QCOMPARE(docksOnShow(user), "agent agents events find findings game run states timeline tree why");
        user.trigger("editWorkspace");
        QCOMPARE(docksOnShow(user), "map objects problems properties reference run");
        user.trigger("navigateWorkspace");
        QCOMPARE(docksOnShow(user), "agents mesh run search");
        user.trigger("compareWorkspace");
        QCOMPARE(docksOnShow(user), "agent agents avert difference timeline whatIf");
        user.trigger("treesWorkspace");
        QCOMPARE(docksOnShow(user), "");
        QVERIFY(!user.find<QToolBar>("toolPalette")->isVisible());
        user.trigger("connect");
        QCOMPARE(docksOnShow(user), "agent agents avert difference network timeline whatIf");
        QVERIFY(user.canvas()->isVisible());
    }

    void aNewWindowDoesNotGrowPastItsScreen() {
        WindowDriver user;
        user.window = std::make_unique<MainWindow>();
        user.window->show();
        QVERIFY(user.window->height() <= user.window->screen()->availableSize().height());
    }

    void noKeyHasTwoMeaningsInOneWorkspace() {
        const WindowDriver user;
        for (const char* workspace : workspaceCommands) {
            user.trigger(workspace);
            QStringList keys;
            collectShortcuts(user.window->menuBar()->actions(), keys);
            QVERIFY2(keys.removeDuplicates() == 0, workspace);
            QCOMPARE(keys.contains("Ctrl+W"), user.canvas()->isVisible());
        }
    }

    void theNextWindowResumesTheLayoutButNotTheStartPage() {
        WindowDriver user;
        user.trigger("editWorkspace");
        user.find<QDockWidget>("mapDock")->close();
        user.trigger("startWorkspace");
        QVERIFY(user.window->close());
        user.window = std::make_unique<MainWindow>();
        user.window->show();
        QCOMPARE(docksOnShow(user), "objects problems properties reference run");
        user.trigger("resetLayout");
        QCOMPARE(docksOnShow(user), "map objects problems properties reference run");
    }

    void aWindowCanBeDestroyedInAnyWorkspaceWhileItPlays() {
        for (const char* workspace : workspaceCommands) {
            const WindowDriver user;
            user.trigger(workspace);
            user.trigger("play");
            QTRY_VERIFY(user.playback().cursor() > Tick(2));
        }
    }

    void aWindowCanBeDestroyedWhileAFieldOfTheTreeIsHalfTyped() {
        const WindowDriver user;
        user.trigger("treesWorkspace");
        user.window->treeEditor().editing().select({{}, {0, 0}});
        user.trigger("renameNode");
        QTRY_VERIFY(QApplication::focusWidget() != nullptr && QApplication::focusWidget()->inherits("QPlainTextEdit"));
        QTest::keyClicks(QApplication::focusWidget(), "Hal");
    }
};

BOTSCOPE_SUITE(workspaces, WorkspacesTest)
#include "workspaces_test.moc"
