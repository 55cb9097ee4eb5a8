#include "core/experiment/batch_file.h"
#include "core/explain/mocks_json.h"
#include "core/logs/log_import.h"
#include "core/map_io/botmap.h"
#include "core/map_io/gppl.h"
#include "core/map_io/map_file.h"
#include "core/tree_xml/tree_xml.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

namespace {

std::string fixture() {
    return must(readText(sourceFile("tests/fixtures/version1.botmap"), mebibyte));
}

std::string mapWith(const std::string& objects) {
    return R"({"format": "botscope-map", "version": 1, "bounds": [0, 0, 100, 80], "objects": [)" + objects + "]}";
}

/// One house, 20 by 10 at (30, 40), with a door in the side of larger y and a pillar inside.
Bytes smallLevel() {
    ByteWriter out;
    const auto reals = [&](std::initializer_list<float> values) {
        for (const float value : values) {
            out.fixed(std::bit_cast<std::uint32_t>(value));
        }
    };
    const auto box = [&](float left, float low, float right, float high) {
        out.fixed(4U);
        reals({left, low, right, low, right, high, left, high});
    };
    reals({200, 100});
    out.fixed(1U);
    reals({30, 40, 20, 10});
    out.fixed(6U);
    box(20, 35, 22, 45);
    box(38, 35, 40, 45);
    box(20, 35, 40, 37);
    box(20, 43, 24, 45);
    box(30, 43, 40, 45);
    box(33, 39, 34, 40);
    out.fixed(0U);
    return out.take();
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aVersion1MapOpensWholeAndSavesToTheSameBytes() {
        Diagnostics warnings;
        const Map map = must(parseBotmap(fixture(), warnings));
        QCOMPARE(plain(warnings), "");
        QCOMPARE(map.objects.size(), 10U);
        QCOMPARE(map.houses().front().doors.front().offset, -2);
        QCOMPARE(map.markers(ObjectKind::Spawn)[1].team, Team::Blue);
        QCOMPARE(formatBotmap(map), fixture());
    }

    void anOrdinaryFileJustWorks() {
        const Scratch scratch;
        QString text = QString::fromStdString(fixture());
        text.replace("\n", "\r\n")
            .replace("\"house\"", "\"House\"")
            .replace("\"center\"", "\"Center\"")
            .replace("\"red\"", "\"RED\"");
        Diagnostics warnings;
        QCOMPARE(
            formatBotmap(must(loadMap(scratch.write("карта.BOTMAP", "\xEF\xBB\xBF" + text.toStdString()), warnings))),
            fixture());
    }

    void idsAreOptionalAndNeverRepeat() {
        Diagnostics warnings;
        const Map map = must(parseBotmap(
            mapWith(
                R"({"kind": "spawn", "at": [1, 1]}, {"id": 4, "kind": "item", "at": [2, 2]}, {"id": 4, "kind": "enemy", "at": [3, 3]})"),
            warnings));
        QVERIFY(map.objects[0].id == ObjectId(5) && map.objects[1].id == ObjectId(4) &&
                map.objects[2].id == ObjectId(6));
        VERIFY_CONTAINS(warnings, "enemy 4: its id is taken");
    }

    void aMisspeltKeyIsKeptAndGetsAWarning() {
        Diagnostics warnings;
        const Map map = must(parseBotmap(
            mapWith(R"({"id": 1, "kind": "house", "center": [9, 9], "size": [9, 9], "rotaton": 30})"), warnings));
        VERIFY_CONTAINS(warnings, "house 1: the key \"rotaton\" is not known; did you mean \"rotation\"?");
        VERIFY_CONTAINS(formatBotmap(map), "\"rotaton\": 30");
    }

    void badMapsNameThePlaceAndTheCause() {
        const std::map<std::string, std::string> cases{
            {"  \n", "the file is empty"},
            {"{\n  \"format\": oops\n}", "line 2, column 13: this is not valid JSON"},
            {"[1, 2]", "an object in braces was expected"},
            {R"({"type": "map"})", "this is not a Botscope map"},
            {R"({"format": "botscope-map", "version": 7})", "format version 7"},
            {R"({"format": "botscope-map", "version": 1, "bounds": [9, 0, 0, 9], "objects": []})",
             "\"bounds\" is left, top, right, bottom"},
            {mapWith(R"({"kind": "hous"})"),
             "entry 1 of \"objects\": \"kind\" cannot be \"hous\"; did you mean \"house\"?"},
            {mapWith(R"({"id": 3, "kind": "house", "centre": [1, 1], "size": [9, 9]})"),
             "house 3: \"center\" is missing; is \"centre\" a misspelling"},
            {mapWith(
                 R"({"id": 3, "kind": "house", "center": [1, 1], "size": [9, 9], "doors": [{"side": "up", "width": 2}]})"),
             "door 1: \"side\" cannot be \"up\""},
            {mapWith(R"({"kind": "spawn", "at": [1, "2"]})"), "\"at\" must be a list of 2 numbers"},
            {mapWith(R"({"kind": "spawn", "at": [1, 1e30]})"), "the limit is 10000000"},
            {mapWith(R"({"kind": "spawn", "at": [1, 1e999]})"), "number overflow"},
            {mapWith(R"({"kind": "obstacle", "points": [[1, 1], [2, 2]]})"), "three or more points"},
            {std::string(100'000, '['), "nested 64 deep at most"}};
        for (const auto& [text, expected] : cases) {
            Diagnostics warnings;
            VERIFY_CONTAINS(parseBotmap(text, warnings), expected);
        }
    }

    void aMapCutOffAnywhereSaysSo() {
        const std::string whole = fixture();
        for (std::size_t size = 1; size + 2 < whole.size(); ++size) {
            Diagnostics warnings;
            VERIFY_CONTAINS(parseBotmap(whole.substr(0, size), warnings), "cut off");
        }
    }

    void gpplGapsBecomeDoorsAndYIsNegated() {
        Diagnostics warnings;
        const Map map = must(parseGppl(smallLevel(), warnings));
        QVERIFY(map.bounds == Rect({-100, -50}, {100, 50}));
        QVERIFY(map.houses() == std::vector({House{{30, -40}, {20, 10}, 0, 2, {{Side::North, -3, 6}}}}));
        QVERIFY(map.objects.at(1).bounds() == Rect({33, -40}, {34, -39}));
    }

    void aDamagedGpplNamesTheByte() {
        const Bytes whole = smallLevel();
        Diagnostics warnings;
        for (std::size_t size = 0; size < whole.size(); ++size) {
            VERIFY_CONTAINS(parseGppl(whole.substr(0, size), warnings), "cut off");
        }
        VERIFY_CONTAINS(parseGppl(Bytes(whole).replace(8, 4, "\xFF\xFF\xFF\x7F"), warnings),
                        "byte 8: 2147483647 is no usable count");
        VERIFY_CONTAINS(parseGppl(fixture(), warnings), "this is not a gppl level");
    }

    void theOriginalLevelsOpen() {
        if (sharedData("gppl").empty()) {
            QSKIP("The outside test data is absent; set BOTSCOPE_TEST_DATA.");
        }
        Diagnostics warnings;
        const Map level = must(loadMap(sharedData("gppl/GameLevel.gppl"), warnings));
        QCOMPARE(level.objects.size(), 16U);
        QCOMPARE(level.houses().size(), 16U);
        QVERIFY(!plain(checkMap(level, game("survival"))).contains("entered"));
        QVERIFY(must(loadMap(sharedData("gppl/LevelThree.gppl"), warnings)).houses() ==
                std::vector({House{{-50.5, -60}, {37, 20}, 0, 2, {{Side::West, 0, 6}}}}));
    }

    void treesReadInBothSpellingsAndWithRawAmpersands() {
        Diagnostics warnings;
        const auto source = must(parseTreeXml(
            treeXml(
                "<Control ID='Sequence'><!-- note --><Condition ID='ScriptCondition' code='a && b < 1'/></Control>"),
            "t.xml", warnings));
        const SourceNode& root = source->trees.front().root;
        QCOMPARE(source->nodeCount, 2);
        QCOMPARE(root.type, "Sequence");
        QCOMPARE(root.children.at(0).attribute("code")->value, "a && b < 1");
    }

    void theLargestIdLeavesRoomForOthers() {
        Diagnostics warnings;
        const Map repaired = must(loadMap(sourceFile("tests/fixtures/version1-last-id.botmap"), warnings));
        VERIFY_CONTAINS(warnings, "checkpoint 2000000001 \"Far\": its id is past the limit, so it gets the id 1");

        std::string text = formatBotmap(repaired);
        text.erase(text.find("\"id\": 1, "), 9);
        warnings.clear();
        const Map map = must(parseBotmap(text, warnings));
        QVERIFY(map == repaired);
        // A run adds what the map lacks, and its recording holds the result.
        const Map furnished = scenario(map, {}).scene->map;
        QVERIFY(furnished.objects.size() > map.objects.size());
        QVERIFY(must(parseBotmap(formatBotmap(furnished), warnings)) == furnished);
        QCOMPARE(plain(warnings), "");
    }

    void anOlderBatchOnGeneratedMapsPlaysAsItDid() {
        const Batch batch = must(loadBatch(sourceFile("tests/fixtures/batch-before-solid-bodies.json")));
        Simulation simulation(must(batch.plan.scenarioOf(batch.trials.front().key)));
        while (simulation.tick() < batch.trials.front().ticks) {
            simulation.step();
        }
        QCOMPARE(simulation.hash().hex(), batch.trials.front().hash.hex());
    }

    void whatTheFirstReleaseWroteStillOpens() {
        const Batch batch = must(loadBatch(sourceFile("tests/fixtures/version1-batch.json")));
        QCOMPARE(batch.trials.size(), 3U);
        QCOMPARE(batch.trials[1].hash.hex(), "79fc43a9c449cc9b");
        LogImport log(sourceFile("tests/fixtures/version1.jsonl"), [] { return std::make_shared<Recording>(); });
        must(log.run());
        QCOMPARE(plain(log.warnings()), "");
        QCOMPARE(log.recording()->lastTick().value, 5);
        Diagnostics warnings;
        const Mocks mocks{{{"Enter", "RRS"}}, {{"mode", {"hunt", 2.5}}, {"open", {true, MockValue(), false}}}};
        QVERIFY(must(loadMocks(sourceFile("tests/fixtures/version1-mocks.json"), warnings)) == mocks);
    }
};

BOTSCOPE_SUITE(formats, FormatsTest)
#include "formats_test.moc"
