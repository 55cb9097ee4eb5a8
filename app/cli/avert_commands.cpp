// avert and blame.

#include "app/cli/answer.h"
#include "app/cli/batch_report.h"
#include "app/cli/graphics.h"
#include "app/cli/interruption.h"
#include "app/cli/running.h"
#include "core/analysis/agent_lookup.h"
#include "core/avert/blame.h"
#include "core/base/printable.h"
#include "core/experiment/batch_file.h"
#include "core/json/json.h"
#include "core/plugins/plugin_loader.h"
#include "core/run/reproduction.h"

#include <fmt/format.h>

namespace botscope::cli {
namespace {

Result<AvertOptions> searchOptionsFrom(const SearchArguments& arguments) {
    auto plugins = loadPlugins(arguments.plugins);
    RETURN_IF_FAILED(plugins);
    return AvertOptions{.jobs = arguments.jobs.value_or(static_cast<int>(coreCount())),
                        .effort = arguments.effort,
                        .plugins = std::move(*plugins)};
}

Result<Outcome> outcomeFrom(const AvertArguments& arguments, const Recording& recording) {
    const auto agent = findAgent(recording, arguments.agent);
    RETURN_IF_FAILED(agent);
    OutcomeQuery query{.agent = *agent, .seconds = arguments.seconds, .isOfTeam = arguments.isOfTeam};
    if (!arguments.outcome.empty()) {
        query.condition = arguments.outcome;
    }
    if (arguments.tick) {
        const auto frame = recording.requireFrame(*arguments.tick);
        RETURN_IF_FAILED(frame);
        query.tick = (*frame)->tick;
    }
    return findOutcome(recording, query);
}

Json jsonOf(const Answer& found, const AvertReport& report) {
    const Override& change = found.change;
    const Tree& tree = report.outcome.treeOf(change.agent);
    const Intervention made = Intervention::of(change, tree);
    return {{"tick", found.fork().value},
            {"agent", change.agent.value},
            {"name", report.outcome.scene->plannedNameOf(change.agent).text()},
            {"node", tree.label(change.node).name},
            {"path", tree.pathName(change.node)},
            {"change", interventionNames[made.kind]},
            {"seconds", jsonNumber(made.value)},
            {"averted", found.averted},
            {"futures", confirmingFutures},
            {"baseline", found.baseline},
            {"put_off_to", found.putOffTo ? Json(found.putOffTo->value) : Json()},
            {"option", optionFor(made)},
            {"text", report.describe(found).text()}};
}

std::string textOf(const AvertReport& report) {
    std::string text = report.describeOutcome().text() + "\n";
    for (const Answer& found : report.answers) {
        text += fmt::format("{}\n  Options for branch: --tick {} --ticks {} {}\n", report.describe(found).text(),
                            found.fork().value, report.outcome.until.value,
                            printableName(optionFor(report.planFor(found).changes.front())));
    }
    if (const Message verdict = report.verdict(); !verdict.empty()) {
        text += verdict.text() + "\n";
    }
    return text + report.describeTried().text() + "\n";
}

Json jsonOf(const AvertReport& report) {
    const Outcome& outcome = report.outcome;
    Json json{{"agent", outcome.agent.value},
              {"name", outcome.scene->plannedNameOf(outcome.agent).text()},
              {"outcome", outcome.condition},
              {"tick", outcome.tick.value},
              {"until", outcome.until.value},
              {"changes", Json::array()},
              {"bad_luck", nullptr},
              {"tried", report.triedInAll()},
              {"unconfirmed", report.unconfirmed},
              {"untried", report.untried},
              {"text", textOf(report)}};
    for (const Answer& found : report.answers) {
        json["changes"].push_back(jsonOf(found, report));
    }
    if (report.luck) {
        json["bad_luck"] = {
            {"tick", report.luck->fork.value}, {"averted", report.luck->averted}, {"futures", confirmingFutures}};
    }
    return json;
}

/// It goes on for as long as the outcome had to stay away, and at least as long as the original.
Result<void> recordBest(const AvertReport& report, const Recording& original, const AvertArguments& arguments,
                        const PluginLeaves& plugins, Console& console) {
    if (report.answers.empty()) {
        console.warnings.push_back(
            warning(Message::tr("no change was found, so %1 is not written").arg(arguments.record)));
        return {};
    }
    BranchPlan plan = report.planFor(report.answers.front());
    plan.plugins = plugins;
    Diagnostics toldAlready;
    auto simulation = startBranch(original, plan, toldAlready);
    RETURN_IF_FAILED(simulation);
    const auto branch = Recording::create(pathFromUtf8(arguments.record));
    RETURN_IF_FAILED(branch);
    const Tick last = std::max(original.lastTick(), report.outcome.until);
    RETURN_IF_FAILED(runBranch(original, plan, std::move(*simulation), last, *branch, console.warnings));
    return {};
}

Result<std::uint32_t> variantNamed(const std::string& name, const ExperimentPlan& plan) {
    std::vector<std::string> names;
    for (const Variant& variant : plan.variants) {
        if (name.empty() || equalsIgnoringCase(name, variant.name)) {
            return static_cast<std::uint32_t>(names.size());
        }
        names.push_back(variant.name);
    }
    return fail(Message::tr("there is no variant \"%1\"; there are %2").arg(name).arg(Message::list(names)));
}

void report(const Blame& found, Console& console) {
    Json json{{"nodes", Json::array()}, {"runs", Json::array()}};
    std::string text = found.headline().text() + "\n";
    for (const BlamedNode& blamed : found.ranking()) {
        const std::string path = found.tree->pathName(blamed.node);
        json["nodes"].push_back(
            {{"node", found.tree->label(blamed.node).name}, {"path", path}, {"runs", blamed.runsInAll()}});
        for (std::size_t kind = 0; kind < blamed.runs.size(); ++kind) {
            json["nodes"].back()[interventionNames[Intervention::kindOf(static_cast<Override::Kind>(kind))]] =
                blamed.runs[kind];
        }
        text += fmt::format("{:4}  {} ({})\n", blamed.runsInAll(), printableName(spellingOf(*found.tree, blamed.node)),
                            blamed.describeChanges().text());
    }
    for (const BlamedRun& run : found.runs) {
        json["runs"].push_back({{"seed", run.key.seed},
                                {"swapped", run.key.swapped},
                                {"score", jsonNumber(run.score)},
                                {"search", run.report ? jsonOf(*run.report) : Json()}});
        text += run.describe().text() + "\n";
    }
    json["text"] = text;
    console.result(json, text);
}

} // namespace

Result<void> execute(const AvertArguments& arguments, Console& console) {
    const auto recording =
        inFile(Recording::open(pathFromUtf8(arguments.recording), console.warnings), arguments.recording);
    RETURN_IF_FAILED(recording);
    const auto outcome = inFile(outcomeFrom(arguments, **recording), arguments.recording);
    RETURN_IF_FAILED(outcome);
    const auto options = searchOptionsFrom(arguments);
    RETURN_IF_FAILED(options);
    const auto showFindings = [](const AvertReport& soFar) {
        const std::string best = soFar.answers.empty() ? "" : "; " + soFar.describe(soFar.answers.front()).text();
        Console::progress(fmt::format("{:.0f}%{}", 100 * soFar.progress, best));
    };
    const Interruption interruption;
    Diagnostics ofRecording;
    const auto found = avert(**recording, *outcome, *options, ofRecording, interruption.token(), showFindings);
    Console::progress({});
    append(console.warnings, inFile(std::move(ofRecording), arguments.recording));
    if (!found) {
        return Errors(inFile(found.error(), arguments.recording));
    }
    if (!arguments.record.empty() && !found->wasStopped) {
        RETURN_IF_FAILED(recordBest(*found, **recording, arguments, options->plugins, console));
    }
    RETURN_IF_FAILED(answer(jsonOf(*found), textOf(*found), {{**recording, {Tick(), outcome->tick}}}, console));
    if (found->wasStopped) {
        return fail(Message::tr("the search was interrupted"));
    }
    return {};
}

Result<void> execute(const BlameArguments& arguments, Console& console, const Graphics* graphics) {
    RETURN_IF_FAILED(checkPicture(arguments.plot, graphics));
    const auto batch = loadBatch(pathFromUtf8(arguments.results));
    RETURN_IF_FAILED(batch);
    const auto variant = inFile(variantNamed(arguments.variant, batch->plan), arguments.results);
    RETURN_IF_FAILED(variant);
    const auto search = searchOptionsFrom(arguments);
    RETURN_IF_FAILED(search);
    const BlameOptions options{*variant, arguments.runs.value_or(usualBlamedRuns), arguments.outcome, *search};
    const auto showRuns = [](const Blame& soFar) {
        Console::progress(fmt::format("{} of {} runs", soFar.runs.size(), soFar.planned));
    };
    const Interruption interruption;
    const auto found = inFile(blame(*batch, options, interruption.token(), showRuns), arguments.results);
    Console::progress({});
    RETURN_IF_FAILED(found);
    report(*found, console);
    if (found->runs.size() < found->planned) {
        return fail(Message::tr("the search was interrupted"));
    }
    return arguments.plot.empty() ? Result<void>() : graphics->drawBlame(*found, pathFromUtf8(arguments.plot));
}

} // namespace botscope::cli
