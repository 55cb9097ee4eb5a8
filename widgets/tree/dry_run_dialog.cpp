#include "widgets/tree/dry_run_dialog.h"

#include "core/base/output_files.h"
#include "core/explain/mocks_json.h"
#include "core/portability/differences.h"
#include "core/run/tree_game.h"
#include "widgets/common/actions.h"
#include "widgets/common/compact_table.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/inspector/why_view.h"
#include "widgets/tree/dry_run_models.h"
#include "widgets/tree/tree_graph.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QToolBar>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

QSplitter* splitterOf(Qt::Orientation orientation, QWidget* first, QWidget* second, const QList<int>& sizes) {
    auto* splitter = new QSplitter(orientation);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes(sizes);
    return splitter;
}

QWidget* columnOf(QWidget* top, QWidget* rest) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(top);
    layout->addWidget(rest, 1);
    return column;
}

} // namespace

DryRunDialog::DryRunDialog(std::shared_ptr<const TreeSource> source, QWidget* parent)
    : QDialog(parent),
      files_(new FileDialogs(this)),
      leaves_(new LeafMockModel(this)),
      keys_(new KeyMockModel(this)),
      graph_(new TreeGraph),
      why_(new WhyView),
      status_(new QLabel),
      remarks_(makeNote("dryRunRemarks")) {
    setObjectName("dryRun");
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    graph_->setObjectName("dryRunTree");
    graph_->setAllExpanded(true);
    why_->setObjectName("dryRunWhy");
    status_->setObjectName("dryRunStatus");
    status_->setTextFormat(Qt::PlainText);
    status_->setContentsMargins(10, 0, 10, 0);
    remarks_->setContentsMargins(6, 3, 6, 3);
    remarks_->setForegroundRole(QPalette::PlaceholderText);

    QSplitter* results =
        splitterOf(Qt::Vertical, columnOf(makeGraphBar(*graph_, "dryRunSearch"), graph_), why_, {400, 190});
    QSplitter* sides = splitterOf(Qt::Horizontal, makeTables(), results, {390, 730});
    sides->setStretchFactor(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolBar());
    layout->addWidget(sides, 1);
    layout->addWidget(remarks_);
    resize(1120, 660);

    connect(leaves_, &MockModel::edited, this, &DryRunDialog::setMocks);
    connect(keys_, &MockModel::edited, this, &DryRunDialog::setMocks);
    connect(graph_, &TreeGraph::picked, this, &DryRunDialog::pick);
    connect(why_, &WhyView::nodeChosen, this, &DryRunDialog::pick);
    connect(why_, &WhyView::tickChosen, this, &DryRunDialog::goTo);
    setSource(std::move(source));
}

QWidget* DryRunDialog::makeToolBar() {
    backward_ = {
        makeAction(this, {"dryRunRestart", tr("Restart"), "restart", Qt::ALT | Qt::Key_Home}, [this] { goTo(Tick()); }),
        makeAction(this, {"dryRunBack", tr("Back"), "step-back", Qt::ALT | Qt::Key_Left}, [this] { goTo(tick_ - 1); })};
    forward_ = {makeAction(this, {"dryRunTick", tr("Tick"), "step-forward", Qt::ALT | Qt::Key_Right},
                           [this] { goTo(tick_ + 1); }),
                makeAction(this, {"dryRunSecond", tr("One second"), "to-end", Qt::ALT | Qt::Key_End},
                           [this] { goTo(tick_ + ticksPerSecond); })};
    auto* bar = new QToolBar;
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({18, 18});
    bar->addActions(backward_ + forward_);
    status_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(status_);
    bar->addAction(
        makeAction(this, {"openMocks", tr("Open mocks…"), "open", QKeySequence::Open}, [this] { openMocks(); }));
    bar->addAction(
        makeAction(this, {"saveMocks", tr("Save mocks…"), "save", QKeySequence::Save}, [this] { saveMocks(); }));
    return bar;
}

QWidget* DryRunDialog::makeTables() {
    QTableView* leaves = makeCompactTable("dryRunLeaves", leaves_);
    leaves->setAccessibleName(tr("Results of the leaves"));
    for (int column = LeafMockModel::SucceedsColumn; column < LeafMockModel::ColumnCount; ++column) {
        leaves->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    }
    // The whole cell is the target, not only its small box.
    connect(leaves, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == LeafMockModel::NameColumn) {
            pick(leaves_->nodeAt(index));
        } else if (index.data(Qt::CheckStateRole) != Qt::Checked) {
            leaves_->setData(index, Qt::Checked, Qt::CheckStateRole);
        }
    });
    QTableView* keys = makeCompactTable("dryRunKeys", keys_);
    keys->setAccessibleName(tr("Blackboard"));
    keys->horizontalHeader()->setDefaultSectionSize(85);
    keys->setTextElideMode(Qt::ElideMiddle);
    connect(keys, &QTableView::clicked, keys, [this, keys](const QModelIndex& index) {
        const QModelIndex field = keys_->index(index.row(), KeyMockModel::NextColumn);
        keys->setCurrentIndex(field);
        keys->edit(field);
    });
    keys->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    return splitterOf(Qt::Vertical, leaves, keys, {330, 260});
}

