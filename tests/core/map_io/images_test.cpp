// Maps from images and from ROS.
#include "tests/core/map_io/tiled_fixtures.h"
#include "tests/support/foreign_files.h"

using namespace botscope;
using namespace botscope::test;

class ImagesTest : public QObject {
    Q_OBJECT

    Result<Map> load(const std::string& name, const std::string& bytes, const ImportOptions& options = {}) {
        warnings_.clear();
        report_ = {};
        return loadMap(folder_.write(name, bytes), warnings_, options, &report_);
    }

    std::string boxes(const std::string& name, const std::string& bytes, const ImportOptions& options = {}) {
        const auto map = load(name, bytes, options);
        return map ? boxesOf(*map) : plain(map);
    }

    static std::string yaml(const std::string& more) {
        return "image: floor.pgm\nresolution: 0.5\norigin: [-1.0, 2.0, 0.0]\noccupied_thresh: 0.65\nfree_thresh: "
               "0.196\n" +
               more;
    }

    Scratch folder_;
    Diagnostics warnings_;
    ImportReport report_;

private Q_SLOTS:
    void darkIsSolidInEveryKindOfImage() {
        using Pixels = std::vector<std::uint8_t>;
        // The second of three pixels is dark. Where there is opacity, the third is dark too, but clear.
        for (const std::string& image :
             {pngOf(3, 1, Pixels{255, 100, 200}), pngOf(3, 1, Pixels{255, 255, 0, 255, 0, 0}),
              pngOf(3, 1, Pixels{255, 255, 0, 0, 0, 255, 255, 255, 255}),
              pngOf(3, 1, Pixels{255, 255, 255, 255, 9, 9, 9, 255, 0, 0, 0, 0}),
              std::string("P5 3 1 255\n\xFF\x20\xFF"), std::string("P5\r\n3 1\r\n255\r\n\xFF\x20\xFF"),
              std::string("P2\r\n# GIMP\r\n3 1\r\n15\r\n15 2 15"),
              std::string("P5 3 1 65535\n\xFF\xFF\x10\xFF\xF0\x01")}) {
            QCOMPARE(boxes("Höhle.dat", image), "2,0,4,2");
        }
        VERIFY_CONTAINS(report_.lines().at(0), "dark pixels became walls: 1 of 3");
        QCOMPARE(boxes("a.pgm", "P2 3 1 1 0 1 0", {.cellSize = 5, .isLightSolid = true}), "5,0,10,5");
    }

    void aStatedGammaChangesNoGrey() {
        // The chunk says "linear light", in which 100 would be brighter than middle grey. It stands after the header.
        std::string png = pngOf(3, 1, std::vector<std::uint8_t>{255, 100, 200});
        constexpr std::size_t afterHeader = 33;
        png.replace(afterHeader, png.find("IDAT") - 4 - afterHeader,
                    QByteArray::fromHex("0000000467414d41000186a031e8965f").toStdString());
        QCOMPARE(boxes("a.png", png), "2,0,4,2");
    }

    void theWallsAreExactlyTheDarkPixels() {
        Random random({3}, "pixels");
        for (int round = 0; round < 20; ++round) {
            std::vector<std::uint8_t> greys(std::size_t{12} * 9);
            std::ranges::generate(greys, [&] { return static_cast<std::uint8_t>(random.bits()); });
            const Map map = must(load("a.png", pngOf(12, 9, greys), {.cellSize = 1}));
            QCOMPARE(plain(checkShapes(map)), "");
            for (int i = 0; i < std::ssize(greys); ++i) {
                const std::div_t place = std::div(i, 12);
                QCOMPARE(isSolidAt(map, {place.rem + 0.5, place.quot + 0.5}), greys[i] < 128);
            }
        }
    }

    void theImageStaysAsTheBackdropOfTheSavedMap() {
        must(saveMap(folder_.path("a.botmap"), must(load("plan.pgm", "P2 3 1 1 1 0 1"))));
        VERIFY_CONTAINS(folder_.read("a.botmap"), "\"plan.pgm\"");
        const Map map = must(loadMap(folder_.path("a.botmap"), warnings_));
        QVERIFY(std::filesystem::equivalent(pathFromUtf8(map.backdrop.value().file), folder_.path("plan.pgm")));
        QVERIFY(!saveMap(folder_.path("plan.pgm"), map));
    }

    void aRosMapHasItsScaleItsOriginAndItsUnknownCells() {
        // Occupied at the top left, and unknown at the bottom right.
        folder_.write("floor.pgm", "P2 4 2 255  0 254 254 254  254 254 254 205");
        const Map map = must(load("floor.yaml", "\xEF\xBB\xBF" + yaml("negate: 0\r\n")));
        QCOMPARE(boxesOf(map), "-1,-3,-0.5,-2.5 0.5,-2.5,1,-2");
        QVERIFY(map.backdrop && warnings_.empty());
        VERIFY_CONTAINS(report_.lines().at(0), "occupied pixels (1) and unknown ones (1)");
        QCOMPARE(boxes("flow.yml", "{image : floor.pgm, resolution : 0.5, origin: [-1, 2, 0]}"), boxesOf(map));
        const Map negated = must(load("floor.yaml", yaml("negate: 1")));
        QVERIFY(!isSolidAt(negated, {-0.75, -2.75}) && isSolidAt(negated, {0.25, -2.75}));
        must(load("floor.pgm", folder_.read("floor.pgm")));
        VERIFY_CONTAINS(warnings_, "floor.yaml lies beside it");
    }

    void badFilesAreRefusedWithTheCause() {
        const std::string png = pngOf(2, 2, std::vector<std::uint8_t>{0, 255, 255, 255});
        VERIFY_CONTAINS(load("a.png", png.substr(0, png.size() - 20)), "a.png: this PNG is damaged or cut off");
        VERIFY_CONTAINS(load("a.pgm", "P5 9 9 255\nab"), "cut off");
        VERIFY_CONTAINS(load("a.pgm", "P2 2 1 9 1 10"), "pixel 2");
        VERIFY_CONTAINS(load("a.pgm", "P5 8193 1 255\n"), "8192");
        VERIFY_CONTAINS(load("a.pgm", "P2 2 1 9 0 0"), "the whole map would be solid");
        VERIFY_CONTAINS(load("a.png", "\xFF\xD8\xFF\xE0"), "JPEG");
        VERIFY_CONTAINS(load("a.yaml", "image: gone.pgm\nresolution: 1\norigin: [0, 0, 0]"),
                        "gone.pgm: there is no such file");
        VERIFY_CONTAINS(load("a.yaml", "image: a.pgm\nresolution: fine\norigin: [0, 0, 0]"),
                        "line 2: \"resolution\" must be a number");
        VERIFY_CONTAINS(load("a.yaml", "image: a.pgm\nresolution: 1\norigin: [0, 0"), "not valid YAML");
    }
};

BOTSCOPE_SUITE(images, ImagesTest)
#include "images_test.moc"
