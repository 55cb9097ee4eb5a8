// The survivor's own state and beliefs: all that its senses and leaves may read. The world's truth is not in here.
#pragma once

#include "core/games/survival/inventory.h"
#include "core/games/survival/tables.h"
#include "core/geometry/buckets.h"
#include "core/sim/game.h"

namespace botscope::survival {

struct KnownItem {
    ItemId item;
    Vec2 at;
    /// Whether it was picked up once. Only then is the kind known.
    bool identified = false;
    ItemKind kind = ItemKind::Garbage;
    bool inView = false;

    EntityId entity() const { return EntityId(firstItemEntity + item.index()); }
    Spot spot() const { return {at, Thing::entity(entity().value)}; }

    static void fields(auto& self, auto& archive) {
        archive(self.item, self.at, self.identified, self.kind, self.inView);
    }
};

struct KnownHouse {
    ObjectId id;
    /// As far as it can be seen from outside: its place, size and walls.
    House shape;
    Tick searchedAt = longAgo;
    /// The corners still to visit in a search that has begun. They outlast interruptions.
    std::vector<Vec2> cornersLeft;

    double distanceFrom(Vec2 point) const;
    Spot spot() const { return {shape.centre, Thing::object(id.value)}; }

    static void fields(auto& self, auto& archive) {
        archive(self.id, self.shape.centre, self.shape.size, self.shape.rotation, self.shape.wall, self.searchedAt,
                self.cornersLeft);
    }
};

struct SeenEnemy {
    Vec2 at;
    EnemyKind kind = EnemyKind::Normal;
    EntityId entity;
    int hitsLeft = 0;
    bool chases = false;
};

/// What its leaves ask for in one tick. The rules carry it out after the agent has moved.
struct Orders {
    struct Disposal {
        ItemId item;
        /// Use, Remove or Drop.
        EventKindId how = events::use;
    };

    bool sprint = false;
    bool fire = false;
    ItemId pickUp;
    std::vector<Disposal> disposals;
};

struct Survivor {
    Survivor(const SurvivalRules& gameRules, const Rect& bounds);

    SurvivalRules rules;
    /// Coarse squares of the world, for exploring.
    BucketGrid districts;

    double health = 0;
    double energy = 0;
    double stamina = 0;
    double score = 0;
    Inventory inventory;
    Vec2 checkpoint;
    Tick bittenAt = longAgo;
    Tick nextShot;

    std::vector<KnownItem> items;
    std::vector<KnownHouse> houses;
    /// When it was last in each district.
    std::vector<Tick> visited;

    /// The nearest first. Seen anew in each tick.
    std::vector<SeenEnemy> enemiesInView;
    Orders orders;

    bool worthSearching(const KnownHouse& house, Tick now) const {
        return now - house.searchedAt >= ticksIn(rules.searchAgain);
    }
    /// The nearest that is worth searching. Null if there is none.
    const KnownHouse* houseToSearch(Vec2 from, Tick now) const;
    std::optional<Spot> nearest(const PlaceQuery& query, Tick now) const;
    void listCandidates(const PlaceQuery& query, Tick now, Candidates& into) const;
    /// In the order of `factList`.
    Value factOf(Thing thing, std::size_t fact, Tick now) const;
    static std::vector<Fact> factList();

    /// Takes the state of one that lived under other rules.
    void takeOver(const Survivor& before);

    /// The words that `nearest` takes.
    static std::vector<std::string> places();

    static void fields(auto& self, auto& archive) {
        archive(self.health, self.energy, self.stamina, self.score, self.inventory, self.checkpoint, self.bittenAt,
                self.nextShot, self.items, self.houses, self.visited);
    }
};

} // namespace botscope::survival
