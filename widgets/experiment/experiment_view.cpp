#include "widgets/experiment/experiment_view.h"

#include "core/base/output_files.h"
#include "core/experiment/batch_file.h"
#include "widgets/common/actions.h"
#include "widgets/common/compact_table.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/common/theme.h"
#include "widgets/experiment/blame_view.h"
#include "widgets/experiment/experiment_report.h"
#include "widgets/experiment/figure_table.h"
#include "widgets/experiment/figures.h"
#include "widgets/experiment/heat_view.h"
#include "widgets/experiment/result_plot.h"
#include "widgets/experiment/trial_model.h"
#include "widgets/experiment/tuning_view.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>

using namespace Qt::StringLiterals;

namespace botscope {

namespace {

enum Tab : std::uint8_t { DistributionsTab, HeatTab, SidesTab, BlameTab };

} // namespace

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
      figures_(new FigureTable("figures", tr("Means, with their 95% confidence intervals"))),
      pictures_(new QTabWidget),
      plot_(new ResultPlot),
      heat_(new HeatView(HeatView::Split::ByVariant)),
      sidesNote_(makeNote("sidesNote")),
      holdings_(new FigureTable("holdings", tr("Who holds each point, and for how long"))),
      heatBySide_(new HeatView(HeatView::Split::BySide)),
      blame_(new BlameView(experiment_, session, dialogs)),
      trials_(new TrialModel(this)),
      trialTable_(makeCompactTable("trials", trials_)),
      results_(makeResults()),
      tuning_(new TuningView(dialogs)) {
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * 1.15);
    verdict_->setFont(larger);
    verdict_->setAlignment(Qt::AlignTop);
    auto* page = new QVBoxLayout;
    page->addWidget(verdict_);
    page->addWidget(results_, 1);
    page->addWidget(tuning_, 1);
    results_->hide();
    tuning_->hide();
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(makeSide());
    layout->addLayout(page, 1);
    setFocusProxy(start_);

    connect(start_, &QPushButton::clicked, this, &ExperimentView::startOrCancel);
    connect(&experiment_, &Experiment::stateChanged, this, &ExperimentView::showState);
    connect(&experiment_, &Experiment::resultsChanged, this, &ExperimentView::showResults);
    connect(&experiment_, &Experiment::opened, tuning_, &TuningView::cancel);
    connect(tuning_, &TuningView::changed, this, &ExperimentView::showState);
    connect(&experiment_, &Experiment::failed, &dialogs, &FileDialogs::showError);
    connect(trialTable_, &QTableView::activated, this,
            [this](const QModelIndex& index) { experiment_.debug(trials_->trialAt(index.row())); });
    showState();
}

