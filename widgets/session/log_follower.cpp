#include "widgets/session/log_follower.h"

#include "core/logs/log_import.h"
#include "widgets/common/qt_text.h"
#include "widgets/session/run_files.h"

namespace botscope {

LogFollower::LogFollower(Session& session, Path file)
    : QObject(&session),
      session_(session),
      file_(std::move(file)),
      thread_([this](const std::stop_token& stop) { read(stop); }) {
    connect(&timer_, &QTimer::timeout, this, &LogFollower::poll);
    connect(&session.playback(), &Playback::recordingChanged, this, &LogFollower::followEdge);
    timer_.start(50);
}

void LogFollower::read(const std::stop_token& stop) {
    using namespace std::chrono_literals;
    // A writer that has been quiet for so many looks has said all about its last tick.
    constexpr int quietLooks = 5;
    // One that has not got to its first tick by then is not going to.
    constexpr int lastLook = 60;
    LogImport log(file_, makeTemporaryRecording);
    Diagnostics errors;
    for (int idle = 0; errors.empty() && !stop.stop_requested();) {
        const auto more = log.advance();
        idle = more.value_or(false) ? 0 : idle + 1;
        Result<void> done = more ? Result<void>() : fail(more);
        if (done && idle == quietLooks) {
            done = log.settle();
        }
        if (!done || (idle > lastLook && !log.recording())) {
            const auto finished = log.finish();
            errors = done ? finished.error() : done.error();
        }
        {
            const std::scoped_lock lock(mutex_);
            state_ = {log.recording(), log.share(), log.warnings(), errors};
        }
        std::this_thread::sleep_for(idle > 0 ? 50ms : 0ms);
    }
}

void LogFollower::followEdge() {
    if (shown_ && timer_.isActive() && session_.playback().recording() == shown_) {
        session_.playback().setLiveEdge([] { return lastPossibleTick; });
    }
}

void LogFollower::poll() {
    std::unique_lock lock(mutex_);
    const State state = state_;
    lock.unlock();
    const QString name = displayPath(file_.filename());
    if (!shown_ && state.recording && state.recording->frame(state.recording->firstTick())) {
        shown_ = state.recording;
        session_.setBanner({});
        session_.showForeign({shown_, nullptr, name}, exactPath(file_));
        Q_EMIT session_.fileOpened(file_);
    }
    const auto& runs = session_.runs().all();
    const bool left = shown_ && (runs.empty() || runs.front().recording != shown_);
    if (left || !state.errors.empty()) {
        timer_.stop();
        deleteLater();
    }
    if (left) {
        return;
    }
    if (!shown_) {
        if (!state.errors.empty()) {
            Q_EMIT session_.failed(tr("%1 could not be opened.").arg(name), state.errors);
        }
        return;
    }
    if (!state.errors.empty()) {
        session_.playback().setLiveEdge({});
        session_.setBanner(tr("Only the start of the log could be read. %1").arg(toQt(state.errors)));
    } else if (state.share < 0.99) {
        session_.setBanner(tr("Reading %1: %2%").arg(name).arg(static_cast<int>(100 * state.share)));
    } else {
        session_.setBanner(state.warnings.empty()
                               ? tr("This is the log %1. What is added to it appears here.").arg(name)
                               : toQt(state.warnings));
    }
    if (std::exchange(last_, shown_->lastTick()) != last_) {
        session_.playback().noteGrowth();
    }
}

} // namespace botscope
