#include "core/map_io/tiled/tiled_import.h"
#include "tests/core/map_io/tiled_fixtures.h"

using namespace botscope;
using namespace botscope::test;

class TiledRolesTest : public QObject {
    Q_OBJECT

    /// "Walls=solid Art=marked", for the layers that are not ignored.
    static std::string rolesIn(const Path& path) {
        constexpr Names<LayerRole, 4> names{{"", "solid", "marked", "walkable"}};
        Diagnostics warnings;
        const auto map = must(TiledMap::load(path, warnings));
        std::string text;
        for (const TiledLayer& layer : map->layers()) {
            if (layer.guess != LayerRole::Ignored) {
                text += (text.empty() ? "" : " ") + layer.name + "=" + std::string(names[layer.guess]);
            }
        }
        return text;
    }

    std::string roles(const std::string& content) const { return rolesIn(folder_.write("roles.tmx", tmx(content))); }

    static std::string box(const std::string& attributes = "", const std::string& content = "") {
        return "<object width='20' height='10' " + attributes + ">" + content + "</object>";
    }

    TiledFolder folder_;

private Q_SLOTS:
    void namesAreMatchedByWholeWords() {
        for (const std::string name :
             {"Collisions", "treesBlocking", "SOLID_2", "not walkable", "Walls", "Boundaries"}) {
            QCOMPARE(roles(row(name, "1")), name + "=solid");
        }
        for (const char* name :
             {"a_nonblocking", "Non-Blocking", "NoCollision", "Wallpaper", "wall shadows", "Ground"}) {
            QCOMPARE(roles(row(name, "1")), "");
        }
        QCOMPARE(roles("<group name='Collision'>" + row("A", "1") + "</group>"), "Collision/A=solid");
    }

    void aPropertyCountsByItsValue() {
        const std::string tiles = "<tileset firstgid='1'><tile id='0'>" + withProperty("collides", "true") +
                                  "</tile><tile id='1'>" + withProperty("collides", "false") + "</tile></tileset>";
        QCOMPARE(folder_.boxes(tmx(tiles + row("World", "2,1,3"))), "10,0,20,10");
        VERIFY_CONTAINS(folder_.warnings, "1 of its 3 tiles have the property collides");
        QCOMPARE(folder_.boxes(tmx(objects("Collision", box() + box("y='50'", withProperty("solid", "false"))))),
                 "0,0,20,10");
        QCOMPARE(roles(objects("A", withProperty("isSolid", "true") + box("name='a'"))), "A=solid");
    }

    void wallsUnderCollisionShapesAreOnlyPictures() {
        QCOMPARE(roles(row("Walls", "1,1") + objects("Obstacles", box())), "Obstacles=solid");
        QCOMPARE(roles(row("Walls", "1,1") + objects("Obstacles", box("y='50'"))), "Walls=solid Obstacles=solid");
    }

    void weakerHintsCountOnlyWhenNothingElseDoes() {
        const std::string weak = row("Water", "1") + objects("Shapes", box()) + objects("Doors", box());
        QCOMPARE(roles(weak), "Water=solid Shapes=solid");
        QCOMPARE(roles(weak + objects("navmesh", box())), "navmesh=walkable");
        QCOMPARE(roles(weak + objects("navmesh", box()) + row("Solid", "1")), "Solid=solid");
    }

    void allButTheWalkableIsSolid() {
        const Map drawn = must(folder_.load(tmx(objects("navmesh", box("x='10' y='10'") + box("x='30' y='15'")))));
        QCOMPARE(boxesOf(drawn), "0,0,100,100");
        QVERIFY(!isSolidAt(drawn, {15, 15}) && !isSolidAt(drawn, {45, 22}) && isSolidAt(drawn, {45, 12}));
        const Map painted = must(folder_.load(tmx(row("Floor", "0,1")), {.walkableLayers = {"floor"}}));
        QVERIFY(!isSolidAt(painted, {15, 5}) && isSolidAt(painted, {5, 5}) && isSolidAt(painted, {95, 95}));
    }

