#include "core/experiment/batch_file.h"

#include "core/base/csv.h"
#include "core/base/output_files.h"
#include "core/experiment/summary.h"
#include "core/file_type/file_type.h"
#include "core/json/json.h"
#include "core/map_io/botmap.h"
#include "core/tree_xml/tree_xml.h"

#include <charconv>

namespace botscope {

namespace {

constexpr std::string_view formatName = "botscope-batch";
constexpr std::string_view ownGameName = "exec";
constexpr std::size_t largestBatchFile = 512 * mebibyte;

/// A fault that the reader finds itself, beside those that the JSON library throws.
struct InvalidBatch {
    Diagnostics errors;
};

template <class T>
T required(Result<T> result) {
    if (!result) {
        throw InvalidBatch{result.error()};
    }
    return std::move(*result);
}

void require(bool holds, const char* key) {
    if (!holds) {
        throw InvalidBatch{{error(Message::tr("\"%1\" does not fit the rest of the file").arg(key))}};
    }
}

Json figure(double value) {
    constexpr double millionths = 1e6;
    return std::isfinite(value) ? jsonNumber(rounded(value, millionths)) : Json();
}

Json encodeFindings(const auto& counts) {
    Json json = Json::object();
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        if (counts[kind] > 0) {
            json[std::string(findingNames.words[kind])] = counts[kind];
        }
    }
    return json;
}

Json encode(const Trial& trial, const ExperimentPlan& plan, const Path& folder) {
    Json json{{"seed", trial.key.seed}, {"variant", trial.key.variant}, {"swapped", trial.key.swapped}};
    if (!trial.recording.empty()) {
        std::error_code ignored;
        json["recording"] = toUtf8(
            std::filesystem::proximate(trial.recording, folder.empty() ? "." : folder, ignored).generic_u8string());
    }
    if (trial.failed()) {
        json.update({{"ticks", nullptr}, {"score", nullptr}, {"hash", nullptr}, {"error", trial.failure.text()}});
        return json;
    }
    json["ticks"] = trial.ticks.value;
    json["score"] = plan.hasOpponent()
                        ? Json{{"red", jsonNumber(trial.scores[0])}, {"blue", jsonNumber(trial.scores[1])}}
                        : jsonNumber(trial.scores[0]);
    json["hash"] = trial.hash.hex();
    if (trial.ownSeconds) {
        json["seconds"] = figure(*trial.ownSeconds);
    }
    if (!trial.caveat.empty()) {
        json["warning"] = trial.caveat.text();
    }
    json["findings"] = encodeFindings(trial.findings);
    if (trial.findingAgent.valid()) {
        json["first_finding"] = {{"agent", trial.findingAgent.value}, {"tick", trial.findingTick.value}};
    }
    return json;
}

Trial decodeTrial(const Json& json) {
    Trial trial{{json.at("seed"), json.at("variant"), json.at("swapped")}};
    trial.recording = pathFromUtf8(json.value("recording", ""));
    require(!trial.recording.has_root_path(), "recording");
    trial.caveat = Message::verbatim(json.value("warning", ""));
    if (json.contains("seconds")) {
        trial.ownSeconds = json["seconds"].get<double>();
    }
    if (json.contains("error")) {
        trial.failure = Message::verbatim(json.at("error").get<std::string>());
        return trial;
    }
    const Json& score = json.at("score");
    trial.ticks = Tick(json.at("ticks").get<std::int32_t>());
    trial.scores = score.is_object() ? std::array<double, 2>{score.at("red"), score.at("blue")}
                                     : std::array{score.get<double>(), 0.0};
    const auto hash = json.at("hash").get<std::string>();
    require(std::from_chars(hash.data(), hash.data() + hash.size(), trial.hash.value, 16).ec == std::errc(), "hash");
    for (std::size_t kind = 0; kind < findingKindCount; ++kind) {
        trial.findings[kind] = json.at("findings").value(std::string(findingNames.words[kind]), 0U);
    }
    if (json.contains("first_finding")) {
        trial.findingAgent = AgentId(json["first_finding"].at("agent").get<std::uint32_t>());
        trial.findingTick = Tick(json["first_finding"].at("tick").get<std::int32_t>());
    }
    return trial;
}

Json encode(const Sides& sides) {
    const auto byOwner = [](const std::array<double, 3>& figures) {
        return Json{{"red", figure(figures[0])}, {"blue", figure(figures[1])}, {"nobody", figure(figures[2])}};
    };
    Json json{{"red_win_rate", jsonOf(sides.winRates[0])},
              {"blue_win_rate", jsonOf(sides.winRates[1])},
              {"red_score", jsonOf(sides.scores[0])},
              {"blue_score", jsonOf(sides.scores[1])},
              {"red_wins", sides.wins[0]},
              {"blue_wins", sides.wins[1]},
              {"draws", sides.draws},
              {"points", Json::array()},
              {"text", sides.verdict().text()}};
    for (const Sides::Point& point : sides.points) {
        json["points"].push_back({{"name", point.name.text()},
                                  {"object", point.object.valid() ? Json(point.object.value) : Json()},
                                  {"share", byOwner(point.shares)},
                                  {"seconds", byOwner(point.seconds)}});
    }
    return json;
}

Json encode(const Heat& heat) {
    return {{"visits", heat.visits}, {"deaths", heat.deaths}};
}

Heat decodeHeat(const Json& json) {
    Heat heat{json.at("visits").get<std::vector<std::uint64_t>>(), json.at("deaths").get<std::vector<std::uint64_t>>()};
    require(heat.visits.size() == Heat::side * Heat::side && heat.deaths.size() == heat.visits.size(), "heat");
    return heat;
}

Json encode(const SideTally& tally) {
    return {{"runs", tally.runs},
            {"ticks", tally.ticks},
            {"heat", {encode(tally.heat[0]), encode(tally.heat[1])}},
            {"all_points", tally.allPoints},
            {"points", tally.points}};
}

SideTally decodeSideTally(const Json& json, const Batch& batch) {
    SideTally tally{json.at("runs"),
                    json.at("ticks"),
                    {decodeHeat(json.at("heat").at(0)), decodeHeat(json.at("heat").at(1))},
                    json.at("all_points").get<HeldTicks>(),
                    json.at("points").get<std::vector<HeldTicks>>()};
    require(tally.runs <= batch.trials.size() && tally.points.size() <= batch.plan.fixedPoints().size(), "side_tally");
    return tally;
}

Json encode(const Summary& summary, const ExperimentPlan& plan) {
    Json json{{"variants", Json::array()}, {"comparisons", Json::array()}};
    for (const VariantSummary& one : summary.variants) {
        Json entry{{"name", one.name},
                   {"runs", one.runs},
                   {"failed", one.failed},
                   {"score", jsonOf(one.score)},
                   {"lifetime", jsonOf(one.lifetime)},
                   {"findings", encodeFindings(one.findings)}};
        if (plan.hasOpponent()) {
            entry.update({{"wins", one.wins},
                          {"draws", one.draws},
                          {"win_rate", jsonOf(one.winRate)},
                          {"opposing_score", jsonOf(one.opposingScore)},
                          {"lead", jsonOf(one.lead)}});
        }
        json["variants"].push_back(std::move(entry));
    }
    for (const Comparison& one : summary.comparisons) {
        json["comparisons"].push_back({{"first", one.first},
                                       {"second", one.second},
                                       {"seeds", one.difference.count},
                                       {"difference", jsonOf(one.difference)},
                                       {"p", figure(one.difference.p)},
                                       {"significant", one.difference.significant()},
                                       {"sequential", one.isSequential},
                                       {"ratio", figure(one.ratio)},
                                       {"text", one.verdict().text()}});
    }
    if (summary.sides) {
        json["sides"] = encode(*summary.sides);
    }
    return json;
}

Json encodeOwnGame(const ExperimentPlan& plan) {
    Json json{{"seeds", {plan.firstSeed, plan.lastSeed}}, {"score", plan.ownGame->score}};
    for (const Variant& variant : plan.variants) {
        json["variants"].push_back({{"name", variant.name}, {"command", variant.command}});
    }
    return json;
}

ExperimentPlan decodeOwnGame(const Json& json) {
    ExperimentPlan plan{
        .firstSeed = json.at("seeds").at(0), .lastSeed = json.at("seeds").at(1), .ownGame = OwnGame{json.at("score")}};
    require(!json.at("variants").empty() && json["variants"].size() <= mostVariants, "variants");
    for (const Json& entry : json["variants"]) {
        plan.variants.push_back({.name = entry.at("name"), .command = entry.at("command")});
    }
    return plan;
}

Json encode(const ExperimentPlan& plan) {
    if (plan.ownGame) {
        return encodeOwnGame(plan);
    }
    Json json{{"map", plan.map ? Json(formatBotmap(*plan.map)) : Json()},
              {"size", plan.size ? Json(*plan.size) : Json()},
              {"seeds", {plan.firstSeed, plan.lastSeed}},
              {"ticks", plan.lastTick.value},
              {"swap_sides", plan.swapSides},
              {"swept_rule", plan.sweptRule}};
    if (!plan.map) {
        json["solid_bodies"] = plan.generatesSolidBodies;
    }
    for (const Variant& variant : plan.variants) {
        Json entry{{"name", variant.name}, {"rules", Json::array()}};
        for (const RuleSetting& rule : variant.options.rules) {
            entry["rules"].push_back(Json::array({rule.name, rule.value}));
        }
        for (const SquadChoice& squad : variant.options.squads) {
            Json team{{"origin", squad.tree},
                      {"size", *squad.size},
                      {"tree", squad.edited->text},
                      {"included", Json::array()}};
            if (const std::string main = storedMainOf(*squad.edited); !main.empty()) {
                team["main"] = main;
            }
            for (const IncludedFile& file : squad.edited->included) {
                team["included"].push_back(Json::array({file.path, file.text}));
            }
            for (const NamedConstant& parameter : squad.parameters) {
                team["parameters"].push_back(Json::array({parameter.name, parameter.value}));
            }
            entry["teams"].push_back(std::move(team));
        }
        json["variants"].push_back(std::move(entry));
    }
    return json;
}

ExperimentPlan decodePlan(const Json& json, const GameType* game) {
    Diagnostics toldWhenItRan;
    ExperimentPlan plan{.firstSeed = json.at("seeds").at(0),
                        .lastSeed = json.at("seeds").at(1),
                        .lastTick = Tick(json.at("ticks").get<std::int32_t>()),
                        .swapSides = json.at("swap_sides"),
                        .sweptRule = json.at("swept_rule"),
                        .generatesSolidBodies = json.value("solid_bodies", false)};
    if (!json.at("map").is_null()) {
        plan.map = std::make_shared<const Map>(required(parseBotmap(json["map"].get<std::string>(), toldWhenItRan)));
    }
    if (!json.at("size").is_null()) {
        plan.size = json["size"].get<double>();
    }
    require(!json.at("variants").empty() && json["variants"].size() <= mostVariants, "variants");
    for (const Json& entry : json["variants"]) {
        RunOptions& options = plan.variants.emplace_back(Variant{entry.at("name"), {game}}).options;
        for (const Json& rule : entry.at("rules")) {
            options.rules.push_back({rule.at(0), rule.at(1)});
        }
        require(entry.at("teams").size() == game->squads.size(), "teams");
        for (const Json& team : entry["teams"]) {
            std::vector<IncludedFile> included;
            for (const Json& file : team.at("included")) {
                included.push_back({file.at(0), file.at(1)});
            }
            options.squads.push_back(
                {team.at("origin"), team.at("size").get<std::int64_t>(),
                 required(parseStoredTree(team.at("tree"), team.at("origin"), included, team.value("main", "")))});
            for (const Json& parameter : team.value("parameters", Json::array())) {
                options.squads.back().parameters.push_back({parameter.at(0), parameter.at(1)});
            }
        }
    }
    require(!plan.swapSides || plan.hasOpponent(), "swap_sides");
    return plan;
}

Batch decodeBatch(const Json& json) {
    const auto game = json.at("game").get<std::string>();
    Batch batch{game == ownGameName ? decodeOwnGame(json.at("plan"))
                                    : decodePlan(json.at("plan"), required(findGame(game))),
                required(Shard::parse(json.at("shard").get<std::string>()))};
    if (json["plan"].value("until_sure", false)) {
        require(batch.plan.makeSequential().has_value(), "until_sure");
    }
    const ExperimentPlan& plan = batch.plan;
    require(plan.firstSeed <= plan.lastSeed && plan.lastSeed - plan.firstSeed < mostTrials / plan.variants.size(),
            "seeds");
    const std::vector<TrialKey> expected = batch.plan.trials(batch.shard);
    for (const Json& run : json.at("runs")) {
        Trial trial = decodeTrial(run);
        require(std::ranges::binary_search(expected, trial.key) &&
                    (batch.trials.empty() || batch.trials.back().key < trial.key),
                "runs");
        batch.trials.push_back(std::move(trial));
    }
    for (std::size_t variant = 0; !plan.ownGame && variant < batch.heat.size(); ++variant) {
        batch.heat[variant] = decodeHeat(json.at("heat").at(variant));
    }
    if (json.contains("side_tally")) {
        batch.sides = decodeSideTally(json["side_tally"], batch);
    }
    return batch;
}

} // namespace

