// How the list of runs keeps up with its sources: their growth, their status, and the new runs that they begin.

#include "core/recording/finished_source.h"
#include "widgets/session/runs.h"

#include <cassert>

namespace botscope {

void Runs::follow(std::shared_ptr<FrameSource> source, const QString& title) {
    assert(source);
    source->focusOn(focus_);
    source->breakOn(breakpoints_);
    followed_.push_back({std::move(source), title});
    poll();
}

void Runs::stop(FrameSource& source) {
    source.stop();
    poll();
}

void Runs::focusOn(AgentId agent) {
    focus_ = agent;
    for (const Followed& followed : followed_) {
        followed.source->focusOn(agent);
    }
}

void Runs::breakOn(std::vector<Watch> breakpoints) {
    breakpoints_ = std::move(breakpoints);
    for (const Followed& followed : followed_) {
        followed.source->breakOn(breakpoints_);
    }
}

Runs::Reading Runs::readShown() const {
    const Run* run = shown();
    if (run == nullptr) {
        return {};
    }
    return {run->recording->lastTick(), run->source->finished(), run->source->status(), run->source->problems().size()};
}

void Runs::poll() {
    // Twice for each snapshot of a host; and where nothing grows by itself, often enough to notice a changed file.
    constexpr int followingMilliseconds = 25;
    constexpr int idleMilliseconds = 400;

    // The signals on the way may lead back here, so the list is put aside while it is gone through.
    for (Followed& followed : std::exchange(followed_, {})) {
        followed.source->poll();
        takeNewRun(followed);
        if (!followed.source->finished()) {
            followed_.push_back(std::move(followed));
        } else if (const Diagnostics errors = followed.source->problems(); !followed.run.valid() && !errors.empty()) {
            Q_EMIT failed(followed.title, errors);
        }
    }
    polling_.start(followed_.empty() ? idleMilliseconds : followingMilliseconds);

    const Run* run = shown();
    if (run == nullptr) {
        return;
    }
    if (run->source->finished()) {
        run->source->poll(); // One that is still followed has been polled above.
    }
    const bool growsByItself = !run->source->canGoOn();
    const Reading before = std::exchange(reading_, readShown());
    if (growsByItself && (reading_.lastTick != before.lastTick || reading_.finished != before.finished)) {
        playback_.noteGrowth();
    }
    if (reading_.status != before.status || reading_.problems != before.problems) {
        Q_EMIT statusChanged();
    }
}

/// For the moment at which the source begins another run.
void Runs::thinOutEarlierRuns(const Followed& followed) {
    const RunId family = at(followed.run).family;
    dropWhere([&](const Run& old) {
        const bool isBrief = old.recording->lastTick() - old.recording->firstTick() < ticksPerSecond;
        return old.id == followed.run && isBrief && isPlain(old) && followed.source->beginsRunsOnEdits();
    });
    const auto isSpare = [&](const Run& old) {
        return old.family == family && isPlain(old) && &old != rival() && (old.id != shown_ || old.id == followed.run);
    };
    if (std::cmp_greater(std::ranges::count_if(runs_, isSpare), mostEarlierRuns)) {
        runs_.erase(std::ranges::find_if(runs_, isSpare));
    }
}

void Runs::takeNewRun(Followed& followed) {
    const Run* earlier = find(followed.run);
    const std::shared_ptr<Recording> recording = followed.source->recording();
    const bool isFirst = !followed.run.valid();
    if (!recording || (!isFirst && (earlier == nullptr || earlier->recording == recording))) {
        return;
    }
    Run run = Run::of(followed.source, followed.title);
    const bool isWatched = isFirst || followed.run == shown_ || followed.source->showsEachRun();
    if (earlier != nullptr) {
        run.family = earlier->family;
        at(followed.run).source = std::make_shared<FinishedSource>(earlier->recording, Message());
        thinOutEarlierRuns(followed);
    }
    if (!isWatched) {
        followed.run = insert(std::move(run));
        Q_EMIT changed();
        return;
    }
    add(std::move(run));
    followed.run = shown_;
    if (followed.source->startsAtEdge()) {
        playback_.followEdge();
    }
}

} // namespace botscope
