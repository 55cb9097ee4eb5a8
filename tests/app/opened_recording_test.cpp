// What the window says of a recording whose file changes under it, or that lacks ticks.

#include "tests/support/damage.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace botscope;
using namespace botscope::test;

namespace {

/// With a.botrec open.
struct Viewing : WindowDriver {
    Viewing() {
        runProgram(scratch, "generate --game domination --seed 7 --size 100 -o m.botmap");
        record("a.botrec", 1);
        open("a.botrec");
    }

    void record(const QString& file, int seed) const {
        runProgram(scratch,
                   QString("run m.botmap --game domination --ticks 2000 --seed %1 --record %2").arg(seed).arg(file));
    }
    void open(const std::string& file) const {
        triggerWithFile("open", scratch.qtPath(file));
        settle();
    }
    void search(const QString& condition) const {
        trigger("find");
        type("condition", condition);
    }

    QString matches() const { return find<QLabel>("matches")->text(); }
    std::uint64_t seed() const { return playback().frame() ? playback().frame()->scene->seed.value : 0; }
};

} // namespace

class OpenedRecordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowKeepsItsRunAndOffersTheNewOne() {
        const Viewing user;
        QVERIFY(!user.find<QPushButton>("reopenRecording")->isVisible());
        user.record("a.botrec", 2);
        QTRY_VERIFY(user.notice().contains("a.botrec has been recorded again"));
        user.playback().seek(Tick(1500));
        QCOMPARE(user.seed(), 1U);
        user.search("tick >= 0");
        QTRY_COMPARE(user.matches(), "10 matches");

        user.playback().seek(Tick(1500));
        user.press("reopenRecording");
        QTRY_COMPARE(user.seed(), 2U);
        QCOMPARE(user.playback().cursor().value, 1500);
        QCOMPARE(user.notice(), "This is the recording a.botrec.");
        QVERIFY(!user.find<QPushButton>("reopenRecording")->isVisible());
        VERIFY_CONTAINS(user.session().runs().all().front().title, "a.botrec, until ");
        user.session().runs().show(user.session().runs().all().front().id);
        QCOMPARE(user.seed(), 1U);
    }

    void anOverwrittenRunIsSaidToBeGone() {
        const Viewing user;
        user.record("b.botrec", 2);
        user.scratch.write("a.botrec", user.scratch.read("b.botrec"));
        QTRY_VERIFY(user.notice().contains("the run that you opened is gone"));
        user.search("tick >= 0");
        QTRY_VERIFY(user.matches().contains("cannot be searched"));
        user.press("reopenRecording");
        QTRY_COMPARE(user.seed(), 2U);
        QCOMPARE(user.session().runs().all().size(), 1U);
        QTRY_COMPARE(user.matches(), "10 matches");
    }

    void answersThatSpanAGapSaySo() {
        const Viewing user;
        user.scratch.write("bad.botrec", damaged(user.scratch.path("a.botrec"), ChunkType::Frames, 300));
        user.open("bad.botrec");
        const QString said = "Ticks 240 to 479 are missing";
        user.search("health < 0");
        QTRY_VERIFY(user.matches().contains(said));
        user.playback().seek(Tick(100));
        QVERIFY(!user.why().contains(said));
        user.playback().seek(Tick(300));
        VERIFY_CONTAINS(user.notice(), "Tick 300 lies in a damaged part");
        user.playback().seek(Tick(600));
        VERIFY_CONTAINS(user.why(), said);
        user.session().selection().setRange(TickRange{Tick(200), Tick(700)});
        QTRY_VERIFY(user.find<QLabel>("rangeHeading")->text().contains(said));
        user.triggerWithFile("openRival", user.scratch.qtPath("a.botrec"));
        user.settle();
        user.trigger("firstDifference");
        QTRY_VERIFY(user.find<QLabel>("difference")->text().contains("bad.botrec: " + said));
    }

    void anExportDoesNotReplaceWhatIsOpen() {
        REQUIRE_POSIX();
        const Viewing user;
        std::filesystem::create_symlink("a.botrec", user.scratch.path("link.csv"));
        const std::string before = user.scratch.read("a.botrec");
        user.answerNext(QMessageBox::Yes);
        user.triggerWithFile("exportData", user.scratch.qtPath("link.csv"));
        VERIFY_CONTAINS(user.takeError(), "which is an input");
        QVERIFY(user.scratch.read("a.botrec") == before);
    }

    void aNameIsShownSpelledOutButEditedAndCopiedAsItIs() {
        const WindowDriver user;
        const QString name = QString("a") + QChar(0x202E) + "b";
        const Path tree =
            user.scratch.write("odd.xml", treeXml("<Sleep msec='9000' name='" + name.toStdString() + "'/>"));
        Map map{name.toStdString()};
        map.add(Marker{ObjectKind::Spawn, {20, 20}}, name.toStdString());
        user.edit(map);
        user.session().setOptions({.squads = {{toUtf8(tree)}}});
        user.settle();
        user.goTo(3);
        VERIFY_CONTAINS(user.why(), "a\\u202Eb, since tick 1");

        user.trigger("editWorkspace");
        user.session().selection().setObjects({ObjectId(1)});
        user.trigger("copy");
        user.trigger("paste");
        QCOMPARE(user.map().objects.at(1).name, name.toStdString());
        QCOMPARE(user.find<QLineEdit>("name")->text(), name);
    }
};

BOTSCOPE_SUITE(opened_recording, OpenedRecordingTest)
#include "opened_recording_test.moc"
