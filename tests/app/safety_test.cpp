// No work is lost: to a full disk, a kill, or another program.

#include "app/window/recent_files.h"
#include "core/base/output_files.h"
#include "core/map_io/botmap.h"
#include "core/map_io/map_file.h"
#include "tests/support/user_files.h"
#include "tests/support/window_driver.h"
#include "widgets/common/qt_text.h"
#include "widgets/editor/import_dialog.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProcess>
#include <QStatusBar>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#endif

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr auto victimVariable = "BOTSCOPE_TEST_VICTIM";

std::string mapWith(int markers) {
    Map map;
    for (int i = 0; i < markers; ++i) {
        map.add(Marker{ObjectKind::Item, {10.0 + i, 10}});
    }
    return formatBotmap(map);
}

/// With mine.botmap open, which holds one item.
struct Owner : WindowDriver {
    Owner() {
        scratch.write("mine.botmap", mapWith(1));
        triggerWithFile("open", scratch.qtPath("mine.botmap"));
    }

    void addPoint() const {
        trigger("editWorkspace");
        key(Qt::Key_D);
        click({50, 50});
        settle();
    }
};

QStringList copies() {
    return QDir(Autosave::folder()).entryList({"*.botmap"});
}

std::string tiledMap(const char* cells) {
    const auto layer = [](const std::string& name, const std::string& csv) {
        return R"(<layer name=")" + name + R"(" width="4" height="3"><data encoding="csv">)" + csv + "</data></layer>";
    };
    return R"(<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">)" +
           layer("Walls", "1,0,0,0,0,0,0,0,0,0,0,0") + layer("Props", cells) + "</map>";
}

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFullDiskLeavesTheOldFileAndTheWork() {
        REQUIRE_POSIX();
#ifdef Q_OS_UNIX
        const Owner user;
        user.addPoint();
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit tiny{20, limit.rlim_max};
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        user.find<QAction>("save")->trigger();
        setrlimit(RLIMIT_FSIZE, &limit);
        VERIFY_CONTAINS(user.takeError(), "mine.botmap: cannot be written: File too large");
        QCOMPARE(user.scratch.read("mine.botmap"), mapWith(1));
        QVERIFY(user.window->isWindowModified());
        QVERIFY(QDir(user.scratch.qtPath("")).entryList({".botscope*"}, QDir::Files | QDir::Hidden).empty());
#endif
    }

    void aReadOnlyFolderLeavesTheOldFileAndTheWork() {
        REQUIRE_POSIX();
#ifdef Q_OS_UNIX
        using enum std::filesystem::perms;
        constexpr uid_t nobody = 65'534;
        const Owner user;
        user.addPoint();
        const uid_t own = geteuid();
        std::filesystem::permissions(user.scratch.path(""), owner_read | owner_exec | others_read | others_exec);
        QVERIFY(own != 0 || seteuid(nobody) == 0); // Root may write anywhere.
        user.find<QAction>("save")->trigger();
        QCOMPARE(seteuid(own), 0);
        std::filesystem::permissions(user.scratch.path(""), owner_all);
        VERIFY_CONTAINS(user.takeError(), "mine.botmap: cannot be written: Permission denied");
        QCOMPARE(user.scratch.read("mine.botmap"), mapWith(1));
        QVERIFY(user.window->isWindowModified());
#endif
    }

    void aCopyExistsOnlyWhileWorkIsUnsaved() {
        const Owner user;
        user.addPoint();
        QTRY_COMPARE(copies().size(), 1);
        QCOMPARE(user.scratch.read("mine.botmap"), mapWith(1));
        QVERIFY(!user.find<FileCommands>()->guard().canRecover());
        user.trigger("save");
        QTRY_VERIFY(copies().empty());
        user.trigger("undo");
        QTRY_COMPARE(copies().size(), 1);
        user.answerNext(QMessageBox::Discard);
        QVERIFY(user.window->close());
        QTRY_VERIFY(QDir(Autosave::folder()).isEmpty());
    }

    /// The test starts this program again to run only this function, as the one that is killed.
    void workIsRecoveredAfterAKill() {
        if (const QString folder = qEnvironmentVariable(victimVariable); !folder.isEmpty()) {
            const WindowDriver victim;
            keepUserFilesIn(folder);
            victim.triggerWithFile("open", folder + "mine.botmap");
            victim.trigger("editWorkspace");
            victim.key(Qt::Key_H);
            victim.click({40, 60});
            QTest::qWait(60'000);
            return;
        }
        const Owner user;
        QProcess victim;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimVariable, user.scratch.qtPath(""));
        for (const char* temporaryFolder : {"TMPDIR", "TMP"}) {
            environment.insert(temporaryFolder, user.scratch.qtPath(""));
        }
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {"safety", QTest::currentTestFunction()});
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, 60'000);
        QVERIFY(!user.find<FileCommands>()->guard().canRecover());
        victim.kill();
        QVERIFY(victim.waitForFinished());
        QCOMPARE(victim.exitStatus(), QProcess::CrashExit);

        user.answerNext(QMessageBox::Cancel);
        user.window->start();
        user.settle();
        QCOMPARE(copies().size(), 1);
        user.answerNext(QMessageBox::Open);
        user.window->start();
        user.settle();
        QCOMPARE(user.map().objects.size(), 2U);
        QVERIFY(user.map().houses().at(0).centre == Vec2(40, 60) && user.window->isWindowModified());
        QCOMPARE(user.scratch.read("mine.botmap"), mapWith(1));
        QCOMPARE(copies().size(), 1);
        user.trigger("save");
        VERIFY_CONTAINS(user.scratch.read("mine.botmap"), "house");
        QTRY_VERIFY(copies().empty());
    }

    void workThatTheFirstReleaseAutosavedIsRecovered() {
        const WindowDriver user;
        QVERIFY(QDir().mkpath(Autosave::folder()));
        for (const char* name : {"version1-autosave.botmap", "version1-autosave.origin"}) {
            std::filesystem::copy(sourceFile("tests/fixtures") / name, toPath(Autosave::folder()));
        }
        user.answerNext(QMessageBox::Open);
        user.window->start();
        user.settle();
        QCOMPARE(formatBotmap(user.map()),
                 must(readText(sourceFile("tests/fixtures/version1-autosave.botmap"), mebibyte)));
    }

    void anOutsideChangeIsReloadedAndCanBeUndone() {
        const Owner user;
        for (const int count : {2, 3}) {
            must(writeAtomically(user.scratch.path("mine.botmap"), mapWith(count)));
            QTRY_COMPARE(std::ssize(user.map().objects), count);
        }
        QVERIFY(!user.window->isWindowModified());
        user.trigger("undo");
        QCOMPARE(user.map().objects.size(), 2U);
        QVERIFY(user.window->isWindowModified());
    }

    void anOutsideChangeAsksBeforeItReplacesWork() {
        const Owner user;
        user.addPoint();
        user.scratch.write("mine.botmap", mapWith(5));
        QTRY_VERIFY(QApplication::activeModalWidget());
        VERIFY_CONTAINS(user.takeError(), "Another program has changed mine.botmap");
        QCOMPARE(user.map().objects.size(), 2U);
        QTest::qWait(1);
        user.answerNext(QMessageBox::Yes);
        user.scratch.write("mine.botmap", mapWith(6));
        QTRY_COMPARE(user.map().objects.size(), 6U);
        user.trigger("undo");
        QCOMPARE(user.map().markers(ObjectKind::DominationPoint).size(), 1U);
    }

    void aMapThatIsStillBeingReadReplacesNoEdit() {
        const Owner user;
        user.scratch.write("other.botmap", mapWith(5));
        Map edited = user.map();
        edited.name = "Edited meanwhile";
        user.session().open(user.scratch.path("other.botmap"));
        user.session().document().commit("Rename", edited);
        user.settle();
        QCOMPARE(user.map().name, edited.name);
        VERIFY_CONTAINS(user.window->statusBar()->currentMessage(), "Opening was cancelled");
    }

    void aMapThatIsStillBeingReadIsNotSavedInPlaceOfTheOneOnShow() {
        const Owner user;
        user.scratch.write("other.botmap", mapWith(5));
        user.onNextDialog([&](QDialog&) {
            user.settle();
            user.answerWithFile(user.scratch.qtPath("copy.botmap"));
        });
        user.session().open(user.scratch.path("other.botmap"));
        user.trigger("saveAs");
        QCOMPARE(user.scratch.read("copy.botmap"), mapWith(1));
    }

    void aFileThatBreaksOrGoesLeavesTheMapAsUnsavedWork() {
        const Owner user;
        user.scratch.write("mine.botmap", mapWith(4).substr(0, 90));
        QTRY_VERIFY(user.window->isWindowModified());
        VERIFY_CONTAINS(user.window->statusBar()->currentMessage(), "cut off");
        QCOMPARE(user.map().objects.size(), 1U);
        user.scratch.write("mine.botmap", mapWith(4));
        QTRY_VERIFY(!user.window->isWindowModified());
        std::filesystem::remove(user.scratch.path("mine.botmap"));
        QTRY_VERIFY(user.window->isWindowModified());
        QCOMPARE(user.map().objects.size(), 4U);
    }

    void filesComeByDropAndFromTheRecentList() {
        const Owner user;
        QMimeData dragged;
        user.scratch.write("R&D ü.botmap", mapWith(3));
        dragged.setUrls({QUrl::fromLocalFile(user.scratch.qtPath("R&D ü.botmap"))});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({50, 50}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(user.window.get(), &enter);
        QCoreApplication::sendEvent(user.window.get(), &drop);
        QTRY_COMPARE(user.map().objects.size(), 3U);

        auto* recent = user.find<RecentFiles>();
        recent->popup({});
        VERIFY_CONTAINS(recent->actions().at(0)->text(), "R&&D ü.botmap");
        recent->actions().at(1)->trigger();
        recent->close();
        QTRY_COMPARE(user.map().objects.size(), 1U);
    }

    void aTiledMapIsImportedWithTheChosenRolesAndNeverWrittenOver() {
        const WindowDriver user;
        user.scratch.write("level.tmx", tiledMap("0,0,0,0,0,0,0,0,0,0,0,2"));
        user.triggerWithFile("open", user.scratch.qtPath("level.tmx"));
        auto* dialog = user.find<ImportDialog>();
        const auto* report = user.find<QPlainTextEdit>("importReport");
        QTRY_VERIFY(report->toPlainText().contains("8 × 6 m: obstacle (1)"));
        dialog->findChildren<QComboBox*>("layerRole").at(1)->setCurrentIndex(static_cast<int>(LayerRole::Solid));
        QTRY_VERIFY(report->toPlainText().contains("obstacle (2)"));
        dialog->accept();
        user.settle();
        QCOMPARE(user.map().objects.size(), 2U);

        const std::string changed = tiledMap("0,0,0,2,0,0,0,0,0,0,0,2");
        user.scratch.write("level.tmx", changed);
        QTRY_COMPARE(user.map().objects.size(), 3U);
        user.triggerWithFile("save", user.scratch.qtPath("level"));
        QCOMPARE(user.scratch.read("level.tmx"), changed);
        user.triggerWithFile("exportTiled", user.scratch.qtPath("out"));
        QTRY_VERIFY(std::filesystem::exists(user.scratch.path("out.tmj")));
        Diagnostics warnings;
        QCOMPARE(formatBotmap(must(loadMap(user.scratch.path("out.tmj"), warnings))),
                 user.scratch.read("level.botmap"));
    }
};

BOTSCOPE_SUITE(safety, SafetyTest)
#include "safety_test.moc"
