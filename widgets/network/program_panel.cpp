#include "widgets/network/program_panel.h"

#include "widgets/common/actions.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/session/run_files.h"

#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>

#include <ranges>

using namespace Qt::StringLiterals;

namespace botscope {

using groot::AttachReport;
using groot::AttachWishes;
using groot::NodeHook;

namespace {

constexpr auto programAddressKey = "program/address";

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
    return row;
}

} // namespace

ProgramPanel::ProgramPanel(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      status_(makeNote("programStatus")),
      address_(new QLineEdit),
      nodeName_(makeNote("hookedNode")),
      hookChoice_(makeChoice("nodeHook")),
      hookList_(new QListWidget),
      live_(makeButton("followProgram", tr("Go live"))),
      detach_(makeButton("detach", tr("Detach"))),
      warnings_(makeNote("programWarnings")) {
    addressForm_ = makeAddressForm();
    controls_ = makeControls();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(addressForm_);
    layout->addLayout(rowOf({live_, detach_}));
    layout->addWidget(controls_);
    layout->addWidget(status_);
    layout->addWidget(warnings_);
    layout->addStretch();

    attachCommand_ = makeAction(this, {"attach", tr("&Attach to BehaviorTree.CPP…")}, [this] {
        Q_EMIT wanted();
        address_->setFocus();
        address_->selectAll();
    });
    connect(live_, &QPushButton::clicked, this, &ProgramPanel::goLive);
    connect(detach_, &QPushButton::clicked, this, [this] { source_->leave(); });
    connect(&session.selection(), &Selection::nodeChanged, this, &ProgramPanel::refresh);
    connect(&timer_, &QTimer::timeout, this, &ProgramPanel::refresh);
    timer_.setInterval(50);
    refresh();
}

QWidget* ProgramPanel::makeAddressForm() {
    address_->setObjectName("programAddress");
    address_->setText(QSettings().value(programAddressKey, u"127.0.0.1:1667"_s).toString());
    QPushButton* start = makeButton("startAttaching", tr("Attach"));
    connect(start, &QPushButton::clicked, this, &ProgramPanel::attach);
    connect(address_, &QLineEdit::returnPressed, this, &ProgramPanel::attach);
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    form->addRow(tr("Address"), address_);
    form->addRow(start);
    return form->parentWidget();
}

QPushButton* ProgramPanel::makeWishButton(const char* name, const QString& text,
                                          const std::function<void(AttachWishes&)>& change) {
    QPushButton* button = makeButton(name, text);
    connect(button, &QPushButton::clicked, this, [this, change] {
        wish(change);
        goLive();
    });
    return button;
}

QWidget* ProgramPanel::makeControls() {
    const auto resuming = [](Status forced) {
        return [forced](AttachWishes& wishes) {
            wishes.paused = false;
            wishes.resume = forced;
        };
    };
    pause_ = makeWishButton("pauseProgram", tr("Stop"), [](AttachWishes& wishes) { wishes.paused = true; });
    pause_->setToolTip(tr("Stops the program before its next tick"));
    step_ = makeWishButton("stepProgram", tr("Step"), [](AttachWishes& wishes) {
        wishes.paused = true;
        wishes.resume = Status::Idle;
    });
    step_->setToolTip(tr("Lets the program go on to its next tick"));
    resume_ = makeWishButton("resumeProgram", tr("Continue"), resuming(Status::Idle));
    succeed_ = makeWishButton("succeedOnce", tr("Let it succeed"), resuming(Status::Success));
    fail_ = makeWishButton("failOnce", tr("Let it fail"), resuming(Status::Failure));
    for (QPushButton* once : {succeed_, fail_}) {
        once->setToolTip(tr("The node at which the program stands gives this result once, without running"));
    }

    hookChoice_->setAccessibleName(tr("What happens at the selected node"));
    hookChoice_->addItems(
        {tr("Runs as usual"), tr("Stops the program"), tr("Succeeds without running"), tr("Fails without running")});
    connect(hookChoice_, &QComboBox::activated, this, [this](int index) {
        wish([node = selectedNode(), index](AttachWishes& wishes) {
            wishes.hooks.erase(node);
            if (index > 0 && node.valid()) {
                wishes.hooks[node] = static_cast<NodeHook>(index - 1);
            }
        });
    });
    hookList_->setObjectName("programHooks");
    hookList_->setAccessibleName(tr("Breakpoints and forced results"));
    hookList_->setFixedHeight(6 * fontMetrics().lineSpacing());
    connect(hookList_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        session_.selection().setNode(NodeId(item->data(Qt::UserRole).toInt()));
    });
    clear_ = makeButton("clearHooks", tr("Remove all"));
    connect(clear_, &QPushButton::clicked, this, [this] { wish([](AttachWishes& wishes) { wishes.hooks.clear(); }); });

    auto* layout = new QVBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->addWidget(makeHeading(tr("The program")));
    layout->addLayout(rowOf({pause_, step_, resume_}));
    layout->addLayout(rowOf({succeed_, fail_}));
    layout->addWidget(makeHeading(tr("Breakpoints and forced results")));
    layout->addWidget(nodeName_);
    layout->addWidget(hookChoice_);
    layout->addWidget(hookList_);
    layout->addWidget(clear_);
    return layout->parentWidget();
}

