#include "widgets/experiment/blame_view.h"

#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/tree/tree_graph.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>

namespace botscope {
namespace {

/// The picture must have the outline of the blame's tree.
void showBlame(TreePicture& picture, const Blame& blame) {
    const std::vector<BlamedNode> ranking = blame.ranking();
    for (const BlamedNode& blamed : ranking) {
        picture.looks[blamed.node.index()] = {
            .blame = static_cast<double>(blamed.runsInAll()) / static_cast<double>(ranking.front().runsInAll()),
            .badge = BlameView::tr("%1 of %2").arg(blamed.runsInAll()).arg(blame.runs.size()),
            .wanted = true};
    }
}

QListWidget* makeBlameList(const char* name, const QString& title) {
    auto* list = new QListWidget;
    list->setObjectName(QLatin1StringView(name));
    list->setAccessibleName(title);
    list->setWordWrap(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setResizeMode(QListView::Adjust);
    list->setAlternatingRowColors(true);
    list->setMinimumHeight(2 * list->fontMetrics().height());
    return list;
}

} // namespace

BlameView::BlameView(Experiment& experiment, Session& session, FileDialogs& dialogs, QWidget* parent)
    : QWidget(parent),
      experiment_(experiment),
      session_(session),
      dialogs_(dialogs),
      variant_(new QComboBox),
      runCount_(new QSpinBox),
      start_(makeButton("startBlame", {})),
      export_(makeButton("exportBlame", tr("Export the tree…"))),
      progress_(new QProgressBar),
      headline_(makeNote("blameHeadline")),
      nodes_(makeBlameList("blamedNodes", tr("Nodes to blame"))),
      runs_(makeBlameList("blamedRuns", tr("Worst runs"))),
      graph_(new TreeGraph) {
    constexpr int mostRuns = 1000;
    setAccessibleName(tr("Blame"));
    variant_->setObjectName("blamedVariant");
    variant_->setAccessibleName(tr("Variant"));
    runCount_->setObjectName("blamedRunCount");
    runCount_->setAccessibleName(tr("Worst runs"));
    runCount_->setRange(1, mostRuns);
    runCount_->setValue(usualBlamedRuns);
    progress_->setAccessibleName(tr("Progress"));
    progress_->setFormat(tr("%v of %m runs"));
    runs_->setToolTip(tr("Double-click a run to open it with its answers."));
    graph_->setObjectName("blamedTree");
    graph_->setAccessibleName(tr("Tree"));
    auto* row = new QHBoxLayout;
    for (QWidget* part :
         std::initializer_list<QWidget*>{new QLabel(tr("Worst runs")), runCount_, variant_, start_, export_}) {
        row->addWidget(part);
    }
    row->addWidget(progress_, 1);
    row->addStretch();
    auto* lists = new QSplitter(Qt::Vertical);
    lists->addWidget(nodes_);
    lists->addWidget(runs_);
    auto* sides = new QSplitter;
    sides->addWidget(graph_);
    sides->addWidget(lists);
    sides->setSizes({550, 450});
    findings_ = sides;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(row);
    layout->addWidget(headline_);
    layout->addWidget(sides, 1);
    layout->addStretch();

    connect(start_, &QPushButton::clicked, this, &BlameView::startOrStop);
    connect(export_, &QPushButton::clicked, this,
            [this] { dialogs_.exportImage(tr("Export the tree"), tr("blame"), drawing(blame_)); });
    connect(&experiment, &Experiment::resultsChanged, this, &BlameView::adoptBatch);
    connect(&experiment, &Experiment::stateChanged, this, &BlameView::showState);
    connect(runs_, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem* item) { debugRun(runs_->row(item)); });
    const auto select = [this](NodeId node) {
        graph_->picture().selected = node;
        graph_->refresh();
    };
    connect(graph_, &TreeGraph::picked, this, select);
    connect(nodes_, &QListWidget::itemClicked, this, [this, select](const QListWidgetItem* item) {
        const NodeId node = blame_.ranking()[nodes_->row(item)].node;
        select(node);
        graph_->reveal(node);
    });
    take({});
}

void BlameView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        graph_->refresh();
    }
}

void BlameView::adoptBatch() {
    searching_.cancel();
    batch_ = experiment_.batch();
    variant_->clear();
    for (const Variant& variant : batch_->plan.variants) {
        variant_->addItem(toQt(variant.name));
    }
    take({});
}

void BlameView::startOrStop() {
    if (searching_.busy()) {
        searching_.stop();
        return;
    }
    const auto variant = static_cast<std::uint32_t>(variant_->currentIndex());
    const PluginLeaves& own = batch_->plan.variants[variant].options.plugins;
    const BlameOptions options{
        .variant = variant,
        .mostRuns = static_cast<std::size_t>(runCount_->value()),
        .search = {.jobs = static_cast<int>(coreCount()), .plugins = own.empty() ? session_.options().plugins : own}};
    const auto work = [batch = batch_, options](const std::stop_token& stop, const auto& tell) {
        return blame(*batch, options, stop, tell);
    };
    const auto show = [this](const Blame& soFar) { take(soFar); };
    searching_.startReporting(work, show, [this](Result<Blame> found) {
        take(found.value_or(Blame()));
        if (!found) {
            headline_->setText(capitalised(toQt(found.error())));
        }
    });
    take({.planned = options.mostRuns});
}

void BlameView::take(Blame blame) {
    const bool isNewTree = !blame.tree || !blame_.tree;
    blame_ = std::move(blame);
    nodes_->clear();
    runs_->clear();
    for (const BlamedNode& blamed : blame_.ranking()) {
        nodes_->addItem(tr("%1 of %2: %3 (%4)")
                            .arg(QString::number(blamed.runsInAll()), QString::number(blame_.runs.size()),
                                 toQt(spellingOf(*blame_.tree, blamed.node)), toQt(blamed.describeChanges())));
    }
    for (const BlamedRun& run : blame_.runs) {
        runs_->addItem(toQt(run.describe()));
    }
    if (isNewTree) {
        graph_->setOutline(blame_.tree ? TreeOutline::of(*blame_.tree) : TreeOutline());
    }
    showBlame(graph_->picture(), blame_);
    graph_->refresh();
    headline_->setText(
        blame_.runs.empty()
            ? tr("Asks of each of the worst runs what would have saved it, and counts the nodes that the "
                 "answers name. It takes a few seconds a run.")
            : toQt(blame_.headline()));
    showState();
}

void BlameView::showState() {
    start_->setText(searching_.busy() ? tr("Stop") : tr("Find what is to blame"));
    start_->setEnabled(batch_ && !experiment_.running());
    variant_->setVisible(variant_->count() > 1);
    export_->setVisible(!blame_.runs.empty());
    findings_->setVisible(!blame_.runs.empty());
    progress_->setVisible(searching_.busy());
    progress_->setMaximum(std::max(1, static_cast<int>(blame_.planned)));
    progress_->setValue(static_cast<int>(blame_.runs.size()));
}

void BlameView::debugRun(int row) {
    const BlamedRun& run = blame_.runs[row];
    experiment_.debug(*std::ranges::find(batch_->trials, run.key, &Trial::key),
                      run.report ? std::make_shared<const AvertReport>(*run.report) : nullptr);
}

Drawing BlameView::drawing(const Blame& blame) {
    TreePicture picture;
    picture.colours = Colours::of(Theme::Light);
    picture.setOutline(TreeOutline::of(*blame.tree));
    showBlame(picture, blame);
    return picture.drawing(toQt(blame.headline()));
}

} // namespace botscope
