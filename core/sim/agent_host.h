// What every leaf is given, and what scripts ask about the world.
#pragma once

#include "core/sim/game.h"
#include "core/sim/overrider.h"

namespace botscope {

// The work that one agent's tree may cause in one tick. docs/choices.md states these.
constexpr std::size_t mostCandidates = 10'000;
constexpr std::size_t mostCandidatesInTick = 30'000;
constexpr std::size_t mostPathsInTick = 2000;

class AgentHost final : public LeafHost {
public:
    /// `cells` are those of the agent's tree.
    AgentHost(const World& itsWorld, Game& itsGame, AgentId itsId, Agent& itsAgent, const Tree& itsTree,
              std::span<const double> cells, Overrider& overrider)
        : world(itsWorld),
          game(itsGame),
          id(itsId),
          agent(itsAgent),
          tree(itsTree),
          cells_(cells),
          overrider_(overrider) {}

    const World& world;
    Game& game;
    AgentId id;
    Agent& agent;
    const Tree& tree;

    Value sees(Vec2 from, Vec2 to) override;
    Value pathLength(Vec2 from, Vec2 to) override;
    Value random(std::uint64_t draw) override;
    Value factOf(Thing thing, std::size_t fact) override;

    /// Follows a path towards the goal for this tick.
    Travel travel(Vec2 goal, double within);
    /// Tells the crowd where the agent is going. True if it is there, or as near as those with the same goal let it.
    bool arrivesAt(const Destination& goal);
    /// With half its radius, since a body slides past a corner that it only brushes.
    bool canWalkStraightTo(Vec2 goal) const {
        return !world.walls().sweep(agent.body.position, goal, agent.body.radius / 2);
    }
    /// Takes the shapes and choices of this tick.
    MindDraft& draw();

    /// The candidates of any kind but points. `tag` is not set, or picks among the markers.
    void listCandidates(const PlaceQuery& query, const Value& tag, Candidates& into) const;
    /// What a Choose last found at exactly that place, wherever it is now. It is empty if none did.
    Thing chosenAt(Vec2 place) const;
    /// Counts so many candidates against the tick's limit. False, with a fault on the step, if they are too many.
    bool affordCandidates(std::size_t count);
    /// Whether a path has been refused in this tick.
    bool isOutOfPaths() const { return paths_ > mostPathsInTick; }

    /// As ChoiceLog::isDue, but never while nobody looks at the choices.
    bool mustStore(LeafCall& call, Phrase topic, const std::optional<Spot>& winner, TextKey name = {}) {
        return world.isWatched && agent.choices.isDue(call, topic, winner, name);
    }
    void store(const LeafCall& call, const Weighing& weighing);
    /// Stores, if that is due, how the winner stood among the game's candidates by distance.
    void noteNearest(LeafCall& call, const PlaceQuery& query, const std::optional<Spot>& winner, Choice choice = {}) {
        if (mustStore(call, choice.topic, winner)) {
            store(call, weighNearest(query, winner, choice));
        }
    }
    /// As `noteNearest`, for a leaf that has a runner-up. Gives the winner, or the option that takes its place.
    std::optional<Spot> settleNearest(LeafCall& call, const PlaceQuery& query, const std::optional<Spot>& winner,
                                      Choice choice = {});
    /// If an override has the node take its runner-up, it changes the weighing's winner.
    void takeRunnerUp(const LeafCall& call, Weighing& weighing);

private:
    Weighing weighNearest(const PlaceQuery& query, const std::optional<Spot>& winner, const Choice& choice) const;

    std::span<const double> cells_;
    Overrider& overrider_;
    std::size_t candidates_ = 0;
    std::size_t paths_ = 0;
};

/// The cells of a leaf with formulas, which hold its last winner.
enum ChooserCell : std::uint8_t { HasWinner, WinnerX, WinnerY, WinnerThing, ChooserCellCount };

} // namespace botscope