QWidget* ExperimentView::makeSide() {
    constexpr int sideWidth = 260;
    auto* menu = new QMenu(export_);
    menu->addAction(
        makeAction(this, {"exportExperimentReport", tr("A report, as one HTML file…")}, [this] { saveReport(); }));
    menu->addAction(makeAction(this, {"saveResults", tr("The results, as JSON or CSV…")}, [this] { saveResults(); }));
    menu->addAction(makeAction(this, {"exportDistributions", tr("The distributions…")}, [this] {
        dialogs_.exportImage(tr("Export the distributions"), tr("distributions"),
                             ResultPlot::drawing(experiment_.batch()->plan, experiment_.summary()));
    }));
    menu->addAction(makeAction(this, {"exportHeat", tr("The heat maps…")}, [this] {
        const auto split = pictures_->currentIndex() == SidesTab ? HeatView::Split::BySide
                                                                 : HeatView::usualSplitOf(*experiment_.batch());
        dialogs_.exportImage(tr("Export the heat maps"), tr("heat"), HeatView::drawing(*experiment_.batch(), split));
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
    trialTable_->setAccessibleName(tr("Runs"));
    trialTable_->horizontalHeader()->setSortIndicator(TrialModel::SeedColumn, Qt::AscendingOrder);
    trialTable_->setSortingEnabled(true);
    trialTable_->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    trialTable_->horizontalHeader()->setStretchLastSection(true);

    auto* sides = new QWidget;
    auto* ofSides = new QVBoxLayout(sides);
    ofSides->setContentsMargins(0, 4, 0, 0);
    ofSides->addWidget(sidesNote_);
    ofSides->addWidget(holdings_);
    ofSides->addWidget(heatBySide_, 1);
    pictures_->setObjectName("resultPictures");
    pictures_->setDocumentMode(true);
    pictures_->addTab(plot_, plot_->accessibleName());
    pictures_->addTab(heat_, heat_->accessibleName());
    pictures_->addTab(sides, tr("Sides"));
    pictures_->addTab(blame_, blame_->accessibleName());
    // The blame has its own list of runs, and needs the room.
    connect(pictures_, &QTabWidget::currentChanged, this,
            [this](int tab) { trialTable_->setVisible(tab != BlameTab); });

    auto* parts = new QSplitter(Qt::Vertical);
    parts->setChildrenCollapsible(false);
    parts->addWidget(pictures_);
    parts->addWidget(trialTable_);
    parts->setSizes({400, 140});
    auto* results = new QWidget;
    auto* layout = new QVBoxLayout(results);
    layout->setContentsMargins({});
    layout->addWidget(figures_);
    layout->addWidget(parts, 1);
    return results;
}

void ExperimentView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && experiment_.batch() && tuning_->isHidden()) {
        showResults();
    }
}

void ExperimentView::start() {
    const QString failure = tr("The experiment could not be started.");
    if (!form_->wantsTuning()) {
        if (const auto request = form_->request()) {
            experiment_.start(*request);
        } else {
            dialogs_.showError(failure, request.error());
        }
    } else if (const auto request = form_->tuningRequest()) {
        verdict_->hide();
        results_->hide();
        tuning_->show();
        tuning_->start(*request);
    } else {
        dialogs_.showError(failure, request.error());
    }
}

void ExperimentView::startOrCancel() {
    if (experiment_.running() || tuning_->running()) {
        experiment_.cancel();
        tuning_->cancel();
    } else {
        start();
    }
}

void ExperimentView::testFairness() {
    tuning_->cancel();
    form_->chooseFairness();
    start();
}

void ExperimentView::showState() {
    const bool isRunning = experiment_.running() || tuning_->running();
    const auto batch = tuning_->isHidden() ? experiment_.batch() : nullptr;
    start_->setText(isRunning ? tr("Stop") : tr("Start"));
    form_->setEnabled(!isRunning);
    export_->setEnabled(batch != nullptr);
    for (QAction* action : export_->menu()->actions()) {
        action->setEnabled(batch && !(batch->plan.ownGame && action->objectName() == u"exportHeat"));
    }
    if (!batch) {
        const auto& tuned = tuning_->report();
        showProgress(tuned ? tuned->runsDone : 0, tuned ? tuned->runsAtMost() : 0);
        return;
    }
    showProgress(batch->trials.size(), experiment_.total());
    QStringList lines{toQt(experiment_.summary().headline())};
    for (const Variant& variant : batch->plan.ownGame ? std::span(batch->plan.variants) : std::span<const Variant>()) {
        lines << tr("%1: %2").arg(toQt(variant.name), toQt(variant.command));
    }
    if (!experiment_.running() && batch->trials.size() < experiment_.total()) {
        lines << tr("It was stopped early. Starting the same experiment again goes on from here.");
    }
    verdict_->setText(lines.join(u'\n'));
}

void ExperimentView::showProgress(std::size_t done, std::size_t total) {
    progress_->setVisible(total > 0);
    progress_->setMaximum(std::max(1, static_cast<int>(total)));
    progress_->setValue(static_cast<int>(done));
}

void ExperimentView::showSides() {
    const Summary& summary = experiment_.summary();
    const bool wasSelfPlay = !pictures_->isTabVisible(HeatTab) && pictures_->isTabVisible(SidesTab);
    const bool isOwnGame = experiment_.batch()->plan.ownGame.has_value();
    for (const auto& [tab, isWanted] :
         {std::pair(SidesTab, summary.sides.has_value()), std::pair(HeatTab, !summary.isSelfPlay && !isOwnGame),
          std::pair(BlameTab, !isOwnGame)}) {
        // A call that changes nothing makes Qt forget to lay out the changes before it.
        if (pictures_->isTabVisible(tab) != isWanted) {
            pictures_->setTabVisible(tab, isWanted);
        }
    }
    if (summary.isSelfPlay != wasSelfPlay) {
        pictures_->setCurrentIndex(summary.isSelfPlay ? SidesTab : DistributionsTab);
    }
    if (!summary.sides) {
        return;
    }
    const QString verdict = summary.isSelfPlay ? QString() : toQt(summary.sides->verdict());
    sidesNote_->setText(QString(verdict + u' ' + toQt(summary.sides->caveat)).trimmed());
    sidesNote_->setVisible(!sidesNote_->text().isEmpty());
    holdings_->showFigures(holdingsOf(*summary.sides));
    heatBySide_->showResults(experiment_.batch());
}

void ExperimentView::saveReport() {
    const Path path = dialogs_.askWhereToSave(tr("Export a report"), tr("experiment"), {{tr("Web page"), u"html"_s}});
    if (!path.empty()) {
        dialogs_.writeInBackground(path, [page = reportOn(*experiment_.batch(), experiment_.summary()), path] {
            return writeAtomically(path, page.bytes());
        });
    }
}

void ExperimentView::showResults() {
    const auto& batch = experiment_.batch();
    const Summary& summary = experiment_.summary();
    const Colours colours = Colours::of(palette());
    QList<QColor> patches{colours.red, colours.blue};
    if (!summary.isSelfPlay) {
        patches.resize(static_cast<qsizetype>(summary.variants.size()));
        std::ranges::transform(std::views::iota(std::size_t{0}, summary.variants.size()), patches.begin(),
                               [&](std::size_t i) { return colours.numbered(i); });
    }
    figures_->showFigures(figuresOf(summary), patches);
    showSides();
    plot_->showResults(batch->plan, summary, colours);
    heat_->showResults(batch);
    trials_->show(batch);
    trialTable_->setColumnHidden(TrialModel::SideColumn, !batch->plan.hasOpponent());
    trialTable_->setColumnHidden(TrialModel::OpposingColumn, !batch->plan.hasOpponent());
    trialTable_->setColumnWidth(
        TrialModel::VariantColumn,
        std::max(figures_->firstColumnWidth(), trialTable_->horizontalHeader()->defaultSectionSize()));
    tuning_->hide();
    verdict_->show();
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
