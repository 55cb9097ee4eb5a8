#include "core/map_io/botmap.h"
#include "tests/core/map_io/tiled_fixtures.h"

using namespace botscope;
using namespace botscope::test;

class TiledReadingTest : public QObject {
    Q_OBJECT

    std::string wall(const std::string& object, const std::string& tilesets = "") {
        return folder_.boxes(tmx(tilesets + objects("Collision", object)));
    }

    static std::string square(const std::string& attributes, const std::string& data, int side = 2) {
        const std::string size = std::to_string(side);
        return tmx("<layer name='Walls' width='" + size + "' height='" + size + "'><data " + attributes + ">" + data +
                   "</data></layer>");
    }

    /// Its first tile has a shape of 4 by 2 at its top left, and its second one that fills it.
    static std::string shapedTiles(const std::string& attributes = "tilewidth='10' tileheight='10'",
                                   const std::string& more = "") {
        return "<tileset firstgid='1' " + attributes + ">" + more +
               "<tile id='0'><objectgroup><object width='4' height='2'/></objectgroup></tile>"
               "<tile id='1'><objectgroup><object x='0.05' width='9.9' height='10'/></objectgroup></tile></tileset>";
    }

    // The cells 1, 0, 0, 1.
    static constexpr const char* raw = "AQAAAAAAAAAAAAAAAQAAAA==";
    static constexpr const char* zlib = "eJxjZEAARiAGAAAkAAM=";
    static constexpr const char* gzip = "H4sIAAAAAAACA2NkQABGIAYAob1v+hAAAAA=";
    static constexpr const char* zstd = "KLUv/SAQZQAAMAEAAQAAAAEAG8AC";

    TiledFolder folder_;

private Q_SLOTS:
    void everyEncodingGivesTheSameCells() {
        const std::string cells = "0,0,10,10 10,10,20,20";
        QCOMPARE(folder_.boxes(square("encoding='csv'", "\r\n1,0,\r\n0,2147483649\r\n")), cells);
        QCOMPARE(folder_.boxes(square("", "<tile gid='1'/><tile/><tile gid='0'/><tile gid='1'/>")), cells);
        for (const auto& [compression, data] :
             std::map<std::string, std::string>{{"", raw}, {"zlib", zlib}, {"gzip", gzip}, {"zstd", zstd}}) {
            QCOMPARE(folder_.boxes(square(std::string("encoding='base64' compression='").append(compression) + "'",
                                          "\n  " + data + "\n")),
                     cells);
        }
        const std::string layer = "{'type': 'tilelayer', 'name': 'Walls', 'width': 2, 'height': 2, ";
        QCOMPARE(folder_.boxes(tmj(layer + "'data': [1, 0, 0, 3221225473]}")), cells);
        QCOMPARE(folder_.boxes(tmj(layer + "'encoding': 'base64', 'compression': 'zstd', 'data': '" + zstd + "'}")),
                 cells);
    }

    void dataOfAnotherSizeIsRefused() {
        VERIFY_CONTAINS(folder_.load(square("encoding='csv'", "1,0,0")),
                        "m.tmx: line 2, layer \"Walls\": the data has 3 cells");
        VERIFY_CONTAINS(folder_.load(square("encoding='csv'", "1,x,0,0")), "cell 2 has \"x\"");
        const std::string packed = "encoding='base64' compression=";
        VERIFY_CONTAINS(folder_.load(square(packed + "'zlib'", zlib, 1)), "more than the 1 cells");
        VERIFY_CONTAINS(folder_.load(square(packed + "'zstd'", zstd, 1)), "more than the 1 cells");
        VERIFY_CONTAINS(folder_.load(square(packed + "'gzip'", gzip, 8000)), "has 4 cells");
        VERIFY_CONTAINS(folder_.load(square(packed + "'zlib'", raw)), "damaged");
        VERIFY_CONTAINS(folder_.load(square(packed + "'lzma'", raw)), "\"lzma\" is not known");
        VERIFY_CONTAINS(folder_.load(square("encoding='base64'", "AQ!A")), "not base64");
    }

    void cellsMergeIntoOutlinesWithHoles() {
        const Map map = must(folder_.load(square("encoding='csv'", "1,1,1,1,0,1,1,1,1", 3)));
        QCOMPARE(boxesOf(map), "0,0,30,30");
        QCOMPARE(std::get<Polygon>(map.objects[0].shape).holes.size(), 1U);
        QCOMPARE(folder_.boxes(tmx(row("Walls", "1,0") + row("Solid", "0,1"))), "0,0,20,10");
        QCOMPARE(folder_.boxes(tmx(shapedTiles() + row("Art", "2,2,2,3"))), "0,0,30,10");
    }

