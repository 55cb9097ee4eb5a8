#include "widgets/tree/tree_panel.h"

#include "core/run/intervening.h"
#include "widgets/common/actions.h"
#include "widgets/common/form_parts.h"
#include "widgets/inspector/blackboard_table.h"

#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>

namespace botscope {

TreePanel::TreePanel(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      view_(new TreeView(session)),
      blackboard_(makeBlackboardTable(session, "treeBlackboard")),
      wide_(makeAction(this, {"blackboardBesideTree", tr("The blackboard beside the tree"), "blackboard"},
                       [this] { Q_EMIT roomWanted(wide_->isChecked()); })) {
    wide_->setCheckable(true);
    commands_ = {
        makeAction(this, {"previousNode", tr("Previous node of this tick"), "node-back", Qt::SHIFT | Qt::Key_F11},
                   [this] { stepNode(false); }),
        makeAction(this, {"nextNode", tr("Next node of this tick"), "node-forward", Qt::Key_F11},
                   [this] { stepNode(true); }),
        makeToggle(this, {"heatMap", tr("Heat map of the selected range, or of the run"), "heat"}, false,
                   [this](bool on) { view_->setHeatMap(on); }),
        wide_, makeAction(this, {"editShownTree", tr("Edit this tree"), "edit"}, [this] { Q_EMIT editWanted(); })};
    QWidget* bar = makeGraphBar(*view_, "treeSearch");
    for (QAction* action : std::as_const(commands_)) {
        bar->layout()->addWidget(makeToolButton(action));
    }
    QLabel* caption = makeNote("treeCaption");
    caption->setContentsMargins(6, 2, 6, 2);
    caption->hide();
    connect(view_, &TreeView::captionChanged, caption, [caption](const QString& text) {
        caption->setText(text);
        caption->setVisible(!text.isEmpty());
    });
    connect(view_, &TreeView::rightClicked, this, &TreePanel::showNodeMenu);
    auto* sides = new QSplitter;
    sides->addWidget(view_);
    sides->addWidget(blackboard_);
    sides->setStretchFactor(0, 1);
    sides->setCollapsible(0, false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(sides, 1);
    layout->addWidget(caption);
}

void TreePanel::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int roomForBoth = 600;
    blackboard_->setVisible(width() >= roomForBoth);
    wide_->setChecked(width() >= roomForBoth);
}

std::size_t TreePanel::stepCount() const {
    const FramePtr& frame = session_.playback().frame();
    const Mind* mind = frame ? frame->mindOf(session_.selection().agent()) : nullptr;
    return mind != nullptr ? mind->steps.count : 0;
}

void TreePanel::showNodeMenu(QPointF pixel) {
    const NodeId node = view_->nodeAt(pixel);
    const FramePtr frame = session_.playback().frame();
    if (!node.valid() || !frame || !session_.playback().source()->whyNoBranch().empty()) {
        return;
    }
    session_.playback().pause();
    session_.selection().setNode(node);
    const Tree& tree = *view_->tree();
    auto* menu = new QMenu(this);
    menu->setObjectName("nodeMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](Intervention::Kind kind, const QString& title) {
        QMenu* durations = menu->addMenu(title);
        for (const double seconds : {1, 3, 10, 30}) {
            const Intervention change{kind, session_.selection().agent(), spellingOf(tree, node), seconds};
            durations->addAction(tr("For %1 s").arg(seconds), this,
                                 [this, change] { session_.runs().branch({change}); });
        }
    };
    offer(Intervention::Kind::Hold, tree[node].type == NodeType::Transition ? tr("Withhold") : tr("Hold back"));
    offer(Intervention::Kind::Force, tr("Force"));
    if (offersRunnerUp(*frame->scene, tree, node)) {
        offer(Intervention::Kind::RunnerUp, tr("Take the runner-up"));
    }
    menu->popup(view_->mapToGlobal(pixel.toPoint()));
}

void TreePanel::stepNode(bool forward) {
    Playback& playback = session_.playback();
    playback.pause();
    std::optional<std::size_t> step = session_.selection().step();
    if (stepCount() == 0 || (step && *step == (forward ? stepCount() - 1 : 0))) {
        const Tick before = playback.cursor();
        playback.step(forward ? 1 : -1);
        if (playback.cursor() == before) {
            return; // It is the end, or the next frame is still being simulated.
        }
        step.reset();
    }
    if (step) {
        session_.selection().setStep(forward ? *step + 1 : *step - 1);
    } else if (stepCount() > 0) {
        session_.selection().setStep(forward ? 0 : stepCount() - 1);
    }
}

} // namespace botscope
