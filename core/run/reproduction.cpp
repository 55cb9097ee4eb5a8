#include "core/run/reproduction.h"

#include "core/base/text.h"
#include "core/map_io/botmap.h"
#include "core/run/catalog.h"

#include <cassert>
#include <utility>

namespace botscope {
namespace {

std::string quotedForShell(std::string_view word) {
    constexpr std::string_view harmless = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/";
    if (!word.empty() && word.find_first_not_of(harmless) == std::string_view::npos) {
        return std::string(word);
    }
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return quoted + "'";
}

/// The command line has options for red and blue. The only squad of any other game takes --tree.
std::string treeOptionOf(const GameType& game, std::size_t squad) {
    const std::string team(game.teamOf(game.squads[squad]));
    return teamNames.find(team) ? "--" + team : "--tree";
}

std::string placeText(Vec2 place) {
    return formatNumber(place.x) + "," + formatNumber(place.y);
}

} // namespace

std::string optionFor(const Intervention& change) {
    assert(change.overrideKind());
    const std::string name(change.kind == Intervention::Kind::RunnerUp ? "runner-up" : interventionNames[change.kind]);
    return "--" + name + " " +
           quotedForShell(std::to_string(change.agent.value) + ":" + change.name + "=" + formatNumber(change.value));
}

void Reproduction::beginCommand(std::string_view subcommand) {
    commands_.push_back("botscope " + std::string(subcommand));
}

void Reproduction::addWords(std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) {
        commands_.back() += " " + quotedForShell(word);
    }
}

void Reproduction::addMap(const Map& map) {
    inputs_.push_back({"map.botmap", formatBotmap(map)});
    addWords({inputs_.back().name});
}

void Reproduction::addTree(std::string_view option, const GameType& game, const TreeSource& tree) {
    const std::vector<ShippedFile> shipped = shippedTrees(game);
    if (const auto same = std::ranges::find(shipped, tree.text, &ShippedFile::text); same != shipped.end()) {
        addWords({option, same->name});
        return;
    }
    if (const auto same = std::ranges::find(inputs_, tree.text, &Input::text); same != inputs_.end()) {
        addWords({option, same->name});
        return;
    }
    const Path origin = pathFromUtf8(tree.origin);
    const std::string stem = toUtf8(origin.stem());
    std::string name = stem + ".xml";
    for (int number = 2; std::ranges::count(inputs_, name, &Input::name) > 0; ++number) {
        name = stem + "-" + std::to_string(number) + ".xml";
    }
    inputs_.push_back({name, tree.text});
    addWords({option, name.starts_with('-') ? "./" + name : name});
    for (const IncludedFile& file : tree.included) {
        const std::string relative = toUtf8(pathFromUtf8(file.path).lexically_proximate(origin.parent_path()));
        if (std::ranges::count(inputs_, relative, &Input::name) == 0) {
            inputs_.push_back({relative, file.text});
        }
    }
}

void Reproduction::addSetting(std::string_view name, double value) {
    addWords({"--set", std::string(name) + "=" + formatNumber(value)});
}

void Reproduction::addSquad(const GameType& game, std::size_t squad, const SquadChoice& choice) {
    assert(choice.edited && choice.size);
    const SquadSpec& spec = game.squads[squad];
    const std::string option = treeOptionOf(game, squad);
    addTree(option, game, *choice.edited);
    if (std::cmp_not_equal(*choice.size, spec.defaultSize)) {
        addWords({option == "--tree" ? "--bots" : option + "-bots", std::to_string(*choice.size)});
    }
    for (const NamedConstant& parameter : choice.parameters) {
        addSetting(std::string(squad == 0 ? "tree" : game.teamOf(spec)) + "." + parameter.name, parameter.value);
    }
}

