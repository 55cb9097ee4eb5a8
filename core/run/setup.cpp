#include "core/run/setup.h"

#include "core/frame/common_layers.h"
#include "core/level/reachability.h"
#include "core/map/symmetry.h"
#include "core/map/validation.h"
#include "core/run/parameters.h"
#include "core/run/tree_check.h"
#include "core/sim/simulation.h"

namespace botscope {
namespace {

/// A map that is ready for a game.
struct Level {
    Map map;
    Terrain terrain;
};

/// Gives the objects that furnishing added ids of their own, and says what they are.
void adoptFurniture(Map& map, const Map& original, Diagnostics& warnings) {
    std::array<int, objectKindNames.words.size()> counts{};
    for (MapObject& object : std::span(map.objects).subspan(original.objects.size())) {
        object.id = {};
        ++counts[static_cast<std::size_t>(object.kind())];
    }
    map.completeIds();
    std::vector<Message> placed;
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        if (counts[kind] > 0) {
            placed.push_back(Message::tr("%1 (%2)").arg(nameOf(static_cast<ObjectKind>(kind))).arg(counts[kind]));
        }
    }
    if (!placed.empty()) {
        warnings.push_back(
            warning(Message::tr("what the map lacks is placed from the seed: %1").arg(Message::list(placed))));
    }
}

/// Splits problems into warnings, which are passed on, and errors, which fail.
Result<void> sift(Diagnostics problems, Diagnostics& warnings) {
    const auto isWarning = [](const Diagnostic& problem) { return problem.severity == Severity::Warning; };
    std::ranges::copy_if(problems, std::back_inserter(warnings), isWarning);
    std::erase_if(problems, isWarning);
    return problems.empty() ? Result<void>() : Errors(std::move(problems));
}

Result<Level> prepareLevel(const Map& map, const GameType& game, const Rules& rules, Seed seed, Diagnostics& warnings,
                           const std::stop_token& stop = {}) {
    RETURN_IF_FAILED(sift(checkShapes(map, stop), warnings));
    append(warnings, checkSymmetry(map, stop));
    if (const auto named = findGame(map.game); !map.game.empty() && !named) {
        warnings.push_back(warning(named.error().front().cause, Message::tr("the map's game")));
    }
    auto terrain = Terrain::build(map, EngineRules::from(rules).nav(), stop);
    RETURN_IF_FAILED(terrain);
    RETURN_IF_FAILED(sift(checkReachability(map, *terrain, stop), warnings));
    if (stop.stop_requested()) {
        return cancelled();
    }
    Level level{map, std::move(*terrain)};
    game.furnish(level.map, level.terrain, rules, seed);
    adoptFurniture(level.map, map, warnings);
    return level;
}

Result<Squad> prepareSquad(const GameType& game, const SquadSpec& spec, const SquadChoice& choice,
                           const std::shared_ptr<const Vocabulary>& vocabulary, Diagnostics& warnings) {
    const std::int64_t size = choice.size.value_or(spec.defaultSize);
    if (size < 1 || static_cast<std::size_t>(size) > spec.largestSize) {
        return fail(
            Message::tr("a team in %1 has from 1 to %2 bots, not %3").arg(game.title).arg(spec.largestSize).arg(size));
    }
    auto tree = prepareTree(game, spec, choice, vocabulary, warnings);
    if (!tree) {
        return fail(tree);
    }
    return Squad{spec.team, static_cast<std::size_t>(size), std::move(*tree)};
}

} // namespace

Result<Rules> resolveRules(const GameType& game, const Map& map, std::span<const RuleSetting> overrides) {
    Rules rules = game.defaultRules();
    for (const RuleSetting& setting : map.rules) {
        // A map may hold rules for every game. Those of the others are only checked.
        const GameType& owner = *findGame(setting.name.substr(0, setting.name.find('.'))).value_or(&game);
        Rules others = owner.defaultRules();
        if (auto set = (&owner == &game ? rules : others).set(setting); !set) {
            set.error().front().place = Message::tr("the map's rules");
            return fail(set);
        }
    }
    for (const RuleSetting& setting : overrides) {
        if (!isParameterName(game, setting.name)) {
            RETURN_IF_FAILED(rules.set(setting));
        }
    }
    return rules;
}

RunOptions withParametersInSquads(RunOptions options) {
    const GameType& game = *options.game;
    options.squads.resize(game.squads.size());
    const auto isParameter = [&](const RuleSetting& setting) { return isParameterName(game, setting.name); };
    for (const RuleSetting& setting : options.rules) {
        if (isParameter(setting)) {
            auto [squad, own] = parameterSettingOf(game, setting);
            options.squads[squad].parameters.push_back(std::move(own));
        }
    }
    std::erase_if(options.rules, isParameter);
    return options;
}