    void anInfiniteMapIsBoundedByItsContent() {
        const Map map = must(folder_.load(tmj("{'type': 'tilelayer', 'name': 'Walls', 'startx': -4, 'chunks': ["
                                              "{'x': -4, 'y': -2, 'width': 2, 'height': 1, 'data': [0, 1]},"
                                              "{'x': -2, 'y': -2, 'width': 2, 'height': 2, 'data': [1, 0, 0, 1]}]}",
                                              "'infinite': true, ")));
        QCOMPARE(boxesOf(map), "-30,-20,-10,-10 -10,-10,0,0");
        QVERIFY(map.bounds == Rect({-30, -20}, {0, 0}));
        QCOMPARE(folder_.boxes(tmx("<layer name='Empty'><data encoding='csv'/></layer><layer name='Walls'><data>"
                                   "<chunk x='-1' y='0' width='3' height='1'><tile gid='1'/><tile/><tile gid='1'/>"
                                   "</chunk></data></layer>",
                                   "infinite='1'")),
                 "-10,0,0,10 10,0,20,10");
    }

    void offsetsAddUpThroughGroups() {
        QCOMPARE(
            folder_.boxes(tmx("<group offsetx='11' visible='0'><group offsetx='2' offsety='5'>" + row("Walls", "1") +
                              objects("Solid", "<object x='50' width='4' height='2'/>") + "</group></group>")),
            "13,5,23,15 63,5,67,7");
    }

    void shapesTurnAboutTheirPosition() {
        QCOMPARE(wall("<object x='10' y='20' width='4' height='2' rotation='-270'/>"), "8,20,10,24");
        QCOMPARE(wall("<object x='10' y='20' rotation='90'><polygon points='0,0 4,0 0,2'/></object>"), "8,20,10,24");
        QCOMPARE(wall("<object x='10' y='20'><polyline points='0,0 20,0 20,9'/></object>"),
                 "9.375,19.375,30.625,29.625");
        QCOMPARE(wall("<object x='5' y='5'><point/></object><object width='9' height='9'><text>a</text></object>"), "");
    }

    void ellipsesAndCapsulesAreRound() {
        const Map map =
            must(folder_.load(tmx(objects("Solid", "<object width='60' height='20'><ellipse/></object>"
                                                   "<object y='50' width='60' height='20'><capsule/></object>"))));
        QCOMPARE(boxesOf(map), "0,0,60,20 0,50,60,70");
        QVERIFY(!isSolidAt(map, {10, 1}) && isSolidAt(map, {10, 51}) && !isSolidAt(map, {1, 51}));
    }

    void tileObjectsFollowTheirTilesetsAlignment() {
        QCOMPARE(wall("<object gid='3' x='50' y='50'/>", shapedTiles()), "50,40,60,50");
        QCOMPARE(wall("<object gid='2147483649' x='50' y='50' width='20' height='20'/>", shapedTiles()), "62,30,70,34");
        QCOMPARE(wall("<object gid='3' x='50' y='50' width='20' height='20' rotation='90'/>",
                      shapedTiles("tilewidth='10' tileheight='10' objectalignment='top'", "<tileoffset x='1' y='0'/>")),
                 "30,42,50,62");
        QCOMPARE(wall("<object gid='8' x='50' y='50'/>", "<tileset firstgid='1' tilewidth='40' tileheight='40'>"
                                                         "<tile id='7'><image width='6' height='8'/></tile></tileset>"),
                 "50,42,56,50");
    }

    void tileShapesFlipAndScaleWithTheirCell() {
        QCOMPARE(folder_.boxes(tmx(shapedTiles() + row("Art", "1,2147483649,1073741825,536870913,2684354561"))),
                 "0,0,4,2 16,0,20,2 20,8,24,10 30,0,32,4 48,0,50,4");
        const std::string tall = "tilewidth='10' tileheight='20' ";
        const std::string low = "<group offsety='50'>" + row("Art", "1") + "</group>";
        QCOMPARE(folder_.boxes(tmx(shapedTiles(tall) + low)), "0,40,4,42");
        QCOMPARE(folder_.boxes(tmx(shapedTiles(tall + "tilerendersize='grid'") + low)), "0,50,4,51");
        QCOMPARE(folder_.boxes(tmx(shapedTiles(tall + "tilerendersize='grid' fillmode='preserve-aspect-fit'") + low)),
                 "2.5,50,4.5,51");
    }

    void templatesAndTilesetsMixFormats() {
        std::filesystem::create_directory(folder_.path("mäp parts"));
        folder_.write("mäp parts/t.tsj",
                      json("{'tilewidth': 6, 'tileheight': 8, 'tileproperties': {'1': {'solid': true}}}"));
        folder_.write(
            "mäp parts/t.tx",
            "<template><tileset firstgid='5' source='t.tsj'/><object name='crate' gid='6' rotation='90'/></template>");
        const Map map = must(folder_.load(
            tmj("{'type': 'objectgroup', 'name': 'Things', 'objects': ["
                "{'template': 'mäp parts/t.tx', 'x': 10, 'y': 10, 'width': 30},"
                "{'template': 'mäp parts\\\\t.tx', 'x': 50, 'y': 50, 'width': 2, 'height': 3, 'rotation': 0},"
                "{'template': 'mäp parts/t.tx', 'properties': [{'name': 'solid', 'value': false}]}]}")));
        QCOMPARE(boxesOf(map), "10,10,18,16 50,47,52,50");
        QCOMPARE(map.objects[0].name, "crate");
    }

