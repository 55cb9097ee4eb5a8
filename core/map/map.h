// The map: bounds, houses, obstacles and markers. A plain value that both games and the editor share.
#pragma once

#include "core/base/diagnostic.h"
#include "core/map/house.h"

#include <optional>
#include <variant>

namespace botscope {

enum class Team : std::uint8_t { Red, Blue, None };
constexpr Names<Team, 2> teamNames{{"red", "blue"}};

enum class ItemKind : std::uint8_t { Medkit, Food, Pistol, Garbage };
constexpr Names<ItemKind, 4> itemNames{{"medkit", "food", "pistol", "garbage"}};

enum class EnemyKind : std::uint8_t { Normal, Runner, Heavy };
constexpr Names<EnemyKind, 3> enemyNames{{"normal", "runner", "heavy"}};

enum class ObjectKind : std::uint8_t {
    House,
    Obstacle,
    DominationPoint,
    Resupply,
    Spawn,
    Checkpoint,
    Item,
    Enemy,
    Marker
};
constexpr Names<ObjectKind, 9> objectKindNames{
    {"house", "obstacle", "domination_point", "resupply", "spawn", "checkpoint", "item", "enemy", "marker"}};

/// "domination point".
Message nameOf(ObjectKind kind);

/// An object that is only a place. What it leaves open is drawn from the run's seed.
struct Marker {
    ObjectKind kind = ObjectKind::Spawn;
    Vec2 at;
    /// Of a spawn. The survivor's has none.
    Team team = Team::None;
    std::optional<ItemKind> item;
    std::optional<EnemyKind> enemy;
    /// Of a plain marker, which no game uses by itself: the word by which trees look for it.
    std::string tag;

    bool operator==(const Marker&) const = default;
};

/// A polygon is an obstacle.
using Shape = std::variant<House, Polygon, Marker>;

constexpr std::uint32_t largestObjectId = 2'000'000'000;

struct MapObject {
    ObjectId id;
    Shape shape;
    std::string name;
    UnknownKeys unknownKeys;

    bool operator==(const MapObject&) const = default;

    ObjectKind kind() const;
    Rect bounds() const;
    void moveBy(Vec2 offset);
    /// What a body cannot pass; nothing for a marker.
    std::vector<Polygon> solids() const;
    /// "house 12", with its name if it has one.
    Message label() const;
    /// Its name, or else "house 12".
    Message title() const { return name.empty() ? label() : Message::verbatim(name); }
    /// A diagnostic that leads to this object.
    Diagnostic problem(Severity severity, Message cause) const;
};

struct RuleSetting {
    std::string name;
    double value = 0;

    bool operator==(const RuleSetting&) const = default;
};

/// How the two halves of a map repeat one another.
enum class Symmetry : std::uint8_t { None, Centre, LeftRight, TopBottom };
constexpr Names<Symmetry, 4> symmetryNames{{"none", "center", "left_right", "top_bottom"}};

/// A picture to trace, which the editor shows beneath the objects. No run uses it.
struct ReferenceImage {
    /// Absolute once a map is loaded. A map's file has it relative to its own folder.
    std::string file;
    /// Its top left corner.
    Vec2 at;
    /// Metres for each pixel.
    double scale = 1;
    /// From 0 to 1.
    double opacity = 0.5;
    UnknownKeys unknownKeys;

    bool operator==(const ReferenceImage&) const = default;
};

struct Map {
    std::string name;
    /// Acts as a wall.
    Rect bounds{{0, 0}, {100, 100}};
    /// In drawing order, which is also the order of the checkpoints.
    std::vector<MapObject> objects;
    std::vector<RuleSetting> rules;
    UnknownKeys unknownKeys;
    /// The id of the game that it is made for; empty if it does not say.
    std::string game;
    Symmetry symmetry = Symmetry::None;
    std::optional<ReferenceImage> backdrop;

    bool operator==(const Map&) const = default;

    /// Gives each object that has no id one that is not in use: above the largest, while that is within the limit.
    void completeIds();
    /// Appends an object whose id is one more than the last one's, which takes no search. If the ids were not in
    /// order or are at the limit, they must be given anew.
    void add(Shape shape, std::string objectName = {});
    /// Gives each an id that is not in use, and returns those.
    std::vector<ObjectId> append(std::vector<MapObject> more);
    const MapObject* find(ObjectId id) const;
    MapObject* find(ObjectId id);
    std::vector<Marker> markers(ObjectKind kind) const;
    std::vector<House> houses() const;
};

} // namespace botscope
