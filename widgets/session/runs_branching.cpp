// How the list of runs makes branches, and keeps the rival of the run on show level with it.

#include "core/run/branch.h"
#include "core/run/simulation_source.h"
#include "widgets/common/qt_text.h"
#include "widgets/session/gui_callback.h"
#include "widgets/session/run_files.h"
#include "widgets/session/runs.h"

#include <cassert>
#include <semaphore>

namespace botscope {
namespace {

/// Of two changes to the same thing, the later wins. A change of tree ends the overrides of the old one.
std::vector<Intervention> merged(std::vector<Intervention> earlier, std::vector<Intervention> later,
                                 const Scene& scene) {
    using enum Intervention::Kind;
    for (Intervention& change : later) {
        std::erase_if(earlier, [&](const Intervention& old) {
            if (old.overrideKind() && change.overrideKind()) {
                return old.agent == change.agent && old.name == change.name;
            }
            if (old.overrideKind() && change.kind == Tree) {
                return scene.plannedSquadOf(old.agent) == scene.plannedSquadOf(change.agent);
            }
            if (old.kind != change.kind || old.kind == Enemy || old.kind == Item) {
                return false;
            }
            if (old.kind == Tree) {
                return scene.plannedSquadOf(old.agent) == scene.plannedSquadOf(change.agent);
            }
            return old.agent == change.agent && old.name == change.name;
        });
        earlier.push_back(std::move(change));
    }
    return earlier;
}

/// Waits until the source has got there or has ended, or until it is stopped.
void simulateUpTo(FrameSource& source, Tick last, const std::stop_token& stop) {
    const auto done = std::make_shared<std::counting_semaphore<>>(0);
    const std::stop_callback giveUp(stop, [done] { done->release(); });
    source.runUpTo(last, [done] { done->release(); });
    done->acquire();
}

Result<Run> makeBranch(const Recording& original, const BranchPlan& plan, Tick ahead, Diagnostics& warnings,
                       const std::stop_token& stop) {
    auto simulation = startBranch(original, plan, warnings, stop);
    RETURN_IF_FAILED(simulation);
    // A branch that is simulated ahead is an answer's, whose override is known to act.
    if (ahead <= plan.tick) {
        RETURN_IF_FAILED(tryOverrides(original, plan, warnings, stop));
    }
    const auto recording = makeTemporaryRecording();
    RETURN_IF_FAILED(recording->copyFrom(original, plan.tick));
    const QString changes =
        plan.changes.empty() ? Runs::tr("no change") : toQt((*simulation)->scene().describeInterventions());
    Run branch = Run::of(std::make_shared<SimulationSource>(std::move(*simulation), recording),
                         Runs::tr("From tick %1: %2").arg(QString::number(plan.tick.value), changes));
    branch.fork = plan.tick;
    if (ahead > plan.tick) {
        simulateUpTo(*branch.source, ahead, stop);
    }
    return branch;
}

} // namespace

void Runs::branch(std::vector<Intervention> changes, Tick ahead) {
    const FramePtr frame = playback_.frame();
    if (!frame) {
        return;
    }
    if (!busy()) {
        waiting_.clear();
        playAfterwards_ = false;
    }
    playAfterwards_ = playAfterwards_ || playback_.playing();
    playback_.pause();
    waiting_ = merged(waiting_, std::move(changes), *frame->scene);
    BranchPlan plan{frame->tick, waiting_, defaultWorkers(), plugins_};

    // A branch that has nothing after the cursor loses nothing by being replaced. And while it has only its first
    // frame, more changes join those that made it, so that the user can try one thing after another on the same
    // decision. That makes the frame anew, so it is not done to one with a bookmark or with branches.
    const Run& from = at(shown_);
    const bool atItsEnd = from.fork && frame->tick == playback_.lastTick();
    const bool isWorkedOn = from.recording->bookmarks().contains(frame->tick) || hasBranches(from.id);
    if (atItsEnd && frame->tick == *from.fork + 1 && !isWorkedOn) {
        plan.tick = *from.fork;
        plan.changes = merged(frame->scene->interventions, waiting_, *frame->scene);
    }
    const auto work = [original = from.recording, plan, ahead](const std::stop_token& stop) {
        Diagnostics warnings;
        auto run = makeBranch(*original, plan, ahead, warnings, stop);
        return std::pair(std::move(run), std::move(warnings));
    };
    branching_.startStoppable(work, [this, atItsEnd](auto outcome) {
        auto& [run, warnings] = outcome;
        if (run) {
            takeBranch(std::move(*run), atItsEnd);
            Q_EMIT branched(warnings);
        } else {
            Q_EMIT refused(run.error());
        }
        Q_EMIT busyChanged();
    });
    Q_EMIT busyChanged();
}

void Runs::showBranch(RunId original, Tick fork, std::vector<Intervention> changes, Tick ahead) {
    const auto isSame = [&](const Run& run) {
        const Recording::Segment last = run.recording->segments().back();
        const auto describe = [&](const Intervention& change) { return last.scene->describe(change); };
        return run.parent == original && last.first == fork + 1 &&
               std::ranges::equal(last.scene->interventions, changes, {}, describe, describe);
    };
    cancelBranch();
    playback_.pause();
    if (const auto made = std::ranges::find_if(runs_, isSame); made != runs_.end()) {
        show(made->id);
        compareWith(original);
        playback_.seek(fork + 1);
        return;
    }
    show(original);
    playback_.seek(fork);
    branch(std::move(changes), ahead);
}

void Runs::takeBranch(Run branch, bool replacesShown) {
    // Turning to another run cancels the branch, so the one on show is the one that it was made of.
    Run& from = at(shown_);
    const Tick fork = branch.fork.value_or(Tick());
    RunId id = from.id;
    if (replacesShown) {
        if (branch.fork != from.fork) {
            from.earlierTitle = from.title;
        }
        from.title.clear();
        from.title =
            unusedTitle(from.earlierTitle.isEmpty() ? branch.title : tr("%1. %2").arg(from.earlierTitle, branch.title));
        from.source = std::move(branch.source);
        from.recording = std::move(branch.recording);
        from.fork = branch.fork;
        from.savedBookmarks.reset();
    } else {
        branch.name = from.name;
        branch.setup = from.setup;
        branch.family = from.family;
        branch.parent = from.id;
        branch.rival = from.id;
        id = insert(std::move(branch));
    }
    putOnShow(id, fork);
    Q_EMIT changed();
    if (playAfterwards_) {
        playback_.play();
    } else {
        playback_.step(1);
    }
}

const Run* Runs::rival() const {
    const Run* run = shown();
    return run != nullptr ? find(run->rival) : nullptr;
}

void Runs::compareWith(RunId id) {
    if (shown() == nullptr) {
        return;
    }
    at(shown_).rival = id == shown_ ? RunId() : id;
    driveRival();
    Q_EMIT changed();
}

void Runs::addRival(Run run) {
    assert(shown() != nullptr);
    compareWith(insert(std::move(run)));
}

void Runs::driveRival() {
    if (const Run* other = rival()) {
        other->source->runUpTo(playback_.lastTick(), guiCallback(this, &Runs::announceRival));
    }
}

FramePtr Runs::rivalFrame() const {
    const Run* other = rival();
    if (other == nullptr) {
        return nullptr;
    }
    Tick tick = playback_.cursor();
    // While playing, a rival that is being simulated is a moment behind, and its ghosts should not flicker.
    if (playback_.playing() && other->source->canGoOn() && !other->source->finished()) {
        tick = std::min(tick, other->recording->lastTick());
    }
    return other->recording->frame(tick);
}

} // namespace botscope
