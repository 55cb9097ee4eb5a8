#include "app/cli/commands.h"
#include "app/cli/explanation_report.h"
#include "core/explain/dry_run.h"
#include "core/explain/mocks_json.h"
#include "core/portability/differences.h"
#include "core/run/tree_game.h"
#include "core/tree_xml/tree_xml.h"

#include <fmt/format.h>

namespace botscope::cli {
namespace {

constexpr Names<Status, 5> statusNames{{"IDLE", "RUNNING", "SUCCESS", "FAILURE", "SKIPPED"}};

Result<DryRun> prepare(const TreeTraceArguments& arguments, Diagnostics& warnings) {
    const auto source = loadTreeXml(pathFromUtf8(arguments.file), warnings, arguments.tree);
    RETURN_IF_FAILED(source);
    auto mocks = arguments.mocks.empty() ? Mocks() : loadMocks(pathFromUtf8(arguments.mocks), warnings);
    RETURN_IF_FAILED(mocks);
    return DryRun::start(*source, std::move(*mocks), likelyVocabulary(*source));
}

Result<ExplanationReport> explainLastTick(const DryRun& run, const std::string& notNode) {
    const auto lastRuns = [&](std::span<const NodeId> nodes) {
        std::vector<LastRun> runs;
        for (const NodeId node : nodes) {
            runs.push_back(findLastRun(run.thought(), run.history(), node));
        }
        return runs;
    };
    return reportExplanation(*run.tree(), run.thought(), run.history(),
                             explain(*run.tree(), run.thought(), run.history()), notNode, lastRuns);
}

} // namespace

Result<void> execute(const TreeTraceArguments& arguments, Console& console) {
    auto run = prepare(arguments, console.warnings);
    RETURN_IF_FAILED(run);
    append(console.warnings, run->warnings());
    append(console.warnings, run->omissions());
    const TreeSource& source = *run->tree()->source;
    append(console.warnings, findSpellingDifferences(source));
    append(console.warnings, findRunningDifferences(*run->tree(), run->mocks()));
    const bool explains = arguments.why || !arguments.notNode.empty();
    Json ticks = Json::array();
    std::string text;
    std::set<NodeId> reportedNodes;
    for (int tick = 1; tick <= arguments.ticks; ++tick) {
        run->tick();
        append(console.warnings, run->faults(reportedNodes));
        const std::vector<std::string> leaves = run->touchedLeaves();
        const std::string_view status = statusNames[run->status()];
        if (console.json) {
            ticks.push_back({{"status", status}, {"leaves", leaves}});
        } else {
            text += fmt::format("{:>{}}  {}{}{}\n", tick, std::to_string(arguments.ticks).size(), status,
                                leaves.empty() ? "" : "  ", fmt::join(leaves, ", "));
        }
        if (!explains) {
            run->forget();
        }
    }
    Json document{{"ticks", std::move(ticks)}};
    if (source.trees.size() > 1) {
        document["tree"] = source.trees[source.main].id;
    }
    if (explains) {
        const auto report = explainLastTick(*run, arguments.notNode);
        RETURN_IF_FAILED(report);
        document["why"] = report->document;
        text += "\n" + report->text;
    }
    console.result(document, text);
    return {};
}

} // namespace botscope::cli
