// What becomes of a recording whose file is damaged, replaced or overwritten.

#include "core/analysis/difference.h"
#include "core/analysis/series_reader.h"
#include "core/analysis/series_table.h"
#include "core/logs/json_log_writer.h"
#include "core/recording/gaps.h"
#include "tests/support/damage.h"
#include "tests/support/recorded.h"

using namespace botscope;
using namespace botscope::test;

namespace {

void record(const Path& path, std::uint64_t seed) {
    Simulation simulation(generatedScenario("domination", seed));
    Recorder recorder(must(Recording::create(path)), false);
    must(runToEnd(simulation, Tick(1000), &recorder));
}

std::shared_ptr<Recording> opened(const Path& path, Diagnostics* said = nullptr) {
    Diagnostics warnings;
    return must(Recording::open(path, said != nullptr ? *said : warnings));
}

std::string gapsOf(const Recording& recording, TickRange range = {}) {
    return listOf(recording.gapsIn(range)).text();
}

Result<RunResult> repeat(const Recording& original, int tick, const std::shared_ptr<Recording>& into) {
    Diagnostics warnings;
    const BranchPlan plan{Tick(tick)};
    return runBranch(original, plan, must(startBranch(original, plan, warnings)), original.lastTick(), into, warnings);
}

} // namespace

class LostTicksTest : public QObject {
    Q_OBJECT

    Recorded plain_{generatedScenario("domination", 3), 1300};
    Recorded changed_{*plain_.recording, 300, {{.kind = Intervention::Kind::Rule, .name = "speed", .value = 7}}};

private Q_SLOTS:
    void aReaderKeepsItsRunWhenTheFileIsRecordedAgain() {
        const Scratch scratch;
        const Path path = scratch.path("a.botrec");
        record(scratch.path("same.botrec"), 1);
        record(path, 1);
        const auto reader = opened(path);
        QVERIFY(reader->fileChange() == FileChange::None);
        must(reader->setBookmarks({{Tick(5), {"kept"}}}));
        record(path, 2);
        QVERIFY(reader->fileChange() == FileChange::Replaced);
        QVERIFY(!firstDifference(*reader, *opened(scratch.path("same.botrec"))));
        QCOMPARE(plain(reader->verify()) + gapsOf(*reader), "");
        QVERIFY(firstDifference(*reader, *opened(path)));
        VERIFY_CONTAINS(reader->setBookmarks({{Tick(6), {"would be lost"}}}), "has changed");
        std::filesystem::remove(path);
        QVERIFY(reader->fileChange() == FileChange::Removed && reader->frame(Tick(1000)));
    }

    void aReaderSaysThatAnOverwrittenRunIsGoneAndExportsNothing() {
        const Scratch scratch;
        record(scratch.path("a.botrec"), 1);
        record(scratch.path("b.botrec"), 2);
        const auto reader = opened(scratch.path("a.botrec"));
        const auto series = must(findSeries(*reader->segments()[0].scene, "health", AgentId(0)));
        scratch.write("a.botrec", scratch.read("b.botrec"));
        QVERIFY(reader->fileChange() == FileChange::Overwritten);
        VERIFY_CONTAINS(writeCsv(*reader, series, {}, scratch.write("old.csv", "old")),
                        "a.botrec: the file has been overwritten");
        VERIFY_CONTAINS(writeJsonLog(*reader, {}, scratch.path("old.csv")), "that run is gone");
        QCOMPARE(scratch.read("old.csv"), "old");
        VERIFY_CONTAINS(reader->requireFrame(500), "that run is gone");
        VERIFY_CONTAINS(reader->verify(), "that run is gone");
        VERIFY_CONTAINS(Recording().copyFrom(*reader, Tick(100)), "that run is gone");
        QCOMPARE(gapsOf(*reader), "0 to 1000");
    }

    void aSecondRecorderIsRefusedUntilTheFirstHasFinished() {
        const Scratch scratch;
        const Path path = scratch.path("a.botrec");
        Simulation simulation(generatedScenario("domination", 1));
        Recorder first(must(Recording::create(path)), false);
        VERIFY_CONTAINS(Recording::create(path), "another program is still recording to it");
        VERIFY_CONTAINS(plain_.recording->saveCopy(path), "still recording");
        must(runToEnd(simulation, Tick(300), &first));
        QCOMPARE(opened(path)->lastTick().value, 300);

        Recorder second(must(Recording::create(path)), false);
        std::filesystem::remove(path);
        VERIFY_CONTAINS(runToEnd(simulation, Tick(310), &second), "moved, removed or changed the file");
    }

