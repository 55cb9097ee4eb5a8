// What all plots have in common. QCustomPlot is slow to compile: include this from their source files only.
#pragma once

#include "core/recording/series.h"
#include "widgets/common/theme.h"

#include <QPicture>
#include <qcustomplot.h>

namespace botscope {

inline QFont smallFont(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.9);
    return font;
}

inline void styleAxis(QCPAxis* axis, const Colours& colours, const QFont& font) {
    axis->setBasePen(QPen(mixed(colours.paper, colours.faint, 0.5)));
    axis->setTickPen(QPen(colours.faint));
    axis->setSubTicks(false);
    axis->setTickLength(0, 3);
    axis->setTickLabelPadding(3);
    axis->setPadding(2);
    axis->setTickLabelColor(colours.faint);
    axis->setTickLabelFont(font);
    axis->setLabelColor(colours.faint);
    axis->setLabelFont(font);
    axis->grid()->setPen(QPen(colours.grid));
    axis->grid()->setZeroLinePen(Qt::NoPen);
}

/// QCustomPlot draws only through a painter of its own kind, so for an export its strokes are recorded.
inline QPicture strokesOf(QCustomPlot& plot, QSize size) {
    QPicture strokes;
    QCPPainter painter(&strokes);
    painter.setMode(QCPPainter::pmVectorized);
    plot.toPainter(&painter, size.width(), std::max(1, size.height()));
    painter.end();
    return strokes;
}

} // namespace botscope
