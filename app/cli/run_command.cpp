#include "app/cli/running.h"

namespace botscope::cli {

Result<void> execute(const RunArguments& arguments, Console& console) {
    const auto scenario = scenarioFrom(arguments, console);
    const auto recorder = scenario ? recorderFor(arguments) : fail(scenario);
    if (!recorder) {
        return fail(recorder);
    }
    Simulation simulation(*scenario, arguments.threads.value_or(defaultWorkers()));
    const auto result = runToEnd(simulation, lastTickOf(arguments, *scenario->type), recorder->get(), showProgress);
    Console::progress({});
    if (!result) {
        return fail(result);
    }
    report(*result, simulation.scene(), console);
    return {};
}

} // namespace botscope::cli
