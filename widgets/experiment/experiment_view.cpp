#include "widgets/experiment/experiment_view.h"

#include "core/experiment/batch_file.h"
#include "widgets/common/actions.h"
#include "widgets/common/compact_table.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/common/theme.h"
#include "widgets/experiment/heat_view.h"
#include "widgets/experiment/result_plot.h"
#include "widgets/experiment/trial_model.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QStandardItemModel>
#include <QTabWidget>

using namespace Qt::StringLiterals;

namespace botscope {

ExperimentView::ExperimentView(Session& session, FileDialogs& dialogs, QWidget* parent)
    : QWidget(parent),
      dialogs_(dialogs),
      experiment_(session),
      form_(new ExperimentForm(session, dialogs)),
      start_(makeButton("startExperiment", {})),
      export_(makeButton("exportExperiment", tr("Export"))),
      progress_(new QProgressBar),
      verdict_(
          makeNote("verdict", tr("One run proves nothing. Choose what to try out, and press Start: each variant plays "
                                 "the same seeds, and this page says whether the difference is more than chance."))),
      figures_(new QStandardItemModel(0, 5, this)),
      figureTable_(makeCompactTable("figures", figures_)),
      plot_(new ResultPlot),
      heat_(new HeatView),
      trials_(new TrialModel(this)),
      trialTable_(makeCompactTable("trials", trials_)),
      results_(makeResults()) {
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * 1.15);
    verdict_->setFont(larger);
    verdict_->setAlignment(Qt::AlignTop);
    auto* page = new QVBoxLayout;
    page->addWidget(verdict_);
    page->addWidget(results_, 1);
    results_->hide();
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(makeSide());
    layout->addLayout(page, 1);
    setFocusProxy(start_);

    connect(start_, &QPushButton::clicked, this, &ExperimentView::startOrCancel);
    connect(&experiment_, &Experiment::stateChanged, this, &ExperimentView::showState);
    connect(&experiment_, &Experiment::resultsChanged, this, &ExperimentView::showResults);
    connect(&experiment_, &Experiment::failed, &dialogs, &FileDialogs::showError);
    connect(trialTable_, &QTableView::activated, this,
            [this](const QModelIndex& index) { experiment_.debug(trials_->trialAt(index.row())); });
    showState();
}

QWidget* ExperimentView::makeSide() {
    constexpr int sideWidth = 260;
    auto* menu = new QMenu(export_);
    menu->addAction(makeAction(this, {"saveResults", tr("The results, as JSON or CSV…")}, [this] { saveResults(); }));
    menu->addAction(makeAction(this, {"exportDistributions", tr("The distributions…")}, [this] {
        dialogs_.exportImage(tr("Export the distributions"), tr("distributions"),
                             ResultPlot::drawing(experiment_.batch()->plan, experiment_.summary()));
    }));
    menu->addAction(makeAction(this, {"exportHeat", tr("The heat maps…")}, [this] {
        dialogs_.exportImage(tr("Export the heat maps"), tr("heat"), HeatView::drawing(*experiment_.batch()));
    }));
    export_->setMenu(menu);
    progress_->setFormat(tr("%v of %m runs"));
    progress_->setAccessibleName(tr("Progress"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(start_);
    buttons->addWidget(export_);
    auto* side = new QWidget;
    side->setFixedWidth(sideWidth);
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addWidget(scrolled(form_), 1);
    layout->addWidget(progress_);
    layout->addLayout(buttons);
    return side;
}

QWidget* ExperimentView::makeResults() {
    figureTable_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    figureTable_->setSelectionMode(QAbstractItemView::NoSelection);
    figureTable_->setAccessibleName(tr("Means, with their 95% confidence intervals"));
    figureTable_->setToolTip(figureTable_->accessibleName());
    trialTable_->setAccessibleName(tr("Runs"));
    trialTable_->horizontalHeader()->setSortIndicator(TrialModel::SeedColumn, Qt::AscendingOrder);
    trialTable_->setSortingEnabled(true);
    for (QTableView* table : {figureTable_, trialTable_}) {
        table->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
        table->horizontalHeader()->setStretchLastSection(true);
    }
    auto* pictures = new QTabWidget;
    pictures->setObjectName("resultPictures");
    pictures->setDocumentMode(true);
    pictures->addTab(plot_, plot_->accessibleName());
    pictures->addTab(heat_, heat_->accessibleName());
    auto* parts = new QSplitter(Qt::Vertical);
    parts->setChildrenCollapsible(false);
    parts->addWidget(pictures);
    parts->addWidget(trialTable_);
    parts->setSizes({340, 200});
    auto* results = new QWidget;
    auto* layout = new QVBoxLayout(results);
    layout->setContentsMargins({});
    layout->addWidget(figureTable_);
    layout->addWidget(parts, 1);
    return results;
}

void ExperimentView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && experiment_.batch()) {
        showResults();
    }
}

