#include "core/recording/clock.h"

#include <ranges>

namespace botscope {

double Clock::Times::secondsAt(Tick tick) const {
    if (readings.empty()) {
        return rate.secondsAt(tick);
    }
    const auto later = std::ranges::lower_bound(readings, tick, {}, &Reading::tick);
    if (later == readings.end()) {
        return readings.back().seconds + rate.secondsOf(tick - readings.back().tick);
    }
    if (later->tick == tick) {
        return later->seconds;
    }
    if (later == readings.begin()) {
        return later->seconds - rate.secondsOf(later->tick - tick);
    }
    const Reading& earlier = *std::prev(later);
    const double share = static_cast<double>(tick - earlier.tick) / (later->tick - earlier.tick);
    return earlier.seconds + (later->seconds - earlier.seconds) * share;
}

double Clock::secondsAt(Tick tick) const {
    const std::scoped_lock lock(times_->mutex);
    return times_->secondsAt(tick);
}

Tick Clock::tickAt(double seconds) const {
    const std::scoped_lock lock(times_->mutex);
    const auto timeOf = [&](int tick) { return times_->secondsAt(Tick(tick)); };
    const auto ticks = std::views::iota(0, lastPossibleTick.value);
    const auto later = static_cast<int>(std::ranges::lower_bound(ticks, seconds, {}, timeOf) - ticks.begin());
    const bool isEarlierNearer = later > 0 && seconds - timeOf(later - 1) < timeOf(later) - seconds;
    return Tick(isEarlierNearer ? later - 1 : later);
}

TickRate Clock::rate() const {
    const std::scoped_lock lock(times_->mutex);
    const std::vector<Reading>& readings = times_->readings;
    if (readings.empty() || readings.back().seconds <= readings.front().seconds) {
        return times_->rate;
    }
    const double mean =
        (readings.back().tick - readings.front().tick) / (readings.back().seconds - readings.front().seconds);
    return {std::clamp(mean, TickRate::slowest, TickRate::fastest)};
}

void Clock::setRate(TickRate rate) {
    const std::scoped_lock lock(times_->mutex);
    times_->rate = rate;
}

void Clock::add(Tick tick, double seconds) {
    const std::scoped_lock lock(times_->mutex);
    times_->add(tick, seconds);
}

void Clock::Times::add(Tick tick, double seconds) {
    if (!std::isfinite(seconds) || (last && tick <= last->tick)) {
        return;
    }
    if (readings.empty() && seconds != rate.secondsAt(tick) && last) {
        readings.push_back(*last);
    }
    last = {tick, seconds};
    if (!readings.empty() || seconds != rate.secondsAt(tick)) {
        readings.push_back(*last);
    }
}

Bytes Clock::encode(std::span<const FramePtr> frames) const {
    const std::scoped_lock lock(times_->mutex);
    if (times_->readings.empty()) {
        return {};
    }
    ByteWriter out;
    for (const FramePtr& frame : frames) {
        out.real(frame->seconds);
    }
    return out.take();
}

void Clock::decode(std::string_view bytes, Tick first, Tick last) {
    const std::scoped_lock lock(times_->mutex);
    ByteReader in(bytes);
    for (Tick tick = first; tick <= last && in.remaining() >= sizeof(double); tick = tick + 1) {
        times_->add(tick, in.real());
    }
    if (times_->readings.empty()) {
        times_->add(last, times_->rate.secondsAt(last));
    }
}

} // namespace botscope
