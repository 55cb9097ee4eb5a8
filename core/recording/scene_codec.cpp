#include "core/recording/scene_codec.h"

#include "core/behavior/compiler.h"
#include "core/json/json.h"
#include "core/map_io/botmap.h"
#include "core/recording/scene_json.h"
#include "core/recording/version1.h"
#include "core/recording/vocabulary_json.h"
#include "core/tree_xml/tree_xml.h"
namespace botscope {
namespace {

constexpr std::size_t mostAgents = 1'000'000;
constexpr double fewestUnitsPerMetre = 0.000'001;
constexpr double mostUnitsPerMetre = 1'000'000;

Json encodeGauges(const std::vector<Gauge>& gauges, const Tables& tables) {
    return encodeAll(gauges, [&](const Gauge& gauge) {
        return Json{{"key", gauge.key},
                    {"title", encodeMessage(gauge.title)},
                    {"most", gauge.most},
                    {"team", tables.keyOf(gauge.team)},
                    {"charted", gauge.charted}};
    });
}

std::vector<Gauge> decodeGauges(const Json& list, const Tables& tables) {
    return decodeAll(list, [&](const Json& json) {
        return Gauge{json.at("key"), decodeMessage(json.at("title")), json.at("most"),
                     tables.findTeam(json.at("team").get<std::string>()), json.at("charted")};
    });
}

Json encodeSquad(const Squad& squad, const Tables& tables) {
    Json json{{"team", tables.keyOf(squad.team)}, {"size", squad.size}};
    if (const Repertoire& seen = squad.repertoire; !seen.empty()) {
        json["repertoire"] = {{"states", seen.states}, {"changes", seen.changes}, {"options", seen.options}};
    }
    if (!squad.tree) {
        json["keys"] = squad.keys();
        return json;
    }
    const Tree& tree = *squad.tree;
    json.update({{"origin", tree.source->origin},
                 {"tree", tree.source->text},
                 {"keys", tree.keys},
                 {"vocabulary", encodeVocabulary(*tree.vocabulary)}});
    if (const std::string main = storedMainOf(*tree.source); !main.empty()) {
        json["main"] = main;
    }
    for (const IncludedFile& file : tree.source->included) {
        json["included"].push_back(Json::array({file.path, file.text}));
    }
    return json;
}

Result<Squad> decodeSquad(const Json& json, const Tables& tables) {
    Squad squad{tables.findTeam(json.at("team").get<std::string>()), json.at("size").get<std::size_t>()};
    if (squad.size > mostAgents) {
        return fail(Message::tr("a team has %1 agents").arg(squad.size));
    }
    if (const auto seen = json.find("repertoire"); seen != json.end()) {
        Repertoire& own = squad.repertoire;
        seen->at("states").get_to(own.states);
        seen->at("changes").get_to(own.changes);
        seen->at("options").get_to(own.options);
        const auto isSound = [&](const auto& change) {
            return std::max(change.first, change.second) < own.states.size();
        };
        if (own.states.size() > Repertoire::mostNames ||
            own.changes.size() > Repertoire::mostNames * Repertoire::mostNames ||
            !std::ranges::all_of(own.changes, isSound)) {
            return fail(Message::tr("its tables do not fit together"));
        }
    }
    auto keys = json.at("keys").get<std::vector<std::string>>();
    if (!json.contains("tree")) {
        if (keys.size() >= Slot::none) {
            return fail(Message::tr("its tables do not fit together"));
        }
        squad.keysWithoutTree = std::move(keys);
        return squad;
    }
    const auto included = decodeAll(json.value("included", Json::array()),
                                    [](const Json& file) { return IncludedFile{file.at(0), file.at(1)}; });
    const auto source = parseStoredTree(json.at("tree"), json.at("origin"), included, json.value("main", ""));
    RETURN_IF_FAILED(source);
    auto tree = compileTree(*source, std::make_shared<const Vocabulary>(decodeVocabulary(json.at("vocabulary"))), keys);
    RETURN_IF_FAILED(tree);
    squad.tree = std::move(*tree);
    return squad;
}

Json encodeIntervention(const Intervention& change) {
    return {{"kind", interventionNames[change.kind]},
            {"agent", change.agent.value},
            {"name", change.name},
            {"value", change.value},
            {"at", {change.at.x, change.at.y}}};
}

/// The tree of an intervention is the one that its team has in the scene.
Intervention decodeIntervention(const Json& json, const Scene& scene) {
    const AgentId agent(json.at("agent").get<std::uint32_t>());
    const auto& tree = scene.squad(scene.plannedSquadOf(agent)).tree;
    return {interventionNames.find(json.at("kind").get<std::string>()).value_or(Intervention::Kind::Rule),
            agent,
            json.at("name"),
            json.at("value"),
            {json.at("at").at(0), json.at("at").at(1)},
            tree ? tree->source : std::make_shared<const TreeSource>()};
}

Json encodeOverride(const Override& change) {
    return {{"kind", interventionNames[Intervention::kindOf(change.kind)]},
            {"agent", change.agent.value},
            {"node", change.node.value},
            {"ticks", {change.ticks.from.value, change.ticks.to.value}}};
}

Result<void> readOverrides(const Json& json, Scene& scene) {
    for (const Json& one : json.value("overrides", Json::array())) {
        const Intervention named{
            interventionNames.find(one.at("kind").get<std::string>()).value_or(Intervention::Kind::Rule)};
        const auto kind = named.overrideKind();
        const AgentId agent(one.at("agent").get<std::uint32_t>());
        const auto node = one.at("node").get<std::size_t>();
        const auto& tree = scene.squad(scene.plannedSquadOf(agent)).tree;
        if (!kind || agent.index() >= scene.plannedAgentCount() || !tree || node >= tree->nodes.size()) {
            return fail(Message::tr("an override does not fit its agents and trees"));
        }
        const Json& ticks = one.at("ticks");
        scene.overrides.push_back({*kind,
                                   agent,
                                   NodeId(node),
                                   {Tick(ticks.at(0).get<std::int32_t>()), Tick(ticks.at(1).get<std::int32_t>())}});
    }
    return {};
}

Result<void> readTables(const Json& json, Scene& scene) {
    scene.labels = decodeAll(json.at("labels"), decodeMessage);
    if (scene.labels.empty()) {
        scene.labels.emplace_back();
    }
    if (json.contains("tables")) {
        decodeTables(json["tables"], scene);
    } else {
        version1::addTables(scene, {json.at("sight_range"), json.at("sight_angle")});
    }
    scene.stats = decodeGauges(json.at("stats"), scene);
    scene.totals = decodeGauges(json.at("totals"), scene);
    if (!scene.isSound()) {
        return fail(Message::tr("its tables do not fit together"));
    }
    return {};
}

/// What only the scene of a log has.
Result<void> readOwnWorld(const Json& json, Scene& scene) {
    scene.axes = {json.value("units_per_metre", 1.0), json.value("y_up", false), json.value("ground", "xy") == "xz"};
    if (!(scene.axes.unitsPerMetre >= fewestUnitsPerMetre && scene.axes.unitsPerMetre <= mostUnitsPerMetre)) {
        return fail(
            Message::tr("units_per_metre must be from %1 to %2").arg(fewestUnitsPerMetre).arg(mostUnitsPerMetre));
    }
    if (const auto image = json.find("level_image"); image != json.end()) {
        const Json& sides = image->at("bounds");
        scene.backdrop = {image->at("file"), Rect::spanning({sides.at(0), sides.at(1)}, {sides.at(2), sides.at(3)})};
    }
    return {};
}

void writeOwnWorld(const Scene& scene, Json& json) {
    if (const Axes& axes = scene.axes; axes != Axes()) {
        json.update(
            {{"units_per_metre", axes.unitsPerMetre}, {"y_up", axes.yUp}, {"ground", axes.groundIsXz ? "xz" : "xy"}});
    }
    if (const auto& [file, bounds] = scene.backdrop; !file.empty()) {
        json["level_image"] = {{"file", file}, {"bounds", {bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y}}};
    }
}

Result<std::shared_ptr<const Scene>> sceneFrom(const Json& json) {
    Diagnostics toldWhenItRan;
    auto map = parseBotmap(json.at("map").get_ref<const std::string&>(), toldWhenItRan);
    RETURN_IF_FAILED(map);
    Scene scene{.game = json.at("game"),
                .seed = {json.at("seed")},
                .map = std::move(*map),
                .rules = decodeAll(json.at("rules"), decodeNumber<RuleSetting>),
                .nav = {json.at("radius"), json.at("smallest_cell"),
                        graphNames.find(json.value("graph", "")).value_or(GraphKind::Fast)},
                .origin = originNames.find(json.value("origin", "")).value_or(Origin::Simulation)};
    RETURN_IF_FAILED(readTables(json, scene));
    RETURN_IF_FAILED(readOwnWorld(json, scene));
    for (const Json& one : json.at("squads").get_ref<const Json::array_t&>()) {
        auto squad = decodeSquad(one, scene);
        RETURN_IF_FAILED(squad);
        scene.squads.push_back(std::move(*squad));
    }
    if (scene.squads.empty()) {
        return fail(Message::tr("it has no agents"));
    }
    scene.rate.perSecond = json.value("ticks_per_second", scene.rate.perSecond);
    if (!(scene.rate.perSecond >= TickRate::slowest && scene.rate.perSecond <= TickRate::fastest)) {
        return fail(
            Message::tr("ticks_per_second must be from %1 to %2").arg(TickRate::slowest).arg(TickRate::fastest));
    }
    scene.interventions = decodeAll(json.value("interventions", Json::array()),
                                    [&](const Json& one) { return decodeIntervention(one, scene); });
    RETURN_IF_FAILED(readOverrides(json, scene));
    return std::make_shared<const Scene>(std::move(scene));
}

} // namespace

std::string encodeScene(const Scene& scene) {
    Json json{{"game", scene.game},
              {"seed", scene.seed.value},
              {"origin", originNames[scene.origin]},
              {"ticks_per_second", scene.rate.perSecond},
              {"map", formatBotmap(scene.map)},
              {"rules", encodeAll(scene.rules, encodeNumber<RuleSetting>)},
              {"radius", scene.nav.radius},
              {"smallest_cell", scene.nav.smallestCell},
              {"graph", graphNames[scene.nav.graph]},
              {"tables", encodeTables(scene)},
              {"labels", encodeAll(scene.labels, encodeMessage)},
              {"stats", encodeGauges(scene.stats, scene)},
              {"totals", encodeGauges(scene.totals, scene)},
              {"interventions", encodeAll(scene.interventions, encodeIntervention)},
              {"squads", encodeAll(scene.squads, [&](const Squad& one) { return encodeSquad(one, scene); })}};
    if (!scene.overrides.empty()) {
        json["overrides"] = encodeAll(scene.overrides, encodeOverride);
    }
    writeOwnWorld(scene, json);
    return toJsonText(json);
}

Result<std::shared_ptr<const Scene>> decodeScene(std::string_view text) {
    const auto json = parseJson(text);
    if (!json) {
        return fail(json);
    }
    try {
        return sceneFrom(*json);
    } catch (const Json::exception& problem) {
        return fail(Message::verbatim(causeIn(problem)));
    }
}

} // namespace botscope
