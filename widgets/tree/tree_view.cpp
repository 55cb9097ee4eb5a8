#include "widgets/tree/tree_view.h"

#include "widgets/common/qt_text.h"
#include "widgets/tree/heat_map.h"

using namespace Qt::StringLiterals;

#include <ranges>

namespace botscope {

TreeView::TreeView(Session& session, QWidget* parent) : TreeGraph(parent), session_(session) {
    setObjectName("tree");
    setPlaceholder(placeholderFor(nullptr, {}));
    Selection& selection = session.selection();
    connect(this, &TreeGraph::picked, &selection, &Selection::setNode);
    const auto recount = [this] {
        counting_.cancel();
        counts_.clear();
    };
    connect(&selection, &Selection::agentChanged, this, recount);
    connect(&selection, &Selection::rangeChanged, this, recount);
    connect(&session.playback(), &Playback::recordingChanged, this, recount);
    connect(&session.playback(), &Playback::recordingChanged, this, &TreeView::showFrame);
    connect(&session.playback(), &Playback::frameSettled, this, &TreeView::showFrame);
    for (const auto changed : {&Selection::agentChanged, &Selection::nodeChanged, &Selection::stepChanged,
                               &Selection::keyChanged, &Selection::rangeChanged}) {
        connect(&selection, changed, this, &TreeView::showFrame);
    }
}

QString TreeView::placeholderFor(const Frame* frame, AgentId agent) {
    if (frame == nullptr) {
        return tr("Open a map that can be run, or a recording, to see a tree.");
    }
    return frame->memberOf(agent) == nullptr
               ? tr("This agent is not in this frame.")
               : tr("This agent has no tree. Why and States show what else it decides by.");
}

QSize TreeView::sizeHint() const {
    return {420, 340};
}

void TreeView::showEvent(QShowEvent* /*event*/) {
    showFrame();
}

void TreeView::setHeatMap(bool on) {
    heatMap_ = on;
    counting_.cancel();
    counts_.clear();
    showFrame();
}

void TreeView::markNodes(std::shared_ptr<const TreeSource> source, std::map<NodeId, QString> words, NodeId urgent) {
    markedSource_ = std::move(source);
    marks_ = std::move(words);
    urgent_ = urgent;
    showFrame();
}

void TreeView::showFrame() {
    const FramePtr frame = session_.playback().frame();
    const Selection& selection = session_.selection();
    setPlaceholder(placeholderFor(frame.get(), selection.agent()));
    if (auto tree = frame ? frame->sharedTreeOf(selection.agent()) : nullptr; tree != tree_) {
        const bool anotherVersion = tree && tree_ && tree->source->origin == tree_->source->origin;
        tree_ = std::move(tree);
        counting_.cancel();
        counts_.clear();
        setOutline(tree_ ? TreeOutline::of(*tree_) : TreeOutline(), anotherVersion);
    }
    const Mind* mind = frame ? frame->mindOf(selection.agent()) : nullptr;
    const auto steps = mind != nullptr ? frame->steps[mind->steps] : std::span<const Step>();
    caption_ =
        tree_ && steps.empty() && frame->tick > Tick() ? tr("No node's result is available for this tick.") : QString();
    if (tree_ && mind != nullptr && mind->sinceThought > 0) {
        caption_ =
            tr("It did not think in this tick. It last did at tick %1.").arg((frame->tick - mind->sinceThought).value);
    }
    picture().action = mind != nullptr ? mind->decision.action : NodeId();
    picture().selected = tree_ ? selection.node() : NodeId();
    const FramePtr thinking = mind != nullptr && mind->sinceThought > 0
                                  ? session_.playback().recording()->lastThinking(frame, selection.agent())
                                  : nullptr;
    picture().showSteps(thinking ? thinking->stepsOf(selection.agent()) : steps);
    if (const auto step = selection.step(); step && *step < steps.size()) {
        showStep(steps, *step);
    } else if (tree_ && heatMap_) {
        showHeat();
    } else if (tree_) {
        addEchoes(*frame);
    }
    if (tree_ && tree_->source == markedSource_) {
        for (const auto& [node, word] : marks_) {
            picture().looks[node.index()].badge = word;
            picture().looks[node.index()].wanted = node == urgent_;
        }
    }
    if (tree_ && selection.key().valid()) {
        markUsersOfKey();
    }
    refresh();
    Q_EMIT captionChanged(caption_);
}

void TreeView::showStep(std::span<const Step> steps, std::size_t step) {
    const NodeId node = steps[step].node;
    picture().showSteps(steps.first(step + 1));
    picture().action = node;
    caption_ = tr("Step %1 of %2: %3, %4")
                   .arg(QString::number(step + 1), QString::number(steps.size()), toQt(tree_->label(node).name),
                        toQt(nameOf(steps[step].status)));
}

/// A result of a single tick would be gone before it was seen, so it lingers for a while of the viewer's time.
void TreeView::addEchoes(const Frame& frame) {
    constexpr double lingerSeconds = 1.5;
    constexpr int longest = 600;
    const Playback& playback = session_.playback();
    const int span =
        std::clamp(ticksIn(lingerSeconds * (playback.playing() ? std::abs(playback.speed()) : 1)), 1, longest);
    const AgentId agent = session_.selection().agent();
    for (int age = 1; age < span; ++age) {
        const FramePtr earlier = playback.recording()->frameAtHand(frame.tick - age);
        const Mind* mind = earlier && earlier->treeOf(agent) == tree_.get() ? earlier->mindOf(agent) : nullptr;
        if (mind == nullptr) {
            return;
        }
        const auto steps = earlier->steps[mind->steps];
        for (const Step& step : std::views::reverse(steps)) {
            NodeLook& look = picture().looks[step.node.index()];
            if (look.freshness == 0 && step.status != Status::Running) {
                look.earlier = step.status;
                look.freshness = 1 - static_cast<double>(age) / span;
            }
        }
    }
}

TickRange TreeView::heatRange() const {
    return session_.selection().range().value_or(
        TickRange{session_.playback().firstTick(), session_.playback().lastTick()});
}

void TreeView::showHeat() {
    const bool outdated = counted_ != heatRange() && !session_.playback().playing();
    if ((counts_.empty() || outdated) && !counting_.busy() && isVisible()) {
        count();
    }
    if (counts_.empty()) {
        caption_ = tr("Counting…");
        return;
    }
    caption_ = showCounts(picture(), counts_, counted_, *session_.playback().recording());
}

void TreeView::count() {
    const auto work = [recording = session_.playback().recording(), range = heatRange(),
                       agent = session_.selection().agent(), tree = tree_](const std::stop_token& stop) {
        return countNodes(*recording, {range, stop}, agent, *tree);
    };
    counting_.startStoppable(work, [this, range = heatRange()](std::vector<NodeCount> counts) {
        counts_ = std::move(counts);
        counted_ = range;
        showFrame();
    });
}

void TreeView::markUsersOfKey() {
    const Slot key = session_.selection().key();
    int readers = 0;
    int writers = 0;
    for (std::size_t i = 0; i < tree_->nodes.size(); ++i) {
        for (const KeyUse& use : tree_->keysUsedBy(NodeId(i))) {
            if (use.slot != key) {
                continue;
            }
            NodeLook& look = picture().looks[i];
            look.badge = use.writes ? tr("writes") : tr("reads");
            if (use.reads && use.writes) {
                look.badge = tr("reads, writes");
            }
            look.wanted = true;
            readers += use.reads ? 1 : 0;
            writers += use.writes ? 1 : 0;
        }
    }
    if (caption_.isEmpty()) {
        caption_ = tr("Nodes that read %1: %2. That write it: %3")
                       .arg(toQt(tree_->keys[key.index()]), QString::number(readers), QString::number(writers));
    }
}

QString TreeView::tooltipOf(NodeId node) const {
    if (!node.valid()) {
        return tr("Click a node to ask why it is not running. Double-click to open or close it.\n"
                  "Right-click to hold it back or to force it.");
    }
    const NodeLabel& label = tree_->label(node);
    const NodeLook& look = picture().looks[node.index()];
    QString state = toQt(nameOf(look.status));
    if (look.heat) {
        const NodeCount& own = counts_[node.index()];
        state = tr("ran in %L1 ticks, succeeded in %L2, failed in %L3").arg(own.ran).arg(own.succeeded).arg(own.failed);
    } else if (look.status == Status::Idle && look.freshness > 0) {
        state = tr("not ticked; a moment ago: %1").arg(toQt(nameOf(look.earlier)));
    }
    QStringList lines{tr("%1 (%2): %3").arg(toQt(label.name), toQt(label.type), state), toQt(label.description)};
    for (const Attribute& attribute : label.attributes) {
        lines << u"%1 = %2"_s.arg(toQt(attribute.name), toQt(attribute.value));
    }
    return plainTooltip(lines.join(u'\n'));
}

Drawing TreeView::drawing(std::optional<QSize> size) const {
    TreePicture light = picture();
    light.colours = Colours::of(Theme::Light);
    const QString title = treeTitle(*session_.playback().frame(), session_.selection().agent());
    return light.drawing(caption_.isEmpty() ? title : tr("%1. %2").arg(title, caption_), size);
}

} // namespace botscope
