#include "core/json/json.h"
#include "tests/core/map_io/tiled_fixtures.h"
#include "tests/support/foreign_files.h"

using namespace botscope;
using namespace botscope::test;

class LdtkTest : public QObject {
    Q_OBJECT

    Result<Map> load(const Json& project, ImportOptions options = {}) {
        warnings_.clear();
        options.cellSize = 10;
        return loadMap(folder_.write("a.ldtk", toJsonText(project)), warnings_, options);
    }

    static Json project() { return must(parseJson(ldtkProject())); }

    Scratch folder_;
    Diagnostics warnings_;

private Q_SLOTS:
    void valuesAndEntitiesAreGuessedByTheirNames() {
        const Map map = must(load(project()));
        QVERIFY(isSolidAt(map, {5, 5}) && isSolidAt(map, {35, 5}) && !isSolidAt(map, {5, 15}));
        const auto spawn = std::ranges::find(map.objects, ObjectKind::Spawn, &MapObject::kind);
        QVERIFY(spawn != map.objects.end() && spawn->bounds().centre() == Vec2(15, 25));
        QCOMPARE(std::ranges::count(map.objects, ObjectKind::Item, &MapObject::kind), 1);
        VERIFY_CONTAINS(warnings_, "its first level, \"Cave\", is taken; import --level NAME takes another: Yard");
        QCOMPARE(boxesOf(must(load(project(), {.solidLayers = {"water"}, .markers = false}))), "30,10,40,20");
    }

    void aValueIsAWallOnlyByItsOwnNameOrAsTheFirst() {
        Json named = project();
        named["defs"]["layers"][0]["intGridValues"][0]["identifier"] = "floor";
        Json& grid = named["levels"][0]["layerInstances"][1];
        grid["__identifier"] = "Collisions";
        QCOMPARE(boxesOf(must(load(named, {.markers = false}))), "0,0,40,10");
        named["defs"]["layers"][0]["intGridValues"] = {{{"value", 1}}, {{"value", 2}}};
        grid.update({{"__identifier", "Grid"}, {"intGridCsv", {2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}}});
        QCOMPARE(boxesOf(must(load(named, {.markers = false}))), "");
    }

    void aLevelIsChosenByItsNameWhereverItIsKept() {
        QCOMPARE(boxesOf(must(load(project(), {.level = "yard"}))), "5,20,15,30");
        VERIFY_CONTAINS(load(project(), {.level = "Yerd"}), "did you mean \"Yard\"");

        Json apart = project();
        folder_.write("Hof.ldtkl", toJsonText(apart["levels"][1]));
        apart["levels"][1].update({{"layerInstances", nullptr}, {"externalRelPath", "Hof.ldtkl"}});
        apart["worlds"] = {{{"identifier", "Up"}, {"levels", project()["levels"]}},
                           {{"identifier", "Down"}, {"levels", apart["levels"]}}};
        apart["levels"] = Json::array();
        QCOMPARE(boxesOf(must(load(apart, {.level = "Down/Yard"}))), "5,20,15,30");
        VERIFY_CONTAINS(load(apart, {.level = "Yard"}), "choose one of Up/Yard, Down/Yard");
        VERIFY_CONTAINS(loadMap(folder_.path("Hof.ldtkl"), warnings_), "open the project");
        std::filesystem::remove(folder_.path("Hof.ldtkl"));
        VERIFY_CONTAINS(load(apart, {.level = "Down/Yard"}), "Hof.ldtkl: there is no such file");
    }

    void aFaultNamesItsLayer() {
        Json broken = project();
        Json& grid = broken["levels"][0]["layerInstances"][1];
        grid["intGridCsv"][2] = "x";
        VERIFY_CONTAINS(load(broken), "layer \"Grid\": cell 3 holds \"x\"");
        grid["__cWid"] = 9'000'000;
        VERIFY_CONTAINS(load(broken), "layer \"Grid\"");
        broken["levels"] = Json::array();
        VERIFY_CONTAINS(load(broken), "the project has no level");
    }

    void realProjectsGiveSoundMaps() {
        if (sharedData("ldtk").empty()) {
            QSKIP("The shared data is absent.");
        }
        for (const char* name : {"SeparateLevelFiles", "Typical_TopDown_example", "multiWorldsTest", "offsetDemo"}) {
            const Map map = must(loadMap(sharedData("ldtk/" + std::string(name) + ".ldtk"), warnings_));
            QVERIFY2(map.objects.size() >= 2 && checkShapes(map).empty(), name);
        }
    }
};

BOTSCOPE_SUITE(ldtk, LdtkTest)
#include "ldtk_test.moc"
