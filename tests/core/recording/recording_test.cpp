#include "core/analysis/series_reader.h"
#include "core/recording/columns.h"
#include "core/recording/frame_codec.h"
#include "core/run/runner.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

namespace {

Hash record(const Scenario& scenario, std::shared_ptr<Recording> recording, int ticks) {
    Simulation simulation(scenario);
    Recorder recorder(std::move(recording), true);
    return must(runToEnd(simulation, Tick(ticks), &recorder)).hash;
}

std::string why(const Recording& recording, int tick) {
    const FramePtr frame = recording.frame(Tick(tick));
    const Tree& tree = *frame->treeOf(AgentId(0));
    return toText(explain(tree, *frame->thoughtOf(AgentId(0)), recording.historyOf(*frame, AgentId(0))), tree);
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void columnsGiveAnyNumberBackExactly() {
        Random random({1}, "columns");
        std::vector<double> values{0, infinity, -infinity, 1e300, 0.1 + 0.2, 5e-324, 12.345, 12.345, -7};
        for (int i = 0; i < 3000; ++i) {
            values.push_back(random.chance(0.3) ? values.back()
                                                : rounded(random.between(-900, 900), random.chance(0.8) ? 1000 : 7));
        }
        ColumnWriter writer(1);
        for (std::size_t i = 1; i < values.size(); ++i) {
            writer.number(0, values[i], values[i - 1], 1000);
        }
        const Bytes bytes = writer.finish();
        ColumnReader reader(bytes, 1);
        for (std::size_t i = 1; i < values.size(); ++i) {
            double value = 0;
            reader.number(0, value, values[i - 1], 1000);
            QVERIFY(value == values[i]);
        }
        QVERIFY(!reader.failed());
    }

    void aFileHoldsEveryFrameAsItWas() {
        for (const GameType* type : games()) {
            const Scratch scratch;
            const Scenario played = generatedScenario(type->id.c_str(), 3);
            const auto live = must(Recording::create(scratch.path("a.botrec")));
            record(played, live, 3000);
            Diagnostics warnings;
            const auto opened = must(Recording::open(scratch.path("a.botrec"), warnings));
            QCOMPARE(plain(warnings) + plain(opened->verify()), "");
            Play play(played);
            play.forSeconds(50);
            QCOMPARE(opened->lastTick().value, 3000);
            for (const Frame& frame : play.frames) {
                QCOMPARE(differenceOf(frame, *opened->frame(frame.tick)), "");
            }
            QVERIFY(opened->frame(Tick())->scene->map == played.scene->map);
            for (int tick = 0; tick <= 3000; tick += 173) {
                QCOMPARE(why(*opened, tick), why(*live, tick));
            }
        }
    }

    void theLargestTeamsGetChunksThatCanBeReadBack() {
        constexpr std::size_t agents = 40'000;
        Frame frame = Frame::at(generatedScenario("domination", 1).scene, Tick());
        FrameBuilder builder(frame, nullptr);
        for (std::size_t i = 0; i < agents; ++i) {
            builder.add(EntityId(i), {}, {}, SquadId(0));
        }
        builder.finish();
        const std::size_t blackboards = agents * frame.scene->squads[0].keys().size() * sizeof(Value);
        QVERIFY(framesPerChunk(frame) >= 1 && framesPerChunk(frame) * blackboards < largestChunk / 4);
    }

    void aChunkEndsBeforeAFloodOfEventsMakesItUnreadable() {
        const Frame quiet = Simulation(generatedScenario("domination", 1)).frame();
        Frame flooded = quiet;
        flooded.events.resize(200'000);
        OpenChunk chunk;
        chunk.add(quiet);
        while (chunk.takes(flooded)) {
            chunk.add(flooded);
        }
        QVERIFY(chunk.count() > 2 && chunk.count() * flooded.events.size() * sizeof(Event) < largestChunk / 2);
    }

    void moreFramesThanTheColumnsHoldAreRefused() {
        const auto frame = std::make_shared<const Frame>(Simulation(generatedScenario("domination", 1)).frame());
        const Bytes one = encodeFrames({&frame, 1});
        QVERIFY(decodeFrames(one, frame->scene, Tick(), 1) && !decodeFrames(one, frame->scene, Tick(), 2));
    }

    void aRunUnderWayIsSavedWhole() {
        const Scratch scratch;
        const auto recording = std::make_shared<Recording>();
        Simulation simulation(generatedScenario("survival", 3));
        Recorder recorder(recording, true);
        for (const int last : {5, 700}) {
            for (; simulation.tick() <= Tick(last); simulation.step()) {
                must(capture(simulation, recorder));
            }
            must(recording->saveCopy(scratch.path("a.botrec")));
            Diagnostics warnings;
            const auto copy = must(Recording::open(scratch.path("a.botrec"), warnings));
            QCOMPARE(plain(warnings), "");
            QCOMPARE(copy->lastTick().value, last);
            QVERIFY(copy->keyframeAtOrBefore(Tick(last)).has_value());
            for (int tick = 0; tick <= last; ++tick) {
                QCOMPARE(differenceOf(*copy->frame(Tick(tick)), *recording->frame(Tick(tick))), "");
            }
        }
    }

    void aRecordedKeyframeLeadsToTheRunsHash() {
        const Scenario played = generatedScenario("survival", 6);
        const auto recording = std::make_shared<Recording>();
        const Hash hash = record(played, recording, 2000);
        const Keyframe keyframe = recording->keyframeAtOrBefore(Tick(1500)).value();
        QCOMPARE(keyframe.tick.value, 1200);
        Simulation resumed(played);
        must(resumed.restore(keyframe.state));
        QCOMPARE(must(runToEnd(resumed, Tick(2000), nullptr)).hash.hex(), hash.hex());
    }

    void aCutOrDamagedFileSaysSoAndShowsNothingFalse() {
        const Scratch scratch;
        const auto original = must(Recording::create(scratch.path("whole.botrec")));
        record(generatedScenario("survival", 3), original, 1000);
        const Bytes whole = scratch.read("whole.botrec");
        int partlyOpened = 0;
        for (std::size_t offset = 15; offset < whole.size(); offset += whole.size() / 40) {
            Bytes flipped = whole;
            flipped[offset] = static_cast<char>(flipped[offset] ^ 0x10);
            for (const auto& [bytes, word] :
                 {std::pair{whole.substr(0, offset), "cut"}, std::pair{flipped, "damaged"}}) {
                Diagnostics warnings;
                const auto opened = Recording::open(scratch.write("bad.botrec", bytes), warnings);
                VERIFY_CONTAINS(opened ? warnings : opened.error(), word);
                for (int tick = 0; opened && tick <= 1000; tick += 125) {
                    const FramePtr frame = (*opened)->frame(Tick(tick));
                    QVERIFY(!frame || differenceOf(*frame, *original->frame(Tick(tick))).empty());
                }
                partlyOpened += opened ? 1 : 0;
            }
        }
        QVERIFY(partlyOpened > 30);
    }

    void whatIsNoRecordingIsRefusedByName() {
        const Scratch scratch;
        Diagnostics warnings;
        VERIFY_CONTAINS(Recording::open(scratch.path("gone.botrec"), warnings), "gone.botrec: there is no such file");
        VERIFY_CONTAINS(Recording::open(scratch.write("a.botrec", ""), warnings), "a.botrec: the file is empty");
        VERIFY_CONTAINS(Recording::open(scratch.write("a.botrec", "{\"format\": 1}"), warnings),
                        "not a Botscope recording");
        VERIFY_CONTAINS(Recording::open(scratch.write("a.botrec", botrecHeader().replace(10, 1, "\x09")), warnings),
                        "format version 9");
    }

    void aVersion1RecordingOpensWhole() {
        Diagnostics warnings;
        const auto recording = must(Recording::open(sourceFile("tests/fixtures/version1.botrec"), warnings));
        QCOMPARE(plain(warnings) + plain(recording->verify()), "");
        QCOMPARE(recording->lastTick().value, 300);
        QCOMPARE(recording->frame(Tick(300))->scene->map.name, "Höfchen");
        QCOMPARE(recording->frame(Tick(300))->valueOf(AgentId(0), "energy").x, 9.003);
        VERIFY_CONTAINS(why(*recording, 300), "Go to item, since tick 268 (it interrupted Search house)");
    }

    void zoomingOutKeepsTheExtremes() {
        const auto recording = std::make_shared<Recording>();
        record(generatedScenario("survival", 3), recording, 4000);
        const Scene& scene = *recording->frame(Tick())->scene;
        const std::vector<Series> series = must(findSeries(scene, "checkpoint_distance", AgentId(0)));
        Extent exact;
        for (int tick = 0; tick <= recording->lastTick().value; ++tick) {
            exact.include(Sampler(scene, series[0])(*recording->frame(Tick(tick))));
        }
        for (const int resolution : {3, 40, 500, 10'000}) {
            Extent drawn;
            const auto buckets = SeriesReader(recording).read(series, Tick(), recording->lastTick(), resolution);
            for (const Bucket& bucket : buckets[0]) {
                drawn.include(bucket.least);
                drawn.include(bucket.most);
            }
            VERIFY_NEAR(drawn.least, exact.least, 1e-4);
            VERIFY_NEAR(drawn.most, exact.most, 1e-4);
        }
    }
};

BOTSCOPE_SUITE(recording, RecordingTest)
#include "recording_test.moc"
