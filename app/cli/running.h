// What the subcommands that simulate have in common.
#pragma once

#include "app/cli/commands.h"
#include "core/experiment/plan.h"
#include "core/run/runner.h"

namespace botscope::cli {

Result<RunOptions> optionsFrom(const RunArguments& arguments);
/// What `batch` and `tune` share. The map may be the word "generated".
Result<ExperimentRequest> experimentFrom(const RunArguments& arguments, std::string_view seeds,
                                         std::optional<double> size, Diagnostics& warnings);
/// Prints its warnings.
Result<Scenario> scenarioFrom(const RunArguments& arguments, Console& console);
/// Null if the run is not to be recorded.
Result<std::unique_ptr<Recorder>> recorderFor(const RunArguments& arguments);
Tick lastTickOf(const RunArguments& arguments, const GameType& game);
/// "run.botrec" for the first, then "run-2.botrec".
std::string numberedRun(const std::string& file, std::size_t number);
void showProgress(Tick tick);
void report(const RunResult& result, const Scene& scene, Console& console);

} // namespace botscope::cli
