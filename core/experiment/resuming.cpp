#include "core/experiment/resuming.h"

#include "core/base/output_files.h"
#include "core/experiment/batch_file.h"
#include "core/file_type/file_type.h"

#include <chrono>

namespace botscope {

Path progressFileOf(const Path& output) {
    Path file = output;
    if (extensionOf(output) == ".csv") {
        file += ".partial.json";
    }
    return file;
}

Result<Batch> resumeOrBegin(const ExperimentPlan& plan, Shard shard, const Path& file, Diagnostics& warnings) {
    if (recogniseFile(file).kind != FileKind::BatchResults) {
        return Batch{plan, shard};
    }
    auto old = loadBatch(file);
    if (!old) {
        return Batch{plan, shard};
    }
    if (old->plan.fingerprint() != plan.fingerprint() || old->shard != shard) {
        if (old->trials.empty() || old->missing().empty()) {
            return Batch{plan, shard};
        }
        return failIn(
            file, Message::tr(
                      "it holds another batch that is unfinished; finish that, remove the file, or write to another"));
    }
    // The user's game may have been built anew since, and one run cannot show that all others are still the same.
    if (plan.ownGame && old->missing().empty()) {
        return Batch{plan, shard};
    }
    std::erase_if(old->trials, [](const Trial& trial) { return trial.failed(); });
    if (!reproduces(*old, plan)) {
        append(
            warnings,
            inFile({warning(Message::tr("this build or its plugins simulate differently, so all runs are made again"))},
                   toUtf8(file)));
        return Batch{plan, shard};
    }
    return Batch{plan, shard, std::move(old->trials), std::move(old->heat), std::move(old->sides)};
}

Result<void> runKeeping(Batch& batch, int jobs, const Path& file, const std::stop_token& stop,
                        const std::function<void()>& progress) {
    using namespace std::chrono_literals;
    using SteadyClock = std::chrono::steady_clock;
    SteadyClock::time_point due;
    const auto save = [&] {
        const auto start = SteadyClock::now();
        // A pipe would get one document after another.
        auto saved = file.empty() || isWrittenDirectly(file) ? Result<void>() : saveBatch(batch, file);
        // However large it grows, saving takes a fiftieth of the time at most.
        due = SteadyClock::now() + std::max<SteadyClock::duration>(500ms, 50 * (SteadyClock::now() - start));
        return saved;
    };
    RETURN_IF_FAILED(save());
    runBatch(batch, jobs, stop, [&] {
        if (SteadyClock::now() >= due) {
            std::ignore = save(); // If it goes on failing, the last one tells.
        }
        progress();
    });
    return save();
}

} // namespace botscope
