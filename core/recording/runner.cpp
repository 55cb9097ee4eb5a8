#include "core/recording/runner.h"

#include "core/base/stopwatch.h"

namespace botscope {

TickTimes TickTimes::of(std::vector<float> microseconds) {
    if (microseconds.empty()) {
        return {};
    }
    const auto percentile = [&](std::size_t percent) {
        const auto place =
            microseconds.begin() + static_cast<std::ptrdiff_t>((microseconds.size() - 1) * percent / 100);
        std::ranges::nth_element(microseconds, place);
        return rounded(*place, hundredths);
    };
    return {percentile(50), percentile(99), percentile(100)};
}

Result<RunResult> runToEnd(Simulation& simulation, Tick last, Recorder* recorder,
                           const std::function<void(Tick)>& afterTick) {
    const auto capture = [&] { return recorder != nullptr ? recorder->capture(simulation) : Result<void>(); };
    Result<void> recorded = capture();
    std::vector<float> times;
    while (recorded && simulation.tick() < last && !simulation.finished()) {
        Stopwatch watch;
        simulation.step();
        recorded = capture();
        times.push_back(static_cast<float>(watch.lap()));
        if (afterTick) {
            afterTick(simulation.tick());
        }
    }
    if (recorded && recorder != nullptr) {
        recorded = recorder->finish();
    }
    if (!recorded) {
        return fail(recorded);
    }
    return RunResult{simulation.tick(), simulation.hash(), simulation.totals(), TickTimes::of(std::move(times))};
}

} // namespace botscope
