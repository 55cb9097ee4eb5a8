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
    /// For its tree. They stay with the tree when the teams swap sides.
    std::vector<NamedConstant> parameters;

    bool operator==(const SquadChoice&) const = default;
};

struct RunOptions {
    const GameType* game = games().front();
    Seed seed{1};
    /// In the order of the game's squads. Those left out take their defaults.
    std::vector<SquadChoice> squads;
    /// They override the map's. Settings of the trees' parameters may stand among them.
    std::vector<RuleSetting> rules;
    PluginLeaves plugins;

    bool operator==(const RunOptions&) const = default;
};

constexpr double smallestGeneratedMap = 20;
constexpr double largestGeneratedMap = 8000;

/// The game's defaults, then the map's rules for this game, then the overrides that are no parameters.
Result<Rules> resolveRules(const GameType& game, const Map& map, std::span<const RuleSetting> overrides);

/// Gives the options a choice for each squad, and moves the settings of parameters there.
RunOptions withParametersInSquads(RunOptions options);

/// The parameters of the options' trees, with their defaults. A tree that cannot be run has none.
std::vector<RuleSpec> parameterSpecsOf(const RunOptions& options);
/// Without the settings of parameters that its trees do not have, as after a change of tree.
RunOptions withoutStaleParameters(RunOptions options);

/// The tree of that choice, ready to run.
Result<std::shared_ptr<const Tree>> prepareTree(const GameType& game, const SquadSpec& spec, const SquadChoice& choice,
                                                const std::shared_ptr<const Vocabulary>& vocabulary,
                                                Diagnostics& warnings);

/// Gives the scene the game's tables, and a layer for plugins if one of its trees uses any.
void declareTables(const GameType& game, const Rules& rules, Scene& scene);

/// What the map lacks is placed from the seed, with a warning. `mapFile` names the map in diagnostics.
Result<Scenario> prepareScenario(const Map& map, const RunOptions& options, Diagnostics& warnings,
                                 const std::string& mapFile = {}, const std::stop_token& stop = {});

/// Turns the rule on for a game, unless the map sets it. It is off by default, for the sake of older maps.
void makeBodiesSolid(Map& map, const GameType& game);

/// A random map that has all that the game needs.
Result<Map> generateMap(const GameType& game, Seed seed, std::optional<double> size = {},
                        std::span<const RuleSetting> overrides = {}, const std::stop_token& stop = {});

/// What the seed has added to the map in a scenario that was prepared from it.
std::vector<Marker> seededMarkers(const Map& map, const Scenario& scenario);

/// With each squad's tree and size named, so that options which mean the same are equal.
RunOptions spelledOut(RunOptions options);

/// All problems of a map for a game: its shapes, its rules, what cannot be reached, and what it lacks.
Diagnostics checkMap(const Map& map, const GameType& game, std::vector<TeamDistances>* distances = nullptr);

/// The problems of a tree in the game that it fits best, or in `game` if that is given.
Diagnostics checkTree(const std::shared_ptr<const TreeSource>& source, const GameType* game,
                      const PluginLeaves& plugins = {});

} // namespace botscope