void DryRunDialog::setSource(std::shared_ptr<const TreeSource> source) {
    source_ = std::move(source);
    vocabulary_ = likelyVocabulary(source_);
    setWindowTitle(tr("Dry run of %1").arg(displayPath(pathFromUtf8(source_->origin).filename())));
    rerun();
}

void DryRunDialog::setMocks(Mocks mocks) {
    mocks_ = std::move(mocks);
    rerun();
}

void DryRunDialog::goTo(Tick tick) {
    tick = std::clamp(tick, Tick(), Tick(longestDryRun));
    if (std::exchange(tick_, tick) > tick) {
        rerun();
    } else if (run_) {
        showRun();
    }
}

void DryRunDialog::rerun() {
    auto run = DryRun::start(source_, mocks_, vocabulary_);
    // The tables read the old run until they are given the new one.
    const auto old = std::exchange(run_, run ? std::make_shared<DryRun>(std::move(*run)) : nullptr);
    if (!run_ || !old || old->tree()->source != source_) {
        graph_->picture().selected = {};
        graph_->setOutline(run_ ? TreeOutline::of(*run_->tree()) : TreeOutline(), old != nullptr);
    }
    if (run_) {
        differences_ = findRunningDifferences(*run_->tree(), mocks_);
        showRun();
        return;
    }
    leaves_->show(nullptr);
    keys_->show(nullptr);
    for (QAction* action : backward_ + forward_) {
        action->setEnabled(false);
    }
    status_->clear();
    remarks_->hide();
    graph_->setPlaceholder(tr("The tree has errors, so it cannot be run."));
    why_->showNotice(toQt(run.error()));
}

void DryRunDialog::showRun() {
    while (run_->thought().tick < tick_) {
        run_->tick();
    }
    leaves_->show(run_);
    keys_->show(run_);
    for (QAction* action : backward_ + forward_) {
        action->setEnabled(backward_.contains(action) ? tick_ > Tick() : tick_ < Tick(longestDryRun));
    }
    status_->setText(tick_ == Tick() ? tr("Not started")
                                     : tr("Tick %1, the tree: %2").arg(tick_.value).arg(toQt(nameOf(run_->status()))));

    Diagnostics remarks = fileWarnings_;
    append(remarks, run_->warnings());
    append(remarks, differences_);
    QStringList lines;
    for (Diagnostic& remark : remarks) {
        remark.file.clear();
        lines << capitalised(toQt(remark.message()));
    }
    constexpr int mostLines = 3;
    remarks_->setText(lines.mid(0, mostLines).join(u'\n'));
    remarks_->setToolTip(plainTooltip(lines.join(u'\n')));
    remarks_->setVisible(!lines.isEmpty());

    graph_->picture().showSteps(run_->thought().steps);
    graph_->picture().action = run_->thought().decision.action;
    graph_->refresh();
    explainTick();
}

void DryRunDialog::explainTick() {
    if (tick_ == Tick()) {
        why_->showNotice(tr("Choose what the leaves return and what the keys hold, and press Tick. Then click any node "
                            "to ask why it is not running."));
        return;
    }
    const NodeId node = graph_->picture().selected;
    WhyReport report = WhyReport::of(run_->tree(), run_->thought(), run_->history(), node);
    const auto lastRun =
        report.wantsLastRun() ? std::optional(findLastRun(run_->thought(), run_->history(), node)) : std::nullopt;
    why_->showReport(std::move(report), lastRun);
}

void DryRunDialog::pick(NodeId node) {
    if (!run_) {
        return;
    }
    graph_->picture().selected = node;
    graph_->refresh();
    explainTick();
}

void DryRunDialog::openMocks() {
    const Path path = files_->askWhatToOpen(tr("Open mocks"), tr("Mocks (*.json)"));
    if (path.empty()) {
        return;
    }
    Diagnostics warnings;
    auto mocks = loadMocks(path, warnings);
    if (!mocks) {
        files_->showError(tr("The mocks could not be opened."), mocks.error());
        return;
    }
    fileWarnings_ = std::move(warnings);
    tick_ = Tick();
    setMocks(std::move(*mocks));
}

void DryRunDialog::saveMocks() {
    const QString name = exactPath(pathFromUtf8(source_->origin).stem()) + u"-mocks"_s;
    const Path path = files_->askWhereToSave(tr("Save mocks"), name, {{tr("Mocks"), u"json"_s}});
    if (!path.empty()) {
        files_->report(writeAtomically(path, formatMocks(mocks_)), path);
    }
}

} // namespace botscope
