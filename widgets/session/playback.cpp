#include "widgets/session/playback.h"

#include "core/recording/frame_codec.h"
#include "widgets/common/qt_text.h"
#include "widgets/session/gui_callback.h"

#include <cassert>

namespace botscope {
namespace {

constexpr int timerMilliseconds = 16;
constexpr int settleMilliseconds = 120;
/// After a stall, playback goes on from where it was rather than leaping.
constexpr double longestStride = 0.1;

} // namespace

Playback::Playback(QObject* parent) : QObject(parent) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(timerMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
    sinceSettled_.start();
}

void Playback::show(std::shared_ptr<FrameSource> source, Tick cursor) {
    assert(!source || source->recording());
    timer_.stop();
    source_ = std::move(source);
    knownNames_.clear();
    recording_ = source_ ? source_->recording() : nullptr;
    wanted_ = std::clamp(cursor, firstTick(), lastTick());
    moveCursor(wanted_);
    Q_EMIT recordingChanged();
    Q_EMIT stateChanged();
}

Member Playback::memberOf(AgentId agent) const {
    const auto place = placeIn(roster_, entityOf(agent));
    if (!place) {
        const auto known = knownNames_.find(agent);
        return {entityOf(agent), {}, known != knownNames_.end() ? known->second : std::string()};
    }
    const Member& member = roster_->members()[*place];
    knownNames_[agent] = member.name;
    return member;
}

QString Playback::nameOf(AgentId agent) const {
    return toQt(scene_ ? scene_->nameOf(memberOf(agent)) : Scene().nameOf(memberOf(agent)));
}

std::shared_ptr<const Tree> Playback::treeOf(AgentId agent) const {
    const Member member = memberOf(agent);
    return member.isAgent() ? scene_->squad(member.squad).tree : nullptr;
}

void Playback::noteGrowth() {
    if (complete()) {
        following_ = false;
        Q_EMIT stateChanged();
    }
    if (!playing()) {
        Q_EMIT grown();
    }
}

void Playback::followEdge() {
    if (const std::optional<Tick> tick = edge()) {
        start(false);
        following_ = true;
        leapTo(*tick);
        Q_EMIT stateChanged();
    }
}

void Playback::play() {
    if (recording_ && complete() && cursor_ == lastTick()) {
        seek(firstTick());
    }
    start(false);
}

void Playback::playBackward() {
    if (cursor_ > firstTick()) {
        start(true);
    }
}

void Playback::start(bool backward) {
    if (!recording_ || (playing() && backward == backward_)) {
        return;
    }
    backward_ = backward;
    following_ = false;
    wanted_ = cursor_;
    owedSeconds_ = 0;
    owedTicks_ = 0;
    sinceAdvanced_.start();
    timer_.start();
    Q_EMIT used();
    Q_EMIT stateChanged();
}

void Playback::pause() {
    if (!playing()) {
        return;
    }
    timer_.stop();
    if (following_ || cursor_ == lastTick()) {
        source_->pauseOtherSide();
    }
    headFor(cursor_);
    Q_EMIT frameSettled();
    Q_EMIT stateChanged();
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    Q_EMIT stateChanged();
}

void Playback::leapTo(Tick tick) {
    const auto stopsAt = std::exchange(stopsAt_, {}); // A leap passes no breakpoints.
    headFor(std::min(tick, lastTick()));
    stopsAt_ = stopsAt;
}

void Playback::seek(Tick tick) {
    following_ = false;
    leapTo(tick);
    Q_EMIT used();
}

void Playback::step(int frames) {
    pause();
    // A breakpoint may have stopped the other side short of an earlier step's end.
    const Tick from = source_ && source_->isOtherSidePaused() ? std::min(wanted_, lastTick()) : wanted_;
    if (source_ && from + frames > lastTick()) {
        source_->pauseOtherSide();
    }
    headFor(from + frames);
    Q_EMIT used();
}

void Playback::advance() {
    constexpr double secondsPerNanosecond = 1e-9;
    const double seconds =
        std::min(static_cast<double>(sinceAdvanced_.nsecsElapsed()) * secondsPerNanosecond, longestStride);
    sinceAdvanced_.restart();
    const std::optional<Tick> liveEdge = edge();
    const bool wasFollowing =
        std::exchange(following_, liveEdge && !backward_ && (following_ || cursor_ == lastTick()));
    if (following_ && !wasFollowing) {
        source_->resumeOtherSide();
    }
    if (liveEdge && following_) {
        keepToEdge(std::min(*liveEdge, lastTick()), seconds);
        return;
    }
    const Clock& times = recording_->clock();
    const double now = times.secondsAt(wanted_);
    owedSeconds_ += seconds * speed_;
    Tick next = backward_ ? std::min(times.tickAt(now - owedSeconds_), wanted_)
                          : std::max(times.tickAt(now + owedSeconds_), wanted_);
    owedSeconds_ -= std::abs(times.secondsAt(next) - now);
    // A simulation that cannot keep up runs as fast as it can, without running up a debt.
    next = std::min(next, lastTick() + 1 + ticksIn(longestStride * speed_));
    if (matchEnd_ && cursor_ < *matchEnd_) {
        next = std::min(next, *matchEnd_);
    }
    headFor(next);
}

void Playback::keepToEdge(Tick edge, double seconds) {
    if (source_->comesInBursts()) {
        approachEdge(edge, seconds);
        return;
    }
    headFor(edge);
    if (source_->isOtherSidePaused() && cursor_ == lastTick()) {
        pause();
    }
}

/// The edge moves in bursts. Staying a moment behind it, at a speed that grows with the distance, evens them out at
/// whatever pace the source runs.
void Playback::approachEdge(Tick edge, double seconds) {
    constexpr double lagSeconds = 0.2;
    constexpr double slowest = 0.1 * ticksPerSecond;
    if (edge < cursor_) {
        leapTo(edge);
        return;
    }
    owedTicks_ += seconds * std::max((edge - cursor_) / lagSeconds, slowest);
    const int due = static_cast<int>(owedTicks_);
    owedTicks_ -= due;
    headFor(std::min(cursor_ + due, edge));
}

void Playback::headFor(Tick tick) {
    wanted_ = std::max(tick, firstTick());
    if (source_) {
        source_->runUpTo(wanted_, guiCallback(this, &Playback::catchUp));
    }
    catchUp();
}

void Playback::catchUp() {
    const bool ended = complete(); // Read first: once it holds, the last tick is final.
    const Tick last = lastTick();
    if (ended) {
        wanted_ = std::min(wanted_, last);
    }
    const Tick reachable = std::min(wanted_, last);
    const std::optional<Tick> breakTick = firstBreak(reachable);
    const Tick target = breakTick.value_or(reachable);
    const bool endsMatch = target > cursor_ && target == matchEnd_;
    if (target != cursor_) {
        moveCursor(target);
    }
    const bool atTheEnd = backward_ ? cursor_ == firstTick() : ended && cursor_ == last;
    if (breakTick || atTheEnd || endsMatch) {
        pause();
    }
}

std::optional<Tick> Playback::firstBreak(Tick target) const {
    if (!playing() || !stopsAt_) {
        return std::nullopt;
    }
    const int direction = target > cursor_ ? 1 : -1;
    Tick tick = cursor_;
    while (tick != target) {
        tick = tick + direction;
        if (stopsAt_(tick)) {
            return tick;
        }
    }
    return std::nullopt;
}

void Playback::moveCursor(Tick tick) {
    cursor_ = tick;
    frame_ = recording_ ? recording_->frame(tick) : nullptr;
    const auto scene = frame_ ? frame_->scene : nullptr;
    const bool isInGap = recording_ && !frame_;
    if (!isInGap) {
        roster_ = frame_ ? frame_->roster : nullptr;
    }
    if (scene != scene_ && !isInGap) {
        scene_ = scene;
        Q_EMIT sceneChanged();
    }
    Q_EMIT frameChanged();
    if (!playing() || sinceSettled_.elapsed() >= settleMilliseconds) {
        sinceSettled_.restart();
        Q_EMIT frameSettled();
    } else if (edge()) {
        // Another program may stand still after this frame, and then no later one would bring the views up to date.
        QTimer::singleShot(settleMilliseconds, this, [this, tick = cursor_] {
            if (cursor_ == tick) {
                Q_EMIT frameSettled();
            }
        });
    }
    readAhead();
}

/// Decodes the next block in the background, so that playing does not stall on reaching it.
void Playback::readAhead() {
    if (!playing() || !frame_ || readAhead_.busy()) {
        return;
    }
    const Tick ahead = cursor_ + (backward_ ? -1 : 1) * framesPerChunk(*frame_);
    if (ahead >= firstTick() && ahead < lastTick() && !recording_->frameAtHand(ahead)) {
        readAhead_.start([recording = recording_, ahead] { return recording->frame(ahead); }, [](const FramePtr&) {});
    }
}

} // namespace botscope
