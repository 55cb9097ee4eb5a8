#include "core/experiment/resuming.h"

#include "core/base/output_files.h"
#include "core/experiment/batch_file.h"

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
    if (!isBatchFile(file)) {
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
    using Clock = std::chrono::steady_clock;
    Clock::time_point due;
    const auto save = [&] {
        const auto start = Clock::now();
        // A pipe would get one document after another.
        auto saved = file.empty() || isWrittenDirectly(file) ? Result<void>() : saveBatch(batch, file);
        // However large it grows, saving takes a fiftieth of the time at most.
        due = Clock::now() + std::max<Clock::duration>(500ms, 50 * (Clock::now() - start));
        return saved;
    };
    RETURN_IF_FAILED(save());
    runBatch(batch, jobs, stop, [&] {
        if (Clock::now() >= due) {
            std::ignore = save(); // If it goes on failing, the last one tells.
        }
        progress();
    });
    return save();
}

} // namespace botscope