void Reproduction::addScene(const GameType& game, const Scene& scene) {
    addMap(scene.map);
    addWords({"--game", game.id, "--seed", std::to_string(scene.seed.value)});
    for (std::size_t i = 0; i < scene.squads.size(); ++i) {
        const Tree& tree = *scene.squads[i].tree;
        addSquad(game, i,
                 {{}, static_cast<std::int64_t>(scene.squads[i].size), tree.source, tree.vocabulary->parameters});
    }
    const Rules ofMap = resolveRules(game, scene.map, {}).value_or(game.defaultRules());
    for (const RuleSetting& rule : scene.rules) {
        if (ofMap.find(rule.name) != nullptr && ofMap[rule.name] != rule.value) {
            addSetting(rule.name, rule.value);
        }
    }
}

void Reproduction::addChange(const GameType& game, const Scene& scene, const Intervention& change) {
    const std::string agent = std::to_string(change.agent.value);
    switch (change.kind) {
    case Intervention::Kind::Tree: {
        const SquadId squad = scene.plannedSquadOf(change.agent);
        addTree(treeOptionOf(game, squad.index()), game, *scene.squad(squad).tree->source);
        break;
    }
    case Intervention::Kind::Rule:
        addSetting(change.name, change.value);
        break;
    case Intervention::Kind::Stat:
        addWords({"--stat", agent + ":" + change.name + "=" + formatNumber(change.value)});
        break;
    case Intervention::Kind::Move:
        addWords({"--move", agent + ":" + placeText(change.at)});
        break;
    case Intervention::Kind::Hold:
    case Intervention::Kind::Force:
    case Intervention::Kind::RunnerUp:
        commands_.back() += " " + optionFor(change);
        break;
    case Intervention::Kind::Enemy:
    case Intervention::Kind::Item:
        addWords({"--place", change.name + ":" + placeText(change.at)});
    }
}

Result<Reproduction> Reproduction::of(const Recording& recording) {
    const std::vector<Recording::Segment> segments = recording.segments();
    const auto game = findGame(segments.front().scene->game);
    const auto isSimulated = [&](const Recording::Segment& segment) {
        const Scene& scene = *segment.scene;
        const auto isPlanned = [&](const Intervention& change) {
            return change.agent.index() < scene.plannedAgentCount();
        };
        return scene.origin == Origin::Simulation && scene.squads.size() == (*game)->squads.size() &&
               std::ranges::all_of(scene.squads, [](const Squad& squad) { return squad.tree != nullptr; }) &&
               std::ranges::all_of(scene.interventions, isPlanned);
    };
    if (!game || !std::ranges::all_of(segments, isSimulated)) {
        return fail(Message::tr("this run was recorded from another program or a host, so no command makes it again"));
    }
    if (segments.front().first > Tick() && !segments.front().scene->interventions.empty()) {
        return fail(Message::tr("the start of this run is lost, so no command makes it again"));
    }

    Reproduction made;
    const auto fileOf = [&](std::size_t i) {
        return i + 1 == segments.size() ? "run.botrec" : "part-" + std::to_string(i + 1) + ".botrec";
    };
    for (std::size_t i = 0; i < segments.size(); ++i) {
        const Scene& scene = *segments[i].scene;
        made.beginCommand(i == 0 ? "run" : "branch");
        if (i == 0) {
            made.addScene(**game, scene);
        } else {
            made.addWords({fileOf(i - 1), "--tick", std::to_string(segments[i].first.value - 1)});
        }
        for (const Intervention& change : scene.interventions) {
            made.addChange(**game, scene, change);
        }
        const Tick last = i + 1 < segments.size() ? segments[i + 1].first - 1 : recording.lastTick();
        made.addWords({"--ticks", std::to_string(last.value), "--record", fileOf(i)});
        for (const Squad& squad : scene.squads) {
            for (const Node& node : squad.tree->nodes) {
                if (node.leaf != nullptr && !node.leaf->plugin.empty()) {
                    made.plugins_.insert(node.leaf->plugin);
                }
            }
        }
    }
    return made;
}

} // namespace botscope
