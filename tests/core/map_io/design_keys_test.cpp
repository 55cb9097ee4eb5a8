// A map's game, symmetry and reference image, in its files.

#include "core/map_io/botmap.h"
#include "core/map_io/image_path.h"
#include "core/map_io/map_file.h"
#include "core/run/catalog.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

namespace {

std::string mapWith(const std::string& keys) {
    return R"({"format": "botscope-map", "version": 1, "bounds": [0, 0, 50, 50], )" + keys + R"(, "objects": []})";
}

} // namespace

class DesignKeysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theImageIsSavedRelativeToTheMapAndSurvivesAMove() {
        const Scratch scratch;
        std::filesystem::create_directories(scratch.path("old/maps"));
        Map map{.game = "domination",
                .symmetry = Symmetry::LeftRight,
                .backdrop = ReferenceImage{imagePathOf(scratch.write("old/Grundriß.png", "x")), {1, 2}, 0.25, 0.4}};
        map.add(Polygon::of({{40, 40}, {60, 60}}));
        must(saveMap(scratch.path("old/maps/a.botmap"), map));
        must(exportTmj(scratch.path("old/a.tmj"), map));
        const std::string saved = scratch.read("old/maps/a.botmap");
        VERIFY_CONTAINS(saved,
                        R"("backdrop": {"image": "../Grundriß.png", "at": [1, 2], "scale": 0.25, "opacity": 0.4})");

        std::filesystem::rename(scratch.path("old"), scratch.path("new"));
        VERIFY_CONTAINS(checkImagePath(map), "is missing");
        Map moved = map;
        moved.backdrop->file = imagePathOf(scratch.path("new/Grundriß.png"));
        for (const char* file : {"new/maps/a.botmap", "new/a.tmj"}) {
            Diagnostics warnings;
            QVERIFY(must(loadMap(scratch.path(file), warnings)) == moved);
            QCOMPARE(plain(warnings), "");
        }
        QCOMPARE(plain(checkImagePath(moved)), "");
        must(saveMap(scratch.path("new/maps/a.botmap"), moved));
        QCOMPARE(scratch.read("new/maps/a.botmap"), saved);
    }

    void whatTheReleaseKeptUnderTheseKeysStays() {
        Diagnostics warnings;
        Map map =
            must(parseBotmap(mapWith(R"("game": {"mode": 2}, "symmetry": "radial", "backdrop": "sky.png")"), warnings));
        QCOMPARE(warnings.size(), 3U);
        VERIFY_CONTAINS(warnings, R"("symmetry" is kept, but not used)");
        VERIFY_CONTAINS(formatBotmap(map),
                        "\"game\": {\"mode\":2},\n  \"symmetry\": \"radial\",\n  \"backdrop\": \"sky.png\",");
        map.symmetry = Symmetry::Centre;
        QVERIFY(must(parseBotmap(formatBotmap(map), warnings)).symmetry == Symmetry::Centre);
        QVERIFY(!formatBotmap(map).contains("radial"));
    }

    void theKeysTakeAnyLetterCaseAndAMisspellingIsNamed() {
        Diagnostics warnings;
        const Map map =
            must(parseBotmap(mapWith(R"("Game": "DOMINATION", "SYMMETRY": "Top_Bottom", "backdorp": {})"), warnings));
        QCOMPARE(likelyGame(map).id, "domination");
        QVERIFY(map.symmetry == Symmetry::TopBottom);
        QCOMPARE(warnings.size(), 1U);
        VERIFY_CONTAINS(warnings, R"(did you mean "backdrop")");
    }

    void aRunNamesNoImage() {
        const Scenario made = scenario({.backdrop = ReferenceImage{"/home/someone/secret.png"}}, {});
        QVERIFY(!made.scene->map.backdrop);
    }
};

BOTSCOPE_SUITE(design_keys, DesignKeysTest)
#include "design_keys_test.moc"
