#include "core/map_io/tiled/meanings.h"

#include "core/map_io/tiled/placement.h"

namespace botscope::tiled {
namespace {

// A word also matches its plural, and with a star whatever starts so.
constexpr std::string_view collisionWords =
    "collision* collid* colision* colisao kollision* coll solid blocking blocked "
    "blocker impassable impassible obstruction hitbox physics";
constexpr std::string_view wallWords = "wall obstacle* obstaculo barrier boundary bound border platform fixture block "
                                       "mur muro pared parede wand wände mauer hindernis*";
constexpr std::string_view sceneryWords = "water lava tree rock stone cliff mountain building house fence furniture";
constexpr std::string_view walkableWords = "navmesh nav navigation walkable walk";
constexpr std::string_view openWords = "passable walkable";
constexpr std::string_view negations = "no non not un";
constexpr std::string_view backdropWords = "background* bg foreground* fg front above over overlay overhead parallax "
                                           "shadow shading roof sky behind";
constexpr std::string_view decorWords = "deco* detail art visual";
constexpr std::string_view eventWords = "trigger* sensor event exit door portal warp teleport* transition light camera "
                                        "sound music audio patrol path route ladder npc label note comment";
constexpr std::string_view regionWords = "zone area region room location";

constexpr std::string_view enemyWords = "enemy zombie monster mob foe hostile boss goblin orc skeleton slime";
constexpr std::string_view itemWords = "item pickup loot powerup collectible collectable coin gem treasure";
constexpr std::string_view playerWords = "player playerspawn playerstart start starting hero survivor";
constexpr std::string_view spawnWords = "spawn spawnpoint spawner respawn";
constexpr std::array<std::string_view, 4> itemKindWords{"medkit medikit medpack health healthpack heal potion heart",
                                                        "food apple bread meat ration",
                                                        "pistol gun shotgun rifle weapon", "garbage trash junk"};
constexpr std::array<std::string_view, 3> enemyKindWords{"normal", "runner fast", "heavy boss tank"};

constexpr std::size_t longestName = 256;

bool matches(std::string_view word, std::string_view known) {
    if (known.ends_with('*')) {
        return word.starts_with(known.substr(0, known.size() - 1));
    }
    if (known.ends_with('y') && word.ends_with("ies")) {
        return word.substr(0, word.size() - 3) == known.substr(0, known.size() - 1);
    }
    if (!word.starts_with(known)) {
        return false;
    }
    const std::string_view ending = word.substr(known.size());
    return ending.empty() || ending == "s" || ending == "es";
}

bool isAmong(std::string_view word, std::string_view list) {
    while (!list.empty()) {
        const std::string_view known = list.substr(0, list.find(' '));
        if (matches(word, known)) {
            return true;
        }
        list.remove_prefix(std::min(list.size(), known.size() + 1));
    }
    return false;
}

/// The words of "treesBlocking_2", in lower case.
class Words {
public:
    explicit Words(std::string_view name) {
        char before = ' ';
        for (const char letter : name.substr(0, longestName)) {
            if (isLetter(letter)) {
                if (!isLetter(before) || (isUpper(letter) && !isUpper(before))) {
                    words_.emplace_back();
                }
                words_.back() += lowerCase({&letter, 1});
            }
            before = letter;
        }
    }

    bool has(std::string_view list) const {
        return std::ranges::any_of(words_, [&](const std::string& word) { return isAmong(word, list); });
    }

    /// "non_blocking", "nonblocking"
    bool denies(std::string_view list) const {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            const std::string_view word = words_[i];
            for (const std::string_view negation : split(negations, ' ')) {
                if ((i > 0 && words_[i - 1] == negation && isAmong(word, list)) ||
                    (word.starts_with(negation) && isAmong(word.substr(negation.size()), list))) {
                    return true;
                }
            }
        }
        return false;
    }

    /// The first value of an enumeration whose list has one of the words.
    template <class Enum>
    std::optional<Enum> choose(std::span<const std::string_view> lists) const {
        const auto found = std::ranges::find_if(lists, [&](std::string_view list) { return has(list); });
        return found == lists.end() ? std::nullopt : std::optional(static_cast<Enum>(found - lists.begin()));
    }

private:
    static bool isUpper(char letter) { return letter >= 'A' && letter <= 'Z'; }
    static bool isLetter(char letter) {
        return isUpper(letter) || (letter >= 'a' && letter <= 'z') || static_cast<signed char>(letter) < 0;
    }