Json jsonOf(const Estimate& estimate) {
    return {{"mean", figure(estimate.mean)}, {"low", figure(estimate.low)}, {"high", figure(estimate.high)}};
}

std::string formatBatch(const Batch& batch, bool whole, const Path& folder) {
    // Put together as text, a run a line, since a document of all runs would take many times the memory.
    std::string text = toJsonText({{"format", formatName},
                                   {"version", batchVersion},
                                   {"game", batch.plan.ownGame ? ownGameName : batch.plan.game().id},
                                   {"shard", batch.shard.text()},
                                   {"complete", batch.missing().empty()},
                                   {"summary", encode(Summary::of(batch), batch.plan)}});
    text.back() = ',';
    text += "\n\"runs\":[";
    for (const Trial& trial : batch.trials) {
        text += (&trial == batch.trials.data() ? "\n" : ",\n") + toJsonText(encode(trial, batch.plan, folder));
    }
    text += "\n]";
    if (whole) {
        Json heat = Json::array();
        for (const Heat& one : batch.plan.ownGame ? std::span<const Heat>() : std::span(batch.heat)) {
            heat.push_back(encode(one));
        }
        Json plan = encode(batch.plan);
        if (batch.plan.untilSure) {
            plan["until_sure"] = true;
        }
        text += ",\n\"plan\":" + toJsonText(plan) + ",\n\"heat\":" + toJsonText(heat);
        if (batch.sides.runs > 0) {
            text += ",\n\"side_tally\":" + toJsonText(encode(batch.sides));
        }
    }
    return text + "}\n";
}

