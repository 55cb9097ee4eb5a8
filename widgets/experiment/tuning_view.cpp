#include "widgets/experiment/tuning_view.h"

#include "core/experiment/summary.h"
#include "core/tuning/tuned_tree.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/common/theme.h"
#include "widgets/experiment/figure_table.h"
#include "widgets/experiment/interim_files.h"
#include "widgets/experiment/result_plot.h"

#include <QBoxLayout>
#include <QDeadlineTimer>
#include <QEvent>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

Result<TuningReport> tuneKeepingRuns(const TuningRequest& request, const std::stop_token& stop,
                                     const std::function<void(TuningReport)>& show) {
    constexpr qint64 millisecondsBetweenReports = 300;
    Diagnostics shownInProblems;
    const auto plan = TuningPlan::of(request, shownInProblems);
    RETURN_IF_FAILED(plan);
    const Path file = interimFileOf(u"tuning"_s, plan->fingerprint());
    RunBook book(*plan, file, static_cast<int>(coreCount()));
    std::ignore = book.resume(shownInProblems); // The file is the window's own, so a damaged one is only replaced.
    QDeadlineTimer due(0);
    auto report = tune(*plan, book, stop, [&](const TuningReport& soFar) {
        if (due.hasExpired()) {
            show(soFar);
            due.setRemainingTime(millisecondsBetweenReports);
        }
    });
    // The file is kept, since it is the only record of the search until the user saves the tree.
    std::ignore = book.save();
    return report;
}

} // namespace

TuningView::TuningView(FileDialogs& dialogs, QWidget* parent)
    : QWidget(parent),
      dialogs_(dialogs),
      verdict_(makeNote("tuningVerdict")),
      values_(new FigureTable("tunedValues", tr("Parameters"))),
      plot_(new ResultPlot),
      save_(makeButton("saveTunedTree", tr("Save the tuned tree…"))),
      exportPlot_(makeButton("exportTuningPlot", tr("Export the plot…"))) {
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * 1.15);
    verdict_->setFont(larger);
    plot_->setAccessibleName(tr("Progress of the search"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(save_);
    buttons->addWidget(exportPlot_);
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(verdict_);
    layout->addWidget(values_);
    layout->addWidget(plot_, 1);
    layout->addLayout(buttons);
    connect(save_, &QPushButton::clicked, this, &TuningView::saveTree);
    connect(exportPlot_, &QPushButton::clicked, this,
            [this] { dialogs_.exportImage(tr("Export the plot"), tr("tuning"), ResultPlot::drawing(*report_)); });
}

void TuningView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && report_) {
        take(report_);
    }
}

void TuningView::start(const TuningRequest& request) {
    const auto show = [this](const TuningReport& soFar) { take(std::make_shared<const TuningReport>(soFar)); };
    running_.startReporting(std::bind_front(tuneKeepingRuns, request), show, [this](Result<TuningReport> report) {
        take(report ? std::make_shared<const TuningReport>(std::move(*report)) : report_);
        if (!report && !running_.wasStopped()) {
            verdict_->setText(capitalised(toQt(report.error())));
            dialogs_.showError(tr("The search could not be made."), report.error());
        }
    });
    take(nullptr);
}

void TuningView::take(std::shared_ptr<const TuningReport> report) {
    report_ = std::move(report);
    const bool isDone = report_ && report_->isDone();
    if (isDone) {
        const QString merits = report_->plan.experiment.hasOpponent() ? tr("Lead before: %1. After: %2.")
                                                                      : tr("Score before: %1. After: %2.");
        verdict_->setText(toQt(report_->verdict()) + u'\n' +
                          merits.arg(toQt(describe(report_->before)), toQt(describe(report_->after))));
    } else if (!running()) {
        verdict_->setText(tr("It was stopped early. Starting the same experiment again goes on from here."));
    } else {
        verdict_->setText(report_ && report_->searchRuns > 0
                              ? tr("Measuring the best on seeds that the search never saw…")
                              : tr("Searching…"));
    }
    for (QWidget* part : std::initializer_list<QWidget*>{values_, plot_}) {
        part->setVisible(report_ != nullptr);
    }
    save_->setVisible(isDone);
    exportPlot_->setVisible(isDone);
    if (report_) {
        TextTable table{{tr("Parameter"), tr("Range"), tr("Before"), isDone ? tr("Best") : tr("Best so far")}};
        for (const ParameterRange& range : report_->plan.ranges) {
            const auto shown = [](double value) { return toQt(Message::number(value)); };
            table.rows.push_back({toQt(range.name), tr("%1 to %2").arg(shown(range.low), shown(range.high)),
                                  shown(range.start), shown(report_->best[table.rows.size()])});
        }
        values_->showFigures(table);
        plot_->showTuning(*report_, Colours::of(palette()));
    }
    Q_EMIT changed();
}

void TuningView::saveTree() {
    const std::shared_ptr<const TuningReport> tuned = report_;
    const QString name = tr("%1-tuned").arg(toQt(nameOfTree(tuned->plan.squad())));
    const Path path = dialogs_.askWhereToSave(tr("Save the tuned tree"), name, {{tr("Behavior tree"), u"xml"_s}});
    Diagnostics warnings;
    if (!path.empty() && dialogs_.report(saveTunedTree(tuned->plan, tuned->best, path, warnings), path) &&
        !warnings.empty()) {
        dialogs_.say(capitalised(toQt(warnings)));
    }
}

} // namespace botscope
