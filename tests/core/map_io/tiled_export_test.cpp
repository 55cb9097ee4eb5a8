#include "core/geometry/random_point.h"
#include "core/map_io/botmap.h"
#include "tests/core/map_io/tiled_fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace botscope;
using namespace botscope::test;

class TiledExportTest : public QObject {
    Q_OBJECT

    static Shape randomShape(Random& random, Vec2 at) {
        const auto kind = static_cast<ObjectKind>(random.below(objectKindNames.words.size()));
        if (kind == ObjectKind::House) {
            House house{at, {random.between(10, 30), random.between(10, 30)}, random.between(-400, 400), 1.5};
            for (int i = random.integer(0, 3); i > 0; --i) {
                house.doors.push_back({allSides[i], random.between(-1, 1), random.between(1, 4), {{"lock", "true"}}});
            }
            return house;
        }
        if (kind == ObjectKind::Obstacle) {
            Polygon polygon{{at + Vec2{-9, -random.between(5, 9)}, at + Vec2{9, -7}, at + Vec2{random.unit(), 9}}};
            if (random.chance(0.5)) {
                polygon.holes.push_back(Polygon::of(Rect::around(at, {2, random.between(1, 2)})).outline);
            }
            return polygon;
        }
        Marker marker{kind, at};
        if (kind == ObjectKind::Spawn) {
            marker.team = static_cast<Team>(random.below(3));
        } else if (kind == ObjectKind::Item && random.chance(0.5)) {
            marker.item = static_cast<ItemKind>(random.below(4));
        } else if (kind == ObjectKind::Enemy && random.chance(0.5)) {
            marker.enemy = static_cast<EnemyKind>(random.below(3));
        }
        return marker;
    }

    static Map randomMap(Random& random) {
        const std::array names{"", "red zombie", "wall", "Tür \"1\"\n", "trigger"};
        const Vec2 origin{random.between(-5000, 5000), random.between(-5000, 5000)};
        Map map{names[random.below(names.size())], {origin, origin + Vec2{random.between(60, 200), 77.7}}};
        map.rules = {{"survival.hunger_rate", random.unit()}};
        map.unknownKeys = {{"author", R"({"a":[1,2]})"}};
        for (int i = random.integer(0, 15); i > 0; --i) {
            map.objects.push_back({ObjectId(i * 7),
                                   randomShape(random, randomPointIn(random, map.bounds)),
                                   names[random.below(names.size())],
                                   {{"note", std::to_string(i)}}});
        }
        return map;
    }

    static Map village() {
        Map map{"Village", {{-10, -10}, {90, 90}}};
        map.add(House{{30, 30}, {20, 10}, 0, 1, {{Side::North, 0, 4}, {Side::South, 0, 4}}}, "Inn");
        map.add(Marker{ObjectKind::Spawn, {5, 5}, Team::Red});
        return map;
    }

    /// Exports the map, changes the objects of one layer as Tiled would, and imports it.
    Map edited(const Map& map, int layerIndex, const std::function<void(QJsonArray&)>& edit) {
        must(exportTmj(scratch_.path("e.tmj"), map));
        QJsonObject root = QJsonDocument::fromJson(QByteArray::fromStdString(scratch_.read("e.tmj"))).object();
        QJsonArray layers = root["layers"].toArray();
        QJsonObject layer = layers[layerIndex].toObject();
        QJsonArray list = layer["objects"].toArray();
        edit(list);
        layer["objects"] = list;
        layers[layerIndex] = layer;
        root["layers"] = layers;
        warnings_.clear();
        return must(loadMap(scratch_.write("e.tmj", QJsonDocument(root).toJson().toStdString()), warnings_));
    }

    static void set(QJsonValueRef entry, const char* key, const QJsonValue& value) {
        QJsonObject object = entry.toObject();
        object[key] = value;
        entry = object;
    }

    Scratch scratch_;
    Diagnostics warnings_;

private Q_SLOTS:
    void anExportImportsAsTheSameMap() {
        Random random({1}, "exports");
        for (int round = 0; round < 150; ++round) {
            const Map map = randomMap(random);
            const Map back = edited(map, 0, [](QJsonArray&) {});
            QCOMPARE(formatBotmap(back), formatBotmap(map));
            QVERIFY(back == map);
        }
    }

