#include "core/logs/log_timeline.h"

#include "core/logs/status_change.h"

namespace botscope {

namespace {

/// A clock that goes back further than this has started again.
constexpr double restartSeconds = 1;
/// If the first ticks all have one time, the game has probably given their length.
constexpr int mostTicksAtOneTime = 60;
constexpr double earliestDate = 1e6;

} // namespace

bool LogTimeline::startsAgain(const LogLine& line, TickRate rate) const {
    if (line.tick) {
        return tick_ && rate.secondsOf(*tick_ - *line.tick) > restartSeconds;
    }
    return seconds_ && *seconds_ - (line.seconds.value_or(0) + offset_) > restartSeconds;
}

Result<LogTimeline::Moment> LogTimeline::place(const LogLine& line, int gap, TickRate rate, LogWarnings& warnings) {
    assert(line.tick || line.seconds);
    if (line.tick && tick_ && *line.tick < *tick_) {
        return fail(Message::tr("time runs backward, from tick %1 to %2").arg(tick_->value).arg(line.tick->value));
    }
    if (line.seconds && !seconds_ && *line.seconds >= earliestDate) {
        offset_ = -*line.seconds;
        warnings.add(Message::tr("\"time\" is taken for a date, and is counted from this line"));
    }
    std::optional<double> seconds = line.seconds;
    if (seconds && offset_ != 0) {
        seconds = rounded(*seconds + offset_, microsecondsPerSecond);
    }
    const bool goesBack = seconds && seconds_ && *seconds < *seconds_;
    if (goesBack && !line.tick) {
        return fail(Message::tr("time runs backward, from %1 to %2 s").arg(*seconds_ - offset_).arg(*line.seconds));
    }
    if (goesBack && *seconds_ - *seconds > restartSeconds) {
        warnings.add(
            Message::tr("\"time\" starts again while \"tick\" goes on, so it is counted on from the tick before"));
        const double next = *seconds_ + rate.secondsOf(*line.tick - timedTick_);
        offset_ += next - *seconds;
        seconds = next;
    } else if (goesBack) {
        warnings.add(
            Message::tr("\"time\" goes down, and is left out; it is the game's clock, not the length of a frame"));
        seconds.reset();
    }

    std::int64_t tick = line.tick.value_or(tick_.value_or(Tick())).value;
    if (!line.tick && (seconds != seconds_ || gap > 0)) {
        tick += std::int64_t{1} + gap;
    }
    if (tick > lastPossibleTick.value) {
        return fail(Message::tr("a log may have %1 ticks at most").arg(lastPossibleTick.value));
    }
    const Moment moment{Tick(static_cast<int>(tick)), seconds};
    tick_ = moment.tick;
    if (seconds) {
        seconds_ = seconds;
        timedTick_ = moment.tick;
        firstTimed_ = firstTimed_.value_or(moment);
        if (seconds == firstTimed_->seconds && moment.tick - firstTimed_->tick == mostTicksAtOneTime) {
            warnings.add(Message::tr("\"time\" does not go on; it is the game's clock, not the length of a frame"));
        }
    }
    return moment;
}

double LogTimeline::timeFrame(Tick tick, const Moment& ahead, TickRate rate, bool isExport) {
    double seconds = rate.secondsAt(tick);
    const double before = lastFrame_ ? lastFrame_->seconds.value_or(0) : 0;
    if (ahead.seconds && ahead.tick <= tick) {
        seconds = *ahead.seconds;
    } else if (!isExport && lastFrame_ && ahead.seconds) {
        seconds = before + (*ahead.seconds - before) * (tick - lastFrame_->tick) / (ahead.tick - lastFrame_->tick);
    } else if (!isExport && lastFrame_ && before != rate.secondsAt(lastFrame_->tick)) {
        seconds = before + rate.secondsOf(tick - lastFrame_->tick);
    }
    seconds = isExport ? seconds : std::max(seconds, before);
    lastFrame_ = {tick, seconds};
    return seconds;
}

std::optional<TickRate> LogTimeline::measuredRate() const {
    if (!firstTimed_ || timedTick_ == firstTimed_->tick || seconds_ <= firstTimed_->seconds) {
        return std::nullopt;
    }
    const double mean = (timedTick_ - firstTimed_->tick) / (*seconds_ - *firstTimed_->seconds);
    return TickRate{std::clamp(rounded(mean, mean < 1 ? thousandths : tenths), TickRate::slowest, TickRate::fastest)};
}

} // namespace botscope
