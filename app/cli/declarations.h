// The options of each subcommand, with their help.
#pragma once

#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "core/avert/outcome.h"
#include "core/experiment/plan.h"
#include "core/explain/dry_run.h"
#include "core/groot/protocol.h"
#include "core/live/listener.h"
#include "core/net/host.h"
#include "core/sim/simulation.h"
#include "core/tree_xml/tree_declarations.h"

namespace botscope::cli {

inline void addSettings(CLI::App& command, std::vector<std::string>& settings) {
    addTexts(command, "--set", settings, "RULE=VALUE",
             "Changes a rule, or as tree.NAME a parameter of the tree; may be repeated");
}

inline void addPlugins(CLI::App& command, std::vector<std::string>& plugins) {
    addTexts(command, "--plugin", plugins, "FILE", "Loads a plugin's leaves, and so runs its code; may be repeated");
}

inline void addTrees(CLI::App& command, auto& arguments) {
    CLI::Option* tree =
        addText(command, "--tree", arguments.tree, "TREE", "The survivor's tree, or red's: a file or a shipped name");
    addText(command, "--red", arguments.red, "TREE", "Red's tree")->excludes(tree);
    addText(command, "--blue", arguments.blue, "TREE", "Blue's tree");
    addPlugins(command, arguments.plugins);
}

inline void addLastTick(CLI::App& command, std::optional<std::int32_t>& ticks, const std::string& help) {
    addWhole(command, "--ticks", ticks, help)->check(CLI::Range(0, lastPossibleTick.value));
}

inline void addThreads(CLI::App& command, std::optional<int>& threads) {
    addWhole(command, "--threads", threads, "Workers; 0 does all on one thread. The result is the same")
        ->check(CLI::Range(0, mostWorkers));
}

inline void addJobs(CLI::App& command, std::optional<int>& jobs) {
    addWhole(command, "--jobs", jobs, "Runs at once; by default one for each core. The result is the same")
        ->check(CLI::Range(1, mostWorkers));
}

/// An option that may be repeated, and takes NAME=VALUE. An error of `take` is one of usage.
inline void addPairs(CLI::App& command, const std::string& name, const std::string& type, const std::string& help,
                     const std::function<Result<void>(std::string_view, std::string_view)>& take) {
    const auto read = [name, type, take](const std::vector<std::string>& pairs) {
        for (const std::string_view pair : pairs) {
            const std::size_t sign = pair.rfind('=');
            if (sign == std::string_view::npos) {
                throw CLI::ValidationError(name, "\"" + std::string(pair) + "\" is not " + type);
            }
            if (const auto taken = take(pair.substr(0, sign), pair.substr(sign + 1)); !taken) {
                throw CLI::ValidationError(name, taken.error().front().cause.text());
            }
        }
    };
    command.add_option_function<std::vector<std::string>>(name, read, help)->type_name(type)->allow_extra_args(false);
}

inline void addDeclarations(CLI::App& command, Declarations& declarations) {
    addPairs(command, "--enum", "NAME=NUMBER", "Declares an enum of the tree's scripts; may be repeated",
             [&declarations](auto name, auto number) { return declareEnum(name, number, declarations); });
    addPairs(command, "--like", "TYPE=NODE",
             "Says which built-in node an unknown control or decorator acts like; may be repeated",
             [&declarations](auto type, auto like) { return declareLikeness(type, like, declarations); });
}

inline void addTreeChoices(CLI::App& command, TreeChoices& choices) {
    addText(command, "--tree", choices.main, "ID",
            "The main tree; by default the one that the file names, or that no other calls");
    addDeclarations(command, choices.declarations);
}

inline void declare(CLI::App& command, GenerateArguments& arguments) {
    addGame(command, arguments.game)->required();
    addWhole(command, "--seed", arguments.seed, "The same seed gives the same map")->required();
    addNumber(command, "--size", arguments.size, "METRES", "Its width; by default the game's usual");
    addSettings(command, arguments.settings);
    addText(command, "-o,--output", arguments.output, "MAP", "The map to write")->required();
}

inline void addImportOptions(CLI::App& command, ImportOptions& options) {
    addNumber(command, "--cell-size", options.cellSize, "METRES",
              "The side of a grid's cell, a tile or a pixel; by default 2, or a ROS map's own")
        ->check(CLI::PositiveNumber);
    const auto addLayers = [&](const std::string& name, std::vector<std::string>& layers, const std::string& help) {
        command.add_option(name, layers, help)->type_name("LAYER")->allow_extra_args(false);
    };
    addLayers("--solid", options.solidLayers,
              "A layer or group of Tiled or LDtk that is solid; may be repeated, and replaces the guess");
    addLayers("--marked", options.markedLayers, "One whose tiles or objects are solid if they say so");
    addLayers("--walkable", options.walkableLayers, "One that is where agents can walk; all else is solid");
    addLayers("--no-markers-from", options.layersWithoutMarkers,
              "One whose objects do not become spawns, items or enemies");
    command.add_flag_callback(
        "--no-markers", [&options] { options.markers = false; },
        "Makes no spawns, items or enemies of any layer's objects");
    const auto readVoid = [&options](const std::string& word) { options.isVoidSolid = word == "solid"; };
    command
        .add_option_function<std::string>("--void", readVoid,
                                          "What the cells are in which no layer has a tile; replaces the guess")
        ->check(CLI::IsMember({"solid", "free"}));
    command.add_flag("--invert", options.isLightSolid,
                     "Takes an image's light pixels for walls, and not its dark ones");
    addText(command, "--level", options.level, "NAME", "The level of an LDtk project; by default the first");
}

inline CLI::Option* addPoint(CLI::App& command, const std::string& name, std::optional<Vec2>& point,
                             const std::string& help) {
    const auto read = [&point, name](const std::string& text) {
        const auto parts = split(text, ',');
        if (parts.size() != 2 || !parseNumber(parts[0]) || !parseNumber(parts[1])) {
            throw CLI::ValidationError(name, "\"" + text + "\" is not a point such as 10.5,20");
        }
        point = {*parseNumber(parts[0]), *parseNumber(parts[1])};
    };
    return command.add_option_function<std::string>(name, read, help)->type_name("X,Y");
}

inline void declare(CLI::App& command, PathsArguments& arguments) {
    addText(command, "map", arguments.map, "MAP", "A map, or any file that can be imported as one")->required();
    CLI::App& queries = *command.add_option_group("Queries")->require_option(1, 2);
    CLI::Option* from = addPoint(queries, "--from", arguments.from, "The start, in metres");
    CLI::Option* to = addPoint(queries, "--to", arguments.to, "The goal, in metres")->needs(from);
    from->needs(to);
    addText(queries, "--scen", arguments.scenario, "FILE", "A Moving AI scenario; its ends are the centres of cells")
        ->excludes(from, to);
    addNumber(command, "--radius", arguments.radius, "METRES", "The agent's radius; by default 0");
    addImportOptions(command, arguments.import);
    addNumber(command, "--smallest-cell", arguments.smallestCell, "METRES",
              "The quadtree's; by default 0.5, or what suits a grid");
    addChoice(command, "--graph", arguments.graph, graphNames, "The search graph; by default fast");
    addChoice(command, "--search", arguments.method.kind, searchNames, "The method; by default landmarks");
    addNumber(command, "--weight", arguments.method.weight, "W", "Of the estimate; by default 1.01")
        ->check(between(1, heaviestWeight));
    addText(command, "--trace", arguments.trace, "FILE", "Writes the search as a Posthoc trace, *.trace.json")
        ->needs(from);
}

inline void declare(CLI::App& command, ImportArguments& arguments) {
    addText(
        command, "file", arguments.file, "FILE",
        "A map of Tiled, LDtk, ROS or Moving AI, a PNG or PGM image, a .gppl or a .botmap; or a log, .jsonl, .btlog "
        "or .db3, or - for JSON Lines on standard input")
        ->required();
    addImportOptions(command, arguments.import);
    addWhole(command, "--session", arguments.session, "The session of a .db3; by default the newest");
    addDeclarations(command, arguments.declarations);
    addText(command, "-o,--output", arguments.output, "FILE",
            "The .botmap to write, or a .tmj for Tiled; of a log, the .botrec")
        ->required();
}

inline void declare(CLI::App& command, CheckArguments& arguments) {
    addText(command, "file", arguments.file, "FILE", "A map, a tree, a project of Groot2, a log or a recording")
        ->required();
    addGame(command, arguments.game)->description("The game to check for; by default the one that the file fits");
    addTreeChoices(command, arguments.tree);
    addPlugins(command, arguments.plugins);
}

inline void declare(CLI::App& command, TreeFormatArguments& arguments) {
    addText(command, "file", arguments.file, "FILE", "Any tree file")->required();
    addText(command, "-o,--output", arguments.output, "FILE", "The file to write; it may be the same")->required();
}

inline void declare(CLI::App& command, TreeModelArguments& arguments) {
    addPlugins(command, arguments.plugins);
    addGame(command, arguments.game)->required();
    addText(command, "-o,--output", arguments.output, "FILE", "The .xml to write")->required();
}

inline void declare(CLI::App& command, ReferenceArguments& arguments) {
    addText(command, "-o,--output", arguments.output, "FILE", "The .md to write; by default it is printed");
}

inline void declare(CLI::App& command, RulesArguments& arguments) {
    addGame(command, arguments.game)->required();
}

inline void addRunOptions(CLI::App& command, RunArguments& arguments) {
    addGame(command, arguments.game)->required();
    addLastTick(command, arguments.ticks, "The last tick; by default the end of the game or match");
    addTrees(command, arguments);
    addWhole(command, "--bots", arguments.bots, "Bots in each team");
    addWhole(command, "--red-bots", arguments.redBots, "Bots in the red team");
    addWhole(command, "--blue-bots", arguments.blueBots, "Bots in the blue team");
    addSettings(command, arguments.settings);
    addThreads(command, arguments.threads);
}

inline void declare(CLI::App& command, RunArguments& arguments) {
    addText(command, "map", arguments.map, "MAP", "A map, or any file that can be imported as one")->required();
    addRunOptions(command, arguments);
    addWhole(command, "--seed", arguments.seed, "Decides all that is random; by default 1");
    addText(command, "--record", arguments.record, "FILE", "Writes every frame to this .botrec");
}

inline void addResultOptions(CLI::App& command, ResultArguments& arguments) {
    addText(command, "-o,--output", arguments.output, "FILE", "The results as JSON, or as CSV if it ends in .csv");
    addText(command, "--csv", arguments.table, "FILE", "Also writes the runs as CSV");
    addText(command, "--plot", arguments.plot, "FILE", "Draws the distributions, as .png, .svg or .pdf");
    addText(command, "--heat", arguments.heat, "FILE",
            "Draws heat maps of visits and deaths; by side with --self-play");
    addText(command, "--report", arguments.report, "FILE", "Writes a report, as one .html file");
    addTexts(command, "--require", arguments.requirements, "FIGURE>=VALUE",
             "Exits with 1 unless this holds of the first tree: win_rate, score, lifetime, ratio, difference_low and "
             "others");
}

inline void addOwnGame(CLI::App& command, BatchArguments& arguments) {
    CLI::Option* exec = addText(
        command, "--exec", arguments.exec, "COMMAND",
        "Runs your own game, without a shell. {seed} and {log} are filled in; without {log}, its output is the log");
    exec->needs(
        addText(command, "--score", arguments.score, "TOTAL", "With --exec: the total whose last value is the score")
            ->needs(exec));
    addNumber(command, "--timeout", arguments.timeout, "SECONDS", "With --exec: when a run is given up; by default 600")
        ->check(between(0.1, 1e7))
        ->needs(exec);
    for (const char* ofOurGames :
         {"map", "--game", "--ticks", "--tree", "--red", "--blue", "--plugin", "--bots", "--red-bots", "--blue-bots",
          "--set", "--size", "--sweep", "--swap-sides", "--self-play", "--heat"}) {
        exec->excludes(ofOurGames);
    }
    command.parse_complete_callback([&command, exec] {
        for (const char* needed : {"map", "--game"}) {
            if (exec->count() == 0 && command.count(needed) == 0) {
                throw CLI::RequiredError(needed);
            }
        }
    });
}

inline void declare(CLI::App& command, BatchArguments& arguments) {
    addText(command, "map", arguments.map, "MAP", "A map, or \"generated\" for one made from each seed");
    addRunOptions(command, arguments);
    command.get_option("--game")->required(false);
    command.get_option("--threads")->description("Has no effect: each run takes one thread; see --jobs");
    addText(command, "--seeds", arguments.seeds, "A..B", "Both ends are included")->required();
    addNumber(command, "--size", arguments.size, "METRES", "The width of generated maps");
    CLI::Option* versus =
        addText(command, "--versus", arguments.versus, "TREE",
                "Tree B: runs each seed again with this in place of --tree or --red. With --exec, command B");
    addText(command, "--sweep", arguments.sweep, "RULE=VALUES", "Runs each seed with each value: 1,2,4 or 0..10:2")
        ->excludes(versus);
    command.add_flag("--swap-sides", arguments.swapSides,
                     "Plays each match twice, the teams changing sides; --versus implies it");
    command.add_flag("--self-play", arguments.selfPlay, "Is the map fair? Blue gets red's tree and size")
        ->excludes("--versus", "--sweep", "--blue", "--blue-bots");
    addJobs(command, arguments.jobs);
    addText(command, "--shard", arguments.shard, "I/N",
            "Only every Nth seed, from the Ith; \"merge\" joins the results");
    command.add_flag("--until-sure", arguments.untilSure, "Stops a comparison as soon as it is sure which is better")
        ->excludes("--shard", "--self-play");
    addResultOptions(command, arguments);
    addOwnGame(command, arguments);
}

inline void declare(CLI::App& command, TuneArguments& arguments) {
    addText(command, "map", arguments.map, "MAP", "A map, or \"generated\" for one made from each seed")->required();
    addRunOptions(command, arguments);
    command.get_option("--threads")->description("Has no effect: each run takes one thread; see --jobs");
    command.add_option("--vary", arguments.ranges, "A parameter of --tree or --red, and its range; may be repeated")
        ->type_name("NAME=LOW..HIGH")
        ->required();
    addText(command, "--seeds", arguments.seeds, "A..B", "The seeds of the search; both ends are included")->required();
    addWhole(command, "--runs", arguments.runs, "The runs that the search may take; by default 1000");
    addWhole(command, "--test-seeds", arguments.testSeeds,
             "The gain is measured on so many seeds after B; by default as many as the search has, from 20 to 200");
    addNumber(command, "--size", arguments.size, "METRES", "The width of generated maps");
    addJobs(command, arguments.jobs);
    addText(command, "-o,--output", arguments.output, "TREE", "The tree with the best values as its defaults")
        ->required();
    addText(command, "--plot", arguments.plot, "FILE", "Draws the search's progress, as .png, .svg or .pdf");
}

inline void addSearchOptions(CLI::App& command, SearchArguments& arguments) {
    addNumber(command, "--effort", arguments.effort, "X", "Searches so many times as long; by default 1")
        ->check(between(0.01, 1000));
    addJobs(command, arguments.jobs);
    const auto takeWorkers = [&arguments](int workers) { arguments.jobs = workers + 1; };
    command.add_option_function<int>("--threads", takeWorkers, "Workers, as in run: one fewer than --jobs")
        ->transform(decimal<int>())
        ->type_name("N")
        ->check(CLI::Range(0, mostWorkers))
        ->excludes("--jobs");
    addPlugins(command, arguments.plugins);
}

inline void declare(CLI::App& command, AvertArguments& arguments) {
    addText(command, "recording", arguments.recording, "REC", "A recording of Survival or Domination")->required();
    addText(command, "--agent", arguments.agent, "AGENT", "The agent's number, counted from 0, or its name")
        ->required();
    addText(command, "--outcome", arguments.outcome, "EXPRESSION",
            "What is to be prevented, as a condition of find; by default the agent's death");
    addWhole(command, "--tick", arguments.tick,
             "Takes the outcome at this tick, or the next after it; by default the first");
    addNumber(command, "--for", arguments.seconds, "SECONDS",
              "How long after its tick it must stay away; by default 30 if the run ends with it, else 10")
        ->check(between(0, mostSecondsAway));
    command.add_flag("--team", arguments.isOfTeam,
                     "It is the team's outcome, as lost(POINT) always is: also tries the nearest allies' decisions");
    addSearchOptions(command, arguments);
    addText(command, "--record", arguments.record, "FILE", "Writes the best change as a branch, to this .botrec");
}

inline void declare(CLI::App& command, BlameArguments& arguments) {
    addText(command, "results", arguments.results, "FILE", "What \"batch -o\" wrote")->required();
    addWhole(command, "--runs", arguments.runs, "How many of the worst runs to search; by default 10")
        ->check(CLI::Range(std::size_t{1}, std::size_t{mostTrials}));
    addText(command, "--variant", arguments.variant, "NAME", "The tree or the swept value; by default the first");
    addText(command, "--outcome", arguments.outcome, "EXPRESSION",
            "What is to be prevented; by default the costliest loss of a point, or else the first death");
    addSearchOptions(command, arguments);
    addText(command, "--plot", arguments.plot, "FILE", "Draws the blame on the tree, as .png, .svg or .pdf");
}

inline void declare(CLI::App& command, MergeArguments& arguments) {
    command.add_option("files", arguments.files, "What \"batch --shard -o\" wrote, or one whole batch")
        ->type_name("FILE")
        ->required();
    addResultOptions(command, arguments);
}

inline void declare(CLI::App& command, FindingsArguments& arguments) {
    addText(command, "recording", arguments.recording, "REC", "A recording")->required();
}

inline void declare(CLI::App& command, HostArguments& arguments) {
    declare(command, static_cast<RunArguments&>(arguments));
    addWhole(command, "--port", arguments.port, "The UDP port; 0 picks one and says which")->required();
    addText(command, "--bind", arguments.bind, "ADDRESS",
            "By default 127.0.0.1, this machine only; 0.0.0.0 lets others in. Traffic is not encrypted");
    addText(command, "--code", arguments.code, "CODE", "A join code that spectators must give");
    addNumber(command, "--speed", arguments.speed, "X", "Times real time")->check(between(0.01, 10'000));
    addWhole(command, "--wait", arguments.wait, "Starts once this many spectators have joined")
        ->check(CLI::Range(std::size_t{0}, mostSpectators));
    arguments.seats = mostSpectators;
    addWhole(command, "--max-spectators", arguments.seats, "By default, and at most, 64")
        ->check(CLI::Range(std::size_t{1}, mostSpectators));
}

inline void declare(CLI::App& command, SpectateArguments& arguments) {
    addText(command, "address", arguments.address, "HOST:PORT", "Where the host is")->required();
    addText(command, "--code", arguments.code, "CODE", "The host's join code");
    addNumber(command, "--seconds", arguments.seconds, "N", "How long to watch; by default until the host closes")
        ->check(between(0, 1e7));
    addWhole(command, "--agent", arguments.agent, "Also receives this agent's decisions");
    addText(command, "--record", arguments.record, "FILE",
            "Writes what it sees to this .botrec; each further run of the host to FILE-2, FILE-3");
}

inline void declare(CLI::App& command, ListenArguments& arguments) {
    arguments.port = defaultGamePort;
    addWhole(command, "--port", arguments.port, "The TCP port; by default 7788. 0 picks one and says which");
    addText(command, "--bind", arguments.bind, "ADDRESS",
            "By default 127.0.0.1, this machine only; 0.0.0.0 lets others in. Traffic is not encrypted");
    addText(command, "--record", arguments.record, "FILE",
            "The .botrec of the first run; each further run goes to FILE-2, FILE-3")
        ->required();
    command.add_flag("--once", arguments.once, "Ends when the game leaves; otherwise Ctrl+C ends it");
}

inline void declare(CLI::App& command, AttachArguments& arguments) {
    const auto checkAddress = [](const std::string& text) {
        const auto address = groot::Address::parse(text);
        return address ? "" : address.error().front().cause.text();
    };
    addText(command, "address", arguments.address, "HOST:PORT", "The program's Groot2 port, which is usually 1667")
        ->required()
        ->check(CLI::Validator(checkAddress, ""));
    addText(command, "--record", arguments.record, "FILE",
            "The .botrec of the first run; each restart goes to FILE-2, FILE-3")
        ->required();
    addNumber(command, "--seconds", arguments.seconds, "N",
              "How long to record; by default until Ctrl+C, or until the program has been gone for 5 s")
        ->check(between(0, 1e7));
    command.add_flag("--wait", arguments.waits,
                     "Waits for the program to start, or to come back, however long it takes");
    addPairs(command, "--force", "NODE=RESULT", "Makes a node give success or failure without running; may be repeated",
             [&arguments](std::string_view node, std::string_view result) -> Result<void> {
                 const bool succeeds = equalsIgnoringCase(result, "success");
                 if (!succeeds && !equalsIgnoringCase(result, "failure")) {
                     return fail(Message::verbatim("\"" + std::string(result) + "\" is not success or failure"));
                 }
                 arguments.forced.emplace_back(node, succeeds);
                 return {};
             });
    addDeclarations(command, arguments.declarations);
}

inline void declare(CLI::App& command, BranchArguments& arguments) {
    addText(command, "recording", arguments.recording, "REC", "A recording")->required();
    addWhole(command, "--tick", arguments.tick, "The last tick that stays as it was")->required();
    addLastTick(command, arguments.ticks, "The last tick; by default the original's");
    addTrees(command, arguments);
    addSettings(command, arguments.settings);
    addTexts(command, "--stat", arguments.stats, "AGENT:STAT=VALUE", "Sets an agent's health or another stat");
    addTexts(command, "--move", arguments.moves, "AGENT:X,Y", "Moves an agent");
    addTexts(command, "--place", arguments.placings, "KIND:X,Y",
             "Places an enemy or an item, such as runner or medkit");
    addTexts(command, "--hold", arguments.held, "AGENT:NODE=SECONDS", "Holds a branch back, or withholds a transition");
    addTexts(command, "--force", arguments.forced, "AGENT:NODE=SECONDS",
             "Makes the tree go straight to a branch or a state, or takes a condition as true");
    addTexts(command, "--runner-up", arguments.runnersUp, "AGENT:NODE=SECONDS", "Makes a choice take its second best");
    addThreads(command, arguments.threads);
    addText(command, "--record", arguments.record, "FILE", "The .botrec of the branch, from tick 0")->required();
}

inline void declare(CLI::App& command, FindArguments& arguments) {
    addText(command, "recording", arguments.recording, "REC", "A recording")->required();
    addText(command, "expression", arguments.expression, "EXPRESSION",
            "A condition on the blackboard. It may ask started(NODE), running(NODE), succeeded(NODE), failed(NODE), "
            "halted(NODE), event(KIND), actor_of(KIND), target_of(KIND) and lost(POINT)")
        ->required();
    addText(command, "--agent", arguments.agent, "AGENT", "The agent's number, id or name; by default each");
}

inline void declare(CLI::App& command, DiffArguments& arguments) {
    addText(command, "first", arguments.first, "REC", "A recording")->required();
    addText(command, "second", arguments.second, "REC", "The one to compare it with")->required();
}

inline void declare(CLI::App& command, WhyArguments& arguments) {
    addText(command, "recording", arguments.recording, "REC", "A recording")->required();
    addText(command, "--agent", arguments.agent, "AGENT", "The agent's number, counted from 0, or its id or name")
        ->required();
    addWhole(command, "--tick", arguments.tick, "The tick")->required();
    addText(command, "--not", arguments.notNode, "NODE",
            "Also why this node is not running: its name, or the end of its path. Of a log, also a state or an option");
    addText(command, "--about", arguments.about, "ENTITY",
            "Also why it does or does not see this agent or thing: its number or its name");
}

inline void declare(CLI::App& command, TreeTraceArguments& arguments) {
    addText(command, "file", arguments.file, "FILE", "Any tree file, or a project of Groot2")->required();
    addTreeChoices(command, arguments.tree);
    addText(command, "--mocks", arguments.mocks, "FILE", "JSON with what leaves return and keys hold in each tick");
    addWhole(command, "--ticks", arguments.ticks, "How many ticks; by default 1")->check(CLI::Range(0, longestDryRun));
    command.add_flag("--why", arguments.why, "Explains the last tick");
    addText(command, "--not", arguments.notNode, "NODE", "Also why this node is not running in the last tick");
}

inline void declare(CLI::App& command, ExportArguments& arguments) {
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
        ->transform(CLI::IsMember({"chart", "world", "tree", "data", "report"}, CLI::ignore_case));
    addWhole(command, "--tick", arguments.tick,
             "The frame to draw, by default the last; a chart's cursor; the only row of data");
    addText(command, "--agent", arguments.agent, "AGENT", "The agent's number, id or name; by default the first");
    addWhole(command, "--from", arguments.from,
             "The first tick of a chart, a table, a heat map, a report or an animation");
    addWhole(command, "--to", arguments.to, "The last tick of these");
    addWhole(
        command, "--every", arguments.every,
        "The ticks from one picture to the next; by default 1 for numbered frames, and 20 pictures a second for a film")
        ->check(CLI::Range(1, lastPossibleTick.value));
    addNumber(command, "--speed", arguments.speed, "X", "How many times as fast as life a film runs; by default 1")
        ->check(CLI::Range(0.01, 1000.0));
    addNumber(command, "--trail", arguments.trail, "SECONDS",
              "Draws where the agents went in that time, coloured by action")
        ->check(CLI::Range(0.0, 1e9));
    command.add_flag("--why", arguments.why, "Writes under the world why the agent acts as it does");
    command.add_option("--agents", arguments.agents, "Charts or tabulates several agents")
        ->type_name("A,B")
        ->delimiter(',')
        ->allow_extra_args(false);
    addText(command, "--compare", arguments.compare, "REC", "Another run, as dotted lines or as ghosts");
    command.add_flag("--top-down", arguments.topDown, "Lays a tree out from the top down, with its scripts and ports");
    command.add_flag("--heat", arguments.heat, "Shows how often each node of a tree ran");
    command.add_option("--series", arguments.series, "Blackboard keys, score or frame_time")
        ->type_name("A,B")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.add_option_function<std::string>("--size", readSize, "In pixels")->type_name("WxH");
    addText(
        command, "-o,--output", arguments.output, "FILE",
        "A .png, .svg, .pdf or .csv; of the world also a .gif, .mp4 or .webm; of data a .jsonl; of a report an .html")
        ->required();
}

} // namespace botscope::cli
