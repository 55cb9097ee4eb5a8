// One match of Domination: what the bots perceive, and the rules of aiming, shooting, resupply and respawn.
#pragma once

#include "core/games/domination/control_points.h"

namespace botscope::domination {

struct Bot {
    double health = 0;
    int ammo = 0;
    double accuracy = 0;
    /// Whom it has been aiming at.
    AgentId target;
    Tick nextShot;
    Tick respawnAt;

    // Fixed for the whole match.
    Vec2 spawn;
    /// Its own spot at that spawn.
    Vec2 home;

    // Made anew in each tick.
    AgentId nearestEnemy;
    /// What its leaves ask for.
    AgentId aimAt;
    bool fire = false;

    static void fields(auto& self, auto& archive) {
        archive(self.health, self.ammo, self.accuracy, self.target, self.nextShot, self.respawnAt);
    }
};

class DominationGame final : public Game {
public:
    DominationGame(const Scene& scene, const Rules& rules, World& world);

    // In senses.cpp.
    static std::vector<Sense> senseList();
    static std::vector<Sense> optionalSenseList();
    static std::vector<Fact> factList();
    /// The words that `nearest` takes.
    static std::vector<std::string> places();

    /// A leaf changes only the orders of its own bot, so that no tree depends on the order of the agents.
    Bot& bot(AgentId agent) { return bots_[agent.index()]; }
    const Bot& bot(AgentId agent) const { return bots_[agent.index()]; }
    const Lookout& lookout() const { return lookout_; }
    const ControlPoints& points() const { return points_; }
    const DominationRules& rules() const { return rules_; }

    void perceive() override {}
    void sense(AgentId id, std::span<Value> senses) override;
    Value senseOptional(AgentId id, std::size_t sense) const override;
    std::optional<Spot> nearest(AgentId id, const PlaceQuery& query) const override;
    void listCandidates(AgentId id, const PlaceQuery& query, Candidates& into) const override;
    Value factOf(AgentId id, Thing thing, std::size_t fact) const override;
    void applyRules() override;
    bool finished() const override { return false; }
    Result<void> intervene(const Intervention& change) override;
    void describeAgent(AgentId id, Entity& entity) const override;
    void describeThings(FrameBuilder& frame) const override { points_.describe(frame); }

    std::vector<double> totals() const override;
    void save(ArchiveWriter& archive) const override;
    bool restore(ArchiveReader& archive) override;
    void takeOver(const Game& before) override;

private:
    struct Shot {
        std::size_t shooter = 0;
        std::size_t target = 0;
        double damage = 0;
    };

    void assignHomes(const Scene& scene);
    void revive(std::size_t index);
    void aim(std::size_t index);
    void fire(std::size_t index);
    void landShots();
    void report(EventKindId kind, std::size_t actor, EntityId target = {});
    Vec2 positionOf(std::size_t index) const { return world_.agents[index].body.position; }

    World& world_;
    DominationRules rules_;
    /// The share of the way to its best that accuracy covers in a tick.
    double aimGain_;
    Lookout lookout_;
    Places resupplies_;

    std::vector<Bot> bots_;
    ControlPoints points_;
    std::vector<Shot> shots_;
};

} // namespace botscope::domination
