#include "widgets/timeline/watches.h"

#include "widgets/common/gap_text.h"
#include "widgets/common/qt_text.h"

namespace botscope {

Watches::Watches(Session& session, QObject* parent) : QObject(parent), session_(session) {
    session.playback().setBreakCheck([this](Tick tick) { return stopsAt(tick); });

    connect(&session.playback(), &Playback::recordingChanged, this, &Watches::restartSearch);
    connect(&session.playback(), &Playback::sceneChanged, this, [this] {
        if (!fault_.isEmpty()) {
            restartSearch(); // The new scene may have the name that was missing.
        }
    });
    connect(this, &Watches::breakpointsChanged, this, &Watches::tellSources);
    connect(&session.playback(), &Playback::frameSettled, this, &Watches::extendSearch);
}

Watches::~Watches() {
    session_.playback().setBreakCheck({});
}

QString Watches::faultOf(const std::string& condition) const {
    const auto& recording = session_.playback().recording();
    const auto checked = recording ? checkCondition(condition, *recording) : Result<void>();
    return checked ? QString() : capitalised(toQt(checked.error()));
}

bool Watches::canWaitFor(const std::string& condition) const {
    const Playback& playback = session_.playback();
    const bool grows = playback.scene() && playback.scene()->origin == Origin::JsonLog && !playback.complete();
    return grows ? Condition::compile(condition, *playback.scene()).has_value() : faultOf(condition).isEmpty();
}

void Watches::tellSources() {
    std::vector<Watch> enabled;
    for (const Breakpoint& breakpoint : breakpoints_) {
        if (breakpoint.enabled) {
            enabled.push_back(breakpoint.watch);
        }
    }
    session_.runs().breakOn(std::move(enabled));
}

void Watches::addBreakpoint(const Watch& watch) {
    const auto same = std::ranges::find(breakpoints_, watch, &Breakpoint::watch);
    if (same == breakpoints_.end()) {
        breakpoints_.push_back({watch});
    } else {
        same->enabled = true;
    }
    Q_EMIT breakpointsChanged();
}

void Watches::removeBreakpoint(std::size_t index) {
    breakpoints_.erase(breakpoints_.begin() + static_cast<std::ptrdiff_t>(index));
    Q_EMIT breakpointsChanged();
}

void Watches::enableBreakpoint(std::size_t index, bool enabled) {
    breakpoints_[index].enabled = enabled;
    tellSources();
}

bool Watches::stopsAt(Tick tick) {
    for (Breakpoint& breakpoint : breakpoints_) {
        const AgentId agent =
            breakpoint.enabled ? breakpoint.tripwire.trippedBy(*session_.playback().recording(), tick) : AgentId();
        if (agent.valid()) {
            session_.selection().setAgent(agent);
            Q_EMIT told(tr("Paused at tick %1 by %2: %3")
                            .arg(QString::number(tick.value),
                                 toQt(session_.playback().recording()->frame(tick)->nameOf(agent)),
                                 toQt(breakpoint.watch.condition)));
            return true;
        }
    }
    return false;
}

void Watches::search(const Watch& watch) {
    if (watch != watch_) {
        watch_ = watch;
        restartSearch();
    }
}

void Watches::restartSearch() {
    searching_.cancel();
    matches_.reset();
    end_ = Tick();
    goWhenDone_.reset();
    fault_ = watch_.condition.empty() ? QString() : faultOf(watch_.condition);
    extendSearch();
    Q_EMIT searchChanged();
}

void Watches::extendSearch() {
    const Playback& playback = session_.playback();
    if (watch_.condition.empty() || !fault_.isEmpty() || !playback.recording() || searching() ||
        end_ > playback.lastTick() || (matches_ && matches_->stoppedAt)) {
        return;
    }
    const TickRange range{end_, playback.lastTick()};
    progress_ = std::make_shared<std::atomic<double>>();
    const auto work = [recording = playback.recording(), watch = watch_, range, before = matches_,
                       progress = progress_](const std::stop_token& stop) {
        return std::make_shared<const Matches>(findMatches(*recording, watch,
                                                           {.range = range, .stop = stop, .progress = progress},
                                                           before ? *before : Matches())
                                                   .value_or(Matches()));
    };
    searching_.startStoppable(work, [this, range](std::shared_ptr<const Matches> matches) {
        matches_ = std::move(matches);
        end_ = range.to + 1;
        Q_EMIT searchChanged();
        if (const auto forward = std::exchange(goWhenDone_, {})) {
            goToMatch(*forward);
        }
        if (!session_.playback().playing()) {
            extendSearch();
        }
    });
}

void Watches::goToMatch(bool forward) {
    Playback& playback = session_.playback();
    playback.pause();
    if (searching()) {
        goWhenDone_ = forward;
        return;
    }
    if (!matches_ || !playback.recording()->checkReads()) {
        return; // The Find panel says why.
    }
    const auto place = [](const Match& match) { return std::pair(match.ticks.from, match.agent); };
    const std::pair here(playback.cursor(), session_.selection().agent());
    const std::vector<Match>& all = matches_->all;
    auto found =
        forward ? std::ranges::upper_bound(all, here, {}, place) : std::ranges::lower_bound(all, here, {}, place);
    if (found == (forward ? all.end() : all.begin())) {
        const QString none = forward ? tr("There is no later match.") : tr("There is no earlier match.");
        const TickRange searched = forward ? TickRange{here.first, lastPossibleTick} : TickRange{Tick(), here.first};
        Q_EMIT told(withGaps(none, *playback.recording(), searched, u' '));
        return;
    }
    found -= forward ? 0 : 1;
    const Match match = *found;
    Q_EMIT told(tr("Match %L1 of %L2").arg(found - all.begin() + 1).arg(all.size()));
    session_.selection().setAgent(match.agent);
    playback.seek(match.ticks.from);
}

} // namespace botscope
