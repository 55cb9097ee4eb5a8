// The progress of a tuning: each setting's gain when it left its race, and at the end the gain on unseen seeds.
#include "core/tuning/tuning.h"
#include "widgets/common/qt_text.h"
#include "widgets/experiment/plot_parts.h"
#include "widgets/experiment/result_plot.h"

namespace botscope {

void ResultPlot::showTuning(const TuningReport& report, const Colours& colours) {
    clear(colours);
    QCPAxisRect& pane = *addPane(*plot_, tr("Runs"), tr("Gain over the tree as it was, in points"), colours);
    QCPLegend* legend = addLegend(pane, colours);
    pane.insetLayout()->setInsetAlignment(0, Qt::AlignBottom | Qt::AlignRight);
    const auto addSeries = [&](const QString& name, const QCPScatterStyle& style) {
        QCPGraph* graph = addGraph(pane);
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setScatterStyle(style);
        graph->setName(name);
        graph->addToLegend(legend);
        return graph;
    };
    QCPGraph* dropped = addSeries(tr("Dropped"), {QCPScatterStyle::ssCircle, colours.faint, 4});
    QCPGraph* winners = addSeries(tr("Won its race"), {QCPScatterStyle::ssDiamond, colours.accent, colours.accent, 9});
    winners->setLineStyle(QCPGraph::lsLine);
    winners->setPen(QPen(colours.accent));
    for (const Contender& one : report.contenders) {
        (one.hasWon ? winners : dropped)->addData(static_cast<double>(one.runs), one.gain);
    }
    if (report.isDone()) {
        addSeries(tr("On unseen seeds, with its 95% interval"), {QCPScatterStyle::ssDisc, colours.green, 7});
        addInterval(pane, report.difference, static_cast<double>(report.runsDone), Qt::Vertical, colours.green);
    }
    QCPAxis* gain = pane.axis(QCPAxis::atLeft);
    gain->setRange(-1, 1);
    gain->rescale();
    gain->setRange(gain->range().expanded(0.0));
    gain->scaleRange(1.15);
    gain->grid()->setZeroLinePen(QPen(colours.text, 1, Qt::DashLine));
    pane.axis(QCPAxis::atBottom)
        ->setRange(0, 1.04 * static_cast<double>(report.isDone() ? report.runsDone : report.runsAtMost()));
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

Drawing ResultPlot::drawing(const TuningReport& report) {
    return drawingOf(toQt(report.verdict()),
                     [=](ResultPlot& own, const Colours& colours) { own.showTuning(report, colours); });
}

} // namespace botscope
