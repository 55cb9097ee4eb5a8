// A game before any run of it: its rules, its teams, its leaves, and how to make a map for it.
#pragma once

#include "core/sim/game.h"

namespace botscope {

struct SquadSpec {
    /// One of the game's teams, or none.
    TeamId team;
    std::string defaultTree;
    std::size_t defaultSize = 1;
    std::size_t largestSize = 1;
};

struct GameType {
    std::string id;
    Message title;
    std::vector<RuleSpec> rules;
    std::vector<TeamSpec> teams;
    std::vector<SquadSpec> squads;
    /// Where a run ends unless told otherwise; none if the game ends by itself.
    std::optional<Tick> defaultLastTick;

    /// The rule that counts the houses or blocks of a generated map.
    std::string densityRule;

    /// Its senses, leaves and words. The rules are added as constants.
    Vocabulary (*vocabulary)() = nullptr;
    /// A random map, `size` metres wide if that is given. It is furnished afterwards.
    Map (*layOut)(const Rules& rules, Seed seed, std::optional<double> size) = nullptr;
    /// Adds the markers that the game needs and the map lacks. The terrain has free space.
    void (*furnish)(Map& map, const Terrain& terrain, const Rules& rules, Seed seed) = nullptr;
    /// Declares its kinds, events, layers, meters, stats and totals. The teams and the phases are there already.
    void (*declare)(const Rules& rules, Tables& tables) = nullptr;
    /// Puts the world's agents in their places.
    std::unique_ptr<Game> (*start)(const Scene& scene, const Rules& rules, World& world) = nullptr;

    Rules defaultRules() const { return {id, rules}; }
    /// The key of the squad's team; empty if it has none.
    std::string_view teamOf(const SquadSpec& squad) const {
        return squad.team.valid() ? teams[squad.team.index()].key : std::string_view();
    }
    /// The game's own, and the engine's.
    Tables tablesFor(const Rules& values) const;
};

/// All that a simulation is made from. It is immutable, so many runs can share it.
struct Scenario {
    const GameType* type = nullptr;
    std::shared_ptr<const Scene> scene;
    Rules rules;
    Terrain terrain;
};

} // namespace botscope
