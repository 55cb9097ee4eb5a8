// Prints, saves and draws the results of a batch, and holds them against the requirements.
#pragma once

#include "app/cli/commands.h"
#include "core/experiment/summary.h"

namespace botscope::cli {

/// Also checks the names of the files, so that no batch is run for nothing.
Result<std::vector<Requirement>> requirementsOf(const ResultArguments& arguments);
/// Fails if a run did, or a requirement is not met.
Result<void> report(const Batch& batch, const ResultArguments& arguments, std::span<const Requirement> requirements,
                    Console& console);

} // namespace botscope::cli
