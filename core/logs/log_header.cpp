#include "core/logs/log_header.h"

#include "core/behavior/compiler.h"
#include "core/frame/common_layers.h"
#include "core/json/json.h"
#include "core/recording/scene_codec.h"
#include "core/tree_xml/tree_xml.h"

#include <algorithm>

namespace botscope {

namespace {

constexpr std::string_view formatName = "botscope-log";

Result<Json> squadFrom(const Json& team, std::size_t size, const Path& log, Diagnostics& warnings) {
    JsonFields fields(team);
    Json squad{{"team", ""},
               {"size", size},
               {"origin", toUtf8(log.filename())},
               {"keys", Json::array()},
               {"vocabulary",
                {{"senses", Json::array()},
                 {"constants", Json::array()},
                 {"leaves", Json::array()},
                 {"words", Json::array()}}}};
    const std::string file = fields.text("tree_file", "");
    squad["tree"] = file.empty() ? fields.text("tree") : "";
    if (!fields.text("team", "").empty()) {
        squad["team"] = teamNames[fields.choice("team", teamNames).value_or(Team::Red)];
    }
    for (const char* key : {"keys", "vocabulary", "included", "origin"}) {
        if (const Json* given = fields.find(key)) {
            squad[key] = *given;
        }
    }
    const double count = fields.positive("agents", static_cast<double>(size));
    if (count > mostLogAgents || count != std::floor(count)) {
        fields.reject(Message::tr("\"agents\" must be a whole number from 1 to %1").arg(mostLogAgents));
    }
    if (fields.failed()) {
        return fail(fields.fault());
    }
    squad["size"] = static_cast<std::size_t>(count);
    if (!file.empty()) {
        const auto source = loadTreeXml(log.parent_path() / pathFromUtf8(file), warnings);
        if (!source) {
            return fail(source);
        }
        squad.update({{"tree", (*source)->text}, {"origin", (*source)->origin}});
        for (const IncludedFile& one : (*source)->included) {
            squad["included"].push_back(Json::array({one.path, one.text}));
        }
    }
    return squad;
}

/// The scene of a header that says nothing, without its teams.
Json blankScene(const Discoveries& seen, const Path& log) {
    constexpr double margin = 5;
    const Rect around = seen.positions.contains(seen.positions.min) ? seen.positions : Rect{{}, {}};
    Scene scene{.game = "log", .map = {.name = toUtf8(log.stem())}, .origin = Origin::JsonLog};
    scene.map.bounds = {rounded(around.grown(margin).min, 1), rounded(around.grown(margin).max, 1)};
    scene.nav.radius = 0.5;
    Json json = Json::parse(encodeScene(scene));
    json.erase("tables");
    json.update({{"sight_range", 0}, {"sight_angle", fullTurn}});
    return json;
}

bool declaresTables(const Json& header) {
    return header.value("exact", Json()) == true && header.contains("tables");
}

Result<Json> sceneFrom(const Json& header, const Discoveries& seen, const Path& log, Diagnostics& warnings) {
    JsonFields fields(header);
    if (fields.failed() || fields.text("format", "") != formatName) {
        return fail(Message::tr("a log starts with a header such as %1")
                        .arg(R"({"format": "botscope-log", "version": 1, "tree": "<root>...</root>"})"));
    }
    if (const double version = fields.positive("version", 1); version > jsonLogVersion) {
        return fail(Message::tr("it has version %1 of the format, and this program reads up to %2")
                        .arg(version)
                        .arg(jsonLogVersion));
    }
    Json scene = blankScene(seen, log);
    for (auto& [key, value] : scene.items()) {
        if (const Json* given = key == "squads" ? nullptr : fields.find(key)) {
            value = key == "map" ? Json(toJsonText(*given)) : *given;
        }
    }
    scene["origin"] = originNames[scene["origin"] == originNames[Origin::BtLog] ? Origin::BtLog : Origin::JsonLog];
    fields.positive("ticks_per_second", 1);
    const Json::array_t& teams = fields.list("teams");
    if (fields.failed()) {
        return fail(fields.fault());
    }
    if (declaresTables(header)) {
        scene["tables"] = header["tables"];
        for (Json team : teams) {
            if (team.contains("agents")) {
                team["size"] = team["agents"];
            }
            scene["squads"].push_back(std::move(team));
        }
        return scene;
    }
    for (const Json& team : teams.empty() ? std::span(&header, 1) : std::span(teams)) {
        const auto squad = squadFrom(team, teams.empty() ? seen.agents : 1, log, warnings);
        if (!squad) {
            return fail(squad);
        }
        scene["squads"].push_back(*squad);
    }
    return scene;
}

template <class T>
void addIfNew(std::vector<T>& list, const T& element) {
    if (std::ranges::find(list, element) == list.end()) {
        list.push_back(element);
    }
}

} // namespace

Result<LogHeader> LogHeader::read(std::string_view line, const Discoveries& seen, const Path& log,
                                  Diagnostics& warnings) {
    constexpr std::size_t mostStats = 8;
    constexpr std::size_t mostCharted = 2;
    const auto header = parseJson(line);
    const auto json = header ? sceneFrom(*header, seen, log, warnings) : fail(header.error().front().cause);
    const auto decoded = json ? decodeScene(toJsonText(*json)) : fail(json);
    if (!decoded) {
        return fail(decoded);
    }
    if ((*decoded)->plannedAgentCount() > mostLogAgents) {
        return fail(Message::tr("\"agents\" must be a whole number from 1 to %1").arg(mostLogAgents));
    }
    if (header->value("exact", Json()) == true) {
        return LogHeader{*decoded, true, declaresTables(*header)};
    }
    Scene scene = **decoded;
    for (const auto& [key, isNumber] : seen.keys) {
        if (isNumber && (*decoded)->stats.empty() && scene.stats.size() < mostStats) {
            scene.stats.push_back(
                {.key = key, .title = Message::verbatim(key), .charted = scene.stats.size() < mostCharted});
        }
    }
    const auto whole = extended(scene, seen);
    return whole ? Result<LogHeader>(LogHeader{*whole}) : fail(whole);
}

Result<std::shared_ptr<const Scene>> extended(const Scene& scene, const Discoveries& seen) {
    Scene grown = scene;
    for (Squad& squad : grown.squads) {
        std::vector<std::string> keys = squad.keys();
        for (const auto& [key, isNumber] : seen.keys) {
            addIfNew(keys, key);
        }
        if (!squad.tree) {
            keys.resize(std::min<std::size_t>(keys.size(), Slot::none - 1));
            squad.keysWithoutTree = std::move(keys);
            continue;
        }
        const auto tree = compileTree(squad.tree->source, squad.tree->vocabulary, keys);
        RETURN_IF_FAILED(tree);
        squad.tree = *tree;
    }
    for (const std::string& event : seen.events) {
        if (!grown.findEventKind(event).valid()) {
            grown.addLabel(Message::fromPattern(event));
        }
    }
    for (const std::string& label : seen.labels) {
        grown.addLabel(Message::fromPattern(label));
    }
    for (const std::string& total : seen.totals) {
        if (std::ranges::count(grown.totals, total, &Gauge::key) == 0) {
            grown.totals.push_back({.key = total, .title = Message::verbatim(total), .charted = grown.totals.empty()});
        }
    }
    return std::make_shared<const Scene>(std::move(grown));
}

std::string formatLogHeader(const Scene& scene) {
    Json header{{"format", formatName}, {"version", jsonLogVersion}, {"exact", true}};
    header.update(Json::parse(encodeScene(scene)));
    header["map"] = Json::parse(header["map"].get<std::string>());
    header.update({{"sight_range", 0}, {"sight_angle", fullTurn}});
    if (!scene.kinds.empty()) {
        const ShapeList& standing = scene.kinds.front().shapes;
        forEachShape(standing.shapes, standing.numbers, [&](const DebugShape& shape, std::span<const double> numbers) {
            if (shape.form == Form::Cone && shape.layer == scene.findLayer(sightLayer)) {
                header.update({{"sight_range", numbers[2]}, {"sight_angle", numbers[4]}});
            }
        });
    }
    header["teams"] = header["squads"];
    header.erase("squads");
    for (Json& team : header["teams"]) {
        team["agents"] = team["size"];
        team.erase("size");
    }
    return toJsonText(header);
}

} // namespace botscope
