#include "core/logs/log_header.h"

#include "core/base/text.h"
#include "core/frame/common_layers.h"
#include "core/json/json.h"
#include "core/logs/json_repair.h"
#include "core/logs/log_tree.h"
#include "core/recording/scene_codec.h"
#include "core/tree_xml/tree_xml.h"

#include <algorithm>

namespace botscope {

namespace {

/// The scene of a header that says nothing, without its teams.
Json blankScene(const Path& log) {
    Scene scene{.game = "log", .map = {.name = toUtf8(log.stem())}, .origin = Origin::JsonLog};
    scene.nav.radius = 0.5;
    Json json = Json::parse(encodeScene(scene));
    json.erase("tables");
    json.update(
        {{"sight_range", 0}, {"sight_angle", fullTurn}, {"units_per_metre", 1}, {"y_up", false}, {"ground", "xy"}});
    return json;
}

class HeaderReader {
public:
    HeaderReader(const Json& json, const LogOrigin& origin, LogWarnings& warnings)
        : fields_(json), origin_(origin), warnings_(warnings) {}

    Result<LogHeader> read() {
        if (fields_.failed() || fields_.text("format", "") != jsonLogFormat) {
            return fail(Message::tr("a log starts with a header such as %1")
                            .arg(R"({"format": "botscope-log", "version": 2})"));
        }
        const double version = fields_.positive("version", 1);
        if (version > jsonLogVersion) {
            return fail(Message::tr("it has version %1 of the format, and this program reads up to %2")
                            .arg(version)
                            .arg(jsonLogVersion));
        }
        header_.mayNameFiles = origin_.mayNameFiles;
        header_.exact = isTrue("exact");
        header_.allowsControl = isTrue("control");
        header_.dialect.hasTables = header_.exact && fields_.find("tables") != nullptr;
        header_.dialect.namesGround = fields_.choice("ground", Names<bool, 2>{{"xy", "xz"}}).has_value();
        header_.hasRate = fields_.find("ticks_per_second") != nullptr;
        header_.hasBounds = fields_.find("map") != nullptr;
        if (const Json* walls = fields_.find("walls"); walls != nullptr && walls->size() > mostLogWalls) {
            return fail(Message::tr("a log may have %1 walls at most").arg(mostLogWalls));
        }
        auto scene = readScene();
        RETURN_IF_FAILED(scene);
        if (!header_.exact) {
            header_.dialect.axes = scene->axes;
            header_.impliesAgent = version == 1 && scene->squads.size() == 1 && scene->squads.front().tree;
            readWalls(*scene);
            readBackdrop(*scene);
            readLooks("kinds", header_.kindLooks);
            readLooks("teams", header_.teamLooks);
            readTrees();
            warnOfUnknownKeys();
        }
        header_.scene = std::make_shared<const Scene>(std::move(*scene));
        return std::move(header_);
    }

private:
    bool isTrue(std::string_view key) {
        const Json* given = fields_.find(key);
        return given != nullptr && *given == true;
    }

    void skip(std::string_view key, const Json& entry) { warnings_.addSkipped(key, toJsonText(entry)); }

    /// False, with a warning, if the log came over a connection.
    bool mayOpen(std::string_view key) {
        if (!origin_.mayNameFiles) {
            warnings_.add(Message::tr("\"%1\" is left out, since no file that a connection names is opened").arg(key),
                          key);
        }
        return origin_.mayNameFiles;
    }

    Result<void> readTree(JsonFields& team, Json& squad) {
        if (const std::string file = team.text("tree_file", ""); !file.empty() && mayOpen("tree_file")) {
            Diagnostics ofTree;
            const auto source = loadTreeXml(origin_.file.parent_path() / pathFromUtf8(file), ofTree);
            RETURN_IF_FAILED(source);
            for (const Diagnostic& one : ofTree) {
                warnings_.add(one.message(), one.cause.pattern());
            }
            squad.update({{"tree", (*source)->text}, {"origin", (*source)->origin}});
            for (const IncludedFile& one : (*source)->included) {
                squad["included"].push_back(Json::array({one.path, one.text}));
            }
        } else if (const Json* tree = team.find("tree")) {
            const auto xml = treeXmlOf(*tree);
            RETURN_IF_FAILED(xml);
            squad["tree"] = *xml;
        }
        return {};
    }

    Result<Json> readSquad(JsonFields& team) {
        const Json none = Json::array();
        Json squad{{"team", team.text("team", "")},
                   {"origin", toUtf8(origin_.file.filename())},
                   {"keys", none},
                   {"vocabulary", {{"senses", none}, {"constants", none}, {"leaves", none}, {"words", none}}}};
        for (const char* key : {"keys", "vocabulary", "included", "origin"}) {
            if (const Json* given = team.find(key)) {
                squad[key] = *given;
            }
        }
        const double count = team.positive("agents", 1);
        if (count > mostLogAgents || count != std::floor(count)) {
            team.reject(Message::tr("\"agents\" must be a whole number from 1 to %1").arg(mostLogAgents));
        }
        RETURN_IF_FAILED(readTree(team, squad));
        if (team.failed()) {
            return fail(team.fault());
        }
        squad["size"] = static_cast<std::size_t>(count);
        header_.teams.push_back(squad["team"]);
        return squad;
    }

