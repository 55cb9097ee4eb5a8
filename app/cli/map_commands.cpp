// generate and import, which write a map, and rules.

#include "app/cli/commands.h"
#include "core/json/json.h"
#include "core/logs/log_import.h"
#include "core/map/validation.h"
#include "core/map_io/map_file.h"
#include "core/run/setup.h"

#include <fmt/core.h>

namespace botscope::cli {
namespace {

Json toJson(const LayerOutcome& layer) {
    Json markers = Json::object();
    for (const auto& [kind, count] : layer.markers) {
        markers[objectKindNames[kind]] = count;
    }
    return {{"name", layer.name},
            {"walls", layer.solid},
            {"ground", layer.walkable},
            {"markers", markers},
            {"left_out", layer.leftOut}};
}

Result<void> writeMap(const Map& map, const std::string& output, Console& console, const ImportReport& report = {}) {
    const Path path = pathFromUtf8(output);
    const auto write = extensionOf(path) == ".tmj" ? exportTmj : saveMap;
    RETURN_IF_FAILED(write(path, map));
    const std::size_t houses = map.houses().size();
    Json document{{"file", output}, {"objects", map.objects.size()}, {"houses", houses}};
    const Vec2 size = rounded(map.bounds.size(), 1e6);
    std::string text = fmt::format("Wrote {}: {} by {} m; objects: {}, of which houses: {}\n", output,
                                   formatNumber(size.x), formatNumber(size.y), map.objects.size(), houses);
    for (const LayerOutcome& layer : report.layers) {
        document["layers"].push_back(toJson(layer));
    }
    for (const Message& line : report.lines()) {
        document["report"].push_back(line.text());
        text += "  " + line.text() + "\n";
    }
    console.result(document, text);
    return {};
}

} // namespace

Result<void> execute(const GenerateArguments& arguments, Console& console) {
    const auto settings = parseRuleSettings(arguments.settings);
    RETURN_IF_FAILED(settings);
    const auto map = generateMap(**findGame(arguments.game), {arguments.seed}, arguments.size, *settings);
    RETURN_IF_FAILED(map);
    return writeMap(*map, arguments.output, console);
}

Result<void> execute(const ImportArguments& arguments, Console& console) {
    if (isLogFile(pathFromUtf8(arguments.file))) {
        return importLog(arguments, console);
    }
    ImportReport report;
    const auto map = loadMap(pathFromUtf8(arguments.file), console.warnings, arguments.import, &report);
    RETURN_IF_FAILED(map);
    // The map is written whatever its shapes are like, so that the editor can mend them.
    for (Diagnostic problem : inFile(checkShapes(*map), arguments.file)) {
        problem.severity = Severity::Warning;
        console.warnings.push_back(std::move(problem));
    }
    return writeMap(*map, arguments.output, console, report);
}

Result<void> execute(const RulesArguments& arguments, Console& console) {
    const Rules rules = (*findGame(arguments.game))->defaultRules();
    Json list = Json::array();
    std::string text = fmt::format("{:32} {:>14}  {:18} {}\n", "Rule", "Default", "Range", "Meaning");
    for (const RuleSpec& spec : rules.specs()) {
        const std::string unit = symbolOf(spec.unit).text();
        list.push_back({{"name", rules.fullName(spec)},
                        {"default", jsonNumber(spec.fallback)},
                        {"unit", unit},
                        {"min", jsonNumber(spec.least)},
                        {"max", jsonNumber(spec.most)},
                        {"whole", spec.isWhole()},
                        {"description", spec.description.text()}});
        text += fmt::format("{:32} {:>8} {:5}  {:18} {}\n", rules.fullName(spec),
                            formatNumber(rounded(spec.fallback, thousandths)), unit,
                            formatNumber(spec.least) + " to " + formatNumber(spec.most), spec.description.text());
    }
    console.result({{"game", arguments.game}, {"rules", list}}, text);
    return {};
}

} // namespace botscope::cli
