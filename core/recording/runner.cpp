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

void TickClock::add(double microseconds) {
    constexpr std::size_t largestSample = 65'536;
    most_ = std::max(most_, microseconds);
    if (++count_ <= largestSample) {
        sample_.push_back(static_cast<float>(microseconds));
    } else if (const std::size_t place = random_.below(count_); place < largestSample) {
        sample_[place] = static_cast<float>(microseconds);
    }
}

TickTimes TickClock::times() const {
    TickTimes times = TickTimes::of(sample_);
    times.most = rounded(most_, hundredths);
    return times;
}

Result<RunResult> runToEnd(Simulation& simulation, Tick last, Recorder* recorder,
                           const std::function<void(Tick)>& afterTick, const std::stop_token& stop) {
    const auto capture = [&] { return recorder != nullptr ? recorder->capture(simulation) : Result<void>(); };
    Result<void> recorded = capture();
    TickClock clock;
    while (recorded && simulation.tick() < last && !simulation.finished() && !stop.stop_requested()) {
        Stopwatch watch;
        simulation.step();
        recorded = capture();
        clock.add(watch.lap());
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
    return RunResult{simulation.tick(), simulation.hash(), simulation.totals(), clock.times()};
}

} // namespace botscope
