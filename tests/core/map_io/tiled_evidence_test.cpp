// What a Tiled map's roles are guessed from besides names, and what the import says of it.
#include "tests/core/map_io/tiled_fixtures.h"
#include "tests/support/foreign_files.h"

using namespace botscope;
using namespace botscope::test;

namespace {

/// A layer with a tile in each cell of the square from `low` to `high`, or only along its edge.
std::string square(const std::string& name, int low, int high, bool isFilled) {
    std::string csv;
    for (int cell = 0; cell < 100; ++cell) {
        const auto [least, most] = std::minmax({cell % 10, cell / 10});
        const bool has = least >= low && most <= high && (isFilled || least == low || most == high);
        csv += std::string(cell > 0 ? "," : "") + (has ? "1" : "0");
    }
    return "<layer name='" + name + "' width='10' height='10'><data encoding='csv'>" + csv + "</data></layer>";
}

std::string spawnAt(int xy) {
    return objects("Spawns", "<object name='fromCellar' x='" + std::to_string(xy) + "' y='" + std::to_string(xy) +
                                 "'><point/></object>");
}

} // namespace

class TiledEvidenceTest : public QObject {
    Q_OBJECT

    TiledFolder folder_;

private Q_SLOTS:
    void cellsWithNoTileAreNoGroundUnlessSomebodyStandsThere() {
        const std::string room = square("Floor", 2, 5, true) + square("Walls", 1, 6, false);
        const Map map = must(folder_.load(tmx(room)));
        QVERIFY(isSolidAt(map, {85, 85}) && !isSolidAt(map, {35, 35}));
        VERIFY_CONTAINS(folder_.warnings, "--void free keeps them");
        QVERIFY(!isSolidAt(must(folder_.load(tmx(room), {.isVoidSolid = false})), {85, 85}));
        QVERIFY(!isSolidAt(must(folder_.load(tmx(room + spawnAt(85)))), {85, 85}));
        QVERIFY(
            !isSolidAt(must(folder_.load(tmx(square("Rug", 1, 4, true) + square("Walls", 0, 9, false)))), {75, 75}));
    }

    void theSpawnsTellWhatALayerNamedWalkableMeans() {
        const std::string layers = square("Ground", 0, 9, true) + square("Walkable", 0, 9, false);
        const Map ring = must(folder_.load(tmx(layers + spawnAt(45))));
        QVERIFY(isSolidAt(ring, {5, 5}) && !isSolidAt(ring, {45, 45}));
        VERIFY_CONTAINS(folder_.warnings, "every spawn lies off it");
        const Map path = must(folder_.load(tmx(layers + spawnAt(5))));
        QVERIFY(!isSolidAt(path, {5, 5}) && isSolidAt(path, {45, 45}));
        for (const std::string& doubtful : {spawnAt(70), objects("Things", "<object name='coin' x='5' y='5'/>")}) {
            QVERIFY(!isSolidAt(must(folder_.load(tmx(square("Walkable", 2, 6, true) + doubtful))), {45, 45}));
        }
    }

    void theReportCountsWhatEachLayerBecame() {
        const std::string text =
            tmx(square("Walls", 0, 9, false) + spawnAt(45) + objects("Notes", "<object x='1' y='1'/>") +
                objects("Monsters", "<object x='30' y='30'/><object x='40' y='30'/>"));
        ImportReport report;
        must(loadMap(folder_.write("a.xml", text), folder_.warnings, {}, &report));
        QCOMPARE(Message::list(report.lines()).text(),
                 "layer \"Walls\": its tiles became walls: 36, layer \"Spawns\": its objects became spawns: 1, "
                 "layer \"Notes\": its objects were left out: 1, layer \"Monsters\": its objects became enemies: 2");
        QCOMPARE(must(folder_.load(text, {.layersWithoutMarkers = {"monsters"}})).objects.size(), 2U);
    }

    void propsAreOfferedWithTheFlagThatMakesThemSolid() {
        const std::string text = tmx(square("Fence", 0, 9, false) +
                                     objects("Things", "<object gid='1' x='40' y='50' width='10' height='10'/>"));
        QVERIFY(!isSolidAt(must(folder_.load(text)), {45, 45}));
        VERIFY_CONTAINS(folder_.warnings, "import with --solid Fence --solid Things");
        QVERIFY(isSolidAt(must(folder_.load(text, {.solidLayers = {"Fence", "Things"}})), {45, 45}));
    }

    void aClassGivesItsDefaultsAndAnOwnPropertyWins() {
        TiledFolder folder;
        folder.write("game.tiled-project",
                     json("{'folders': ['.'], 'propertyTypes': [{'name': 'Crate', 'type': 'class', "
                          "'members': [{'name': 'collides', 'type': 'bool', 'value': true}]}]}"));
        const std::string crate = "<object type='Crate' y='0' width='5' height='5' ";
        QCOMPARE(folder.boxes(tmx(objects("Things", crate + "x='0'/>" + crate + "x='20'>" +
                                                        withProperty("collides", "false") + "</object>"))),
                 "0,0,5,5");
        const std::string nested =
            "<properties><property name='collides' value='true'/><property name='look' type='class'>" +
            withProperty("collides", "false") + "</property></properties>";
        QCOMPARE(folder_.boxes(tmx(objects("Things", crate + "x='0'>" + nested + "</object>"))), "0,0,5,5");
    }

    void aDiagonalFlipKeepsTheBottomLeftCornerOfATileObject() {
        const std::string object = "<object gid='536870913' x='20' y='60' width='30' height='10'/>";
        const std::string fromTop = "<tileset firstgid='1' tilewidth='10' tileheight='10' objectalignment='topleft'/>";
        QCOMPARE(folder_.boxes(tmx(objects("Walls", object)), {.solidLayers = {"Walls"}}), "20,30,30,60");
        QCOMPARE(folder_.boxes(tmx(fromTop + objects("Walls", object)), {.solidLayers = {"Walls"}}), "20,40,30,70");
    }

    void anImageWithoutAStatedSizeIsMeasured() {
        folder_.write("big.png", pngOf(40, 40, std::vector<std::uint8_t>(1600)));
        const std::string tileset =
            "<tileset firstgid='1' tilewidth='160' tileheight='160'><tile id='0'><image source='big.png'/>"
            "<objectgroup><object x='0' y='20' width='40' height='20'/></objectgroup></tile></tileset>";
        QCOMPARE(
            folder_.boxes(tmx(tileset + objects("Things", "<object gid='1' x='0' y='40' width='40' height='40'/>"))),
            "0,20,40,40");
    }
};

BOTSCOPE_SUITE(tiled_evidence, TiledEvidenceTest)
#include "tiled_evidence_test.moc"
