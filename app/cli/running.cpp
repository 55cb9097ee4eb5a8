#include "app/cli/running.h"

#include "core/json/json.h"
#include "core/plugins/plugin_loader.h"

#include <fmt/core.h>

#include <map>

namespace botscope::cli {

Result<RunOptions> optionsFrom(const RunArguments& arguments) {
    auto settings = parseRuleSettings(arguments.settings);
    RETURN_IF_FAILED(settings);
    auto plugins = loadPlugins(arguments.plugins);
    RETURN_IF_FAILED(plugins);
    RunOptions options{.game = *findGame(arguments.game),
                       .seed = {arguments.seed},
                       .rules = std::move(*settings),
                       .plugins = std::move(*plugins)};
    const GameType& game = *options.game;
    // The command line has options for the two teams that a map's markers can have.
    const std::map<std::string_view, SquadChoice> byTeam{{teamNames[Team::Red], {arguments.red, arguments.redBots}},
                                                         {teamNames[Team::Blue], {arguments.blue, arguments.blueBots}}};
    for (const auto& [team, choice] : byTeam) {
        if (choice != SquadChoice() && std::ranges::find(game.teams, team, &TeamSpec::key) == game.teams.end()) {
            return fail(Message::tr("%1 has no red and blue teams; choose its tree with --tree").arg(game.title));
        }
    }
    for (const SquadSpec& spec : game.squads) {
        const auto given = byTeam.find(game.teamOf(spec));
        SquadChoice choice = given != byTeam.end() ? given->second : SquadChoice();
        if (options.squads.empty() && choice.tree.empty()) {
            choice.tree = arguments.tree;
        }
        if (!choice.size) {
            choice.size = arguments.bots;
        }
        options.squads.push_back(std::move(choice));
    }
    return options;
}

Result<ExperimentRequest> experimentFrom(const RunArguments& arguments, std::string_view seeds,
                                         std::optional<double> size, Diagnostics& warnings) {
    const auto options = optionsFrom(arguments);
    RETURN_IF_FAILED(options);
    ExperimentRequest request{.size = size, .options = *options};
    RETURN_IF_FAILED(request.setSeeds(seeds));
    if (!equalsIgnoringCase(arguments.map, "generated")) {
        auto map = loadMap(pathFromUtf8(arguments.map), warnings);
        RETURN_IF_FAILED(map);
        request.map = std::make_shared<const Map>(std::move(*map));
        request.mapFile = arguments.map;
    }
    if (arguments.ticks) {
        request.lastTick = Tick(*arguments.ticks);
    }
    return request;
}

Result<Scenario> scenarioFrom(const RunArguments& arguments, Console& console) {
    const auto options = optionsFrom(arguments);
    RETURN_IF_FAILED(options);
    const auto map = loadMap(pathFromUtf8(arguments.map), console.warnings);
    RETURN_IF_FAILED(map);
    auto scenario = prepareScenario(*map, *options, console.warnings, arguments.map);
    console.flushWarnings();
    return scenario;
}

Result<std::unique_ptr<Recorder>> recorderFor(const RunArguments& arguments) {
    if (arguments.record.empty()) {
        return nullptr;
    }
    auto recording = Recording::create(pathFromUtf8(arguments.record));
    RETURN_IF_FAILED(recording);
    return std::make_unique<Recorder>(std::move(*recording), arguments.threads.value_or(defaultWorkers()) > 0);
}

Tick lastTickOf(const RunArguments& arguments, const GameType& game) {
    return arguments.ticks ? Tick(*arguments.ticks) : game.defaultLastTick.value_or(lastPossibleTick);
}

void report(const RunResult& result, const Scene& scene, Console& console) {
    append(console.warnings, result.faults);
    Json score;
    std::string scoreText;
    for (std::size_t i = 0; i < scene.totals.size(); ++i) {
        const Gauge& total = scene.totals[i];
        if (total.key != "score") {
            continue;
        }
        const std::string team(scene.keyOf(total.team));
        if (team.empty()) {
            score = jsonNumber(result.totals[i]);
        } else {
            score[team] = jsonNumber(result.totals[i]);
        }
        scoreText += fmt::format("{}{}{}{}", scoreText.empty() ? "" : ", ", team, team.empty() ? "" : " ",
                                 formatNumber(result.totals[i]));
    }
    const TickTimes& times = result.times;
    console.result(
        {{"game", scene.game},
         {"seed", scene.seed.value},
         {"ticks", result.lastTick.value},
         {"hash", result.hash.hex()},
         {"score", score},
         {"tick_us", {{"median", times.median}, {"p99", times.p99}, {"max", times.most}}}},
        fmt::format(
            "Ticks  {} ({:.2f} s)\nScore  {}\nHash   {}\nTick   median {} us, 99th percentile {} us, most {} us\n",
            result.lastTick.value, result.lastTick.seconds(), scoreText, result.hash.hex(), times.median, times.p99,
            times.most));
}

std::string numberedRun(const std::string& file, std::size_t number) {
    const Path path = pathFromUtf8(file);
    return number == 1
               ? file
               : toUtf8(path.parent_path() / path.stem()) + "-" + std::to_string(number) + toUtf8(path.extension());
}

void showProgress(Tick tick) {
    if (tick.value % ticksBetweenKeyframes == 0) {
        Console::progress(fmt::format("tick {}", tick.value));
    }
}

} // namespace botscope::cli
