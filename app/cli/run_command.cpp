#include "app/cli/running.h"

namespace botscope::cli {

Result<void> execute(const RunArguments& arguments, Console& console) {
    const auto options = optionsFrom(arguments);
    const auto map = options ? loadMap(pathFromUtf8(arguments.map), console.warnings) : fail(options);
    auto scenario = map ? prepareScenario(*map, *options, console.warnings, arguments.map) : fail(map);
    if (!scenario) {
        return fail(scenario);
    }
    console.flushWarnings();

    const int workers = arguments.threads.value_or(defaultWorkers());
    std::optional<Recorder> recorder;
    if (!arguments.record.empty()) {
        auto recording =
            createRecording(arguments.record, {arguments.map, arguments.tree, arguments.red, arguments.blue});
        if (!recording) {
            return fail(recording);
        }
        recorder.emplace(std::move(*recording), workers > 0);
    }
    Simulation simulation(std::move(*scenario), workers);
    const Tick last =
        arguments.ticks ? Tick(*arguments.ticks) : options->game->defaultLastTick.value_or(lastPossibleTick);
    const auto result = runToEnd(simulation, last, recorder ? &*recorder : nullptr, showProgress);
    Console::progress({});
    if (!result) {
        return fail(result);
    }
    report(*result, simulation.scene(), console);
    return {};
}

} // namespace botscope::cli
