#include "core/run/runner.h"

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

Result<void> capture(const Simulation& simulation, Recorder& recorder) {
    return recorder.add(std::make_shared<const Frame>(simulation.frame()), [&] { return simulation.save(); });
}

Result<RunResult> runToEnd(Simulation& simulation, Tick last, Recorder* recorder,
                           const std::function<void(Tick)>& afterTick, const std::stop_token& stop) {
    const auto record = [&] { return recorder != nullptr ? capture(simulation, *recorder) : Result<void>(); };
    Result<void> recorded = record();
    TickClock clock;
    while (recorded && simulation.tick() < last && !simulation.finished() && !stop.stop_requested()) {
        Stopwatch watch;
        simulation.step();
        recorded = record();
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
    return RunResult{simulation.tick(), simulation.hash(), simulation.totals(), clock.times(), simulation.faults()};
}

} // namespace botscope