    void missingFilesAreWarnings() {
        QCOMPARE(folder_.boxes(tmx("<tileset firstgid='1' source='no.tsx'/>" + row("Walls", "1") +
                                   objects("Walls", "<object template='no.tx'/>"))),
                 "0,0,10,10");
        VERIFY_CONTAINS(folder_.warnings, "line 2: the tileset \"no.tsx\" is missing");
        VERIFY_CONTAINS(folder_.warnings, "the template \"no.tx\" is missing");
    }

    void aLayerOfAnUnknownTypeIsAWarning() {
        QCOMPARE(folder_.boxes(tmj("{'type': 'voxels', 'name': 'Walls'}")), "");
        VERIFY_CONTAINS(folder_.warnings, "layer \"Walls\": its type \"voxels\" is not known");
    }

    void edgesThatNearlyMeetAreWelded() {
        const Map map = must(folder_.load(tmx(objects("Walls", "<object x='33.3333' width='33.3333' height='5'/>"
                                                               "<object x='66.6667' width='9' height='5'/>"))));
        QVERIFY(map.objects[0].bounds().max.x == map.objects[1].bounds().min.x);
    }

    void faultyShapesAreMendedOrDropped() {
        QCOMPARE(wall("<object id='4' width='9'/><object><polygon points=''/></object>"), "");
        VERIFY_CONTAINS(folder_.warnings, "object 4: a shape was left out");
        QCOMPARE(wall("<object x='500' width='9' height='9'/>"), "");
        VERIFY_CONTAINS(folder_.warnings, "outside the map");

        Random random({1}, "tangles");
        for (int round = 0; round < 200; ++round) {
            Polygon tangle;
            std::string points;
            for (int i = random.integer(4, 12); i > 0; --i) {
                const Vec2 point{random.integer(0, 9) * 10.0, random.integer(0, 9) * 10.0};
                tangle.outline.push_back(point);
                points += formatNumber(point.x) + "," + formatNumber(point.y) + " ";
            }
            const Map map =
                must(folder_.load(tmx(objects("Walls", "<object><polygon points='" + points + "'/></object>"))));
            for (int probe = 0; probe < 50; ++probe) {
                const Vec2 point{random.between(0, 100), random.between(0, 100)};
                QVERIFY2(isSolidAt(map, point) == contains(tangle, point), points.c_str());
            }
        }
    }

    void absurdFilesAreRefusedWithTheCause() {
        VERIFY_CONTAINS(folder_.load("<map orientation='hexagonal'/>"), "this map is hexagonal");
        VERIFY_CONTAINS(folder_.load("<tileset/>"), "a Tiled tileset (open the map that uses it)");
        VERIFY_CONTAINS(folder_.load("{\"a\": 1}"), "not a Tiled map");
        VERIFY_CONTAINS(folder_.load("<map>\n<layer name"), "cut off");
        VERIFY_CONTAINS(folder_.load("<map width='1' height='1' tilewidth='0'/>"), "\"tilewidth\" must be");
        VERIFY_CONTAINS(folder_.load(square("", "", 9'000'000)), "more than the limit");
        VERIFY_CONTAINS(wall("<object id='3' x='nan'/>"), "object 3: \"x\" must be a number");
        VERIFY_CONTAINS(wall("<object><polygon points='0,0 1,inf'/></object>"), "not a point");
        VERIFY_CONTAINS(wall("<object width='9e8' height='1'/>"), "farther than");
        folder_.write("loop.tx", "<template><object template='./loop.tx'/></template>");
        VERIFY_CONTAINS(wall("<object template='loop.tx'/>"), "a loop");
        VERIFY_CONTAINS(wall("", "<tileset source='m.tmx'/>"), "used as a tileset");
        for (const int depth : {30, 100'000}) {
            const QString groups = QString("<group>").repeated(depth) + QString("</group>").repeated(depth);
            VERIFY_CONTAINS(folder_.load(tmx(groups.toStdString())), "deep at most");
        }
    }

    void theContentTellsWhatAJsonFileIs() {
        Diagnostics warnings;
        const Map ours{.name = "Ours"};
        const Path botmap = folder_.write("ours.json", formatBotmap(ours));
        QVERIFY(recogniseFile(botmap).kind == FileKind::Map && must(loadMap(botmap, warnings)) == ours);
        const Path theirs = folder_.write("Höhle.JSON", "\xEF\xBB\xBF" + tmj(""));
        QVERIFY(recogniseFile(theirs).kind == FileKind::Tiled && isImported(theirs));
        QCOMPARE(must(loadMap(theirs, warnings)).name, "Höhle");
    }
};

BOTSCOPE_SUITE(tiled_reading, TiledReadingTest)
#include "tiled_reading_test.moc"
