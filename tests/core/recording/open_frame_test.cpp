#include "core/json/json.h"
#include "core/logs/json_log_writer.h"
#include "core/logs/log_import.h"
#include "core/recording/columns.h"
#include "core/recording/frame_codec.h"
#include "core/recording/frame_layout.h"
#include "core/recording/scene_codec.h"
#include "tests/support/bare_run.h"
#include "tests/support/recorded.h"

using namespace botscope;
using namespace botscope::test;

namespace {

/// As a later release might write them: each group has a column more, and there is a group more.
Bytes withAdditions(std::string_view chunk) {
    ByteReader in(chunk);
    ByteWriter out;
    const std::uint64_t groups = in.varint();
    out.varint(groups + 1);
    out.varint(groupCount + 3);
    out.block("nothing that this release could read");
    for (std::uint64_t group = 0; group < groups; ++group) {
        const std::uint64_t tag = in.varint();
        ByteReader columns(in.block());
        const std::uint64_t stored = columns.varint();
        const std::size_t known = columnCountOf(static_cast<Group>(tag));
        ByteWriter wider;
        wider.varint(known + 1);
        for (std::size_t column = 0; column < known; ++column) {
            wider.block(column < stored ? columns.block() : "");
        }
        wider.block("\x02\x04\x06");
        out.varint(tag);
        out.block(wider.take());
    }
    return out.take();
}

} // namespace

class OpenFrameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyFramesComeBackFromAFileAndFromALog() {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const Scratch scratch;
            const std::vector<FramePtr> frames = bareFrames(500, {seed});
            must(recordingOf(frames)->saveCopy(scratch.path("a.botrec")));
            Diagnostics warnings;
            const auto file = must(Recording::open(scratch.path("a.botrec"), warnings));
            must(writeJsonLog(*file, {}, scratch.path("a.jsonl")));
            LogImport log(scratch.path("a.jsonl"), [] { return std::make_shared<Recording>(); });
            must(log.run());
            QCOMPARE(plain(warnings) + plain(log.warnings()), "");
            for (const FramePtr& frame : frames) {
                const FramePtr read = file->frame(frame->tick);
                QCOMPARE(differenceOf(*frame, *read), "");
                QCOMPARE(differenceOf(*frame, *log.recording()->frame(frame->tick)), "");
                QCOMPARE(read->lexiconOf(steadyAgent).spell(read->valueOf(steadyAgent, "mood")).value_or(""),
                         moodAt(frame->tick.value));
            }
        }
    }

    void groupsAndColumnsOfALaterReleaseAreSkipped() {
        const Recorded survival(generatedScenario("survival", 3), 100);
        for (const auto& frames : {bareFrames(100), survival.recording->decode(
                                                        survival.recording->stretch(Tick(), Tick(100)).blocks.at(0))}) {
            const auto read = decodeFrames(withAdditions(encodeFrames(frames)), frames[0]->scene, Tick(), 101);
            QVERIFY(read.has_value());
            for (std::size_t i = 0; i < frames.size(); ++i) {
                QCOMPARE(differenceOf(*frames[i], *read->at(i)), "");
            }
        }
    }

    void keysThatALaterReleaseAddsToASceneAreSkipped() {
        const Bytes known = encodeScene(*generatedScenario("survival", 3).scene);
        Json later = Json::parse(known);
        later["weather"] = "rain";
        later["tables"]["sounds"] = {"thunder"};
        later["tables"]["kinds"][0]["sprite"] = "hero.png";
        QCOMPARE(encodeScene(*must(decodeScene(later.dump()))), known);
    }

    void damagedFramesAreRefusedOrFitTheScene() {
        const std::vector<FramePtr> frames = bareFrames(40);
        const Bytes whole = encodeFrames(frames);
        Random random({2}, "damage");
        int refused = 0;
        for (int round = 0; round < 300; ++round) {
            Bytes bytes = whole;
            bytes[random.below(bytes.size())] = static_cast<char>(random.bits());
            const auto read = decodeFrames(bytes, frames[0]->scene, Tick(), 41);
            refused += read ? 0 : 1;
            QVERIFY(!read || std::ranges::all_of(*read, [](const FramePtr& frame) { return fitsScene(*frame); }));
        }
        QVERIFY(refused > 10);
    }

    void aMatchTakesLessThanSixBytesABodyAndTick() {
        const Recorded match(generatedScenario("domination", 1), 6000);
        VERIFY_NEAR(static_cast<double>(match.recording->bytes()) / 10 / 6000, 3, 3);
    }
};

BOTSCOPE_SUITE(open_frame, OpenFrameTest)
#include "open_frame_test.moc"
