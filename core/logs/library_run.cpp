#include "core/logs/library_run.h"

#include <utility>

namespace botscope {

LibraryRun::LibraryRun(const BtLogTree& tree, FrameSink sink)
    : tree_(tree.tree),
      byUid_(std::size_t{std::ranges::max(tree.uids)} + 1),
      finder_(tree.tree),
      sink_(std::move(sink)) {
    for (std::size_t i = 0; i < tree.uids.size(); ++i) {
        byUid_[tree.uids[i]] = NodeId(i);
    }
}

Result<LibraryRun> LibraryRun::ofLog(const BtLogTree& tree, std::span<const StatusChange> preview, FrameSink sink) {
    constexpr std::size_t longestPreview = 20'000;
    LibraryRun rehearsal(tree, {});
    for (const StatusChange& change : preview.first(std::min(preview.size(), longestPreview))) {
        if (rehearsal.faultOf(change).empty()) {
            RETURN_IF_FAILED(rehearsal.take(change));
        }
    }
    const double perSecond =
        rounded(microsecondsPerSecond / static_cast<double>(rehearsal.pace_.period()), thousandths);
    auto frames = LibraryFrames::of(tree, Origin::BtLog, {std::max(perSecond, TickRate::slowest)}, {});
    RETURN_IF_FAILED(frames);
    LibraryRun run(tree, std::move(sink));
    run.pace_ = rehearsal.pace_;
    run.frames_ = std::move(*frames);
    return run;
}

Result<LibraryRun> LibraryRun::ofLiveProgram(const BtLogTree& tree, const BlackboardSample& first, FrameSink sink) {
    // Each frame has its exact time, so this is only a first guess. It is Nav2's.
    constexpr TickRate usualRate{100};
    auto frames = LibraryFrames::of(tree, Origin::GrootPort, usualRate, first);
    RETURN_IF_FAILED(frames);
    LibraryRun run(tree, std::move(sink));
    run.frames_ = std::move(*frames);
    RETURN_IF_FAILED(run.send(0, {}));
    return run;
}

NodeId LibraryRun::nodeOf(std::int64_t uid) const {
    return uid >= 0 && uid < std::ssize(byUid_) ? byUid_[uid] : NodeId();
}

Message LibraryRun::faultOf(const StatusChange& change) const {
    if (!nodeOf(change.uid).valid()) {
        return Message::tr("the tree has no node with the UID %1").arg(change.uid);
    }
    if (change.status < 0 || change.status > static_cast<int>(Status::Skipped)) {
        return Message::tr("%1 is no status").arg(change.status);
    }
    return {};
}

/// Threads log a little out of order, and the order of the log rules. A longer step back is the clock being set.
std::int64_t LibraryRun::ownTimeOf(std::int64_t microseconds) {
    constexpr std::int64_t longestDisorder = 500'000;
    constexpr std::int64_t longestRun = std::int64_t{1} << 50U;
    if (const std::int64_t back = now_ - (microseconds + setBack_); back > longestDisorder && now_ < longestRun) {
        setBack_ += back;
    }
    return std::max({microseconds + setBack_, now_, lastFrame_});
}

Result<void> LibraryRun::take(const StatusChange& change) {
    const NodeId node = nodeOf(change.uid);
    const auto status = static_cast<Status>(change.status);
    const std::int64_t time = ownTimeOf(change.microseconds);
    if (isTickOpen_ && finder_.beginsTick(node, status, time - now_ >= pace_.tellingPause())) {
        RETURN_IF_FAILED(flush());
    }
    if (!isTickOpen_ && finder_.matters(node, status)) {
        RETURN_IF_FAILED(openTick(time));
    }
    now_ = time;
    finder_.take(node, status, time);
    const auto isThis = [&](const ForcedResult& one) { return one.node == node && one.status == status; };
    if (std::ranges::any_of(forced_, isThis)) {
        finder_.remark(Remark::Hooked);
        std::erase_if(forced_, [&](const ForcedResult& one) { return one.isOnce && isThis(one); });
    }
    return {};
}

void LibraryRun::assumeForced(std::span<const ForcedResult> results) {
    assert(std::ranges::all_of(results, isFinished, &ForcedResult::status));
    std::erase_if(forced_, [](const ForcedResult& one) { return !one.isOnce; });
    forced_.insert(forced_.end(), results.begin(), results.end());
}

Result<void> LibraryRun::openTick(std::int64_t time) {
    if (next_ == Tick()) {
        RETURN_IF_FAILED(send(0, {}));
    }
    RETURN_IF_FAILED(fillUpTo(time));
    if (waitingSince_) {
        pace_.add(time - *waitingSince_, !finder_.mayTickUnseen());
    }
    isTickOpen_ = true;
    unseenTicks_ = 0;
    return {};
}

Result<void> LibraryRun::flush() {
    if (!std::exchange(isTickOpen_, false)) {
        return {};
    }
    waitingSince_ = finder_.isWaiting() ? std::optional(now_) : std::nullopt;
    return send(now_, finder_.closeTick());
}

Result<void> LibraryRun::fillUpTo(std::int64_t time) {
    constexpr std::int64_t sparsePeriod = 100'000;
    const bool isBetweenTicks = waitingSince_ || now_ == 0;
    if (!frames_ || !isBetweenTicks || !finder_.mayTickUnseen()) {
        return {};
    }
    // A long wait gets fewer frames than it had ticks, so that a few changes cannot fill the disk.
    const std::int64_t sparse = std::max({pace_.period(), sparsePeriod, (time - lastFrame_) / longestSilence});
    const auto period = [&] { return unseenTicks_ < longestSilence ? pace_.period() : sparse; };
    while (time - lastFrame_ >= period() + period() / 2) {
        RETURN_IF_FAILED(send(lastFrame_ + period(), finder_.closeTick()));
        ++unseenTicks_;
    }
    return {};
}

Result<void> LibraryRun::waitUntil(std::int64_t microseconds) {
    // A tick that takes longer is shown as far as it has come.
    constexpr std::int64_t longestTick = 1'000'000;
    const std::int64_t time = microseconds + setBack_;
    if (time - now_ >= (finder_.isWaiting() ? pace_.tellingPause() : longestTick)) {
        RETURN_IF_FAILED(flush());
    }
    return isTickOpen_ ? Result<void>() : fillUpTo(time);
}

Result<void> LibraryRun::loseUntil(std::int64_t microseconds) {
    constexpr std::int64_t mostLostTicks = 1'000'000;
    RETURN_IF_FAILED(flush());
    now_ = ownTimeOf(microseconds);
    next_ = next_ + static_cast<int>(std::clamp<std::int64_t>((now_ - lastFrame_) / pace_.period(), 1, mostLostTicks));
    next_ = std::min(next_, lastPossibleTick);
    lastFrame_ = now_;
    waitingSince_.reset();
    return {};
}

void LibraryRun::assumeRunning(std::span<const std::uint16_t> uids) {
    std::vector<NodeId> running;
    std::ranges::transform(uids, std::back_inserter(running), [&](std::uint16_t uid) { return nodeOf(uid); });
    finder_.startFrom(running, now_);
}

Result<void> LibraryRun::send(std::int64_t time, const std::vector<Step>& steps) {
    if (next_ >= lastPossibleTick) {
        return fail(Message::tr("%1 s is later than a recording can last")
                        .arg(static_cast<double>(time) / microsecondsPerSecond));
    }
    const Tick tick = std::exchange(next_, next_ + 1);
    lastFrame_ = time;
    return frames_ ? sink_(frames_->make(tick, time, steps, finder_)) : Result<void>();
}

Diagnostics LibraryRun::warnings() const {
    Diagnostics all;
    for (const NodeLabel& label : tree_->labels) {
        const bool isOfScript =
            label.faultyAttribute == "code" || label.faultyAttribute == "if" || label.faultyAttribute.starts_with('_');
        if (isOfScript && all.empty()) {
            all.push_back(warning(Message::tr("the script of %1 cannot be read, so it is not explained: %2")
                                      .arg(label.name)
                                      .arg(label.fault)));
        }
    }
    if (setBack_ > 0) {
        all.push_back(
            warning(Message::tr("its clock was set back by %1 s in all, so later times are shifted by that much")
                        .arg(rounded(static_cast<double>(setBack_) / microsecondsPerSecond, thousandths))));
    }
    return all;
}

} // namespace botscope
