// Prints, saves and draws the results of a batch, and holds them against the requirements.
#pragma once

#include "app/cli/commands.h"
#include "core/experiment/summary.h"

namespace botscope::cli {

/// Fails if a picture of that name could not be drawn. An empty name asks for none.
Result<void> checkPicture(const std::string& name, const Graphics* graphics);
/// Fails if the pictures that are asked for could not be drawn, so that no batch is run for nothing.
Result<void> checkPictures(const ResultArguments& arguments, const Graphics* graphics);
Result<std::vector<Requirement>> requirementsOf(const ResultArguments& arguments);
/// Fails if a run did, or a requirement is not met. The pictures must have been checked.
Result<void> report(const Batch& batch, const ResultArguments& arguments, std::span<const Requirement> requirements,
                    Console& console, const Graphics* graphics);

} // namespace botscope::cli
