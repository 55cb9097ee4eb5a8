#include "app/cli/commands.h"
#include "core/analysis/agent_lookup.h"
#include "core/file_type/file_type.h"
#include "core/json/json.h"
#include "core/logs/log_import.h"
#include "core/map_io/image_path.h"
#include "core/map_io/map_file.h"
#include "core/plugins/plugin_loader.h"
#include "core/recording/recording.h"
#include "core/run/setup.h"
#include "core/tree_xml/tree_xml.h"

#include <fmt/core.h>

namespace botscope::cli {
namespace {

struct CheckResult {
    Diagnostics problems;
    /// What else is worth knowing of this kind of file.
    Json facts = Json::object();
    std::vector<TeamDistances> distances;
};

CheckResult checkTreeFile(const Path& path, const TreeChoices& choices, const GameType* game,
                          const PluginLeaves& plugins) {
    CheckResult result;
    const auto source = loadTreeXml(path, result.problems, choices);
    append(result.problems, source ? checkTree(*source, game, plugins) : source.error());
    if (source) {
        result.facts["nodes"] = (*source)->nodeCount;
    }
    if (source && (*source)->trees.size() > 1) {
        result.facts["tree"] = (*source)->trees[(*source)->main].id;
    }
    return result;
}

void addFactsOf(const Recording& recording, CheckResult& result) {
    result.facts["ticks"] = recording.lastTick().value;
    result.facts["seconds"] = jsonNumber(rounded(recording.clock().secondsAt(recording.lastTick()), thousandths));
    result.facts["agents"] = countAgents(recording);
}

CheckResult checkRecording(const Path& path) {
    CheckResult result;
    const auto recording = Recording::open(path, result.problems);
    append(result.problems, recording ? (*recording)->verify() : recording.error());
    if (recording) {
        addFactsOf(**recording, result);
    }
    return result;
}

CheckResult checkLog(const Path& path) {
    LogImport log(path, [] { return std::make_shared<Recording>(); });
    const auto read = log.run();
    CheckResult result{log.warnings()};
    if (read) {
        addFactsOf(*log.recording(), result);
    } else {
        append(result.problems, read.error());
    }
    return result;
}

CheckResult checkMapFile(const Path& path, const GameType* game) {
    CheckResult result;
    const auto map = loadMap(path, result.problems);
    append(result.problems,
           map ? checkMap(*map, game != nullptr ? *game : likelyGame(*map), &result.distances) : map.error());
    if (map) {
        append(result.problems, checkImagePath(*map));
        result.facts["objects"] = map->objects.size();
    }
    return result;
}

} // namespace

Result<void> execute(const CheckArguments& arguments, Console& console) {
    const Path path = pathFromUtf8(arguments.file);
    const GameType* game = findGame(arguments.game).value_or(nullptr);
    const auto plugins = loadPlugins(arguments.plugins);
    RETURN_IF_FAILED(plugins);
    CheckResult result;
    const FileType type = recogniseFile(path);
    if (type.kind == FileKind::Tree) {
        result = checkTreeFile(path, arguments.tree, game, *plugins);
    } else if (isLogFile(path)) {
        result = checkLog(path);
    } else if (type.kind == FileKind::Recording) {
        result = checkRecording(path);
    } else if (isMap(type.kind) || type.kind == FileKind::Unknown) {
        result = checkMapFile(path, game);
    } else {
        result.problems = wrongType(path, type, Message::tr("a map, a tree, a log or a recording")).error();
    }
    const Diagnostics problems = inFile(std::move(result.problems), arguments.file);

    Json document{{"file", arguments.file}, {"problems", Json::array()}};
    std::string text;
    for (const Diagnostic& problem : problems) {
        Json entry{{"severity", wordFor(problem.severity)}, {"message", problem.message().text()}};
        if (problem.object.valid()) {
            entry["object"] = problem.object.value;
        }
        if (problem.gap) {
            entry["gap"] = *problem.gap;
        }
        document["problems"].push_back(std::move(entry));
        text += fmt::format("{}: {}\n", wordFor(problem.severity), problem.message().text());
    }
    for (const TeamDistances& row : result.distances) {
        const double red = rounded(row.metres.front(), hundredths);
        const double blue = rounded(row.metres.back(), hundredths);
        document["distances"].push_back({{"object", row.point.value}, {"red", red}, {"blue", blue}});
        const auto words = [](double metres) { return metres < infinity ? formatNumber(metres) + " m" : "no way"; };
        text += fmt::format("to {}: red {}, blue {}\n", row.label.text(), words(red), words(blue));
    }
    const auto errors = std::ranges::count(problems, Severity::Error, &Diagnostic::severity);
    text += problems.empty()
                ? arguments.file + ": no problems"
                : fmt::format("{}: errors: {}, warnings: {}", arguments.file, errors, std::ssize(problems) - errors);
    for (const auto& [name, value] : result.facts.items()) {
        document[name] = value;
        text += fmt::format("; {}: {}", name, toJsonText(value));
    }
    console.result(document, text + "\n");
    if (errors == 0) {
        return {};
    }
    // The list is the result. Standard error still gets the first cause, for a script that only shows that.
    return Errors({*std::ranges::find(problems, Severity::Error, &Diagnostic::severity)});
}

} // namespace botscope::cli
