#include "widgets/inspector/why_panel.h"

#include "core/analysis/last_run.h"
#include "core/recording/gaps.h"

namespace botscope {
namespace {

/// How much of the past the GUI thread may read for one explanation.
struct Allowance {
    int lookups = 2000;
    int decodings = 2;
    bool exceeded = false;

    bool spend(const Recording& recording, Tick tick) {
        const bool decodes = tick >= recording.firstTick() && !recording.frameAtHand(tick);
        exceeded = exceeded || --lookups < 0 || (decodes && --decodings < 0);
        return !exceeded;
    }
};

/// A ray that was cut stays on the map for a moment, like a shot. Later the bodies have moved away from it.
Spotlight::Marks marksOf(const WhyReport& report) {
    constexpr int ticksOnShow = 30;
    Spotlight::Marks marks{report.allChoices()};
    std::ranges::copy_if(report.lost, std::back_inserter(marks.rays),
                         [&](const SightReport& sight) { return report.explanation.tick - sight.tick < ticksOnShow; });
    if (report.about) {
        marks.rays.push_back(*report.about);
    }
    return marks;
}

} // namespace

WhyPanel::WhyPanel(Session& session, QWidget* parent) : WhyView(parent), session_(session) {
    setObjectName("why");
    Playback& playback = session.playback();
    connect(this, &WhyView::nodeChosen, &session.selection(), &Selection::setNode);
    connect(this, &WhyView::tickChosen, &playback, [&playback](Tick tick) {
        playback.pause();
        playback.seek(tick);
    });
    connect(&playback, &Playback::recordingChanged, this, [this] {
        searching_.cancel();
        search_ = {};
    });
    connect(&playback, &Playback::frameSettled, this, &WhyPanel::refresh);
    connect(&playback, &Playback::stateChanged, this, &WhyPanel::refresh);
    connect(&session.selection(), &Selection::agentChanged, this, &WhyPanel::refresh);
    connect(&session.selection(), &Selection::nodeChanged, this, &WhyPanel::refresh);
    connect(&session.spotlight(), &Spotlight::aboutChanged, this, &WhyPanel::refresh);
    useSpotlight(session.spotlight());
    refresh();
}

void WhyPanel::refresh() {
    deepening_.cancel();
    const Playback& playback = session_.playback();
    const std::shared_ptr<const Recording> recording = playback.recording();
    const FramePtr frame = recording ? playback.frame() : nullptr;
    const AgentId agent = session_.selection().agent();
    if (frame && frame->memberOf(agent) == nullptr) {
        showInstead(tr("This agent is not in this frame: it has not come yet, or has left."));
        return;
    }
    const WhyQuestions questions{session_.selection().node(), session_.spotlight().about()};
    Allowance allowance;
    const auto mayRead = [&](Tick tick) { return allowance.spend(*recording, tick); };
    auto report = frame ? WhyReport::of(*recording, frame, agent, questions, mayRead) : std::nullopt;
    if (!report || (frame->tick == Tick() && !report->about && frame->scene->origin != Origin::JsonLog)) {
        showInstead(
            recording && !report
                ? tr("This agent's decisions are not available for this frame.")
                : tr("Press Space to play, or step a frame, and this panel says why the agent does what it does."));
        return;
    }
    present(std::move(*report));
    if (!allowance.exceeded || playback.playing()) {
        return;
    }
    const auto work = [recording, frame, agent, questions](const std::stop_token& stop) {
        return WhyReport::of(*recording, frame, agent, questions, [&](Tick) { return !stop.stop_requested(); });
    };
    deepening_.startStoppable(work, [this, frame](std::optional<WhyReport> whole) {
        if (whole && frame == session_.playback().frame()) {
            present(std::move(*whole));
        }
    });
}

void WhyPanel::showInstead(const QString& notice) {
    session_.spotlight().setMarks({});
    showNotice(notice);
}

void WhyPanel::present(WhyReport report) {
    const Playback& playback = session_.playback();
    report.caveats = {blindSpotsOf(playback.scene()->origin),
                      caveatOf(playback.recording()->gapsIn({Tick(), playback.cursor()}))};
    std::erase(report.caveats, Message());
    if (!report.wantsLastRun()) {
        searching_.cancel();
    }
    const auto lastRun = report.wantsLastRun() ? lastRunOf(report.whyNot->node) : std::nullopt;
    session_.spotlight().setMarks(marksOf(report));
    showReport(std::move(report), lastRun);
}

/// Starts a search if need be. Until one for later ticks is done, what was found before stands.
std::optional<LastRun> WhyPanel::lastRunOf(NodeId node) {
    const Frame& frame = *session_.playback().frame();
    const AgentId agent = session_.selection().agent();
    const bool sameQuestion = search_.scene == frame.scene && search_.agent == agent && search_.node == node;
    const bool overshot =
        (search_.found && search_.found->tick > frame.tick) || (searching_.busy() && searchEnd_ > frame.tick);
    if (!sameQuestion || overshot) {
        searching_.cancel();
        search_ = {frame.scene, agent, node};
    }
    if (searching_.busy() || (search_.found && search_.upTo >= frame.tick)) {
        return search_.found;
    }
    searchEnd_ = frame.tick;
    const TickRange range{search_.found ? search_.upTo + 1 : Tick(), frame.tick};
    const auto work = [recording = session_.playback().recording(), tree = frame.sharedTreeOf(agent), agent, node,
                       range](const std::stop_token& stop) {
        return findLastRuns(*recording, *tree, agent, {&node, 1}, range, stop).front();
    };
    searching_.startStoppable(work, [this](const LastRun& found) {
        search_.upTo = searchEnd_;
        const bool news = found.tick || !search_.found;
        if (news) {
            search_.found = found;
        }
        // While playing, the next frame shows it. Refreshing now would chase the cursor from one search to the next.
        if (!session_.playback().playing()) {
            refresh();
        }
    });
    return search_.found;
}

} // namespace botscope
