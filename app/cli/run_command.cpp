#include "app/cli/running.h"

namespace botscope::cli {

Result<void> execute(const RunArguments& arguments, Console& console) {
    const auto scenario = scenarioFrom(arguments, console);
    RETURN_IF_FAILED(scenario);
    const auto recorder = recorderFor(arguments);
    RETURN_IF_FAILED(recorder);
    Simulation simulation(*scenario, arguments.threads.value_or(defaultWorkers()));
    if (!*recorder) {
        simulation.runUnwatched();
    }
    const auto result = runToEnd(simulation, lastTickOf(arguments, *scenario->type), recorder->get(), showProgress);
    Console::progress({});
    RETURN_IF_FAILED(result);
    report(*result, simulation.scene(), console);
    return {};
}

} // namespace botscope::cli
