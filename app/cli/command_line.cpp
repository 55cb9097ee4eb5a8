#include "app/cli/command_line.h"

#include "app/cli/command_files.h"
#include "app/cli/declarations.h"
#include "app/cli/graphics.h"
#include "app/cli/standard_streams.h"
#include "core/base/printable.h"
#include "core/plugins/plugin_loader.h"

#include <CLI/CLI.hpp>
#include <boost/nowide/args.hpp>

#include <iostream>

namespace botscope::cli {
namespace {

constexpr int exitFailure = 1;
constexpr int exitUsage = 2;

/// Parsing only chooses what to do, so that no work starts before the whole command line is known to be right.
struct Dispatch {
    Console& console;
    const Graphics* graphics;
    std::function<Result<void>()> chosen;
};

template <class Arguments>
Result<void> runCommand(const Arguments& arguments, Console& console, const Graphics* graphics) {
    RETURN_IF_FAILED(guardFiles(filesOf(arguments), console));
    if constexpr (requires { execute(arguments, console, graphics); }) {
        return execute(arguments, console, graphics);
    } else {
        return execute(arguments, console);
    }
}

Result<void> runWindow(const std::string& file, const std::vector<std::string>& plugins, const Graphics* graphics) {
    if (graphics == nullptr) {
        return fail(Message::tr(
            "this botscope was built without Qt, so it has no window; \"botscope --help\" lists its commands"));
    }
    const auto leaves = loadPlugins(plugins);
    RETURN_IF_FAILED(leaves);
    return graphics->openWindow(pathFromUtf8(file), *leaves);
}

template <class Arguments>
void addCommand(CLI::App& app, Dispatch& dispatch, const std::string& name, const std::string& summary,
                const std::string& example) {
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command = *app.add_subcommand(name, summary);
    declare(command, *arguments);
    command.add_flag("--json", dispatch.console.json, "Prints the result as one JSON document");
    const std::string group = app.get_parent() != nullptr ? app.get_name() + " " : "";
    command.footer("Example:\n  botscope " + group + name + " " + example);
    command.callback([arguments, &dispatch] {
        dispatch.chosen = [arguments, &dispatch] {
            return runCommand(*arguments, dispatch.console, dispatch.graphics);
        };
    });
}

void addCommands(CLI::App& app, Dispatch& dispatch) {
    addCommand<GenerateArguments>(app, dispatch, "generate", "Makes a random playable map",
                                  "--game survival --seed 7 -o world.botmap");
    addCommand<ImportArguments>(app, dispatch, "import", "Converts another program's map or log, or exports to Tiled",
                                "level.tmx --solid Walls -o level.botmap");
    addCommand<CheckArguments>(app, dispatch, "check", "Lists the problems of a map, a tree or a recording",
                               "world.botmap");
    addCommand<RulesArguments>(app, dispatch, "rules", "Lists a game's rules", "--game survival");
    addCommand<RunArguments>(app, dispatch, "run", "Simulates at full speed",
                             "world.botmap --game survival --seed 3 --record run.botrec");
    addCommand<PathsArguments>(app, dispatch, "paths", "Finds paths on a map",
                               "world.botmap --from 10,10 --to 250,180 --radius 0.5");
    addCommand<WhyArguments>(app, dispatch, "why", "Explains an agent's action in a recording",
                             "run.botrec --agent 0 --tick 600 --not Shoot");
    addCommand<FindArguments>(app, dispatch, "find", "Lists the ticks at which a condition holds",
                              "run.botrec 'health < 3 && ammo == 0'");
    addCommand<BranchArguments>(app, dispatch, "branch", "Goes on from a tick of a recording, with changes",
                                "run.botrec --tick 600 --tree coward.xml --record other.botrec");
    addCommand<AvertArguments>(app, dispatch, "avert",
                               "Finds the decision that would have prevented a death or another outcome",
                               "run.botrec --agent 0 --record saved.botrec");
    addCommand<DiffArguments>(app, dispatch, "diff", "Finds the first difference between two recordings",
                              "run.botrec other.botrec");
    addCommand<ExportArguments>(app, dispatch, "export", "Draws or tabulates a recording",
                                "run.botrec chart --series health,energy -o health.svg");
    addCommand<FindingsArguments>(app, dispatch, "findings", "Lists what deserves a look in a recording", "run.botrec");
    addCommand<BatchArguments>(
        app, dispatch, "batch", "Makes many runs, and gives their statistics",
        "generated --game survival --seeds 1..20 --tree veteran --versus classic -o results.json");
    addCommand<MergeArguments>(app, dispatch, "merge", "Joins the shards of a batch",
                               "shard-1.json shard-2.json -o results.json");
    addCommand<BlameArguments>(app, dispatch, "blame", "Ranks the nodes that are to blame for a batch's worst runs",
                               "results.json --runs 2");
    addCommand<TuneArguments>(
        app, dispatch, "tune", "Searches the best values for a tree's parameters",
        "generated --game domination --tree tactician --vary hasty=0.3..0.9 --seeds 1..20 --runs 40 -o tuned.xml");
    addCommand<HostArguments>(app, dispatch, "host", "Runs in real time and serves spectators",
                              "arena.botmap --game domination --port 47800");
    addCommand<SpectateArguments>(app, dispatch, "spectate", "Watches a host",
                                  "127.0.0.1:47800 --seconds 60 --record seen.botrec");
    addCommand<ListenArguments>(app, dispatch, "listen", "Records your own game as it plays",
                                "--record run.botrec --once");
    addCommand<AttachArguments>(app, dispatch, "attach",
                                "Records a BehaviorTree.CPP or Nav2 program through its Groot2 port",
                                "127.0.0.1:1667 --record robot.botrec --seconds 60");
    CLI::App& tree = *app.add_subcommand("tree", "Works with behavior tree files")->require_subcommand(1);
    tree.footer("Example:\n  botscope tree trace door.xml --mocks door.json --ticks 10");
    addCommand<TreeTraceArguments>(tree, dispatch, "trace", "Dry-runs any tree with mocked leaves",
                                   "door.xml --mocks door.json --ticks 10 --not OpenDoor");
    addCommand<TreeFormatArguments>(tree, dispatch, "format", "Reads a tree file and writes it as the editor would",
                                    "door.xml -o copy.xml");
    addCommand<TreeModelArguments>(tree, dispatch, "model", "Writes a game's leaves as a TreeNodesModel, for Groot2",
                                   "--game survival -o leaves.xml");
    addCommand<ReferenceArguments>(app, dispatch, "reference", "Lists all nodes, leaves, senses and rules, in Markdown",
                                   "-o reference.md");
}

int usageError(const std::string& cause, const CLI::App& app) {
    const auto given = app.get_subcommands();
    std::cerr << "botscope: error: " << printable(cause) << "\nRun \"botscope "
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

/// An expression may start with a minus, and CLI11 would read "-health < 0" as the option -h. Behind "--" it is safe.
void shieldExpression(std::vector<std::string>& words) {
    if (words.empty() || words.front() != "find" || std::ranges::count(words, "--") > 0) {
        return;
    }
    for (auto word = words.begin() + 1; word != words.end(); ++word) {
        const bool isOption = *word == "-h" || (word->starts_with("--") && !word->contains(' '));
        if (word->starts_with('-') && !isOption && *(word - 1) != "--agent") {
            std::rotate(word, word + 1, words.end());
            words.insert(words.end() - 1, "--");
            return;
        }
    }
}

/// CLI11 takes any word that starts with -h for a request for help, which would end a script with the status 0.
std::optional<std::string> wordMistakenForHelp(const std::vector<std::string>& words) {
    const auto isHelp = [](const std::string& word) { return word == "-h" || word == "--help"; };
    const auto mistaken = std::ranges::find_if(words, [](const std::string& word) { return word.starts_with("-h"); });
    if (std::ranges::any_of(words, isHelp) || mistaken == words.end()) {
        return std::nullopt;
    }
    return *mistaken;
}

/// Freeing a JSON value takes memory, so a lack of it can also strike in a destructor, where nothing can catch it.
void reportLackOfMemoryAnywhere() {
    static const std::terminate_handler usual = std::set_terminate([] {
        try {
            if (const std::exception_ptr problem = std::current_exception()) {
                std::rethrow_exception(problem);
            }
        } catch (const std::bad_alloc&) {
            std::cerr << "botscope: error: there is not enough memory\n";
            std::_Exit(exitFailure);
        } catch (...) {
            usual();
        }
        usual();
    });
}

} // namespace

int runCommandLine(int argc, char** argv, const Graphics* graphics) {
    const boost::nowide::args inUtf8(argc, argv); // Windows hands them over in its ANSI code page.
    holdClosedStreams();
    surviveFileSizeLimit();
    reportLackOfMemoryAnywhere();
    Console console;
    std::string file;
    std::vector<std::string> plugins;
    Dispatch dispatch{console, graphics, [&] { return runWindow(file, plugins, graphics); }};
    const std::string purpose = "A map editor and time-travel debugger for 2D game AI. ";
    CLI::App app(purpose + (graphics != nullptr ? "Without a subcommand, it opens the window."
                                                : "This build has no window, and draws no pictures."),
                 "botscope");
    app.set_version_flag("--version", "botscope " BOTSCOPE_VERSION);
    addText(app, "file", file, "FILE", "A map, a tree, a recording, a log or a batch's results to open in the window");
    addPlugins(app, plugins);
    app.require_subcommand(0, 1);
    addCommands(app, dispatch);
    app.footer("Example:\n  botscope generate --game survival --seed 7 -o world.botmap\n  botscope world.botmap");
    std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
    shieldExpression(words);
    try {
        app.parse(std::vector(words.rbegin(), words.rend())); // It takes them from the back.
    } catch (const CLI::ParseError& problem) {
        if (problem.get_exit_code() != 0) {
            return usageError(mistypedCommand(file, app).value_or(problem.what()), app);
        }
        if (const auto word = wordMistakenForHelp(words)) {
            return usageError("there is no option \"" + *word + "\"", app);
        }
        return app.exit(problem);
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
        done = dispatch.chosen();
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
