// batch and merge.

#include "app/cli/batch_report.h"
#include "app/cli/interruption.h"
#include "app/cli/running.h"
#include "core/base/printable.h"
#include "core/base/thread_pool.h"
#include "core/experiment/batch_file.h"
#include "core/experiment/own_game.h"
#include "core/experiment/resuming.h"

#include <fmt/format.h>

#include <iostream>

namespace botscope::cli {

namespace {

Result<ExperimentRequest> requestFrom(const BatchArguments& arguments, Diagnostics& warnings) {
    auto shared = experimentFrom(arguments, arguments.seeds, arguments.size, warnings);
    RETURN_IF_FAILED(shared);
    ExperimentRequest& request = *shared;
    request.swapSides = arguments.swapSides;
    request.selfPlay = arguments.selfPlay;
    request.untilSure = arguments.untilSure;
    if (const std::string& sweep = arguments.sweep; !sweep.empty()) {
        const std::size_t sign = sweep.find('=');
        request.sweptRule = trimmed(sweep.substr(0, sign));
        RETURN_IF_FAILED(request.setSweptValues(sign == std::string::npos ? sweep : sweep.substr(sign + 1)));
    }
    if (!arguments.versus.empty()) {
        request.versus = {arguments.versus};
    }
    return shared;
}

Result<ExperimentPlan> planFrom(const BatchArguments& arguments, Diagnostics& warnings) {
    if (arguments.score.empty() && arguments.exec.empty()) {
        const auto request = requestFrom(arguments, warnings);
        RETURN_IF_FAILED(request);
        return ExperimentPlan::of(*request, warnings);
    }
    ExperimentRequest seeds{.untilSure = arguments.untilSure};
    RETURN_IF_FAILED(seeds.setSeeds(arguments.seeds));
    std::vector commands{arguments.exec};
    if (!arguments.versus.empty()) {
        commands.push_back(arguments.versus);
    }
    const Path output = pathFromUtf8(arguments.output);
    const bool keepsRuns = !output.empty() && extensionOf(output) != ".csv" && !isStream(output);
    const Path folder = keepsRuns ? runFolderOf(output) : Path();
    auto plan = planOwnGame(commands, {arguments.score, folder, arguments.timeout, true}, seeds, warnings);
    std::error_code reason;
    if (plan && keepsRuns && !std::filesystem::create_directory(folder, reason) && reason) {
        return cannotWrite(folder, reason);
    }
    return plan;
}

} // namespace

Result<void> execute(const BatchArguments& arguments, Console& console, const Graphics* graphics) {
    RETURN_IF_FAILED(checkPictures(arguments, graphics));
    const auto requirements = requirementsOf(arguments);
    RETURN_IF_FAILED(requirements);
    const auto shard = Shard::parse(arguments.shard);
    RETURN_IF_FAILED(shard);
    const auto plan = planFrom(arguments, console.warnings);
    RETURN_IF_FAILED(plan);
    const Path output = pathFromUtf8(arguments.output);
    const Path kept = progressFileOf(output);
    auto batch = resumeOrBegin(*plan, *shard, kept, console.warnings);
    RETURN_IF_FAILED(batch);
    console.flushWarnings();
    const std::size_t total = plan->trials(*shard).size();
    if (!batch->trials.empty()) {
        std::cerr << fmt::format("botscope: resuming {}: {} of {} runs are done\n", printableName(toUtf8(kept)),
                                 batch->trials.size(), total);
    }

    const Interruption interruption;
    const int jobs = arguments.jobs.value_or(static_cast<int>(coreCount()));
    auto saved = runKeeping(*batch, jobs, kept, interruption.token(),
                            [&] { Console::progress(fmt::format("{} of {} runs", batch->trials.size(), total)); });
    Console::progress({});
    RETURN_IF_FAILED(saved);
    const bool complete = batch->missing().empty();
    auto reported = report(*batch, arguments, complete ? *requirements : std::vector<Requirement>(), console, graphics);
    if (!complete) {
        return fail((kept.empty() ? Message::tr("interrupted after %1 of %2 runs; with -o FILE a batch can be resumed")
                                  : Message::tr("interrupted after %1 of %2 runs; the same command goes on from there"))
                        .arg(batch->trials.size())
                        .arg(total));
    }
    if (std::error_code ignored; kept != output && reported) {
        std::filesystem::remove(kept, ignored);
    }
    return reported;
}

Result<void> execute(const MergeArguments& arguments, Console& console, const Graphics* graphics) {
    RETURN_IF_FAILED(checkPictures(arguments, graphics));
    const auto requirements = requirementsOf(arguments);
    RETURN_IF_FAILED(requirements);
    std::vector<Batch> shards;
    for (const std::string& file : arguments.files) {
        auto shard = loadBatch(pathFromUtf8(file));
        RETURN_IF_FAILED(shard);
        shards.push_back(std::move(*shard));
    }
    const auto whole = mergeShards(shards, arguments.files);
    RETURN_IF_FAILED(whole);
    if (whole->plan.ownGame && !arguments.heat.empty()) {
        return fail(Message::tr("the results of your own game have no heat maps"));
    }
    return report(*whole, arguments, *requirements, console, graphics);
}

} // namespace botscope::cli