void ExperimentView::startOrCancel() {
    if (experiment_.running()) {
        experiment_.cancel();
    } else if (const auto request = form_->request()) {
        experiment_.start(*request);
    } else {
        dialogs_.showError(tr("The experiment could not be started."), request.error());
    }
}

void ExperimentView::showState() {
    const auto& batch = experiment_.batch();
    start_->setText(experiment_.running() ? tr("Stop") : tr("Start"));
    form_->setEnabled(!experiment_.running());
    export_->setEnabled(batch != nullptr);
    for (QAction* action : export_->menu()->actions()) {
        action->setEnabled(batch != nullptr);
    }
    progress_->setVisible(batch != nullptr);
    progress_->setMaximum(std::max(1, static_cast<int>(experiment_.total())));
    progress_->setValue(batch ? static_cast<int>(batch->trials.size()) : 0);
    if (!batch) {
        return;
    }
    QStringList lines;
    const Summary& summary = experiment_.summary();
    if (summary.comparisons.size() == 1) {
        lines << toQt(summary.comparisons.front().verdict());
    } else {
        lines << tr("Means, with their 95% confidence intervals");
    }
    if (!experiment_.running() && batch->trials.size() < experiment_.total()) {
        lines << tr("It was stopped early. Starting the same experiment again goes on from here.");
    }
    verdict_->setText(lines.join(u'\n'));
}

void ExperimentView::showFigures() {
    constexpr int mostRows = 5;
    const bool hasOpponent = experiment_.batch()->plan.hasOpponent();
    const Summary& summary = experiment_.summary();
    figures_->setHorizontalHeaderLabels({tr("Variant"), tr("Runs"), tr("Score"),
                                         hasOpponent ? tr("Wins, %") : tr("Lifetime, s"), tr("Against the first")});
    figures_->setRowCount(static_cast<int>(summary.variants.size()));
    for (int row = 0; row < figures_->rowCount(); ++row) {
        const VariantSummary& one = summary.variants[row];
        QString difference;
        if (row > 0) {
            const Estimate& lead = summary.comparisons[row - 1].difference;
            difference = toQt(describe({lead.count, -lead.mean, -lead.high, -lead.low}));
            if (!lead.significant() && lead.count > 0) {
                difference = tr("%1, not significant").arg(difference);
            }
        }
        const QStringList cells{toQt(one.name),
                                one.failed > 0 ? tr("%L1, of which failed: %L2").arg(one.runs).arg(one.failed)
                                               : QLocale().toString(qulonglong{one.runs}),
                                toQt(describe(one.score)),
                                toQt(hasOpponent ? describeShare(one.winRate) : describe(one.lifetime)), difference};
        for (int column = 0; column < cells.size(); ++column) {
            figures_->setData(figures_->index(row, column), cells[column]);
        }
        figures_->setData(figures_->index(row, 0), Colours::of(palette()).numbered(row), Qt::DecorationRole);
    }
    figureTable_->setColumnHidden(4, summary.variants.size() == 1);
    for (int column = 0; column + 1 < figures_->columnCount(); ++column) {
        figureTable_->resizeColumnToContents(column);
        figureTable_->setColumnWidth(column, figureTable_->columnWidth(column) + 20);
    }
    figureTable_->setFixedHeight(figureTable_->horizontalHeader()->sizeHint().height() +
                                 std::min(figures_->rowCount(), mostRows) *
                                     figureTable_->verticalHeader()->defaultSectionSize());
}

void ExperimentView::showResults() {
    const auto& batch = experiment_.batch();
    showFigures();
    plot_->showResults(batch->plan, experiment_.summary(), Colours::of(palette()));
    heat_->showResults(batch);
    trials_->show(batch);
    trialTable_->setColumnHidden(TrialModel::SideColumn, !batch->plan.hasOpponent());
    trialTable_->setColumnHidden(TrialModel::OpposingColumn, !batch->plan.hasOpponent());
    trialTable_->setColumnWidth(TrialModel::VariantColumn, figureTable_->columnWidth(0));
    results_->show();
    showState();
}

void ExperimentView::saveResults() {
    const Path path =
        dialogs_.askWhereToSave(tr("Export the results"), tr("results"),
                                {{tr("Results, which open here again"), u"json"_s}, {tr("Table of runs"), u"csv"_s}});
    if (!path.empty()) {
        dialogs_.writeInBackground(path, [batch = experiment_.batch(), path] { return saveBatch(*batch, path); });
    }
}

} // namespace botscope
