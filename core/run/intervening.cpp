#include "core/run/intervening.h"

#include "core/run/parameters.h"
#include "core/run/setup.h"

#include <set>

namespace botscope {
namespace {

/// Adds those that the scene's interventions ask for. Its trees must be compiled.
Result<void> addOverrides(Scene& scene, Tick now) {
    for (Intervention& change : scene.interventions) {
        const auto kind = change.overrideKind();
        if (!kind) {
            continue;
        }
        const Tree& tree = *scene.squad(scene.plannedSquadOf(change.agent)).tree;
        const auto node = findOneNode(tree, change.name);
        RETURN_IF_FAILED(node);
        RETURN_IF_FAILED(checkOverride(tree, *node, *kind));
        const int ticks = ticksIn(change.value);
        if (ticks < 1) {
            return fail(Message::tr("an override lasts for one tick at least, and %1 s is less").arg(change.value));
        }
        change.name = spellingOf(tree, *node);
        scene.overrides.push_back({*kind, change.agent, *node, {now + 1, std::min(now + ticks, lastPossibleTick)}});
    }
    return {};
}

/// `before` is the simulation that it goes on from, if there is one. Its terrain is used if that still suits the rules.
Result<Scenario> complete(const GameType& game, Scene scene, const Simulation* before, const PluginLeaves& plugins) {
    auto rules = resolveRules(game, {}, scene.rules);
    if (!rules) {
        return fail(rules);
    }
    const auto vocabulary = vocabularyOf(game, *rules, plugins);
    for (Squad& squad : scene.squads) {
        auto tree = compileWithParameters(squad.tree->source, vocabulary, squad.tree->vocabulary->parameters);
        if (!tree) {
            return fail(tree);
        }
        squad.tree = std::move(*tree);
    }
    if (before != nullptr) {
        RETURN_IF_FAILED(addOverrides(scene, before->tick()));
    }
    const NavSettings nav = EngineRules::from(*rules).nav();
    auto built = before != nullptr && nav == scene.nav ? Result<Terrain>(before->scenario().terrain)
                                                       : Terrain::build(scene.map, nav);
    if (!built) {
        return fail(built);
    }
    if (!built->mesh->anchor(scene.map.bounds.centre())) {
        return fail(Message::tr("an agent of this size fits nowhere on the map"));
    }
    scene.rules = rules->all();
    scene.nav = nav;
    declareTables(game, *rules, scene);
    return Scenario{&game, std::make_shared<const Scene>(std::move(scene)), std::move(*rules), std::move(*built)};
}

/// Whether the game can start on it at all. A damaged or foreign scene may lack what every game takes for granted.
bool suits(const GameType& game, const Scenario& scenario) {
    const Scene& scene = *scenario.scene;
    Map furnished = scene.map;
    game.furnish(furnished, scenario.terrain, scenario.rules, scene.seed);
    const auto kinds = [](const Map& map) {
        std::set<std::pair<ObjectKind, Team>> found;
        for (const MapObject& object : map.objects) {
            const auto* marker = std::get_if<Marker>(&object.shape);
            if (marker != nullptr && marker->kind != ObjectKind::Item && marker->kind != ObjectKind::Enemy) {
                found.emplace(marker->kind, marker->team);
            }
        }
        return found;
    };
    return kinds(furnished) == kinds(scene.map);
}

bool hasSquadsOf(const GameType& game, const Scene& scene) {
    return std::ranges::equal(scene.squads, game.squads, [&](const Squad& squad, const SquadSpec& spec) {
        return squad.tree && squad.team == spec.team && squad.size >= 1 && squad.size <= spec.largestSize;
    });
}

Result<void> checkStat(const Scene& scene, Intervention& change) {
    constexpr double plenty = 1e6;
    std::vector<std::string> known;
    for (const Gauge& stat : scene.stats) {
        known.push_back(stat.key);
        if (!equalsIgnoringCase(stat.key, change.name)) {
            continue;
        }
        change.name = stat.key;
        const double most = stat.most > 0 ? stat.most : plenty;
        if (change.value >= 0 && change.value <= most) {
            return {};
        }
        return fail(Message::tr("%1 is from 0 to %2, not %3").arg(stat.key).arg(most).arg(change.value));
    }
    return fail(withSuggestion(Message::tr("there is no stat \"%1\"").arg(change.name), change.name, known));
}

Result<void> checkKind(const std::string& name, const auto& names) {
    if (names.find(name)) {
        return {};
    }
    return fail(withSuggestion(Message::tr("there is no kind \"%1\"").arg(name), name, names.all()));
}

/// Stands in for a squad's tree until that is compiled with the rules as they will be. Only its source and the settings
/// of its parameters count.
void redraft(Squad& squad, std::shared_ptr<const TreeSource> source, std::vector<NamedConstant> parameters) {
    squad.tree = std::make_shared<const Tree>(
        Tree{std::move(source), std::make_shared<const Vocabulary>(Vocabulary{.parameters = std::move(parameters)})});
}

/// Checks the change, and makes the part of it that belongs to the scene.
Result<void> changeScene(const GameType& game, Scene& scene, Intervention& change) {
    using enum Intervention::Kind;
    if (const auto agent = scene.findPlannedAgent(change.agent.value); !agent) {
        return fail(agent);
    }
    const bool hasPlace = change.kind == Move || change.kind == Enemy || change.kind == Item;
    if (hasPlace && !scene.map.bounds.contains(change.at)) {
        return fail(Message::tr("(%1, %2) lies outside the map").arg(change.at.x).arg(change.at.y));
    }
    if (change.kind == Tree) {
        const SquadId id = scene.plannedSquadOf(change.agent);
        std::erase_if(scene.overrides, [&](const Override& one) { return scene.plannedSquadOf(one.agent) == id; });
        Squad& squad = scene.squads[id.index()];
        redraft(squad, change.tree, squad.tree->vocabulary->parameters);
    } else if (change.kind == Rule && isParameterName(game, change.name)) {
        const auto [index, setting] = parameterSettingOf(game, {change.name, change.value});
        Squad& squad = scene.squads[index];
        std::vector<NamedConstant> parameters = squad.tree->vocabulary->parameters;
        parameters.push_back(setting);
        redraft(squad, squad.tree->source, std::move(parameters));
    } else if (change.kind == Rule) {
        scene.rules.push_back({change.name, change.value});
    } else if (change.kind == Stat) {
        return checkStat(scene, change);
    } else if (change.kind == Enemy) {
        return checkKind(change.name, enemyNames);
    } else if (change.kind == Item) {
        scene.map.append(
            {{.shape = Marker{.kind = ObjectKind::Item, .at = change.at, .item = itemNames.find(change.name)}}});
        return checkKind(change.name, itemNames);
    }
    return {};
}

} // namespace

Result<void> checkPlugins(const Scene& recorded, const PluginLeaves& plugins) {
    for (const Squad& squad : recorded.squads) {
        if (!squad.tree) {
            continue;
        }
        for (const Node& node : squad.tree->nodes) {
            if (node.leaf != nullptr && !node.leaf->plugin.empty() &&
                std::ranges::find(plugins, node.leaf->name, &LeafType::name) == plugins.end()) {
                return fail(Message::tr("its tree uses %1 from the plugin \"%2\"; load that to continue the run")
                                .arg(node.leaf->name)
                                .arg(node.leaf->plugin));
            }
        }
    }
    return {};
}

bool offersRunnerUp(const Scene& recorded, const Tree& tree, NodeId node) {
    const auto game = findGame(recorded.game);
    const LeafType* described = tree[node].leaf;
    const auto isIt = [&](const LeafType& leaf) { return leaf.hasRunnerUp && leaf.name == described->name; };
    return game && described != nullptr && described->plugin.empty() &&
           std::ranges::any_of((*game)->vocabulary().leaves, isIt);
}

Result<Scenario> scenarioOf(const Scene& recorded, const PluginLeaves& plugins) {
    const auto game = findGame(recorded.game);
    if (!game) {
        return fail(Message::tr("it is a recording of \"%1\", which Botscope cannot simulate").arg(recorded.game));
    }
    const Errors unsuited = fail(Message::tr("its map or its teams do not suit %1").arg((*game)->title));
    if (!hasSquadsOf(**game, recorded)) {
        return unsuited;
    }
    Scene scene = recorded;
    scene.interventions.clear();
    auto scenario = complete(**game, std::move(scene), nullptr, plugins);
    if (scenario && !suits(**game, *scenario)) {
        return unsuited;
    }
    return scenario;
}

Result<std::unique_ptr<Simulation>> intervene(const Simulation& before, std::vector<Intervention> changes,
                                              int workers) {
    const GameType& game = *before.scenario().type;
    Scene scene = before.scene();
    std::erase_if(scene.overrides, [&](const Override& one) { return one.ticks.to <= before.tick(); });
    for (Intervention& change : changes) {
        if (const auto changed = changeScene(game, scene, change); !changed) {
            return fail(changed);
        }
    }
    scene.interventions = std::move(changes);
    PluginLeaves plugins;
    const auto& vocabulary = before.scene().squads.front().tree->vocabulary;
    for (const LeafType& leaf : vocabulary->leaves) {
        if (leaf.code) {
            plugins.emplace_back(vocabulary, &leaf);
        }
    }
    auto scenario = complete(game, std::move(scene), &before, plugins);
    RETURN_IF_FAILED(scenario);
    for (const Intervention& change : scenario->scene->interventions) {
        if (change.kind == Intervention::Kind::Rule && isParameterName(game, change.name)) {
            const auto [squad, setting] = parameterSettingOf(game, {change.name, change.value});
            RETURN_IF_FAILED(checkParameter(*scenario->scene->squads[squad].tree, setting));
        }
    }
    auto simulation = std::make_unique<Simulation>(std::move(*scenario), workers);
    if (const auto taken = simulation->takeOver(before); !taken) {
        return fail(taken);
    }
    return simulation;
}

} // namespace botscope
