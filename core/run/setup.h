// From a map and a user's choices to a scenario that can run, and to the problems that stand in its way.
#pragma once

#include "core/level/reachability.h"
#include "core/run/catalog.h"

namespace botscope {

struct SquadChoice {
    /// A shipped tree's name or a file; the game's default if empty.
    std::string tree;
    std::optional<std::int64_t> size;
    /// If given, this runs instead: the tree as it stands in an editor.
    std::shared_ptr<const TreeSource> edited;

    bool operator==(const SquadChoice&) const = default;
};

struct RunOptions {
    const GameType* game = games().front();
    Seed seed{1};
    /// In the order of the game's squads. Those left out take their defaults.
    std::vector<SquadChoice> squads;
    /// They override the map's.
    std::vector<RuleSetting> rules;
    PluginLeaves plugins;

    bool operator==(const RunOptions&) const = default;
};

constexpr double smallestGeneratedMap = 20;
constexpr double largestGeneratedMap = 8000;

/// The game's defaults, then the map's rules for this game, then the overrides.
Result<Rules> resolveRules(const GameType& game, const Map& map, std::span<const RuleSetting> overrides);

/// What the map lacks is placed from the seed, with a warning. `mapFile` names the map in diagnostics.
Result<Scenario> prepareScenario(const Map& map, const RunOptions& options, Diagnostics& warnings,
                                 const std::string& mapFile = {}, const std::stop_token& stop = {});

/// A random map that has all that the game needs.
Result<Map> generateMap(const GameType& game, Seed seed, std::optional<double> size = {},
                        std::span<const RuleSetting> overrides = {}, const std::stop_token& stop = {});

/// All problems of a map for a game: its shapes, its rules, what cannot be reached, and what it lacks.
Diagnostics checkMap(const Map& map, const GameType& game, std::vector<TeamDistances>* distances = nullptr);

/// The problems of a tree in the game that it fits best, or in `game` if that is given.
Diagnostics checkTree(const std::shared_ptr<const TreeSource>& source, const GameType* game,
                      const PluginLeaves& plugins = {});

} // namespace botscope
