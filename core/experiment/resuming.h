// Keeps a batch in a file while it runs, so that an interruption or a kill loses only the last moments.
#pragma once

#include "core/base/files.h"
#include "core/experiment/batch.h"

namespace botscope {

/// Where a batch that is to end up in `output` keeps its runs meanwhile: there, or beside it if that is a table, which
/// cannot be resumed.
Path progressFileOf(const Path& output);

/// A batch with the runs that the file has of the same plan and shard. It refuses to take the place of another batch
/// that is unfinished. The path may be empty.
Result<Batch> resumeOrBegin(const ExperimentPlan& plan, Shard shard, const Path& file, Diagnostics& warnings);

/// Runs the missing trials, as runBatch does. It writes the file first, now and then, and last, unless the path is
/// empty.
Result<void> runKeeping(Batch& batch, int jobs, const Path& file, const std::stop_token& stop,
                        const std::function<void()>& progress);

} // namespace botscope
