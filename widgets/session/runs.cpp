#include "widgets/session/runs.h"

#include "core/run/branch.h"
#include "widgets/common/qt_text.h"
#include "widgets/session/run_files.h"

namespace botscope {
namespace {

/// Of two changes to the same thing, the later wins.
std::vector<Intervention> merged(std::vector<Intervention> earlier, std::vector<Intervention> later,
                                 const Scene& scene) {
    using enum Intervention::Kind;
    for (Intervention& change : later) {
        std::erase_if(earlier, [&](const Intervention& old) {
            if (old.kind != change.kind || old.kind == Enemy || old.kind == Item) {
                return false;
            }
            return old.kind == Tree ? &scene.squadOf(old.agent) == &scene.squadOf(change.agent)
                                    : old.agent == change.agent && old.name == change.name;
        });
        earlier.push_back(std::move(change));
    }
    return earlier;
}

Result<Run> makeBranch(const Recording& original, const BranchPlan& plan, Diagnostics& warnings,
                       const std::stop_token& stop) {
    auto simulation = startBranch(original, plan, warnings, stop);
    if (!simulation) {
        return fail(simulation);
    }
    const auto recording = makeTemporaryRecording();
    if (const auto copied = recording->copyFrom(original, plan.tick); !copied) {
        return fail(copied);
    }
    const QString changes = toQt((*simulation)->scene().describeInterventions());
    return Run{recording, std::make_shared<LiveRun>(std::move(*simulation), recording),
               Runs::tr("From tick %1: %2")
                   .arg(QString::number(plan.tick.value), plan.changes.empty() ? Runs::tr("no change") : changes),
               plan.tick};
}

} // namespace

Runs::Runs(Playback& playback, QObject* parent) : QObject(parent), playback_(playback) {
    connect(&playback, &Playback::frameChanged, this, &Runs::driveRival);
}

void Runs::reset(Run run) {
    branching_.cancel();
    rival_.reset();
    shown_ = 0;
    runs_.assign(run.recording ? 1 : 0, run);
    playback_.show(std::move(run.recording), std::move(run.live));
    Q_EMIT changed();
}

void Runs::retitle(const Recording& recording, const QString& title) {
    for (Run& run : runs_) {
        if (run.recording.get() == &recording) {
            run.title = title;
        }
    }
}

void Runs::forget(const Recording& recording) {
    std::erase_if(runs_, [&](const Run& run) { return run.recording.get() == &recording; });
}

void Runs::succeed(Run run, Tick cursor) {
    branching_.cancel();
    constexpr std::size_t mostKept = 8;
    std::erase_if(
        runs_, [](const Run& old) { return old.recording->lastTick() - old.recording->firstTick() < ticksPerSecond; });
    if (runs_.size() > mostKept) {
        runs_.erase(runs_.begin());
    }
    rival_.reset();
    shown_ = runs_.size();
    runs_.push_back(run);
    playback_.show(std::move(run.recording), std::move(run.live), cursor);
    Q_EMIT changed();
}

void Runs::show(std::size_t index) {
    if (index == shown_) {
        return;
    }
    branching_.cancel();
    if (rival_ == index) {
        rival_ = shown_;
    }
    shown_ = index;
    playback_.show(runs_[index].recording, runs_[index].live, playback_.cursor());
    compareWith(rival_);
}

void Runs::drop(std::size_t index) {
    if (index == 0) {
        return;
    }
    if (index == shown_) {
        show(0);
    }
    runs_.erase(runs_.begin() + static_cast<std::ptrdiff_t>(index));
    shown_ -= shown_ > index ? 1 : 0;
    compareWith(!rival_ || rival_ == index ? std::nullopt : std::optional(*rival_ - (*rival_ > index ? 1 : 0)));
}

void Runs::branch(std::vector<Intervention> changes) {
    const FramePtr frame = playback_.frame();
    if (!frame) {
        return;
    }
    playAfterwards_ = playback_.playing() || (busy() && playAfterwards_);
    playback_.pause();
    waiting_ = merged(busy() ? waiting_ : std::vector<Intervention>(), std::move(changes), *frame->scene);
    BranchPlan plan{frame->tick, waiting_, defaultWorkers(), plugins_};

    // A branch that has nothing after the cursor loses nothing by being replaced. And while it has only its first
    // frame, more changes join those that made it, so that the user can try one thing after another on the same
    // decision.
    const Run& from = runs_[shown_];
    const bool atItsEnd = from.fork && frame->tick == playback_.lastTick();
    if (atItsEnd && frame->tick == *from.fork + 1) {
        plan.tick = *from.fork;
        plan.changes = merged(frame->scene->interventions, waiting_, *frame->scene);
    }
    const auto work = [original = from.recording, plan](const std::stop_token& stop) {
        Diagnostics warnings;
        auto run = makeBranch(*original, plan, warnings, stop);
        return std::pair(std::move(run), std::move(warnings));
    };
    branching_.startStoppable(work, [this, atItsEnd](auto outcome) {
        if (outcome.first) {
            takeBranch(std::move(*outcome.first), atItsEnd);
            Q_EMIT branched(outcome.second);
        } else {
            Q_EMIT refused(outcome.first.error());
        }
        Q_EMIT busyChanged();
    });
    Q_EMIT busyChanged();
}

void Runs::takeBranch(Run run, bool replacesShown) {
    if (!replacesShown) {
        rival_ = shown_;
        shown_ = runs_.size();
        runs_.emplace_back();
    }
    runs_[shown_] = run;
    const Tick last = run.recording->lastTick();
    playback_.show(std::move(run.recording), std::move(run.live), last);
    compareWith(rival_);
    if (playAfterwards_) {
        playback_.play();
    } else {
        playback_.step(1);
    }
}

void Runs::compareWith(std::optional<std::size_t> index) {
    rival_ = index == shown_ ? std::nullopt : index;
    if (rival() != nullptr && rival()->live) {
        connect(rival()->live.get(), &LiveRun::advanced, this, &Runs::rivalAdvanced, Qt::UniqueConnection);
    }
    driveRival();
    Q_EMIT changed();
}

void Runs::addRival(Run run) {
    runs_.push_back(std::move(run));
    compareWith(runs_.size() - 1);
}

void Runs::driveRival() {
    if (rival() != nullptr && rival()->live) {
        rival()->live->runUpTo(playback_.lastTick());
    }
}

FramePtr Runs::rivalFrame() const {
    const Run* other = rival();
    if (other == nullptr) {
        return nullptr;
    }
    // While playing, a rival that is being simulated is a moment behind, and its ghosts should not flicker.
    const bool lags = playback_.playing() && other->live && !other->live->finished();
    return other->recording->frame(lags ? std::min(playback_.cursor(), other->recording->lastTick())
                                        : playback_.cursor());
}

} // namespace botscope
