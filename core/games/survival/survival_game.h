// One run of Survival: the world's truth, what the survivor perceives of it, and the rules.
#pragma once

#include "core/frame/common_layers.h"
#include "core/games/survival/horde.h"
#include "core/games/survival/survivor.h"
#include "core/sim/agent_host.h"

namespace botscope::survival {

class SurvivalGame final : public Game {
public:
    SurvivalGame(const Scene& scene, const Rules& rules, World& world);

    /// The only part of the game that leaves can reach.
    Survivor& survivor() { return survivor_; }

    void perceive() override;
    void sense(AgentId agent, std::span<Value> senses) override;
    Value senseOptional(AgentId agent, std::size_t sense) const override;
    std::optional<Spot> nearest(AgentId agent, const PlaceQuery& query) const override;
    void listCandidates(AgentId agent, const PlaceQuery& query, Candidates& into) const override;
    Value factOf(AgentId agent, Thing thing, std::size_t fact) const override;
    bool knowsHouse(AgentId agent, ObjectId house) const override;
    std::size_t ownBodyCount() const override { return horde_.enemies().size(); }
    void joinCrowd() override { horde_.joinCrowd(); }
    void makeRoom() override { horde_.makeRoom(); }
    void applyRules() override;
    bool finished() const override { return over_; }
    Result<void> intervene(const Intervention& change) override;
    void describeAgent(AgentId agent, Entity& entity) const override;
    void describeMind(AgentId agent, MindDraft& mind) const override;
    void describeThings(FrameBuilder& frame) const override;

    std::vector<double> totals() const override { return {survivor_.score}; }
    void save(ArchiveWriter& archive) const override;
    bool restore(ArchiveReader& archive) override;
    void takeOver(const Game& before) override;

private:
    struct Item {
        enum class State : std::uint8_t { Lying, Carried, Gone };

        State state = State::Gone;
        Vec2 at;
        ItemKind kind = ItemKind::Garbage;
        int amount = 0;
        bool scored = false;
        Tick respawnAt;

        static void fields(auto& self, auto& archive) {
            archive(self.state, self.at, self.kind, self.amount, self.scored, self.respawnAt);
        }
    };

    const SurvivalRules& rules() const { return survivor_.rules; }
    Agent& agent() const { return world_.agents.front(); }
    bool sees(Vec2 point) const;
    void perceiveEnemies();
    void perceiveItems();
    void perceiveHouses();

    Result<void> setRounds(int rounds);
    void respawnItems();
    void pickUp(ItemId id);
    void dispose(const Orders::Disposal& order);
    void fire();
    void reachCheckpoint();
    void tire();
    void report(EventKindId kind, const Carried& thing);

    World& world_;
    Survivor survivor_;
    ReachableArea area_;
    std::vector<Marker> itemMarkers_;
    /// Those of the markers, in order.
    std::vector<std::string> itemTitles_;
    std::vector<std::string> enemyTitles_;
    std::vector<KnownHouse> houses_;
    std::vector<Vec2> checkpoints_;
    /// The cosine of half the cone of sight.
    double sightCosine_;

    std::vector<Item> items_;
    Horde horde_;
    MemoryShapes memory_;
    std::uint32_t checkpoint_ = 0;
    /// Set in the tick after the agent dies, so that the last frame's blackboard shows its health at zero.
    bool over_ = false;

    // Working memory, with which a tick's cost stays in proportion to the things in sight.
    /// For each item, its place among those that the survivor knows of.
    std::vector<std::optional<std::size_t>> noteOfItem_;
    /// In order.
    std::vector<ObjectId> knownHouses_;
};

/// For Survival's leaves.
inline Survivor& survivorOf(LeafCall& call) {
    return static_cast<SurvivalGame&>(call.host<AgentHost>().game).survivor();
}

/// The spawn without a team, if the map has one.
std::optional<Vec2> survivorSpawn(const Map& map);

} // namespace botscope::survival
