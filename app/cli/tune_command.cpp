#include "app/cli/batch_report.h"
#include "app/cli/graphics.h"
#include "app/cli/interruption.h"
#include "app/cli/running.h"
#include "core/base/output_files.h"
#include "core/base/output_guard.h"
#include "core/base/printable.h"
#include "core/experiment/batch_file.h"
#include "core/experiment/summary.h"
#include "core/json/json.h"
#include "core/tuning/tuned_tree.h"
#include "core/tuning/tuning.h"

#include <fmt/format.h>

#include <iostream>

namespace botscope::cli {
namespace {

Result<TuningPlan> tuningFrom(const TuneArguments& arguments, Diagnostics& warnings) {
    TuningRequest request{.runs = arguments.runs.value_or(usualTuningRuns), .testSeeds = arguments.testSeeds};
    for (const std::string& text : arguments.ranges) {
        const auto range = ParameterRange::parse(text);
        RETURN_IF_FAILED(range);
        request.ranges.push_back(*range);
    }
    auto experiment = experimentFrom(arguments, arguments.seeds, arguments.size, warnings);
    RETURN_IF_FAILED(experiment);
    request.experiment = std::move(*experiment);
    return TuningPlan::of(request, warnings);
}

/// Whether writing the tuned tree would replace its original with one that did worse.
bool wouldLoseTheBetter(const TuningReport& tuned, const Path& output) {
    return tuned.difference.mean < 0 && isSameFile(pathFromUtf8(tuned.plan.squad().edited->origin), output);
}

void report(const TuningReport& tuned, const std::string& output, bool isWritten, Console& console) {
    const TuningPlan& plan = tuned.plan;
    std::string text;
    for (const Message& line : tuned.describeBest()) {
        text += line.text() + "\n";
    }
    const char* merit = plan.experiment.hasOpponent() ? "Lead" : "Score";
    text += fmt::format("{0} before  {1}\n{0} after   {2}\n", merit, describe(tuned.before).text(),
                        describe(tuned.after).text());
    std::set<Setting> settings;
    std::ranges::transform(tuned.contenders, std::inserter(settings, settings.end()), &Contender::setting);
    text += tuned.verdict().text() + "\n";
    text += isWritten ? fmt::format("Wrote {}.", printableName(output))
                      : fmt::format("Left {} as it was, since it did better.", printableName(output));
    text += fmt::format(" Settings tried: {}, in {} runs\n", settings.size(), tuned.searchRuns);
    Json json{{"parameters", Json::object()},
              {"defaults", Json::object()},
              {"difference", jsonOf(tuned.difference)},
              {"significant", tuned.difference.significant()},
              {"before", jsonOf(tuned.before)},
              {"after", jsonOf(tuned.after)},
              {"test_seeds", {plan.firstTestSeed, plan.lastTestSeed}},
              {"runs", tuned.searchRuns},
              {"written", isWritten},
              {"contenders", Json::array()},
              {"text", tuned.verdict().text()}};
    for (std::size_t i = 0; i < plan.ranges.size(); ++i) {
        json["parameters"][plan.ranges[i].name] = jsonNumber(tuned.best[i]);
        json["defaults"][plan.ranges[i].name] = jsonNumber(plan.ranges[i].start);
    }
    for (const Contender& one : tuned.contenders) {
        json["contenders"].push_back({{"values", one.setting},
                                      {"runs", one.runs},
                                      {"seeds", one.seeds},
                                      {"gain", jsonNumber(rounded(one.gain, thousandths))},
                                      {"won", one.hasWon}});
    }
    console.result(json, text);
}

} // namespace

Result<void> execute(const TuneArguments& arguments, Console& console, const Graphics* graphics) {
    RETURN_IF_FAILED(checkPicture(arguments.plot, graphics));
    const auto plan = tuningFrom(arguments, console.warnings);
    RETURN_IF_FAILED(plan);
    const Path output = pathFromUtf8(arguments.output);
    const Path kept = isWrittenDirectly(output) ? Path() : runBookFileOf(output);
    RunBook book(*plan, kept, arguments.jobs.value_or(static_cast<int>(coreCount())));
    RETURN_IF_FAILED(book.resume(console.warnings));
    console.flushWarnings();
    if (book.size() > 0) {
        std::cerr << fmt::format("botscope: resuming {}: {} runs are done\n", printableName(toUtf8(kept)),
                                 book.size() * plan->runsOfSeed());
    }
    const Interruption interruption;
    const auto tuned = tune(*plan, book, interruption.token(), [](const TuningReport& soFar) {
        Console::progress(fmt::format("{} of {} runs", soFar.runsDone, soFar.runsAtMost()));
    });
    Console::progress({});
    if (!tuned && Interruption::asked()) {
        return fail(kept.empty() ? Message::tr("the search was interrupted")
                                 : Message::tr("the search was interrupted; the same command goes on from there"));
    }
    RETURN_IF_FAILED(tuned);
    RETURN_IF_FAILED(book.save());
    const bool isWritten = !wouldLoseTheBetter(*tuned, output);
    if (isWritten) {
        RETURN_IF_FAILED(saveTunedTree(*plan, tuned->best, output, console.warnings));
    }
    std::error_code ignored;
    std::filesystem::remove(kept, ignored);
    report(*tuned, arguments.output, isWritten, console);
    return arguments.plot.empty() ? Result<void>() : graphics->drawTuning(*tuned, pathFromUtf8(arguments.plot));
}

} // namespace botscope::cli
