// Experiments on the user's own game: each run is a command that writes a log.
#pragma once

#include "core/experiment/batch.h"

namespace botscope {

/// Each command is one variant. Only the seeds are taken from the request.
Result<ExperimentPlan> planOwnGame(std::span<const std::string> commands, OwnGame game,
                                   const ExperimentRequest& request, Diagnostics& warnings);

/// The folder that belongs to a file of results: "results.runs" for "results.json".
Path runFolderOf(const Path& results);

/// Nothing if it is stopped.
std::optional<Trial> runOwnGame(const ExperimentPlan& plan, const TrialKey& key, const std::stop_token& stop);

/// Of the last frame's tick, totals and places. It tells one run of the game from another.
Hash hashOfEnd(const Recording& recording);

} // namespace botscope