    void damageIsAGapAtEitherEndAndInTheMiddle() {
        const Scratch scratch;
        must(plain_.recording->saveCopy(scratch.path("whole.botrec")));
        for (const auto& [tick, gap] : {std::pair{0, "0 to 239"}, {500, "480 to 719"}, {1300, "1200 to 1300"}}) {
            Diagnostics warnings;
            const Bytes bytes = damaged(scratch.path("whole.botrec"), ChunkType::Frames, tick);
            const auto recording = opened(scratch.write("bad.botrec", bytes), &warnings);
            QCOMPARE(gapsOf(*recording), gap);
            QCOMPARE(gapsOf(*recording, {Tick(240), Tick(479)}), "");
            QCOMPARE(warnings.size(), 1U);
            VERIFY_CONTAINS(warnings, std::string("ticks ") + gap + " are lost");
        }
    }

    void ticksThatNeverCameAreToldAndBreakAChartsLine() {
        const Scratch scratch;
        const auto seen = must(Recording::create(scratch.path("seen.botrec")));
        Recorder recorder(seen, false);
        for (const int tick : {98, 99, 100, 101, 102, 819, 820, 821, 822, 823}) {
            must(recorder.add(plain_.recording->frame(Tick(tick))));
        }
        QCOMPARE(gapsOf(*seen), "103 to 818");
        must(recorder.finish());
        Diagnostics warnings;
        const auto recording = opened(scratch.path("seen.botrec"), &warnings);
        VERIFY_CONTAINS(warnings, "seen.botrec: ticks 103 to 818 are missing");
        const auto series = must(findSeries(*recording->segments()[0].scene, "health", AgentId(0)));
        const auto buckets = SeriesReader(recording).read(series, Tick(98), Tick(823), 1000).front();
        QCOMPARE(buckets.size(), 11U);
        QVERIFY(!buckets[4].empty() && buckets[5].empty() && !buckets[6].empty());
    }

    void aChangeIsRepeatedAtItsTickThoughTheFramesAfterItAreLost() {
        const Scratch scratch;
        must(changed_.recording->saveCopy(scratch.path("whole.botrec")));
        const auto original =
            opened(scratch.write("bad.botrec", damaged(scratch.path("whole.botrec"), ChunkType::Frames, 301)));
        QCOMPARE(gapsOf(*original), "301 to 540");
        QCOMPARE(must(repeat(*original, 100, std::make_shared<Recording>())).hash.hex(), changed_.hash.hex());

        // A branch from after the gap hands the change on to its own branches.
        must(repeat(*original, 600, must(Recording::create(scratch.path("later.botrec")))));
        const auto later = opened(scratch.path("later.botrec"));
        QCOMPARE(must(repeat(*later, 100, std::make_shared<Recording>())).hash.hex(), changed_.hash.hex());
    }

    void aLostChangeIsNeverPassedOver() {
        const Scratch scratch;
        const Path whole = scratch.path("whole.botrec");
        must(changed_.recording->saveCopy(whole));
        // While its place is known, the frames that depend on it are not shown.
        QCOMPARE(gapsOf(*opened(scratch.write("bad.botrec", damaged(whole, ChunkType::Scene, 301)))), "301 to 1300");

        const std::vector<ChunkInfo> copies = chunksAt(whole, ChunkType::Scene, 301);
        Bytes wiped = scratch.read("whole.botrec");
        const std::size_t count = copies.back().offset + copies.back().size - copies.front().offset;
        wiped.replace(copies.front().offset, count, count, '\0');
        Diagnostics warnings;
        const auto original = opened(scratch.write("wiped.botrec", wiped), &warnings);
        VERIFY_CONTAINS(warnings, "if a tree or a rule was changed in them");
        VERIFY_CONTAINS(repeat(*original, 100, std::make_shared<Recording>()), "a change seems to be lost");
    }
};

BOTSCOPE_SUITE(lost_ticks, LostTicksTest)
#include "lost_ticks_test.moc"