Result<std::shared_ptr<const Tree>> prepareTree(const GameType& game, const SquadSpec& spec, const SquadChoice& choice,
                                                const std::shared_ptr<const Vocabulary>& vocabulary,
                                                Diagnostics& warnings) {
    const auto source =
        choice.edited ? choice.edited : loadTree(game, choice.tree.empty() ? spec.defaultTree : choice.tree, warnings);
    RETURN_IF_FAILED(source);
    auto tree = compileWithParameters(*source, vocabulary, choice.parameters);
    RETURN_IF_FAILED(tree);
    for (const NamedConstant& setting : choice.parameters) {
        RETURN_IF_FAILED(checkParameter(**tree, setting));
    }
    return tree;
}

std::vector<RuleSpec> parameterSpecsOf(const RunOptions& options) {
    const GameType& game = *options.game;
    const auto vocabulary = vocabularyOf(game, game.defaultRules(), options.plugins);
    std::vector<RuleSpec> specs;
    for (std::size_t squad = 0; squad < game.squads.size(); ++squad) {
        SquadChoice choice = squad < options.squads.size() ? options.squads[squad] : SquadChoice();
        choice.parameters.clear();
        Diagnostics toldElsewhere;
        if (const auto tree = prepareTree(game, game.squads[squad], choice, vocabulary, toldElsewhere)) {
            std::ranges::move(parameterSpecsOf(game, squad, **tree), std::back_inserter(specs));
        }
    }
    return specs;
}

RunOptions withoutStaleParameters(RunOptions options) {
    const auto isParameter = [&](const RuleSetting& setting) { return isParameterName(*options.game, setting.name); };
    if (std::ranges::any_of(options.rules, isParameter)) {
        const std::vector<RuleSpec> specs = parameterSpecsOf(options);
        std::erase_if(options.rules, [&](const RuleSetting& setting) {
            return isParameter(setting) && std::ranges::count(specs, setting.name, &RuleSpec::name) == 0;
        });
    }
    return options;
}

void declareTables(const GameType& game, const Rules& rules, Scene& scene) {
    scene.setTables(game.tablesFor(rules));
    const auto isOfPlugin = [](const Node& node) { return node.leaf != nullptr && !node.leaf->plugin.empty(); };
    if (std::ranges::any_of(scene.squads,
                            [&](const Squad& squad) { return std::ranges::any_of(squad.tree->nodes, isOfPlugin); })) {
        scene.addLayer({.key = std::string(pluginLayer), .title = Message::tr("What plugins draw")});
    }
}

Result<Scenario> prepareScenario(const Map& map, const RunOptions& options, Diagnostics& warnings,
                                 const std::string& mapFile, const std::stop_token& stop) {
    const GameType& game = *options.game;
    if (const auto own = resolveRules(game, map, {}); !own) {
        return Errors(inFile(own.error(), mapFile));
    }
    auto rules = resolveRules(game, map, options.rules);
    if (!rules) {
        return fail(rules);
    }

    Scene scene{.game = game.id, .seed = options.seed, .rules = rules->all(), .nav = EngineRules::from(*rules).nav()};
    const auto vocabulary = vocabularyOf(game, *rules, options.plugins);
    const std::vector<SquadChoice> choices = withParametersInSquads(options).squads;
    for (std::size_t i = 0; i < game.squads.size(); ++i) {
        auto squad = prepareSquad(game, game.squads[i], choices[i], vocabulary, warnings);
        if (!squad) {
            return fail(squad);
        }
        scene.squads.push_back(std::move(*squad));
    }
    Diagnostics ofMap;
    auto level = prepareLevel(map, game, *rules, options.seed, ofMap, stop);
    append(warnings, inFile(std::move(ofMap), mapFile));
    if (!level) {
        return std::unexpected(inFile(std::move(level.error()), mapFile));
    }
    scene.map = std::move(level->map);
    scene.map.backdrop.reset(); // A recording stands alone, and names none of the user's files.
    declareTables(game, *rules, scene);
    return Scenario{&game, std::make_shared<const Scene>(std::move(scene)), std::move(*rules),
                    std::move(level->terrain)};
}

void makeBodiesSolid(Map& map, const GameType& game) {
    const std::string name = game.id + ".solid_bodies";
    if (std::ranges::count(map.rules, name, &RuleSetting::name) == 0) {
        map.rules.push_back({name, 1});
    }
}

