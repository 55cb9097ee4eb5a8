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
    refresh();
}

void WhyPanel::refresh() {
    deepening_.cancel();
    const Playback& playback = session_.playback();
    const std::shared_ptr<const Recording> recording = playback.recording();
    const FramePtr frame = recording ? playback.frame() : nullptr;
    const AgentId agent = session_.selection().agent();
    const auto thought = frame ? frame->thoughtOf(agent) : std::nullopt;
    if (frame && frame->treeOf(agent) == nullptr) {
        showNotice(frame->memberOf(agent) == nullptr
                       ? tr("This agent is not in this frame: it has not come yet, or has left.")
                       : tr("This agent has no tree, so there is no decision to explain."));
        return;
    }
    if (!thought || thought->tick == Tick()) {
        showNotice(
            recording && !thought
                ? tr("This agent's decisions are not available for this frame.")
                : tr("Press Space to play, or step a frame, and this panel says why the agent does what it does."));
        return;
    }

    const std::shared_ptr<const Tree> tree = frame->sharedTreeOf(agent);
    const NodeId node = session_.selection().node();
    const History history = recording->historyOf(*frame, agent);
    Allowance allowance;
    const History recent = [&](Tick tick) { return allowance.spend(*recording, tick) ? history(tick) : std::nullopt; };
    present(WhyReport::of(tree, *thought, recent, node));
    if (!allowance.exceeded || playback.playing()) {
        return;
    }
    // The history refers to the recording, which the work therefore keeps alive.
    const auto work = [recording, tree, thought, history, node](const std::stop_token& stop) {
        const History whole = [&](Tick tick) { return stop.stop_requested() ? std::nullopt : history(tick); };
        return WhyReport::of(tree, *thought, whole, node);
    };
    deepening_.startStoppable(work, [this, frame](WhyReport report) {
        if (frame == session_.playback().frame()) {
            present(std::move(report));
        }
    });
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