std::string formatBatchTable(const Batch& batch) {
    constexpr auto counted = std::span(findingNames.words).first(static_cast<std::size_t>(FindingKind::FrameSpike));
    std::string text = "seed,variant,swapped,ticks,score,opposing_score,hash";
    for (const std::string_view name : counted) {
        text += ',';
        text += name;
    }
    text += ",error\n";
    for (const Trial& trial : batch.trials) {
        std::vector<std::string> cells{std::to_string(trial.ticks.value), formatNumber(trial.ownScore()),
                                       batch.plan.hasOpponent() ? formatNumber(trial.opposingScore()) : "",
                                       trial.hash.hex()};
        for (std::size_t kind = 0; kind < counted.size(); ++kind) {
            cells.push_back(std::to_string(trial.findings[kind]));
        }
        text += std::to_string(trial.key.seed) + "," + csvCell(batch.plan.variants[trial.key.variant].name) +
                (trial.key.swapped ? ",1" : ",0");
        for (const std::string& cell : cells) {
            text += "," + (trial.failed() ? "" : cell);
        }
        text += "," + (trial.failed() ? csvCell(trial.failure.text()) : "") + "\n";
    }
    return text;
}

Result<void> saveBatch(const Batch& batch, const Path& path) {
    return writeAtomically(path, extensionOf(path) == ".csv" ? formatBatchTable(batch)
                                                             : formatBatch(batch, true, path.parent_path()));
}

