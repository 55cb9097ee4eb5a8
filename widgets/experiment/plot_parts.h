// The pieces that an experiment's plots are made of. Include this from their source files only, as plot_style.h.
#pragma once

#include "core/experiment/statistics.h"
#include "widgets/timeline/plot_style.h"

namespace botscope {

inline QCPAxisRect* addPane(QCustomPlot& plot, const QString& across, const QString& up, const Colours& colours) {
    auto* pane = new QCPAxisRect(&plot);
    plot.plotLayout()->addElement(0, plot.plotLayout()->elementCount(), pane);
    pane->setMinimumMargins({30, 10, 14, 20});
    for (const auto& [side, label] : {std::pair(QCPAxis::atBottom, across), std::pair(QCPAxis::atLeft, up)}) {
        styleAxis(pane->axis(side), colours, smallFont(plot.font()));
        pane->axis(side)->setLabel(label);
        pane->axis(side)->grid()->setLayer(QStringLiteral("grid"));
    }
    return pane;
}

inline QCPGraph* addGraph(QCPAxisRect& pane) {
    return pane.parentPlot()->addGraph(pane.axis(QCPAxis::atBottom), pane.axis(QCPAxis::atLeft));
}

/// A dot with a bar from the interval's one end to the other.
inline void addInterval(QCPAxisRect& pane, const Estimate& estimate, double place, Qt::Orientation along,
                        const QColor& colour) {
    if (estimate.count == 0) {
        return;
    }
    QCPGraph* dot = addGraph(pane);
    const bool across = along == Qt::Horizontal;
    dot->addData(across ? estimate.mean : place, across ? place : estimate.mean);
    dot->setScatterStyle({QCPScatterStyle::ssDisc, colour, 7});
    if (!std::isnan(estimate.low)) {
        auto* bar = new QCPErrorBars(dot->keyAxis(), dot->valueAxis());
        bar->setErrorType(across ? QCPErrorBars::etKeyError : QCPErrorBars::etValueError);
        bar->setDataPlottable(dot);
        bar->setSymbolGap(0);
        bar->setPen(QPen(colour, 1.5));
        bar->addData(estimate.mean - estimate.low, estimate.high - estimate.mean);
    }
}

inline QCPLegend* addLegend(QCPAxisRect& pane, const Colours& colours) {
    auto* legend = new QCPLegend;
    pane.insetLayout()->addElement(legend, Qt::AlignTop | Qt::AlignRight);
    legend->setLayer(QStringLiteral("legend"));
    legend->setFont(smallFont(pane.parentPlot()->font()));
    legend->setTextColor(colours.text);
    legend->setBrush(withAlpha(colours.paper, 0.8));
    legend->setBorderPen(Qt::NoPen);
    legend->setIconSize(14, 10);
    legend->setRowSpacing(0);
    return legend;
}

} // namespace botscope
