#include "app/cli/commands.h"
#include "core/base/output_files.h"
#include "core/base/stopwatch.h"
#include "core/file_type/file_type.h"
#include "core/json/json.h"
#include "core/level/terrain.h"
#include "core/map/validation.h"
#include "core/map_io/moving_ai.h"
#include "core/nav/pathfinder.h"
#include "core/nav/posthoc.h"

#include <fmt/core.h>

namespace botscope::cli {
namespace {

constexpr Names<PathStatus, 3> pathStatusNames{{"complete", "partial", "failed"}};

double cellSizeOf(const PathsArguments& arguments) {
    return arguments.import.cellSize.value_or(usualCellSize);
}

/// The starts and goals that are asked for, in metres.
Result<std::vector<GridQuery>> queriesOf(const PathsArguments& arguments) {
    if (arguments.from && arguments.to) {
        const Rect allowed = Rect::around({}, {}).grown(largestCoordinate);
        if (!allowed.contains(*arguments.from) || !allowed.contains(*arguments.to)) {
            return fail(Message::tr("a start or a goal may lie %1 m from the origin at most").arg(largestCoordinate));
        }
        return std::vector<GridQuery>{{*arguments.from, *arguments.to}};
    }
    const auto text = readText(pathFromUtf8(arguments.scenario), largestMapFile);
    RETURN_IF_FAILED(text);
    auto queries = inFile(parseGridQueries(*text), arguments.scenario);
    RETURN_IF_FAILED(queries);
    for (GridQuery& query : *queries) {
        query.from = query.from * cellSizeOf(arguments);
        query.to = query.to * cellSizeOf(arguments);
    }
    return queries;
}

/// A grid's own cells fit a point agent exactly. An agent with a radius needs finer ones to pass a gap of one cell.
NavSettings settingsOf(const PathsArguments& arguments, bool isGrid) {
    const double forGrid = cellSizeOf(arguments) / (arguments.radius > 0 ? 4 : 1);
    return {arguments.radius, arguments.smallestCell.value_or(isGrid ? forGrid : NavSettings().smallestCell),
            arguments.graph};
}

Json toJson(const NavPath& path) {
    Json points = Json::array();
    for (const Vec2 point : path.points) {
        points.push_back(Json::array({point.x, point.y}));
    }
    Json entry{{"found", path.status() == PathStatus::Complete},
               {"status", pathStatusNames[path.status()]},
               {"length", path.length()},
               {"points", points}};
    if (path.problem != PathProblem::None) {
        entry["reason"] = describe(path.problem).text();
    }
    return entry;
}

std::string toText(const NavPath& path) {
    std::string text = fmt::format("{} {:.3f} m", pathStatusNames[path.status()], path.length());
    if (path.problem != PathProblem::None) {
        text += " (" + describe(path.problem).text() + ")";
    }
    for (const Vec2 point : path.points) {
        text += " " + formatNumber(rounded(point.x, thousandths)) + "," + formatNumber(rounded(point.y, thousandths));
    }
    return text + "\n";
}

} // namespace

Result<void> execute(const PathsArguments& arguments, Console& console) {
    const Path file = pathFromUtf8(arguments.map);
    const bool isGrid = recogniseFile(file).kind == FileKind::Grid;
    auto map = loadMap(file, console.warnings, arguments.import);
    RETURN_IF_FAILED(map);
    const auto queries = queriesOf(arguments);
    RETURN_IF_FAILED(queries);
    if (!arguments.scenario.empty()) {
        Diagnostics misfits;
        fitMapToQueries(*map, file, isGrid, cellSizeOf(arguments), *queries, misfits);
        append(console.warnings, inFile(std::move(misfits), arguments.scenario));
    }
    if (const Diagnostics shapes = checkShapes(*map); hasErrors(shapes)) {
        return Errors(inFile(shapes, arguments.map));
    }

    Stopwatch watch;
    const auto terrain = inFile(Terrain::build(*map, settingsOf(arguments, isGrid)), arguments.map);
    RETURN_IF_FAILED(terrain);
    const double buildMilliseconds = watch.lap() / 1000;
    append(console.warnings, inFile(terrain->mesh->warnings(), arguments.map));
    if (!arguments.trace.empty()) {
        const SearchStudy study(terrain->mesh, arguments.method, queries->front().from, queries->front().to);
        RETURN_IF_FAILED(writeAtomically(pathFromUtf8(arguments.trace), posthocTrace(study)));
    }
    Pathfinder finder(terrain->mesh, arguments.method);
    std::vector<NavPath> paths(queries->size());
    watch.lap();
    for (std::size_t i = 0; i < paths.size(); ++i) {
        finder.find((*queries)[i].from, (*queries)[i].to, paths[i]);
    }
    const double queryMicroseconds = watch.lap() / static_cast<double>(std::max<std::size_t>(1, paths.size()));

    Json list = Json::array();
    std::string text;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        list.push_back(toJson(paths[i]));
        text += toText(paths[i]);
        if (paths[i].problem != PathProblem::None && !arguments.scenario.empty()) {
            append(console.warnings,
                   inFile({warning(describe(paths[i].problem), atLine((*queries)[i].line))}, arguments.scenario));
        }
    }
    console.result({{"build_ms", buildMilliseconds}, {"query_us", queryMicroseconds}, {"paths", list}},
                   text + fmt::format("Built in {:.2f} ms; {:.2f} us a path\n", buildMilliseconds, queryMicroseconds));
    return {};
}

} // namespace botscope::cli