    Result<Json> readSquads() {
        Json squads = Json::array();
        const Json* teams = fields_.find("teams");
        for (Json team : teams != nullptr && teams->is_array() ? *teams : Json::array()) {
            if (header_.dialect.hasTables) {
                if (team.contains("agents")) {
                    team["size"] = team["agents"];
                }
                squads.push_back(std::move(team));
                continue;
            }
            // A list that only gives looks plans no agents.
            JsonFields fields(team);
            if (!team.is_string() && (fields.find("tree") != nullptr || fields.find("tree_file") != nullptr ||
                                      fields.find("agents") != nullptr)) {
                const auto squad = readSquad(fields);
                RETURN_IF_FAILED(squad);
                squads.push_back(*squad);
            }
        }
        if (squads.empty()) {
            const auto squad = readSquad(fields_);
            RETURN_IF_FAILED(squad);
            squads.push_back(*squad);
        }
        return squads;
    }

    Result<Scene> readScene() {
        Json json = blankScene(origin_.file);
        for (auto& [key, value] : json.items()) {
            if (const Json* given = key == "squads" ? nullptr : fields_.find(key)) {
                value = key == "map" ? Json(toJsonText(*given)) : *given;
            }
        }
        if (json["origin"] != originNames[Origin::BtLog] && json["origin"] != originNames[Origin::GrootPort]) {
            json["origin"] = originNames[Origin::JsonLog];
        }
        json["ground"] = lowerCase(fields_.text("ground", "xy"));
        fields_.positive("ticks_per_second", 1);
        fields_.positive("units_per_metre", 1);
        if (!json["y_up"].is_boolean()) {
            fields_.reject(Message::tr("\"%1\" must be true or false").arg("y_up"));
        }
        if (fields_.failed()) {
            return fail(fields_.fault());
        }
        if (header_.dialect.hasTables) {
            json["tables"] = *fields_.find("tables");
            if (const Json* image = fields_.find("level_image"); image != nullptr && mayOpen("level_image")) {
                json["level_image"] = *image;
            }
        }
        const auto squads = readSquads();
        RETURN_IF_FAILED(squads);
        json["squads"] = *squads;
        for (Json& squad : json["squads"]) {
            if (!origin_.mayNameFiles && squad.contains("tree")) {
                RETURN_IF_FAILED(checkLiveTree(toJsonText(squad["tree"])));
                squad["origin"] = liveOriginOf("tree");
                squad.erase("included");
            }
        }
        const auto decoded = decodeScene(toJsonText(json));
        RETURN_IF_FAILED(decoded);
        if ((*decoded)->plannedAgentCount() > mostLogAgents) {
            return fail(Message::tr("\"agents\" must be a whole number from 1 to %1").arg(mostLogAgents));
        }
        Scene scene = **decoded;
        scene.map.backdrop.reset();
        return scene;
    }

    /// Nothing unless it is a point within the limits of a map.
    std::optional<Vec2> pointOf(const Json& json) const {
        const Axes& axes = header_.dialect.axes;
        std::vector<Json> numbers;
        for (const char* axis : {"x", "y", "z"}) {
            if (json.is_object() && json.contains(axis)) {
                numbers.push_back(json[axis]);
            }
        }
        if (json.is_array()) {
            numbers = json.get<std::vector<Json>>();
        }
        if (numbers.size() < 2 || numbers.size() > 3 || !std::ranges::all_of(numbers, &Json::is_number)) {
            return std::nullopt;
        }
        const Vec2 point = axes.toWorld({numbers.front(), axes.groundIsXz ? numbers.back() : numbers[1]});
        return std::max(std::abs(point.x), std::abs(point.y)) < largestLogCoordinate ? std::optional(point)
                                                                                     : std::nullopt;
    }

    /// Empty if it is no wall.
    Ring wallOf(const Json& json) const {
        constexpr double halfThickness = 0.05;
        Ring corners;
        for (const Json& corner : json.is_array() ? json : Json::array()) {
            const auto point = pointOf(corner);
            if (!point) {
                return {};
            }
            corners.push_back(*point);
        }
        if (corners.size() == 2 && corners.front() != corners.back()) {
            const Vec2 along = normalised(corners.back() - corners.front()) * halfThickness;
            const Vec2 aside{-along.y, along.x};
            return {corners[0] + aside, corners[1] + aside, corners[1] - aside, corners[0] - aside};
        }
        return corners.size() > 2 ? corners : Ring();
    }

    void readWalls(Scene& scene) {
        const Json* walls = fields_.find("walls");
        if (walls == nullptr) {
            return;
        }
        std::vector<MapObject> objects;
        for (const Json& wall : *walls) {
            Ring corners = wallOf(wall);
            if (corners.empty()) {
                skip("walls", wall);
            } else {
                objects.push_back({{}, Polygon{std::move(corners)}});
            }
        }
        scene.map.append(std::move(objects));
    }

