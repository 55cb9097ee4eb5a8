#include "core/live/live_source.h"

#include "core/recording/gaps.h"

namespace botscope {

void LiveSource::poll() {
    report_ = listener_->takeReport();
    std::ranges::move(report_.begun, std::back_inserter(begun_));
    report_.begun.clear();
    if (!begun_.empty()) {
        recording_ = std::move(begun_.front());
        begun_.pop_front();
        reached_ = {};
    }
    // A breakpoint may stop the steps short.
    if (reached_ && recording_->lastTick() > std::exchange(lastSeen_, recording_->lastTick())) {
        const std::function<void()> reached = lastSeen_ >= wanted_ ? std::exchange(reached_, {}) : reached_;
        reached();
    }
}

std::optional<Tick> LiveSource::edge() const {
    return finished() ? std::nullopt : std::optional(lastPossibleTick);
}

Message LiveSource::describeGame() const {
    if (!report_.errors.empty()) {
        return Message::tr("Listening has ended: %1").arg(report_.errors.front().message());
    }
    if (report_.finished) {
        return Message::tr("Botscope no longer listens for the game.");
    }
    if (!report_.connected) {
        return (recording_ ? Message::tr("The game has left. Waiting for it on %1.")
                           : Message::tr("Waiting for a game on %1."))
            .arg(address());
    }
    Message text = report_.paused ? Message::tr("The game is paused. Step it, or play to let it run on.")
                   : report_.allowsControl
                       ? Message::tr("The game is live.")
                       : Message::tr("The game is live. It does not allow control, so it runs on while you pause.");
    if (report_.anotherWaits) {
        text = Message::tr("%1 Another game waits until this one leaves.").arg(std::move(text));
    }
    return text;
}

Message LiveSource::status() const {
    const Diagnostics warnings = problems();
    if (warnings.empty() || !report_.errors.empty()) {
        return describeGame();
    }
    return Message::tr("%1 Its log has a fault: %2").arg(describeGame()).arg(summaryOf(warnings));
}

Diagnostics LiveSource::problems() const {
    Diagnostics all = report_.errors;
    append(all, report_.warnings);
    if (recording_) {
        append(all, warningsOf(recording_->gapsIn()));
    }
    return all;
}

void LiveSource::runUpTo(Tick tick, const std::function<void()>& reached) {
    const bool steps = report_.connected && report_.allowsControl && recording_ && tick > recording_->lastTick();
    wanted_ = tick;
    lastSeen_ = recording_ ? recording_->lastTick() : Tick();
    reached_ = steps ? reached : nullptr;
    listener_->wish([&](ControlWishes& wishes) { wishes.stepTo = steps ? tick : Tick(); });
}

void LiveSource::pauseOtherSide() {
    listener_->wish([](ControlWishes& wishes) { wishes.paused = true; });
}

void LiveSource::resumeOtherSide() {
    listener_->wish([](ControlWishes& wishes) { wishes.paused = false; });
    report_.paused = false;
}

void LiveSource::breakOn(const std::vector<Watch>& breakpoints) {
    listener_->wish([&](ControlWishes& wishes) { wishes.breakpoints = breakpoints; });
}

void LiveSource::set(const Offer& change) {
    listener_->wish([&](ControlWishes& wishes) { wishes.changes.push_back(change); });
}

void LiveSource::stop() {
    listener_->stop();
    poll();
}

} // namespace botscope
