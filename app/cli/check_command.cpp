#include "app/cli/commands.h"
#include "core/formats/json.h"
#include "core/formats/map_file.h"
#include "core/formats/tree_xml.h"
#include "core/games/setup.h"
#include "core/logs/log_import.h"
#include "core/plugins/plugin_loader.h"
#include "core/recording/recording.h"

#include <fmt/core.h>

namespace botscope::cli {
namespace {

struct Verdict {
    Diagnostics problems;
    /// What else is worth knowing of this kind of file.
    Json facts = Json::object();
    std::vector<TeamDistances> distances;
};

Verdict checkTreeFile(const Path& path, const GameType* game, const PluginLeaves& plugins) {
    Verdict verdict;
    const auto source = loadTreeXml(path, verdict.problems);
    append(verdict.problems, source ? checkTree(*source, game, plugins) : source.error());
    if (source) {
        verdict.facts["nodes"] = (*source)->nodeCount;
    }
    return verdict;
}

Verdict checkRecording(const Path& path) {
    Verdict verdict;
    const auto recording = Recording::open(path, verdict.problems);
    append(verdict.problems, recording ? (*recording)->verify() : recording.error());
    if (recording) {
        verdict.facts["ticks"] = (*recording)->lastTick().value;
    }
    return verdict;
}

Verdict checkLog(const Path& path) {
    LogImport log(path, [] { return std::make_shared<Recording>(); });
    const auto read = log.run();
    Verdict verdict{log.warnings()};
    if (read) {
        verdict.facts["ticks"] = log.recording()->lastTick().value;
    } else {
        append(verdict.problems, read.error());
    }
    return verdict;
}

Verdict checkMapFile(const Path& path, const GameType* game) {
    Verdict verdict;
    const auto map = loadMap(path, verdict.problems);
    append(verdict.problems,
           map ? checkMap(*map, game != nullptr ? *game : likelyGame(*map), &verdict.distances) : map.error());
    if (map) {
        verdict.facts["objects"] = map->objects.size();
    }
    return verdict;
}

} // namespace

Result<void> execute(const CheckArguments& arguments, Console& console) {
    const Path path = pathFromUtf8(arguments.file);
    const GameType* game = findGame(arguments.game).value_or(nullptr);
    const auto plugins = loadPlugins(arguments.plugins);
    if (!plugins) {
        return fail(plugins);
    }
    Verdict verdict;
    if (extensionOf(path) == ".xml") {
        verdict = checkTreeFile(path, game, *plugins);
    } else if (isLogFile(path)) {
        verdict = checkLog(path);
    } else {
        verdict = isRecordingFile(path) ? checkRecording(path) : checkMapFile(path, game);
    }
    const Diagnostics problems = inFile(std::move(verdict.problems), arguments.file);

    Json document{{"file", arguments.file}, {"problems", Json::array()}};
    std::string text;
    for (const Diagnostic& problem : problems) {
        Json entry{{"severity", wordFor(problem.severity)}, {"message", problem.message().text()}};
        if (problem.object.valid()) {
            entry["object"] = problem.object.value;
        }
        document["problems"].push_back(std::move(entry));
        text += fmt::format("{}: {}\n", wordFor(problem.severity), problem.message().text());
    }
    for (const TeamDistances& row : verdict.distances) {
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
    for (const auto& [name, value] : verdict.facts.items()) {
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
