#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "core/behavior/dry_run.h"
#include "core/games/catalog.h"
#include "core/net/host.h"
#include "core/plugins/plugin_loader.h"
#include "core/sim/simulation.h"

#include <CLI/CLI.hpp>

#include <charconv>
#include <iostream>

namespace botscope::cli {
namespace {

constexpr int exitFailure = 1;
constexpr int exitUsage = 2;

/// CLI11 would read 010 as octal, and -1 as the largest unsigned number.
template <class Number>
CLI::Validator decimal() {
    const auto check = [](std::string& text) -> std::string {
        Number value{};
        const auto parsed = std::from_chars(text.data(), text.data() + text.size(), value);
        if (parsed.ec != std::errc() || parsed.ptr != text.data() + text.size()) {
            return "\"" + text + "\" is not a whole number from " + std::to_string(std::numeric_limits<Number>::min()) +
                   " to " + std::to_string(std::numeric_limits<Number>::max());
        }
        text = std::to_string(value);
        return {};
    };
    return {check, ""};
}

/// CLI11's own range lets "nan" pass.
CLI::Validator between(double least, double most) {
    const auto check = [=](const std::string& text) -> std::string {
        const auto value = parseNumber(text);
        return value && *value >= least && *value <= most
                   ? ""
                   : "\"" + text + "\" is not a number from " + formatNumber(least) + " to " + formatNumber(most);
    };
    return {check, ""};
}

template <class Number>
CLI::Option* addWhole(CLI::App& command, const std::string& name, Number& value, const std::string& help) {
    return command.add_option(name, value, help)->transform(decimal<Number>())->type_name("N");
}

template <class Number>
CLI::Option* addWhole(CLI::App& command, const std::string& name, std::optional<Number>& value,
                      const std::string& help) {
    return command.add_option_function<Number>(
                      name, [&value](Number given) { value = given; }, help)
        ->transform(decimal<Number>())
        ->type_name("N");
}

CLI::Option* addText(CLI::App& command, const std::string& name, std::string& value, const std::string& type,
                     const std::string& help) {
    return command.add_option(name, value, help)->type_name(type);
}

template <class Enum, std::size_t Count>
CLI::Option* addChoice(CLI::App& command, const std::string& name, Enum& value, const Names<Enum, Count>& names,
                       const std::string& help) {
    return command
        .add_option_function<std::string>(
            name, [&value, &names](const std::string& word) { value = names.find(word).value_or(value); }, help)
        ->type_name("NAME")
        ->transform(CLI::IsMember(names.all(), CLI::ignore_case));
}

CLI::Option* addGame(CLI::App& command, std::string& game) {
    std::vector<std::string> ids;
    for (const GameType* one : games()) {
        ids.push_back(one->id);
    }
    return command.add_option("--game", game, "The game")
        ->type_name("GAME")
        ->transform(CLI::IsMember(ids, CLI::ignore_case));
}

/// An option that may be repeated.
void addTexts(CLI::App& command, const std::string& name, std::vector<std::string>& values, const std::string& type,
              const std::string& help) {
    command.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
}

void addSettings(CLI::App& command, std::vector<std::string>& settings) {
    addTexts(command, "--set", settings, "RULE=VALUE", "Changes a rule; may be repeated");
}

void addPlugins(CLI::App& command, std::vector<std::string>& plugins) {
    addTexts(command, "--plugin", plugins, "FILE", "Loads a plugin's leaves, and so runs its code; may be repeated");
}

void addTrees(CLI::App& command, auto& arguments) {
    CLI::Option* tree =
        addText(command, "--tree", arguments.tree, "TREE", "The survivor's tree, or red's: a file or a shipped name");
    addText(command, "--red", arguments.red, "TREE", "Red's tree")->excludes(tree);
    addText(command, "--blue", arguments.blue, "TREE", "Blue's tree");
    addPlugins(command, arguments.plugins);
}

void addLastTick(CLI::App& command, std::optional<std::int32_t>& ticks, const std::string& help) {
    addWhole(command, "--ticks", ticks, help)->check(CLI::Range(0, lastPossibleTick.value));
}

void addThreads(CLI::App& command, std::optional<int>& threads) {
    addWhole(command, "--threads", threads, "Workers; 0 does all on one thread. The result is the same")
        ->check(CLI::Range(0, mostWorkers));
}

void declare(CLI::App& command, GenerateArguments& arguments) {
    addGame(command, arguments.game)->required();
    addWhole(command, "--seed", arguments.seed, "The same seed gives the same map")->required();
    command
        .add_option_function<double>(
            "--size", [&](double size) { arguments.size = size; }, "Its width; by default the game's usual")
        ->type_name("METRES");
    addSettings(command, arguments.settings);
    addText(command, "-o,--output", arguments.output, "MAP", "The map to write")->required();
}

void addImportOptions(CLI::App& command, ImportOptions& options) {
    command.add_option("--cell-size", options.cellSize, "The side of a grid's cell or a tile; by default 2")
        ->type_name("METRES")
        ->check(CLI::PositiveNumber);
    const auto addLayers = [&](const std::string& name, std::vector<std::string>& layers, const std::string& help) {
        command.add_option(name, layers, help)->type_name("LAYER")->allow_extra_args(false);
    };
    addLayers("--solid", options.solidLayers,
              "A Tiled layer or group that is solid; may be repeated, and replaces the guess");
    addLayers("--marked", options.markedLayers, "One whose tiles or objects are solid if they say so");
    addLayers("--walkable", options.walkableLayers, "One that is where agents can walk; all else is solid");
    command.add_flag_callback(
        "--no-markers", [&options] { options.markers = false; },
        "Makes no spawns, items or enemies of a Tiled map's objects");
}

CLI::Option* addPoint(CLI::App& command, const std::string& name, std::optional<Vec2>& point, const std::string& help) {
    const auto read = [&point, name](const std::string& text) {
        const auto parts = split(text, ',');
        if (parts.size() != 2 || !parseNumber(parts[0]) || !parseNumber(parts[1])) {
            throw CLI::ValidationError(name, "\"" + text + "\" is not a point such as 10.5,20");
        }
        point = {*parseNumber(parts[0]), *parseNumber(parts[1])};
    };
    return command.add_option_function<std::string>(name, read, help)->type_name("X,Y");
}

void declare(CLI::App& command, PathsArguments& arguments) {
    addText(command, "map", arguments.map, "MAP", "A map, or any file that can be imported as one")->required();
    CLI::App& queries = *command.add_option_group("Queries")->require_option(1, 2);
    CLI::Option* from = addPoint(queries, "--from", arguments.from, "The start, in metres");
    CLI::Option* to = addPoint(queries, "--to", arguments.to, "The goal, in metres")->needs(from);
    from->needs(to);
    addText(queries, "--scen", arguments.scenario, "FILE", "A Moving AI scenario; its ends are the centres of cells")
        ->excludes(from, to);
    command.add_option("--radius", arguments.radius, "The agent's radius; by default 0")->type_name("METRES");
    addImportOptions(command, arguments.import);
    command
        .add_option_function<double>(
            "--smallest-cell", [&](double side) { arguments.smallestCell = side; },
            "The quadtree's; by default 0.5, or what suits a grid")
        ->type_name("METRES");
    addChoice(command, "--graph", arguments.graph, graphNames, "The search graph; by default fast");
    addChoice(command, "--search", arguments.method.kind, searchNames, "The method; by default landmarks");
    command.add_option("--weight", arguments.method.weight, "Of the estimate; by default 1.01")
        ->type_name("W")
        ->check(between(1, heaviestWeight));
    addText(command, "--trace", arguments.trace, "FILE", "Writes the search as a Posthoc trace, *.trace.json")
        ->needs(from);
}

void declare(CLI::App& command, ImportArguments& arguments) {
    addText(command, "file", arguments.file, "FILE",
            "A Tiled .tmx, .tmj or .json, a Moving AI .map, a .gppl or a .botmap; or a log, .jsonl or .btlog")
        ->required();
    addImportOptions(command, arguments.import);
    addText(command, "-o,--output", arguments.output, "FILE",
            "The .botmap to write, or a .tmj for Tiled; of a log, the .botrec")
        ->required();
}

void declare(CLI::App& command, CheckArguments& arguments) {
    addText(command, "file", arguments.file, "FILE", "A map, a tree (.xml) or a recording (.botrec)")->required();
    addGame(command, arguments.game)->description("The game to check for; by default the one that the file fits");
    addPlugins(command, arguments.plugins);
}

void declare(CLI::App& command, TreeFormatArguments& arguments) {
    addText(command, "file", arguments.file, "FILE", "Any tree file")->required();
    addText(command, "-o,--output", arguments.output, "FILE", "The file to write; it may be the same")->required();
}

void declare(CLI::App& command, TreeModelArguments& arguments) {
    addPlugins(command, arguments.plugins);
    addGame(command, arguments.game)->required();
    addText(command, "-o,--output", arguments.output, "FILE", "The .xml to write")->required();
}

void declare(CLI::App& command, ReferenceArguments& arguments) {
    addText(command, "-o,--output", arguments.output, "FILE", "The .md to write; by default it is printed");
}

void declare(CLI::App& command, RulesArguments& arguments) {
    addGame(command, arguments.game)->required();
}

void addRunOptions(CLI::App& command, RunArguments& arguments) {
    addGame(command, arguments.game)->required();
    addLastTick(command, arguments.ticks, "The last tick; by default the end of the game or match");
    addTrees(command, arguments);
    addWhole(command, "--bots", arguments.bots, "Bots in each team");
    addWhole(command, "--red-bots", arguments.redBots, "Bots in the red team");
    addWhole(command, "--blue-bots", arguments.blueBots, "Bots in the blue team");
    addSettings(command, arguments.settings);
    addThreads(command, arguments.threads);
}

void declare(CLI::App& command, RunArguments& arguments) {
    addText(command, "map", arguments.map, "MAP", "A map, or any file that can be imported as one")->required();
    addRunOptions(command, arguments);
    addWhole(command, "--seed", arguments.seed, "Decides all that is random; by default 1");
    addText(command, "--record", arguments.record, "FILE", "Writes every frame to this .botrec");
}

void addResultOptions(CLI::App& command, ResultArguments& arguments) {
    addText(command, "-o,--output", arguments.output, "FILE", "The results as JSON, or as CSV if it ends in .csv");
    addText(command, "--csv", arguments.table, "FILE", "Also writes the runs as CSV");
    addText(command, "--plot", arguments.plot, "FILE", "Draws the distributions, as .png, .svg or .pdf");
    addText(command, "--heat", arguments.heat, "FILE", "Draws heat maps of visits and deaths");
    addTexts(command, "--require", arguments.requirements, "FIGURE>=VALUE",
             "Exits with 1 unless this holds of the first tree: win_rate, score, lifetime, ratio, difference_low and "
             "others");
}

void declare(CLI::App& command, BatchArguments& arguments) {
    addText(command, "map", arguments.map, "MAP", "A map, or \"generated\" for one made from each seed")->required();
    addRunOptions(command, arguments);
    command.get_option("--threads")->description("Has no effect: each run takes one thread; see --jobs");
    addText(command, "--seeds", arguments.seeds, "A..B", "Both ends are included")->required();
    command
        .add_option_function<double>(
            "--size", [&](double size) { arguments.size = size; }, "The width of generated maps")
        ->type_name("METRES");
    CLI::Option* versus = addText(command, "--versus", arguments.versus, "TREE",
                                  "Tree B: runs each seed again with this in place of --tree or --red");
    addText(command, "--sweep", arguments.sweep, "RULE=VALUES", "Runs each seed with each value: 1,2,4 or 0..10:2")
        ->excludes(versus);
    command.add_flag("--swap-sides", arguments.swapSides,
                     "Plays each match twice, the teams changing sides; --versus implies it");
    addWhole(command, "--jobs", arguments.jobs, "Runs at once; by default one for each core")
        ->check(CLI::Range(1, mostWorkers));
    addText(command, "--shard", arguments.shard, "I/N",
            "Only every Nth seed, from the Ith; \"merge\" joins the results");
    addResultOptions(command, arguments);
}

void declare(CLI::App& command, MergeArguments& arguments) {
    command.add_option("files", arguments.files, "What \"batch --shard -o\" wrote, or one whole batch")
        ->type_name("FILE")
        ->required();
    addResultOptions(command, arguments);
}

void declare(CLI::App& command, FindingsArguments& arguments) {
    addText(command, "recording", arguments.recording, "REC", "A recording")->required();
}

void declare(CLI::App& command, HostArguments& arguments) {
    declare(command, static_cast<RunArguments&>(arguments));
    addWhole(command, "--port", arguments.port, "The UDP port; 0 picks one and says which")->required();
    addText(command, "--bind", arguments.bind, "ADDRESS",
            "By default 127.0.0.1, this machine only; 0.0.0.0 lets others in. Traffic is not encrypted");
    addText(command, "--code", arguments.code, "CODE", "A join code that spectators must give");
    command.add_option("--speed", arguments.speed, "Times real time")->type_name("X")->check(between(0.01, 10'000));
    addWhole(command, "--wait", arguments.wait, "Starts once this many spectators have joined")
        ->check(CLI::Range(std::size_t{0}, mostSpectators));
    arguments.seats = mostSpectators;
    addWhole(command, "--max-spectators", arguments.seats, "By default, and at most, 64")
        ->check(CLI::Range(std::size_t{1}, mostSpectators));
}

void declare(CLI::App& command, SpectateArguments& arguments) {
    addText(command, "address", arguments.address, "HOST:PORT", "Where the host is")->required();
    addText(command, "--code", arguments.code, "CODE", "The host's join code");
    command
        .add_option_function<double>(
            "--seconds", [&](double seconds) { arguments.seconds = seconds; },
            "How long to watch; by default until the host closes")
        ->type_name("N")
        ->check(between(0, 1e7));
    addWhole(command, "--agent", arguments.agent, "Also receives this agent's decisions");
    addText(command, "--record", arguments.record, "FILE",
            "Writes what it sees to this .botrec; each further run of the host to FILE-2, FILE-3");
}

void declare(CLI::App& command, BranchArguments& arguments) {
    addText(command, "recording", arguments.recording, "REC", "A recording")->required();
    addWhole(command, "--tick", arguments.tick, "The last tick that stays as it was")->required();
    addLastTick(command, arguments.ticks, "The last tick; by default the original's");
    addTrees(command, arguments);
    addSettings(command, arguments.settings);
    addTexts(command, "--stat", arguments.stats, "AGENT:STAT=VALUE", "Sets an agent's health or another stat");
    addTexts(command, "--move", arguments.moves, "AGENT:X,Y", "Moves an agent");
    addTexts(command, "--place", arguments.placings, "KIND:X,Y",
             "Places an enemy or an item, such as runner or medkit");
    addThreads(command, arguments.threads);
    addText(command, "--record", arguments.record, "FILE", "The .botrec of the branch, from tick 0")->required();
}

void declare(CLI::App& command, FindArguments& arguments) {
    addText(command, "recording", arguments.recording, "REC", "A recording")->required();
    addText(command, "expression", arguments.expression, "EXPRESSION",
            "A condition on the blackboard. It may ask started(NODE), running(NODE), succeeded(NODE), failed(NODE), "
            "halted(NODE), event(KIND) and target_of(KIND)")
        ->required();
    addWhole(command, "--agent", arguments.agent, "The agent; by default each");
}

void declare(CLI::App& command, DiffArguments& arguments) {
    addText(command, "first", arguments.first, "REC", "A recording")->required();
    addText(command, "second", arguments.second, "REC", "The one to compare it with")->required();
}

void declare(CLI::App& command, WhyArguments& arguments) {
    addText(command, "recording", arguments.recording, "REC", "A recording")->required();
    addWhole(command, "--agent", arguments.agent, "The agent, counted from 0")->required();
    addWhole(command, "--tick", arguments.tick, "The tick")->required();
    addText(command, "--not", arguments.notNode, "NODE",
            "Also why this node is not running: its name, or the end of its path");
}

void declare(CLI::App& command, TreeTraceArguments& arguments) {
    addText(command, "file", arguments.file, "FILE", "Any tree file")->required();
    addText(command, "--mocks", arguments.mocks, "FILE", "JSON with what leaves return and keys hold in each tick");
    addWhole(command, "--ticks", arguments.ticks, "How many ticks; by default 1")->check(CLI::Range(0, longestDryRun));
    command.add_flag("--why", arguments.why, "Explains the last tick");
    addText(command, "--not", arguments.notNode, "NODE", "Also why this node is not running in the last tick");
}

void declare(CLI::App& command, ExportArguments& arguments) {
    const auto readSize = [&](const std::string& text) {
        const std::string lowered = lowerCase(text);
        const auto sides = split(lowered, 'x');
        const auto side = [&](std::size_t index) {
            return sides.size() == 2 ? parseInteger(sides[index]).value_or(0) : 0;
        };
        if (std::min(side(0), side(1)) <= 0 || std::max(side(0), side(1)) > std::numeric_limits<int>::max()) {
            throw CLI::ValidationError("--size", "\"" + text + "\" is not a size such as 1600x900");
        }
        arguments.size = {static_cast<int>(side(0)), static_cast<int>(side(1))};
    };
    addText(command, "recording", arguments.recording, "REC", "A recording")->required();
    addText(command, "what", arguments.what, "WHAT", "What to export")
        ->required()
        ->transform(CLI::IsMember({"chart", "world", "tree", "data"}, CLI::ignore_case));
    addWhole(command, "--tick", arguments.tick,
             "The frame to draw, by default the last; a chart's cursor; the only row of data");
    addWhole(command, "--agent", arguments.agent, "The agent, by default 0");
    addWhole(command, "--from", arguments.from, "The first tick of a chart, a table, a heat map or numbered frames");
    addWhole(command, "--to", arguments.to, "The last tick of these");
    addWhole(command, "--every", arguments.every, "Of numbered frames, the ticks from one to the next; by default 1")
        ->check(CLI::Range(1, lastPossibleTick.value));
    command.add_option("--agents", arguments.agents, "Charts or tabulates several agents")
        ->type_name("N,M")
        ->delimiter(',')
        ->allow_extra_args(false);
    addText(command, "--compare", arguments.compare, "REC", "Another run, as dashed lines or as ghosts");
    command.add_flag("--top-down", arguments.topDown, "Lays a tree out from the top down, with its scripts and ports");
    command.add_flag("--heat", arguments.heat, "Shows how often each node of a tree ran");
    command.add_option("--series", arguments.series, "Blackboard keys, score or frame_time")
        ->type_name("A,B")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.add_option_function<std::string>("--size", readSize, "In pixels")->type_name("WxH");
    addText(command, "-o,--output", arguments.output, "FILE", "A .png, .svg, .pdf or .csv; of data also a .jsonl")
        ->required();
}

using Action = std::function<Result<void>()>;

template <class Arguments>
void addCommand(CLI::App& app, Console& console, Action& chosen, const std::string& name, const std::string& summary,
                const std::string& example) {
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command = *app.add_subcommand(name, summary);
    declare(command, *arguments);
    command.add_flag("--json", console.json, "Prints the result as one JSON document");
    const std::string group = app.get_parent() != nullptr ? app.get_name() + " " : "";
    command.footer("Example:\n  botscope " + group + name + " " + example);
    command.callback(
        [arguments, &console, &chosen] { chosen = [arguments, &console] { return execute(*arguments, console); }; });
}

void addCommands(CLI::App& app, Console& console, Action& chosen) {
    addCommand<GenerateArguments>(app, console, chosen, "generate", "Makes a random playable map",
                                  "--game survival --seed 7 -o world.botmap");
    addCommand<ImportArguments>(app, console, chosen, "import",
                                "Converts another program's map or log, or exports to Tiled",
                                "level.tmx --solid Walls -o level.botmap");
    addCommand<CheckArguments>(app, console, chosen, "check", "Lists the problems of a map, a tree or a recording",
                               "world.botmap");
    addCommand<RulesArguments>(app, console, chosen, "rules", "Lists a game's rules", "--game survival");
    addCommand<RunArguments>(app, console, chosen, "run", "Simulates at full speed",
                             "world.botmap --game survival --seed 3 --record run.botrec");
    addCommand<PathsArguments>(app, console, chosen, "paths", "Finds paths on a map",
                               "world.botmap --from 10,10 --to 250,180 --radius 0.5");
    addCommand<WhyArguments>(app, console, chosen, "why", "Explains an agent's action in a recording",
                             "run.botrec --agent 0 --tick 600 --not Shoot");
    addCommand<FindArguments>(app, console, chosen, "find", "Lists the ticks at which a condition holds",
                              "run.botrec 'health < 3 && ammo == 0'");
    addCommand<BranchArguments>(app, console, chosen, "branch", "Goes on from a tick of a recording, with changes",
                                "run.botrec --tick 600 --tree coward.xml --record other.botrec");
    addCommand<DiffArguments>(app, console, chosen, "diff", "Finds the first difference between two recordings",
                              "run.botrec other.botrec");
    addCommand<ExportArguments>(app, console, chosen, "export", "Draws or tabulates a recording",
                                "run.botrec chart --series health,energy -o health.svg");
    addCommand<FindingsArguments>(app, console, chosen, "findings", "Lists what deserves a look in a recording",
                                  "run.botrec");
    addCommand<BatchArguments>(
        app, console, chosen, "batch", "Makes many runs, and gives their statistics",
        "generated --game survival --seeds 1..20 --tree veteran --versus classic -o results.json");
    addCommand<MergeArguments>(app, console, chosen, "merge", "Joins the shards of a batch",
                               "shard-1.json shard-2.json -o results.json");
    addCommand<HostArguments>(app, console, chosen, "host", "Runs in real time and serves spectators",
                              "arena.botmap --game domination --port 47800");
    addCommand<SpectateArguments>(app, console, chosen, "spectate", "Watches a host",
                                  "127.0.0.1:47800 --seconds 60 --record seen.botrec");
    CLI::App& tree = *app.add_subcommand("tree", "Works with behavior tree files")->require_subcommand(1);
    tree.footer("Example:\n  botscope tree trace door.xml --mocks door.json --ticks 10");
    addCommand<TreeTraceArguments>(tree, console, chosen, "trace", "Dry-runs any tree with mocked leaves",
                                   "door.xml --mocks door.json --ticks 10 --not OpenDoor");
    addCommand<TreeFormatArguments>(tree, console, chosen, "format",
                                    "Reads a tree file and writes it as the editor would", "door.xml -o copy.xml");
    addCommand<TreeModelArguments>(tree, console, chosen, "model",
                                   "Writes a game's leaves as a TreeNodesModel, for Groot2",
                                   "--game survival -o leaves.xml");
    addCommand<ReferenceArguments>(app, console, chosen, "reference",
                                   "Lists all nodes, leaves, senses and rules, in Markdown", "-o reference.md");
}

int usageError(const std::string& cause, const CLI::App& app) {
    const auto given = app.get_subcommands();
    std::cerr << "botscope: error: " << cause << "\nRun \"botscope "
              << (given.empty() ? "" : given.front()->get_name() + " ") << "--help\" for the usage.\n";
    return exitUsage;
}

/// A bare word that names no file is more likely a mistyped subcommand than a map.
std::optional<std::string> mistypedCommand(const std::string& word, const CLI::App& app) {
    std::error_code ignored;
    if (word.empty() || word.find_first_of("./\\") != std::string::npos ||
        std::filesystem::exists(pathFromUtf8(word), ignored)) {
        return std::nullopt;
    }
    std::vector<std::string> names;
    for (const CLI::App* command : app.get_subcommands({})) {
        names.push_back(command->get_name());
    }
    return withSuggestion(Message::tr("there is no command or file \"%1\"").arg(word), word, names).text();
}

} // namespace

int runCommandLine(int argc, char** argv, const WindowOpener& openWindow) {
    Console console;
    std::string file;
    std::vector<std::string> plugins;
    Action chosen = [&] {
        const auto leaves = loadPlugins(plugins);
        return leaves ? openWindow(pathFromUtf8(file), *leaves) : fail(leaves);
    };
    CLI::App app("A map editor and time-travel debugger for 2D game AI. Without a subcommand, it opens the window.",
                 "botscope");
    app.set_version_flag("--version", "botscope " BOTSCOPE_VERSION);
    addText(app, "file", file, "FILE", "A map, a tree, a recording, a log or a batch's results to open in the window");
    addPlugins(app, plugins);
    app.require_subcommand(0, 1);
    addCommands(app, console, chosen);
    app.footer("Example:\n  botscope generate --game survival --seed 7 -o world.botmap\n  botscope world.botmap");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& problem) {
        return problem.get_exit_code() == 0 ? app.exit(problem)
                                            : usageError(mistypedCommand(file, app).value_or(problem.what()), app);
    }
    if (!file.empty() && !app.get_subcommands().empty()) {
        return usageError("the subcommand must come first, before \"" + file + "\"", app);
    }
    if (!plugins.empty() && !app.get_subcommands().empty()) {
        return usageError("the subcommand must come first, before \"--plugin\"", app);
    }
    if (const auto cause = mistypedCommand(file, app)) {
        return usageError(*cause, app);
    }

    Result<void> done;
    try {
        done = chosen();
    } catch (const std::bad_alloc&) {
        done = fail(Message::tr("there is not enough memory"));
    }
    if (done && !std::cout.flush()) {
        done = fail(Message::tr("the result could not be written to standard output"));
    }
    console.errors(done ? Diagnostics() : done.error());
    return done ? 0 : exitFailure;
}

} // namespace botscope::cli