Result<Batch> parseBatch(std::string_view text) {
    const auto json = parseJson(text);
    RETURN_IF_FAILED(json);
    try {
        if (!json->is_object() || json->value("format", "") != formatName || !json->contains("plan")) {
            return fail(Message::tr("it is not a file of results, as \"botscope batch -o\" writes them"));
        }
        if (const int version = json->at("version"); version > batchVersion) {
            return fail(Message::tr("it has version %1 of the format, and this program reads up to %2")
                            .arg(version)
                            .arg(batchVersion));
        }
        return decodeBatch(*json);
    } catch (const Json::exception& problem) {
        return fail(Message::tr("it is damaged: %1").arg(problem.what()));
    } catch (const InvalidBatch& problem) {
        return Errors(problem.errors);
    }
}

Result<Batch> loadBatch(const Path& path) {
    RETURN_IF_FAILED(requireKind(path, FileKind::BatchResults));
    const auto text = readText(path, largestBatchFile);
    RETURN_IF_FAILED(text);
    auto batch = inFile(parseBatch(*text), toUtf8(path));
    for (Trial& trial : batch ? std::span(batch->trials) : std::span<Trial>()) {
        if (!trial.recording.empty()) {
            trial.recording = path.parent_path() / trial.recording;
        }
    }
    return batch;
}

} // namespace botscope