    void anEngineSeesTheSameWalls() {
        Random random({2}, "exports");
        for (int round = 0; round < 30; ++round) {
            const Map map = randomMap(random);
            must(exportTmj(scratch_.path("e.tmj"), map));
            const QString foreign = QString::fromStdString(scratch_.read("e.tmj")).replace("botscope_", "other_");
            const Map drawn = must(loadMap(scratch_.write("f.tmj", foreign.toStdString()), warnings_));
            for (int probe = 0; probe < 200; ++probe) {
                const Vec2 point = randomPointIn(random, map.bounds);
                QCOMPARE(isSolidAt(drawn, point - map.bounds.min), isSolidAt(map, point));
            }
        }
    }

    void aHouseFollowsItsWalls() {
        const Map map = edited(village(), 0, [](QJsonArray& walls) {
            for (const QJsonValueRef wall : walls) {
                const QJsonObject before = wall.toObject();
                set(wall, "x", 1600 - before["y"].toDouble());
                set(wall, "y", before["x"].toDouble() + 16);
                set(wall, "rotation", 90);
            }
        });
        QCOMPARE(plain(warnings_), "");
        const House house = map.houses().at(0);
        QVERIFY(house.centre == Vec2(50, 31) && house.rotation == 90 && house.doors.size() == 2);
    }

    void aHouseThatLosesAWallBecomesObstacles() {
        const Map map = edited(village(), 0, [](QJsonArray& walls) { walls.removeLast(); });
        QVERIFY(map.houses().empty() && map.objects.size() == 2 && map.objects[1].id == ObjectId(3));
        VERIFY_CONTAINS(warnings_, "house 1 \"Inn\": its walls were changed");
    }

    void movedCopiedAddedAndDeletedObjectsAreRespected() {
        const Map map = edited(village(), 1, [](QJsonArray& markers) {
            markers.append(markers[0]);
            set(markers[1], "id", 50);
            set(markers[0], "x", 480);
            set(markers[0], "type", "checkpoint");
            markers.append(QJsonObject{{"id", 51}, {"width", 16}, {"height", 32}});
        });
        QCOMPARE(boxesOf(map), "20,25,40,35 20,5,20,5 -10,-10,-9,-8 5,5,5,5");
        QVERIFY(map.find(ObjectId(2))->kind() == ObjectKind::Checkpoint);
        QVERIFY(map.markers(ObjectKind::Spawn).at(0).team == Team::Red);
        QCOMPARE(edited(village(), 1, [](QJsonArray& markers) { markers = {}; }).objects.size(), 1U);
    }

    void anExportReplacesOnlyAnExportWithNothingAdded() {
        const Scratch scratch;
        const Path file = scratch.write("level.tmj", "");
        must(exportTmj(file, village()));
        must(exportTmj(file, village()));
        const QJsonObject ours = QJsonDocument::fromJson(QByteArray::fromStdString(scratch.read("level.tmj"))).object();
        const auto withAdded = [&](const char* list, const QJsonObject& entry) {
            QJsonObject changed = ours;
            changed[list] = ours[list].toArray() << entry;
            return QJsonDocument(changed).toJson().toStdString();
        };
        for (const auto& [theirs, cause] :
             {std::pair{tmj("{'type': 'tilelayer', 'name': 'Ground', 'width': 1, 'height': 1, 'data': [1]}"),
                        "did not write"},
              {tmx(objects("Walls", "")), "did not write"},
              {"[1, 2]", "did not write"},
              {withAdded("layers", {{"type", "tilelayer"}, {"name", "Walls"}}), "have been added"},
              {withAdded("layers", {{"type", "objectgroup"}, {"name", "Sounds"}}), "have been added"},
              {withAdded("tilesets", {{"source", "grass.tsx"}}), "have been added"}}) {
            VERIFY_CONTAINS(exportTmj(scratch.write("level.tmj", theirs), village()), cause);
            QCOMPARE(scratch.read("level.tmj"), theirs);
        }
    }
};

BOTSCOPE_SUITE(tiled_export, TiledExportTest)
#include "tiled_export_test.moc"