void ProgramPanel::attach() {
    const auto address = groot::Address::parse(address_->text().toStdString());
    complaint_ = address ? QString() : capitalised(toQt(address.error()));
    if (address && !source_) {
        QSettings().setValue(programAddressKey, address_->text());
        source_ = std::make_shared<groot::GrootSource>(
            groot::AttachOptions{*address, makeTemporaryRecording, session_.declarations()});
        session_.runs().follow(source_, toQt(address->text()));
        timer_.start();
    }
    refresh();
}

void ProgramPanel::goLive() {
    Runs& runs = session_.runs();
    if (const Run* newest = runs.lastShown([this](const Run& run) { return run.source == source_; })) {
        runs.show(newest->id);
        session_.playback().followEdge();
    }
}

void ProgramPanel::wish(const std::function<void(AttachWishes&)>& change) {
    if (source_) {
        source_->wish(change);
    }
    refresh();
}

NodeId ProgramPanel::selectedNode() const {
    const FramePtr& frame = session_.playback().frame();
    const Tree* shown = frame ? frame->treeOf(session_.selection().agent()) : nullptr;
    return shown != nullptr && tree_ && shown->source == tree_->source ? session_.selection().node() : NodeId();
}

void ProgramPanel::showControls(const AttachReport& report) {
    const bool isStopped = report.stoppedAt.valid();
    controls_->setEnabled(report.state == AttachReport::State::Attached || report.state == AttachReport::State::Slow);
    pause_->setEnabled(!isStopped && !report.wishes.paused);
    step_->setEnabled(isStopped);
    resume_->setEnabled(isStopped || report.wishes.paused);
    succeed_->setEnabled(isStopped && report.stoppedAt != Tree::root);
    fail_->setEnabled(succeed_->isEnabled());
    clear_->setEnabled(!report.wishes.hooks.empty());

    const NodeId node = selectedNode();
    nodeName_->setText(node.valid() ? toQt(tree_->label(node).name) : tr("Click a node in the tree."));
    hookChoice_->setEnabled(node.valid());
    const auto hook = report.wishes.hooks.find(node);
    const int wanted = hook != report.wishes.hooks.end() ? static_cast<int>(hook->second) + 1 : 0;
    if (hookChoice_->currentIndex() != wanted) {
        hookChoice_->setCurrentIndex(wanted);
    }
}

void ProgramPanel::showHooks(const AttachReport& report) {
    const QStringList words{tr("breakpoint"), tr("succeeds"), tr("fails")};
    std::map<NodeId, QString> marks;
    for (const auto& [node, hook] : report.wishes.hooks) {
        const QString& word = words[static_cast<int>(hook)];
        marks[node] = report.installed.contains(node) ? word : tr("%1, not set yet").arg(word);
    }
    if (report.stoppedAt.valid()) {
        marks[report.stoppedAt] = tr("stopped here");
    }
    if (marks == marks_ && report.tree == tree_) {
        return;
    }
    const bool isFirstTree = report.tree && !tree_;
    const bool hasJustStopped =
        report.stoppedAt.valid() && std::ranges::count(std::views::values(marks_), tr("stopped here")) == 0;
    tree_ = report.tree;
    marks_ = std::move(marks);
    hookList_->clear();
    for (const auto& [node, word] : marks_) {
        auto* row = new QListWidgetItem(tr("%1: %2").arg(toQt(tree_->label(node).name), word), hookList_);
        row->setData(Qt::UserRole, node.value);
        row->setToolTip(plainTooltip(toQt(tree_->pathName(node))));
    }
    Q_EMIT marksChanged(tree_ ? tree_->source : nullptr, marks_, report.stoppedAt);
    if (hasJustStopped) {
        goLive();
    }
    if (isFirstTree) {
        Q_EMIT attached();
    }
}

void ProgramPanel::refresh() {
    if (source_ && source_->finished()) {
        complaint_ = capitalised(toQt(source_->problems()));
        source_.reset();
        timer_.stop();
    }
    const AttachReport report = source_ ? source_->report() : AttachReport();
    showHooks(report);
    showControls(report);
    const QString usual = source_
                              ? toQt(source_->describeProgram())
                              : tr("Give the address of the program's Groot2 port. It needs a Groot2Publisher, or in "
                                   "Nav2 the parameter enable_groot_monitoring.");
    status_->setText(complaint_.isEmpty() ? usual : complaint_);
    warnings_->setText(source_ ? toQt(source_->problems()) : QString());
    addressForm_->setVisible(!source_);
    controls_->setVisible(report.tree != nullptr);
    detach_->setVisible(source_ != nullptr);
    live_->setVisible(source_ != nullptr);
    const Playback& playback = session_.playback();
    live_->setEnabled(report.tree && (playback.source() != source_ || !playback.followingEdge()));
}

} // namespace botscope
