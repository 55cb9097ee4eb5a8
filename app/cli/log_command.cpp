#include "app/cli/running.h"
#include "core/analysis/agent_lookup.h"
#include "core/json/json.h"
#include "core/logs/log_import.h"

#include <fmt/format.h>

namespace botscope::cli {

Result<void> importLog(const ImportArguments& arguments, Console& console) {
    constexpr std::size_t mostRows = 60;
    LogImport log(pathFromUtf8(arguments.file), [&] { return Recording::create(pathFromUtf8(arguments.output)); },
                  LogFeed::Whole, {arguments.declarations, arguments.session});
    auto imported = log.run([&] { Console::progress(fmt::format("{:.0f}%", 100 * log.share())); });
    Console::progress({});
    append(console.warnings, log.warnings());
    if (!imported) {
        if (log.recording()) {
            console.warnings.push_back(warning(Message::tr("%1 holds what came before the error, up to tick %2")
                                                   .arg(arguments.output)
                                                   .arg(log.recording()->lastTick().value)));
        }
        return imported;
    }
    const Tick last = log.recording()->lastTick();
    const auto scene = log.recording()->segments().back().scene;
    const auto lastFrame = log.recording()->requireFrame(last.value);
    RETURN_IF_FAILED(lastFrame);
    const double seconds = rounded((*lastFrame)->seconds, thousandths);
    const std::size_t agents = countAgents(*log.recording());
    Json document{{"file", arguments.output}, {"ticks", last.value}, {"seconds", seconds}, {"agents", agents}};
    std::string text = fmt::format("Wrote {}: ticks: {} ({} s), agents: {}\n", arguments.output, last.value,
                                   formatNumber(seconds), agents);
    const std::vector<NodeTimes> nodes = log.nodeTimes();
    if (!nodes.empty()) {
        text += "\n    Runs  Failed  Halted   Seconds   Longest  Node\n";
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const NodeTimes& one = nodes[i];
        document["nodes"].push_back({{"node", one.node},
                                     {"runs", one.runs},
                                     {"failures", one.failures},
                                     {"halts", one.halts},
                                     {"seconds", rounded(one.seconds, 1e6)},
                                     {"longest", rounded(one.longest, 1e6)}});
        if (i < mostRows) {
            text += fmt::format("{:8}{:8}{:8}{:10.3f}{:10.3f}  {}\n", one.runs, one.failures, one.halts, one.seconds,
                                one.longest, one.node);
        }
    }
    if (nodes.size() > mostRows) {
        text += "--json lists all nodes.\n";
    }
    if (const Message caveat = blindSpotsOf(scene->origin); !caveat.empty()) {
        text += "\n" + caveat.text() + "\n";
    }
    console.result(document, text);
    return {};
}

} // namespace botscope::cli
