#include "widgets/canvas/trail_keeper.h"

namespace botscope {
namespace {

/// So many ticks on either side of what is wanted are read too, and kept, so that scrubbing seldom has to wait.
constexpr int spareTicks = 10 * ticksPerSecond;

} // namespace

TickRange TrailChoice::ticksAt(const Frame& frame, const Clock& clock, const std::optional<TickRange>& selected) const {
    return !seconds && selected ? *selected : ticksBefore(frame, seconds.value_or(infinity), clock);
}

TrailKeeper::TrailKeeper(Session& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session.playback(), &Playback::recordingChanged, this, [this] {
        forget();
        follow();
    });
    connect(&session.playback(), &Playback::frameChanged, this, &TrailKeeper::follow);
    connect(&session.selection(), &Selection::agentChanged, this, &TrailKeeper::follow);
    connect(&session.selection(), &Selection::rangeChanged, this, &TrailKeeper::follow);
}

void TrailKeeper::setChoice(const TrailChoice& choice) {
    choice_ = choice;
    forget();
    follow();
}

void TrailKeeper::forget() {
    reading_.cancel();
    picture_ = {};
    Q_EMIT changed();
}

std::optional<TickRange> TrailKeeper::missingTicks(TickRange wanted) const {
    const Playback& playback = session_.playback();
    const TickRange ample{std::max(wanted.from - spareTicks, playback.firstTick()),
                          std::min(wanted.to + spareTicks, playback.lastTick())};
    if (picture_.trails.empty()) {
        return ample;
    }
    const TickRange read{picture_.trails.front()->ticks.from, picture_.trails.back()->ticks.to};
    if (wanted.to > read.to && ample.to > read.to) {
        return TickRange{read.to, ample.to};
    }
    if (wanted.from < read.from && ample.from < read.from) {
        return TickRange{ample.from, read.from};
    }
    return std::nullopt;
}

void TrailKeeper::follow() {
    const FramePtr& frame = session_.playback().frame();
    if (!choice_.shown || !frame) {
        return;
    }
    const AgentId only = choice_.agentIn(*frame, session_.selection().agent());
    if (only != picture_.only) {
        forget();
    }
    const TickRange wanted = choice_.ticksAt(*frame, session_.playback().clock(), session_.selection().range());
    picture_.only = only;
    picture_.ticks = wanted;
    if (!reading_.busy()) {
        std::erase_if(picture_.trails, [&](const auto& piece) {
            return piece->ticks.to < wanted.from - spareTicks || piece->ticks.from > wanted.to + spareTicks;
        });
        if (const auto missing = missingTicks(wanted)) {
            const auto work = [recording = session_.playback().recording(), ticks = *missing,
                               only](const std::stop_token& stop) {
                return TrailPicture::read(*recording, {ticks, stop}, only);
            };
            reading_.startStoppable(work, [this](TrailPicture more) {
                Trails& trails = picture_.trails;
                const bool comesFirst = !trails.empty() && more.ticks.from < trails.front()->ticks.from;
                trails.insert(comesFirst ? trails.begin() : trails.end(), more.trails.front());
                picture_.colours = std::move(more.colours);
                follow();
            });
        }
    }
    Q_EMIT changed();
}

} // namespace botscope