    void readBackdrop(Scene& scene) {
        const Json* backdrop = fields_.find("backdrop");
        if (backdrop == nullptr || !mayOpen("backdrop")) {
            return;
        }
        JsonFields fields(*backdrop);
        const std::string image = fields.text("image");
        const std::vector<double> sides = fields.numbers("bounds", 4);
        const auto first = fields.failed() ? std::nullopt : pointOf(Json::array({sides[0], sides[1]}));
        const auto second = fields.failed() ? std::nullopt : pointOf(Json::array({sides[2], sides[3]}));
        if (!first || !second || !(Rect::spanning(*first, *second).area() > 0)) {
            skip("backdrop", *backdrop);
            return;
        }
        std::error_code problem;
        const Path file = std::filesystem::absolute(origin_.file.parent_path() / pathFromUtf8(image), problem);
        scene.backdrop = {toUtf8(file.lexically_normal()), Rect::spanning(*first, *second)};
        if (!std::filesystem::is_regular_file(file, problem)) {
            warnings_.add(Message::tr("the backdrop %1 is not there").arg(scene.backdrop.file));
        }
    }

    LogHeader::Look lookOf(std::string_view key, const Json& json) {
        constexpr Names<Outline, 6> outlineNames{{"", "circle", "ring", "square", "diamond", "triangle"}};
        constexpr double largestRadius = 1e6;
        LogHeader::Look look;
        for (const auto& [name, value] : json.items()) {
            const std::string word = value.is_string() ? value.get<std::string>() : "?";
            const bool isColour = name == "color" || name == "colour";
            if (isColour && parseColour(word)) {
                look.colour = *parseColour(word);
            } else if (name == "shape" && outlineNames.find(word)) {
                look.outline = *outlineNames.find(word);
            } else if (name == "radius" && value.is_number() && value >= 0 && value <= largestRadius) {
                look.radius = value.get<double>() / header_.dialect.axes.unitsPerMetre;
            } else if (isColour || name == "shape" || name == "radius") {
                skip(name, value);
            } else if (std::ranges::count(teamKeys, name) == 0) {
                warnings_.add(Message::tr("\"%1\" is no key in \"%2\", and is left out").arg(name).arg(key), name);
            }
        }
        return look;
    }

    void readLooks(std::string_view key, LogHeader::Looks& looks) {
        const Json* given = fields_.find(key);
        if (given == nullptr) {
            return;
        }
        for (const auto& [name, entry] : given->items()) {
            if (given->is_object() && entry.is_object()) {
                looks[lowerCase(name)] = lookOf(key, entry);
            } else if (given->is_array() && entry.is_object()) {
                JsonFields fields(entry);
                looks[lowerCase(fields.text("team", fields.text("name", "")))] = lookOf(key, entry);
            } else if (!given->is_array() || !entry.is_string()) {
                skip(key, entry);
            }
        }
    }

    void readTrees() {
        const Json* trees = fields_.find("trees");
        if (trees != nullptr && !trees->is_object()) {
            skip("trees", *trees);
        } else if (trees != nullptr) {
            for (const auto& [name, tree] : trees->items()) {
                header_.trees.emplace_back(name, toJsonText(tree));
            }
        }
    }

    void warnOfUnknownKeys() {
        const std::vector<std::string> known{
            "tree", "tree_file", "trees", "agents",   "teams", "kinds",  "ticks_per_second", "units_per_metre",
            "y_up", "ground",    "walls", "backdrop", "map",   "control"};
        for (const auto& [key, value] : fields_.unknownKeys()) {
            Message cause = Message::tr("\"%1\" is no key of a header, and is left out").arg(key);
            const auto meant = likelyMeant(key, known);
            warnings_.add(meant ? withSuggestion(std::move(cause), key, {*meant}) : cause, key);
        }
    }

    /// What an entry of a list of teams may have besides its look.
    static constexpr std::array<std::string_view, 9> teamKeys{"team", "name",       "agents",   "tree",  "tree_file",
                                                              "keys", "vocabulary", "included", "origin"};

    JsonFields fields_;
    const LogOrigin& origin_;
    LogWarnings& warnings_;
    LogHeader header_;
};

} // namespace

Result<LogHeader> LogHeader::read(std::string_view line, const LogOrigin& origin, LogWarnings& warnings) {
    std::vector<Message> toldByTheLineParser;
    const auto json = parseJson(repairedJson(line, toldByTheLineParser));
    if (!json) {
        return fail(line.starts_with('{') ? json.error().front().cause
                                          : Message::tr("a log starts with a header such as %1")
                                                .arg(R"({"format": "botscope-log", "version": 2})"));
    }
    return HeaderReader(*json, origin, warnings).read();
}

std::string formatLogHeader(const Scene& scene) {
    Json header{{"format", jsonLogFormat}, {"version", jsonLogVersion}, {"exact", true}};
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