    void emptyAndAllSolidMapsAreNeverSilent() {
        QCOMPARE(folder_.boxes(tmx(row("Ground", "1"))), "");
        VERIFY_CONTAINS(folder_.warnings, "no obstacle");
        const std::string full = tmx(objects("Bounds", "<object width='100' height='100'/>"));
        QCOMPARE(folder_.boxes(full), "");
        VERIFY_CONTAINS(folder_.load(full, {.solidLayers = {"Bounds"}}), "the whole map would be solid");
    }

    void namedLayersReplaceTheGuess() {
        const std::string text = tmx(row("Walls", "1") + "<group name='Level'>" + row("Trees", "0,0,1") + "</group>");
        for (const char* name : {"Level/Trees", "trees", "Level"}) {
            QCOMPARE(folder_.boxes(text, {.solidLayers = {name}}), "20,0,30,10");
            QCOMPARE(plain(folder_.warnings), "");
        }
        QCOMPARE(folder_.boxes(text, {.markedLayers = {"Walls"}}), "");
        VERIFY_CONTAINS(folder_.load(text, {.solidLayers = {"Wals"}}), "did you mean \"Walls\"");
        VERIFY_CONTAINS(folder_.load(text, {.solidLayers = {"x"}}), "its layers are Walls, Level/Trees");
    }

    void namedObjectsBecomeMarkersAndNeverWalls() {
        const std::string text =
            tmx(objects("Collision", box("name='Player 1'") + box("class='Spawn'", withProperty("team", "blue")) +
                                         box("type='spawn' name='fastZombie'") + box("name='health'") +
                                         box("name='waypoint'") + box("name='Control point'") + box("name='ammo'") +
                                         box("name='enemy wall'")) +
                objects("Enemies", "<object x='3' y='4'><point/></object>"));
        const Map map = must(folder_.load(text));
        const Vec2 at{10, 5};
        QVERIFY(map.markers(ObjectKind::Spawn) ==
                std::vector<Marker>({{ObjectKind::Spawn, at}, {ObjectKind::Spawn, at, Team::Blue}}));
        QVERIFY(map.markers(ObjectKind::Enemy).at(0).enemy == EnemyKind::Runner);
        QVERIFY(map.markers(ObjectKind::Enemy).at(1).at == Vec2(3, 4));
        QVERIFY(map.markers(ObjectKind::Item).at(0).item == ItemKind::Medkit);
        for (const ObjectKind kind : {ObjectKind::Checkpoint, ObjectKind::DominationPoint, ObjectKind::Resupply}) {
            QCOMPARE(map.markers(kind).size(), 1U);
        }
        QCOMPARE(must(folder_.load(text, {.solidLayers = {"Collision"}, .markers = false})).objects.size(), 1U);
    }

    void otherPeoplesMapsImportAsDescribed() {
        const Path folder = sharedData("tiled");
        if (folder.empty()) {
            QSKIP("The outside test data is absent; set BOTSCOPE_TEST_DATA.");
        }
        const std::map<std::string, std::string> expected{
            {"orthogonal-outside.tmx", "Objects=marked"},
            {"island.tmx", ""},
            {"sandbox.tmx", "ground=marked bounds=marked"},
            {"level1.tmx", "Obstacles=marked"},
            {"map.json", "walls=marked"},
            {"main_map.json", "water_blocking=solid misc_blocking=solid trees_blocking=solid"},
            {"dungeon_lvl_three_maze.json", "walls_blocking=solid"},
            {"farmhouse.json", "walls_blocking=solid furniture_blocking=solid"}};
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            const std::string name = toUtf8(entry.path().filename());
            if (recogniseFile(entry.path()).kind != FileKind::Tiled) {
                continue;
            }
            Diagnostics warnings;
            const auto map = loadMap(entry.path(), warnings);
            if (name.starts_with("isometric")) {
                VERIFY_CONTAINS(map, "this map is staggered");
                continue;
            }
            QCOMPARE(plain(checkShapes(must(map))), "");
            if (expected.contains(name)) {
                QCOMPARE(rolesIn(entry.path()), expected.at(name));
            }
            if (name == "level1.tmx") {
                VERIFY_CONTAINS(warnings, "58 of its 92 objects are named wall");
                QVERIFY(map->objects.size() == 92 && map->markers(ObjectKind::Enemy).size() == 30);
            }
        }
    }
};

BOTSCOPE_SUITE(tiled_roles, TiledRolesTest)
#include "tiled_roles_test.moc"
