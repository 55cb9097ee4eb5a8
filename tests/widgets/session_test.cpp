// The session, its cursor and its list of runs, without a window.

#include "core/recording/finished_source.h"
#include "core/recording/recorder.h"
#include "tests/support/support.h"
#include "tests/support/user_files.h"
#include "widgets/session/session.h"

#include <QSignalSpy>

#include <fstream>

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr int patience = 60'000;

/// A session on the first sample, with a folder of its own.
class Desk {
public:
    Desk() {
        keepUserFilesIn(scratch.qtPath(""));
        session.openSample(sampleMaps(game("survival")).front());
        settle();
    }

    void settle() const {
        if (!QTest::qWaitFor([this] { return !session.busy(); }, patience)) {
            qFatal("The session stayed busy.");
        }
    }
    void waitForTick(int tick) const {
        if (!QTest::qWaitFor([&] { return playback.cursor() == Tick(tick); }, patience)) {
            qFatal("The run did not reach tick %d.", tick);
        }
    }
    void goTo(int tick) const {
        playback.step(tick - playback.cursor().value);
        waitForTick(tick);
    }
    void open(const Path& file) {
        session.open(file);
        settle();
    }
    void restart() {
        session.restart();
        settle();
    }
    void bookmark(int tick) const { must(runs.setBookmarks(shown(), {{Tick(tick), {"odd"}}})); }
    RunId branch(double speed) const {
        const int next = playback.cursor().value + 1;
        runs.branch({{.kind = Intervention::Kind::Rule, .name = "speed", .value = speed}});
        settle();
        waitForTick(next);
        return shown();
    }
    void editMap() {
        Map map = *session.document().map();
        map.name += "!";
        map.bounds.max.x += 1;
        session.document().commit("Edit", std::move(map));
        settle();
    }
    Path save(const std::string& name) const {
        must(playback.recording()->saveCopy(scratch.path(name)));
        return scratch.path(name);
    }

    RunId shown() const { return runs.shown()->id; }
    bool keeps(RunId id) const { return runs.find(id) != nullptr; }

    Scratch scratch;
    Session session;
    Runs& runs = session.runs();
    Playback& playback = session.playback();
};

/// A source that grows, begins other runs and fails when the test says so, as a host does.
class PuppetSource : public FrameSource {
public:
    void beginRun(int lastTick) {
        recording_ = std::make_shared<Recording>();
        recorder_.emplace(recording_, false);
        added_ = 0;
        growTo(lastTick);
    }
    void growTo(int lastTick) {
        play_.until([&](const Frame&) { return std::ssize(play_.frames) > lastTick; }, 60);
        for (; added_ <= lastTick; ++added_) {
            must(recorder_->add(std::make_shared<const Frame>(play_.frames.at(added_))));
        }
    }

    std::shared_ptr<Recording> recording() const override { return recording_; }
    bool finished() const override { return stopped || !errors.empty(); }
    std::optional<Tick> edge() const override {
        return finished() ? std::nullopt : std::optional(recording_->lastTick());
    }
    bool startsAtEdge() const override { return true; }
    bool beginsRunsOnEdits() const override { return true; }
    Message status() const override { return said; }
    Diagnostics problems() const override { return errors; }
    Message whyNoBranch() const override { return Message::tr("It is a puppet."); }
    void focusOn(AgentId agent) override { focus = agent; }
    void stop() override { stopped = true; }

    Message said;
    Diagnostics errors;
    AgentId focus;
    bool stopped = false;

private:
    Play play_{generatedScenario("domination", 1)};
    std::shared_ptr<Recording> recording_;
    std::optional<Recorder> recorder_;
    int added_ = 0;
};

