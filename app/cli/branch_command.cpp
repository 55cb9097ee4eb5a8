#include "app/cli/running.h"
#include "core/base/mapped.h"
#include "core/plugins/plugin_loader.h"
#include "core/run/branch.h"

namespace botscope::cli {
namespace {

using Kind = Intervention::Kind;

Result<AgentId> agentIn(std::string_view text, const Scene& scene) {
    const auto number = parseInteger(text);
    if (!number) {
        return fail(Message::tr("\"%1\" is not an agent's number").arg(text));
    }
    return scene.findPlannedAgent(*number);
}

Result<Intervention> readStat(const std::string& text, const Scene& scene) {
    const auto parts = split(text, ':');
    const auto sides = split(parts.back(), '=');
    const auto value = sides.size() == 2 ? parseNumber(sides[1]) : std::nullopt;
    if (parts.size() != 2 || !value) {
        return fail(Message::tr("\"%1\" is not a stat such as 0:health=5").arg(text));
    }
    return mapped(agentIn(parts[0], scene), [&](AgentId agent) {
        return Intervention{Kind::Stat, agent, std::string(trimmed(sides[0])), *value};
    });
}

Result<Intervention> readPlace(const std::string& text, bool moves, const Scene& scene) {
    const auto parts = split(text, ':');
    const auto sides = split(parts.back(), ',');
    const auto x = parseNumber(sides.front());
    const auto y = parseNumber(sides.back());
    if (parts.size() != 2 || sides.size() != 2 || !x || !y) {
        return fail(Message::tr("\"%1\" is not a place such as %2").arg(text).arg(moves ? "0:10,20" : "medkit:10,20"));
    }
    if (moves) {
        return mapped(agentIn(parts[0], scene),
                      [&](AgentId agent) { return Intervention{.kind = Kind::Move, .agent = agent, .at = {*x, *y}}; });
    }
    const std::string name = lowerCase(trimmed(parts[0]));
    if (!enemyNames.find(name) && !itemNames.find(name)) {
        return fail(Message::tr("there is no \"%1\" to place; there are %2, %3")
                        .arg(name)
                        .arg(Message::list(enemyNames.all()))
                        .arg(Message::list(itemNames.all())));
    }
    return Intervention{.kind = enemyNames.find(name) ? Kind::Enemy : Kind::Item, .name = name, .at = {*x, *y}};
}

/// A node's name may have either sign in it, so the text is cut at its first colon and its last equals sign.
Result<Intervention> readOverride(std::string_view text, Kind kind, const Scene& scene) {
    const std::size_t colon = text.find(':');
    const std::size_t sign = text.rfind('=');
    const auto seconds =
        colon < sign && sign != std::string_view::npos ? parseNumber(text.substr(sign + 1)) : std::nullopt;
    if (!seconds) {
        return fail(Message::tr("\"%1\" is not an agent, a node and seconds, such as 0:Evade=5").arg(text));
    }
    const std::string node(trimmed(text.substr(colon + 1, sign - colon - 1)));
    return mapped(agentIn(text.substr(0, colon), scene),
                  [&](AgentId agent) { return Intervention{kind, agent, node, *seconds}; });
}

Result<std::vector<Intervention>> changesFrom(const BranchArguments& arguments, const Scene& scene,
                                              Diagnostics& warnings) {
    if (!findGame(scene.game)) {
        return std::vector<Intervention>(); // Resuming tells why it cannot be simulated.
    }
    const auto options = optionsFrom({.game = scene.game,
                                      .tree = arguments.tree,
                                      .red = arguments.red,
                                      .blue = arguments.blue,
                                      .settings = arguments.settings});
    RETURN_IF_FAILED(options);
    std::vector<Result<Intervention>> wanted;
    std::size_t firstAgent = 0;
    for (std::size_t i = 0; i < std::min(scene.squads.size(), options->squads.size()); ++i) {
        if (const std::string& tree = options->squads[i].tree; !tree.empty()) {
            wanted.push_back(mapped(loadTree(*options->game, tree, warnings), [&](const auto& source) {
                return Intervention{.kind = Kind::Tree, .agent = AgentId(firstAgent), .tree = source};
            }));
        }
        firstAgent += scene.squads[i].size;
    }
    for (const RuleSetting& rule : options->rules) {
        wanted.emplace_back(Intervention{.kind = Kind::Rule, .name = rule.name, .value = rule.value});
    }
    for (const std::string& text : arguments.stats) {
        wanted.push_back(readStat(text, scene));
    }
    for (const std::string& text : arguments.moves) {
        wanted.push_back(readPlace(text, /*moves=*/true, scene));
    }
    for (const std::string& text : arguments.placings) {
        wanted.push_back(readPlace(text, /*moves=*/false, scene));
    }
    for (const auto& [kind, texts] : {std::pair(Kind::Hold, &arguments.held), std::pair(Kind::Force, &arguments.forced),
                                      std::pair(Kind::RunnerUp, &arguments.runnersUp)}) {
        for (const std::string& text : *texts) {
            wanted.push_back(readOverride(text, kind, scene));
        }
    }
    std::vector<Intervention> changes;
    for (Result<Intervention>& change : wanted) {
        RETURN_IF_FAILED(change);
        changes.push_back(std::move(*change));
    }
    return changes;
}

} // namespace

Result<void> execute(const BranchArguments& arguments, Console& console) {
    const auto original =
        inFile(Recording::open(pathFromUtf8(arguments.recording), console.warnings), arguments.recording);
    RETURN_IF_FAILED(original);
    const auto frame = inFile((*original)->requireFrame(arguments.tick), arguments.recording);
    RETURN_IF_FAILED(frame);
    const Tick last = arguments.ticks ? Tick(*arguments.ticks) : (*original)->lastTick();
    if (last < (*frame)->tick) {
        return fail(Message::tr("the last tick, %1, lies before the tick to go on from, %2")
                        .arg(last.value)
                        .arg(arguments.tick));
    }
    auto changes = changesFrom(arguments, *(*frame)->scene, console.warnings);
    RETURN_IF_FAILED(changes);
    const auto plugins = loadPlugins(arguments.plugins);
    RETURN_IF_FAILED(plugins);
    const BranchPlan plan{(*frame)->tick, std::move(*changes), arguments.threads.value_or(defaultWorkers()), *plugins};
    auto simulation = namingFile(arguments.recording, console.warnings,
                                 [&](Diagnostics& own) { return startBranch(**original, plan, own); });
    RETURN_IF_FAILED(simulation);
    const auto recording = Recording::create(pathFromUtf8(arguments.record));
    RETURN_IF_FAILED(recording);
    console.flushWarnings();
    const auto result =
        runBranch(**original, plan, std::move(*simulation), last, *recording, console.warnings, showProgress);
    Console::progress({});
    RETURN_IF_FAILED(result);
    report(*result, *(*recording)->segments().back().scene, console);
    return {};
}

} // namespace botscope::cli
