#include "widgets/inspector/state_panel.h"

#include "core/analysis/logged_mind.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QSplitter>
#include <QTableWidget>

using namespace Qt::StringLiterals;

namespace botscope {

StatePanel::StatePanel(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      machines_(makeChoice("machines")),
      note_(makeNote("stateNote")),
      parts_(new QSplitter(Qt::Vertical)),
      diagram_(new StateDiagram),
      guards_(new QTableWidget) {
    machines_->setAccessibleName(tr("State machine"));
    note_->setContentsMargins(6, 4, 6, 4);
    guards_->setObjectName("guards");
    guards_->setAccessibleName(tr("Guards"));
    guards_->setColumnCount(2);
    guards_->setShowGrid(false);
    guards_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    guards_->setSelectionBehavior(QAbstractItemView::SelectRows);
    guards_->setTabKeyNavigation(false);
    guards_->setFrameShape(QFrame::NoFrame);
    guards_->setMinimumHeight(30);
    guards_->horizontalHeader()->hide();
    guards_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    guards_->horizontalHeader()->setStretchLastSection(true);
    guards_->verticalHeader()->hide();
    guards_->verticalHeader()->setMinimumSectionSize(fontMetrics().height());
    guards_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    parts_->addWidget(diagram_);
    parts_->addWidget(guards_);
    parts_->setStretchFactor(0, 2);
    parts_->setStretchFactor(1, 1);
    parts_->setSizes({200, 100});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(machines_);
    layout->addWidget(note_, 0, Qt::AlignTop);
    layout->addWidget(parts_, 1);

    Selection& selection = session.selection();
    connect(diagram_, &StateDiagram::nodeChosen, this, [this](NodeId node) {
        if (!isOfLog_) {
            session_.selection().setNode(node);
        }
    });
    connect(guards_, &QTableWidget::clicked, this, [this](const QModelIndex& row) {
        session_.selection().setNode(diagram_->picture().guards[row.row()].transition);
    });
    connect(machines_, &QComboBox::activated, this, &StatePanel::refresh);
    connect(&session.playback(), &Playback::frameSettled, this, &StatePanel::refresh);
    connect(&selection, &Selection::agentChanged, this, &StatePanel::refresh);
    connect(&selection, &Selection::nodeChanged, this, &StatePanel::refresh);
}

void StatePanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void StatePanel::listMachines(const std::shared_ptr<const Tree>& tree) {
    if (std::exchange(tree_, tree) == tree) {
        return;
    }
    const QString chosen = machines_->currentText();
    machines_->clear();
    for (std::size_t i = 0; tree && i < tree->nodes.size(); ++i) {
        if (tree->nodes[i].type == NodeType::StateMachine) {
            machines_->addItem(toQt(tree->pathName(NodeId(i))), static_cast<int>(i));
        }
    }
    machines_->setCurrentIndex(std::max(0, machines_->findText(chosen)));
}

MachinePicture StatePanel::pictureOf(const FramePtr& frame, NodeId machine) const {
    MachinePicture picture{.tree = tree_, .machine = machine, .selected = session_.selection().node()};
    const Recording& recording = *session_.playback().recording();
    auto thought = recording.thoughtOf(frame, session_.selection().agent());
    // The window must not wait for the tick of a transition long ago. Why reads that in the background.
    const History atHand = [&, whole = thought ? thought->stored : History()](Tick tick) {
        return recording.frameAtHand(tick) ? whole(tick) : std::nullopt;
    };
    const auto step = thought ? Moment::lastStepOf(std::make_shared<const Visits>(*tree_, std::move(*thought)), machine)
                              : std::nullopt;
    if (step && step->status() == Status::Running) {
        Inquiry inquiry(*tree_, atHand);
        picture.stay = findStay(inquiry, *step);
        picture.guards = findGuardValues(*tree_, *step);
    }
    if (picture.guards.empty()) {
        for (const NodeId transition : transitionsOf(*tree_, machine)) {
            picture.guards.push_back({.transition = transition, .text = guardTextOf(*tree_, transition)});
        }
    }
    return picture;
}

void StatePanel::listGuards(const MachinePicture& picture) {
    const auto rows = static_cast<int>(picture.guards.size());
    guards_->setRowCount(rows);
    for (int row = 0; row < rows; ++row) {
        const GuardValue& guard = picture.guards[row];
        const Node& node = (*tree_)[guard.transition];

        const QString from = node.parent == picture.machine ? tr("any") : toQt(tree_->label(node.parent).name);
        const QString to = node.target.valid() ? toQt(tree_->label(node.target).name) : u"?"_s;
        const std::array texts{u"%1 %2  %3 → %4"_s.arg(QString::number(row + 1), signOf(guard), from, to),
                               toQt(guard.text)};
        for (const int column : {0, 1}) {
            auto* item = new QTableWidgetItem(texts[column]);
            item->setToolTip(plainTooltip(toQt(guardTextOf(*tree_, guard.transition))));
            item->setForeground(palette().brush(guard.tested ? QPalette::Text : QPalette::PlaceholderText));
            guards_->setItem(row, column, item);
        }
    }
}

void StatePanel::showLoggedStates(const Frame& frame, const Activity& state) {
    MachinePicture picture{
        .tree = machineOf(repertoireOf(*session_.playback().recording(), frame, session_.selection().agent())),
        .machine = Tree::root,
        .stay = stayOf(frame, state)};
    const Tree& machine = *picture.tree;
    for (const NodeId node : machine.childrenOf(Tree::root)) {
        if (machine.label(node).name == picture.stay->name) {
            picture.stay->state = node;
        }
    }
    for (const NodeId change : transitionsOf(machine, Tree::root)) {
        const std::string& from = machine.label(machine[change].parent).name;
        if (from == picture.stay->before && machine[change].target == picture.stay->state) {
            picture.stay->transition = change;
        }
        picture.guards.push_back(
            {.transition = change,
             .text = Message::tr("The log shows a change from %1 to %2.").arg(from).arg(machine.label(change).name)});
    }
    picture.hasGuards = false;
    machines_->hide();
    parts_->show();
    note_->setText(toQt(picture.stay->text));
    note_->show();
    diagram_->showMachine(std::move(picture));
}

void StatePanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const FramePtr frame = session_.playback().recording() ? session_.playback().frame() : nullptr;
    listMachines(frame ? frame->sharedTreeOf(session_.selection().agent()) : nullptr);
    const Activity* state = frame ? frame->activityOf(session_.selection().agent()) : nullptr;
    isOfLog_ = state != nullptr && state->isState;
    guards_->setVisible(!isOfLog_);
    if (isOfLog_) {
        showLoggedStates(*frame, *state);
        return;
    }
    machines_->setVisible(machines_->count() > 1);
    parts_->setVisible(machines_->count() > 0);
    if (frame && frame->memberOf(session_.selection().agent()) == nullptr) {
        note_->setText(tr("The selected agent is not there at this tick."));
        note_->show();
        return;
    }
    if (machines_->count() == 0) {
        note_->setText(
            frame && frame->scene->origin == Origin::JsonLog
                ? tr("The log gives this agent no state in this tick.")
                : tr("This agent's tree has no StateMachine. Domination's tree \"states\" has one: choose it in "
                     "the Run panel."));
        note_->show();
        return;
    }
    MachinePicture picture = pictureOf(frame, NodeId(machines_->currentData().toInt()));
    note_->setText(tr("This machine is not running in this tick."));
    note_->setVisible(!picture.stay);
    listGuards(picture);
    diagram_->showMachine(std::move(picture));
}

} // namespace botscope
