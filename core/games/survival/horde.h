// Survival's enemies: they wander, chase, bite, die, return and grow in number.
#pragma once

#include "core/games/survival/survival_rules.h"
#include "core/geometry/point_index.h"
#include "core/level/reachable_area.h"
#include "core/sim/game.h"

namespace botscope::survival {

struct Enemy {
    Body body;
    EnemyKind kind = EnemyKind::Normal;
    /// Zero while it is dead.
    int hitsLeft = 0;
    Tick respawnAt;
    /// Where it wanders to, or where it last saw the survivor.
    Vec2 goal;
    Tick wanderUntil;
    Tick chaseUntil;
    Tick nextBite;

    bool alive() const { return hitsLeft > 0; }

    static void fields(auto& self, auto& archive) {
        archive(self.body, self.kind, self.hitsLeft, self.respawnAt, self.goal, self.wanderUntil, self.chaseUntil,
                self.nextBite);
    }
};

class Horde {
public:
    /// All that is given must outlive it. `firstEntity` is the id of the first enemy.
    Horde(World& world, const SurvivalRules& rules, const ReachableArea& area, std::span<const Marker> markers,
          std::size_t firstEntity);

    std::span<const Enemy> enemies() const { return enemies_; }
    EntityId entityOf(std::size_t index) const { return EntityId(firstEntity_ + index); }

    /// What is not given is drawn from the seed.
    void add(std::optional<Vec2> place, std::optional<EnemyKind> kind);
    /// For solid bodies, as in Game.
    void joinCrowd();
    void makeRoom();
    /// Lets them come, move unless the crowd has moved them, and bite. Gives the number of bites.
    int advance();
    /// Lets a shot hit the first enemy in its way. Tells whether that killed it.
    bool shoot(Segment shot);

    /// Takes the enemies of one that lived under other rules.
    void takeOver(const Horde& before);
    /// `names` are those of the first enemies.
    void describe(FrameBuilder& frame, std::span<const std::string> names) const;
    bool isSound() const;

    static void fields(auto& self, auto& archive) { archive(self.enemies_); }

private:
    void spawn(std::size_t index, std::optional<Vec2> place);
    Vec2 clearOfWalls(Vec2 position) const;
    Vec2 steer(std::size_t index);
    void moveApart();
    bool tryToBite(std::size_t index);
    int fullHits(EnemyKind kind) const;
    const Body& prey() const { return world_.agents.front().body; }

    World& world_;
    const SurvivalRules& rules_;
    const ReachableArea& area_;
    std::size_t firstEntity_;
    std::vector<Enemy> enemies_;

    std::vector<PointIndex::Entry> positions_;
    PointIndex neighbours_;
};

} // namespace botscope::survival