    std::vector<std::string> words_;
};

std::optional<bool> truthOf(std::string_view text) {
    const std::string value = lowerCase(trimmed(text.substr(0, longestName)));
    if (value == "true" || value == "yes" || value == "1") {
        return true;
    }
    return value == "false" || value == "no" || value == "0" ? std::optional(false) : std::nullopt;
}

/// What a property says by itself. Its name is in lower case.
Solidity solidityOf(std::string_view name, std::string_view value) {
    std::string key(name.substr(0, longestName));
    std::erase_if(key, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    for (const std::string_view prefix : {"is", "has", "can"}) {
        key.erase(0, key.starts_with(prefix) ? prefix.size() : 0);
    }
    if (key == "bodytype" || key == "body") {
        if (equalsIgnoringCase(value, "static")) {
            return Solidity::Solid;
        }
        return equalsIgnoringCase(value, "dynamic") ? Solidity::Passable : Solidity::Unknown;
    }
    const auto truth = truthOf(value);
    if (!truth) {
        const bool namesKind = isAmong(key, "type kind collision") && isAmong(lowerCase(value), "solid wall");
        return namesKind ? Solidity::Solid : Solidity::Unknown;
    }
    if (isAmong(key, "collide collider collidable collideable collision solid block blocked blocking blocksmovement "
                     "impassable unwalkable obstacle wall static")) {
        return *truth ? Solidity::Solid : Solidity::Passable;
    }
    if (isAmong(key, "walkable passable walk pass")) {
        return *truth ? Solidity::Passable : Solidity::Solid;
    }
    return *truth && isAmong(key, "sensor trigger") ? Solidity::Passable : Solidity::Unknown;
}

Verdict verdictOnName(const std::string& name, Evidence evidence) {
    const Topic topic = topicOf(name);
    if (topic == Topic::Collision || topic == Topic::Walls) {
        return {Solidity::Solid, evidence, name};
    }
    return topic == Topic::Passable ? Verdict{Solidity::Passable, evidence, name} : Verdict();
}

std::optional<ObjectKind> kindOf(const Words& words) {
    if (words.has(eventWords) || words.has(collisionWords) || words.has(wallWords)) {
        return std::nullopt;
    }
    if (words.has(enemyWords)) {
        return ObjectKind::Enemy;
    }
    if (words.has(itemWords) || words.choose<ItemKind>(itemKindWords)) {
        return ObjectKind::Item;
    }
    if (words.has("resupply supply ammo")) {
        return ObjectKind::Resupply;
    }
    if (words.has("domination capture controlpoint flag") || (words.has("control") && words.has("point"))) {
        return ObjectKind::DominationPoint;
    }
    if (words.has("checkpoint waypoint") || (words.has("check") && words.has("point"))) {
        return ObjectKind::Checkpoint;
    }
    return words.has(playerWords) || words.has(spawnWords) ? std::optional(ObjectKind::Spawn) : std::nullopt;
}

/// "Items" and "Spawns" often hold furniture and other people, so there an object with a name of its own does not
/// count. But on the player's layer a name tells where the player comes from, and a layer's only spawn is the player's.
std::optional<ObjectKind> kindByLayer(const Object& object, const std::string& ownWords, const Layer& layer) {
    const Words words(layer.headings.front()->name);
    const auto kind = kindOf(words);
    const bool isPlace = object.form == Form::Point || object.form == Form::Rectangle;
    if (kind == ObjectKind::Spawn && isPlace && object.className.empty() &&
        (words.has(playerWords) || layer.objects.size() == 1)) {
        return kind;
    }
    const bool counts = topicOf(ownWords) == Topic::None && (kind == ObjectKind::Enemy || trimmed(ownWords).empty());
    return counts ? kind : std::nullopt;
}

} // namespace

Verdict verdictOn(const Properties& properties) {
    Verdict own;
    // "physics.collides" says the same as "collides", but "torch.blocked" may be about something else.
    Verdict ofMembers;
    for (const auto& [name, value] : properties) {
        const Solidity solidity = solidityOf(name.substr(name.rfind('.') + 1), value);
        Verdict& verdict = name.contains('.') ? ofMembers : own;
        // A static sensor is a sensor, and a thing that collides does so whether it is static or not.
        if (solidity != Solidity::Unknown && (verdict.solidity == Solidity::Unknown || verdict.word.contains("body"))) {
            verdict = {solidity, Evidence::Property, name};
        }
    }
    return own.solidity != Solidity::Unknown ? own : ofMembers;
}

Verdict verdictOn(const Object& object) {
    for (const Properties* properties : object.allProperties()) {
        if (Verdict verdict = verdictOn(*properties); verdict.solidity != Solidity::Unknown) {
            return verdict;
        }
    }
    Verdict verdict = verdictOnName(object.className, Evidence::Class);
    if (verdict.solidity == Solidity::Unknown) {
        verdict = verdictOnName(object.name, Evidence::Name);
    }
    if (verdict.solidity == Solidity::Unknown && hasCollisionShapes(object.tile.tile)) {
        return {Solidity::Solid, Evidence::Shape};
    }
    return verdict;
}

Verdict verdictOn(const Tile* tile) {
    return tile == nullptr
               ? Verdict()
               : verdictOn(Object{.className = tile->className, .tile = {.tile = tile}, .ofClass = tile->ofClass});
}

bool namesOpenGround(std::string_view name) {
    const Words words(name);
    return words.has("floor ground grass") || words.has(playerWords) || words.has(spawnWords);
}

Topic topicOf(std::string_view name) {
    const Words words(name);
    if (words.denies(collisionWords) || words.denies(wallWords)) {
        return Topic::Passable;
    }
    if (words.denies(openWords)) {
        return Topic::Collision;
    }
    if (words.has("trigger* sensor camera")) {
        return Topic::Passable;
    }
    if (words.has(collisionWords)) {
        return Topic::Collision;
    }
    if (words.has(backdropWords)) {
        return Topic::Backdrop;
    }
    if (words.has(wallWords)) {
        return words.has(decorWords) ? Topic::None : Topic::Walls;
    }
    if (words.has(walkableWords)) {
        return Topic::Walkable;
    }
    if (words.has(eventWords) || words.has(regionWords) || words.has(openWords)) {
        return Topic::Passable;
    }
    return words.has(sceneryWords) ? Topic::Scenery : Topic::None;
}

std::optional<Marker> markerOf(const Object& object, const Layer& layer) {
    if (object.form == Form::Text) {
        return std::nullopt;
    }
    const std::string own = object.className + " " + object.name;
    const Words words(own + " " + object.tags + " " + layer.headings.front()->name);
    // Our own class names decide, except that a "spawn" named "zombie" is an enemy's.
    auto kind = objectKindNames.find(object.className);
    if (kind == ObjectKind::House || kind == ObjectKind::Obstacle) {
        return std::nullopt;
    }
    // Other people call anything a "marker", so without a tag that class is only the last resort.
    auto plain = kind == ObjectKind::Marker ? std::optional(Marker{ObjectKind::Marker}) : std::nullopt;
    if (plain && object.property("tag").empty()) {
        kind.reset();
    }
    if (!kind || kind == ObjectKind::Spawn) {
        if (const auto byWords = kindOf(Words(own))) {
            kind = byWords;
        } else if (!kind && topicOf(own) == Topic::None) {
            kind = kindOf(Words(object.tags));
        }
    }
    if (!kind && verdictOn(object).solidity != Solidity::Solid) {
        kind = kindByLayer(object, own, layer);
    }
    if (!kind) {
        return plain;
    }
    Marker marker{*kind};
    if (kind == ObjectKind::Spawn) {
        const auto team = teamNames.find(object.property("team"));
        marker.team = team.value_or(words.choose<Team>(teamNames.words).value_or(Team::None));
    } else if (kind == ObjectKind::Item) {
        const auto item = itemNames.find(object.property("item"));
        marker.item = item ? item : words.choose<ItemKind>(itemKindWords);
    } else if (kind == ObjectKind::Enemy) {
        const auto enemy = enemyNames.find(object.property("enemy"));
        marker.enemy = enemy ? enemy : words.choose<EnemyKind>(enemyKindWords);
    } else if (kind == ObjectKind::Marker) {
        marker.tag = object.property("tag");
    }
    return marker;
}

} // namespace botscope::tiled