Result<Map> generateMap(const GameType& game, Seed seed, std::optional<double> size,
                        std::span<const RuleSetting> overrides, const std::stop_token& stop) {
    if (size && !(*size >= smallestGeneratedMap && *size <= largestGeneratedMap)) {
        return fail(Message::tr("a generated map is from %1 to %2 m wide, not %3")
                        .arg(smallestGeneratedMap)
                        .arg(largestGeneratedMap)
                        .arg(*size));
    }
    auto rules = resolveRules(game, {}, overrides);
    if (!rules) {
        return fail(rules);
    }
    Map map = game.layOut(*rules, seed, size);
    map.game = game.id;
    // The map keeps the rules that it was made for.
    for (const RuleSetting& setting : overrides) {
        if (isParameterName(game, setting.name)) {
            continue;
        }
        const std::string name = rules->fullName(*rules->find(setting.name));
        if (std::ranges::find(map.rules, name, &RuleSetting::name) == map.rules.end()) {
            map.rules.push_back({name, (*rules)[name]});
        }
    }
    makeBodiesSolid(map, game);
    rules = resolveRules(game, map, {});
    RETURN_IF_FAILED(rules);
    Diagnostics expected;
    auto level = prepareLevel(map, game, *rules, seed, expected, stop);
    if (!level) {
        return fail(level);
    }
    return std::move(level->map);
}

std::vector<Marker> seededMarkers(const Map& map, const Scenario& scenario) {
    const Scene& scene = *scenario.scene;
    std::vector<Marker> seeded;
    for (const MapObject& object : std::span(scene.map.objects).subspan(map.objects.size())) {
        seeded.push_back(std::get<Marker>(object.shape));
    }
    // A game may also place things as it starts, such as Survival's enemies.
    for (std::size_t i = 0; i < scene.kinds.size(); ++i) {
        const auto kind = objectKindNames.find(scene.kinds[i].key);
        if (!kind || *kind == ObjectKind::House || *kind == ObjectKind::Obstacle || !scene.map.markers(*kind).empty()) {
            continue;
        }
        const Frame start = Simulation(scenario).frame();
        for (const Entity& entity : start.entities) {
            if (entity.kind == KindId(i) && entity.present) {
                seeded.push_back({*kind, entity.position});
            }
        }
    }
    return seeded;
}

RunOptions spelledOut(RunOptions options) {
    options.squads.resize(options.game->squads.size());
    for (std::size_t i = 0; i < options.squads.size(); ++i) {
        SquadChoice& choice = options.squads[i];
        const SquadSpec& spec = options.game->squads[i];
        choice.tree = choice.tree.empty() ? spec.defaultTree : choice.tree;
        choice.size = choice.size.value_or(spec.defaultSize);
    }
    return options;
}

Diagnostics checkMap(const Map& map, const GameType& game, std::vector<TeamDistances>* distances) {
    Diagnostics problems;
    const auto rules = resolveRules(game, map, {});
    if (!rules) {
        problems = rules.error();
    }
    if (const auto level = prepareLevel(map, game, rules.value_or(game.defaultRules()), Seed(), problems); !level) {
        problems.insert(problems.begin(), level.error().begin(), level.error().end());
    } else if (distances != nullptr) {
        *distances = teamDistances(level->map, level->terrain);
    }
    return problems;
}

Diagnostics checkTree(const std::shared_ptr<const TreeSource>& source, const GameType* game,
                      const PluginLeaves& plugins) {
    const auto weightOf = [](const Diagnostics& problems) { return std::pair(hasErrors(problems), problems.size()); };
    std::optional<Diagnostics> fewest;
    const GameType* fittest = nullptr;
    bool isGuess = false;
    for (const GameType* candidate : games()) {
        if (game != nullptr && candidate != game) {
            continue;
        }
        const Diagnostics problems = compilerProblems(*source, candidate, plugins);
        if (!fewest || weightOf(problems) < weightOf(*fewest)) {
            fewest = problems;
            fittest = candidate;
            isGuess = false;
        } else if (weightOf(problems) == weightOf(*fewest) && hasErrors(problems)) {
            isGuess = isGuess || !std::ranges::equal(problems, *fewest, {}, &Diagnostic::cause, &Diagnostic::cause);
        }
    }
    if (isGuess) {
        fewest->push_back(
            warning(Message::tr("it was checked as a tree of %1, but fits another game as well; choose one with --game")
                        .arg(fittest->title)));
    }
    return *fewest;
}

} // namespace botscope
