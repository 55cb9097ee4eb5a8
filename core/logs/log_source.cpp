#include "core/logs/log_source.h"

#include "core/recording/finished_source.h"

namespace botscope {

LogSource::LogSource(Path file, MakeRecording makeRecording, Declarations declarations)
    : file_(std::move(file)),
      log_(file_, std::move(makeRecording), LogFeed::Followed, {std::move(declarations)}),
      thread_([this](const std::stop_token& stop) { read(stop); }) {}

Result<void> LogSource::follow(const std::stop_token& stop) {
    constexpr std::chrono::milliseconds betweenLooks{50};
    // A writer that has been quiet for so many looks has said all about its last tick.
    constexpr int quietLooks = 5;
    // A writer that has not got to its first tick after so many quiet looks is not going to.
    constexpr int lastLook = 60;
    int idleLooks = 0;
    while (!stop.stop_requested() && (idleLooks <= lastLook || log_.recording())) {
        const Result<bool> more = log_.advance();
        RETURN_IF_FAILED(more);
        idleLooks = *more ? 0 : idleLooks + 1;
        if (idleLooks == quietLooks) {
            RETURN_IF_FAILED(log_.settle());
        }
        publish({}, false);
        if (idleLooks > 0) {
            std::this_thread::sleep_for(betweenLooks);
        }
    }
    return {};
}

void LogSource::read(const std::stop_token& stop) {
    const Result<void> followed = follow(stop);
    if (stop.stop_requested()) {
        // Finishing would take a line that is only half read for the log's last.
        publish(followed, true);
        return;
    }
    const Result<void> completed = log_.finish();
    publish(followed ? completed : followed, true);
}

void LogSource::publish(const Result<void>& outcome, bool finished) {
    Progress now{.share = log_.share(), .warnings = log_.warnings(), .finished = finished};
    if (!outcome) {
        now.errors = outcome.error();
    }
    const std::scoped_lock lock(mutex_);
    std::ranges::move(log_.takeBegun(), std::back_inserter(begun_));
    published_ = std::move(now);
}

void LogSource::poll() {
    const std::scoped_lock lock(mutex_);
    progress_ = published_;
    if (!begun_.empty()) {
        recording_ = std::move(begun_.front());
        begun_.pop_front();
    }
    isUpToDate_ = begun_.empty();
}

void LogSource::stop() {
    thread_ = {};
    poll();
}

std::optional<Tick> LogSource::edge() const {
    if (finished()) {
        return std::nullopt;
    }
    return lastPossibleTick;
}

Message LogSource::status() const {
    constexpr double nearlyAll = 0.99;
    const std::string name = toUtf8(file_.filename());
    if (!progress_.errors.empty()) {
        return Message::tr("Only the start of the log could be read. %1").arg(progress_.errors.front().message());
    }
    if (progress_.share < nearlyAll) {
        return Message::tr("Reading %1: %2%").arg(name).arg(static_cast<int>(100 * progress_.share));
    }
    if (!progress_.warnings.empty()) {
        return summaryOf(progress_.warnings);
    }
    return Message::tr("This is the log %1. What is added to it appears here.").arg(name);
}

Diagnostics LogSource::problems() const {
    Diagnostics all = progress_.errors;
    append(all, progress_.warnings);
    return all;
}

Message LogSource::whyNoBranch() const {
    return recording_ ? whyNoBranchOf(*recording_) : Message();
}

} // namespace botscope