std::shared_ptr<FrameSource> finishedSource(int lastTick) {
    PuppetSource puppet;
    puppet.beginRun(lastTick);
    return std::make_shared<FinishedSource>(puppet.recording(), Message());
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCursorStaysWithinAFinishedRun() {
        Playback playback;
        QVERIFY(playback.complete() && !playback.frame());
        playback.show(finishedSource(30), Tick(99));
        QCOMPARE(playback.frame()->tick.value, 30);
        playback.step(5);
        QCOMPARE(playback.cursor().value, 30);
        playback.step(-1);
        QCOMPARE(playback.cursor().value, 29);
        playback.seek(Tick(-4));
        QCOMPARE(playback.cursor().value, 0);
        playback.show(nullptr);
        QVERIFY(!playback.frame() && !playback.scene());
    }

    void playingStopsAtABreakpointAndAtEitherEnd() {
        Playback playback;
        playback.show(finishedSource(90));
        playback.setSpeed(64);
        playback.setBreakCheck([](Tick tick) { return tick == Tick(17); });
        playback.play();
        QTRY_VERIFY(!playback.playing());
        QCOMPARE(playback.cursor().value, 17);
        playback.setBreakCheck({});
        playback.play();
        QTRY_VERIFY(!playback.playing());
        QCOMPARE(playback.cursor().value, 90);
        playback.playBackward();
        QTRY_VERIFY(!playback.playing());
        QCOMPARE(playback.cursor().value, 0);
    }

    void steppingPastTheEndSimulatesAndSeekingDoesNot() {
        const Desk desk;
        desk.playback.seek(Tick(50));
        QCOMPARE(desk.playback.lastTick().value, 0);
        desk.goTo(50);
        QCOMPARE(desk.playback.lastTick().value, 50);
        QVERIFY(!desk.playback.complete() && desk.playback.source()->canGoOn());
    }

    void aRunWithItsBookmarkAndBranchOutlastsAVisitToAnother() {
        Desk desk;
        desk.goTo(100);
        desk.bookmark(40);
        const RunId original = desk.shown();
        const RunId branch = desk.branch(3);
        desk.goTo(130);

        desk.runs.add(Run::of(finishedSource(10), "trial"));
        QVERIFY(!desk.session.showsMap() && !desk.session.beginEditing());
        QVERIFY(desk.runs.rival() == nullptr);
        desk.session.backToMap();
        QVERIFY(desk.session.showsMap() && !desk.session.outdated());
        QCOMPARE(desk.runs.all().size(), 3U);
        QVERIFY(desk.shown() == branch && desk.runs.rival()->id == original);
        QCOMPARE(desk.playback.cursor().value, 130);
        QCOMPARE(desk.runs.find(original)->recording->bookmarks().size(), 1U);
        desk.goTo(160);
    }

    void aRestartReplacesOnlyARunThatItRepeats() {
        Desk desk;
        desk.goTo(20);
        desk.restart();
        QCOMPARE(desk.runs.all().size(), 1U);

        desk.goTo(20);
        desk.bookmark(10);
        const RunId marked = desk.shown();
        desk.restart();
        desk.goTo(20);
        const RunId branched = desk.shown();
        desk.branch(3);
        desk.runs.show(branched);
        desk.restart();
        QVERIFY(desk.keeps(marked) && desk.keeps(branched));
        QCOMPARE(desk.runs.all().size(), 4U);
        QVERIFY(desk.runs.find(marked)->title != desk.runs.find(branched)->title);
    }

    void aRestartKeepsARunWhoseTreeFileHasChanged() {
        Desk desk;
        const Path tree = desk.scratch.write("t.xml", treeXml("<Sleep msec='9000'/>"));
        desk.session.setOptions({.squads = {{toUtf8(tree)}}});
        desk.settle();
        desk.goTo(20);
        desk.scratch.write("t.xml", treeXml("<Sleep msec='10'/>"));
        desk.restart();
        QCOMPARE(desk.runs.all().size(), 2U);
    }

    void anEditRestartsAnUnplayedRunAndOutdatesAPlayedOne() {
        Desk desk;
        desk.editMap();
        QVERIFY(desk.runs.all().size() == 1 && !desk.session.outdated());
        QVERIFY(desk.session.shownFrame() != nullptr);

        desk.goTo(20);
        const RunId played = desk.shown();
        desk.editMap();
        QVERIFY(desk.session.outdated() && desk.shown() == played);
        QVERIFY(desk.session.shownMap() == desk.session.document().map() && !desk.session.shownFrame());
        desk.restart();
        QVERIFY(!desk.session.outdated() && desk.keeps(played));
        desk.runs.show(played);
        QVERIFY(desk.session.outdated());
        QVERIFY(desk.session.shownMap()->name != desk.session.document().map()->name);
    }

    void openingAnotherMapKeepsTheRunsOfTheFirst() {
        Desk desk;
        desk.goTo(20);
        const RunId first = desk.shown();
        desk.session.openSample(sampleMaps(game("domination")).front());
        desk.settle();
        const RunId second = desk.shown();
        const QSignalSpy opened(&desk.session, &Session::opened);
        desk.runs.show(first);
        QVERIFY(!desk.session.showsMap() && desk.playback.cursor() == Tick(20));
        QCOMPARE(desk.playback.scene()->game, "survival");
        desk.session.backToMap();
        QVERIFY(desk.shown() == second);
        QCOMPARE(opened.size(), 2);
    }

    void closingARunLeavesItsBranchesAndClosingTheLastBringsTheMapBack() {
        const Desk desk;
        desk.goTo(20);
        const RunId original = desk.shown();
        const RunId branch = desk.branch(3);
        const Path file = desk.runs.find(original)->recording->file();
        desk.runs.close(original);
        QVERIFY(desk.shown() == branch && desk.runs.rival() == nullptr);
        QTRY_VERIFY(!std::filesystem::exists(file));
        desk.goTo(40);
        desk.runs.close(branch);
        desk.settle();
        QVERIFY(desk.runs.all().size() == 1 && desk.playback.lastTick() == Tick());
    }

    void aBranchThatIsContinuedInPlaceKeepsItsBookmark() {
        const Desk desk;
        desk.goTo(20);
        const RunId branch = desk.branch(3);
        desk.bookmark(21);
        QVERIFY(desk.branch(4) == branch);
        QVERIFY(desk.playback.recording()->bookmarks().contains(Tick(21)));
    }

    void turningToAnotherRunCancelsABranchAndARestart() {
        Desk desk;
        desk.goTo(20);
        const RunId original = desk.shown();
        const RunId branch = desk.branch(3);
        desk.playback.seek(Tick(5));
        desk.runs.branch({});
        desk.runs.show(original);
        desk.session.restart();
        desk.runs.show(branch);
        desk.settle();
        QTest::qWait(100);
        QVERIFY(desk.runs.all().size() == 2 && desk.shown() == branch);
    }

    void aRunIsSavedUntilItsBookmarksChange() {
        Desk desk;
        desk.goTo(20);
        QVERIFY(!desk.runs.shown()->isSaved());
        const Path file = desk.save("a.botrec");
        desk.runs.markSaved(desk.shown(), {});
        QVERIFY(desk.runs.shown()->isSaved());
        desk.bookmark(3);
        QVERIFY(!desk.runs.shown()->isSaved());

        desk.open(file);
        desk.bookmark(4);
        QVERIFY(desk.runs.shown()->isSaved());
        std::filesystem::remove(file);
        QVERIFY(!desk.runs.shown()->isSaved());
    }

    void aFileThatIsOpenedTwiceIsListedOnceUnlessItHasBranches() {
        Desk desk;
        desk.goTo(20);
        const Path file = desk.save("a.botrec");
        desk.open(file);
        desk.bookmark(4);
        desk.open(file);
        QCOMPARE(desk.runs.all().size(), 2U);
        QVERIFY(desk.playback.source()->file() == file && !desk.playback.source()->canGoOn());
        const RunId branched = desk.shown();
        desk.branch(3);
        desk.open(file);
        QVERIFY(desk.keeps(branched));
    }

    void aFileThatCannotBeOpenedChangesNothing() {
        Desk desk;
        const RunId before = desk.shown();
        const QSignalSpy failed(&desk.session, &Session::failed);
        desk.open(desk.scratch.write("bad.botrec", "no recording"));
        desk.open(desk.scratch.write("bad.jsonl", "{\"format\": \"botscope-log\", \"version\": 99}\n"));
        QTRY_COMPARE(failed.size(), 2);
        QVERIFY(desk.runs.all().size() == 1 && desk.shown() == before);
    }

    void aLogGoesOnGrowingWhileAnotherRunIsOnShow() {
        Desk desk;
        desk.scratch.write("t.xml", treeXml("<AlwaysSuccess/>"));
        const Path file = desk.scratch.write("a.jsonl", R"({"format": "botscope-log", "version": 1, "agents": 1, )"
                                                        R"("tree_file": "t.xml"})"
                                                        "\n{\"tick\": 1}\n{\"tick\": 2}\n");
        desk.open(file);
        QTRY_VERIFY(!desk.session.showsMap());
        const RunId log = desk.shown();
        VERIFY_CONTAINS(desk.playback.source()->whyNoBranch(), "comes from a log");
        desk.session.backToMap();
        desk.settle();
        std::ofstream(file, std::ios::app | std::ios::binary) << "{\"tick\": 9}\n";
        QTRY_COMPARE(desk.runs.find(log)->recording->lastTick().value, 9);
        QVERIFY(desk.session.showsMap());
    }

    void aFollowedSourceIsPlayedAtItsEdgeUntilItsRunIsClosed() {
        Desk desk;
        const auto source = std::make_shared<PuppetSource>();
        desk.runs.follow(source, "host");
        QVERIFY(desk.session.showsMap());
        source->beginRun(70);
        QTRY_VERIFY(desk.playback.followingEdge());
        source->growTo(80);
        desk.waitForTick(80);
        desk.session.selection().setAgent(AgentId(2));
        QVERIFY(source->focus == AgentId(2));

        const QSignalSpy told(&desk.runs, &Runs::statusChanged);
        source->said = Message::tr("It has paused.");
        QTRY_COMPARE(told.size(), 1);
        desk.runs.close(desk.shown());
        QVERIFY(source->stopped);
    }

    void aSourcesNextRunDoesNotTakeTheUserAwayFromAnother() {
        Desk desk;
        desk.goTo(5);
        const RunId own = desk.shown();
        const auto source = std::make_shared<PuppetSource>();
        source->beginRun(70);
        desk.runs.follow(source, "host");
        const RunId first = desk.shown();
        desk.session.backToMap();
        source->beginRun(3);
        QTRY_COMPARE(desk.runs.all().size(), 3U);
        QVERIFY(desk.shown() == own && desk.runs.find(first)->source->finished());
    }

    void ofASourcesEarlierRunsTheBriefAndTheOldestGoUnlessTheyHaveBookmarks() {
        const Desk desk;
        const auto source = std::make_shared<PuppetSource>();
        const auto nextRun = [&](int lastTick) {
            source->beginRun(lastTick);
            std::ignore = QTest::qWaitFor([&] { return desk.playback.recording() == source->recording(); });
            return desk.shown();
        };
        desk.runs.follow(source, "host");
        const RunId marked = nextRun(3);
        desk.bookmark(1);
        const RunId brief = nextRun(3);
        const RunId oldest = nextRun(70);
        QVERIFY(!desk.keeps(brief));
        for (std::size_t i = 0; i < Runs::mostEarlierRuns; ++i) {
            nextRun(70);
        }
        QVERIFY(desk.keeps(oldest));
        nextRun(70);
        QVERIFY(!desk.keeps(oldest) && desk.keeps(marked));
        QCOMPARE(desk.runs.all().size(), Runs::mostEarlierRuns + 2);
    }

    void aSourceThatEndsWithoutAFrameIsReportedOnce() {
        Desk desk;
        const QSignalSpy failed(&desk.session, &Session::failed);
        const auto source = std::make_shared<PuppetSource>();
        desk.runs.follow(source, "host");
        source->errors = fail(Message::tr("nobody is there")).error();
        QTRY_COMPARE(failed.size(), 1);
        QTest::qWait(100);
        QVERIFY(failed.size() == 1 && desk.session.showsMap());
    }
};

BOTSCOPE_SUITE(session, SessionTest)
#include "session_test.moc"
