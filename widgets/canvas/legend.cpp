#include "widgets/canvas/legend.h"

#include <QCoreApplication>

namespace botscope {
namespace {

void paintMark(Sketch& sketch, const LegendEntry& entry, QPointF middle) {
    const Vec2 at = sketch.view.toPlane(middle);
    const QPointF half(8, 0);
    switch (entry.mark) {
    case LegendEntry::Mark::Line:
    case LegendEntry::Mark::DashedLine:
        sketch.style(entry.colour, {}, 2.5, entry.mark == LegendEntry::Mark::Line ? Qt::SolidLine : Qt::DotLine);
        sketch.painter.drawLine(middle - half, middle + half);
        break;
    case LegendEntry::Mark::Square:
        sketch.dot(at, 5, entry.colour);
        break;
    case LegendEntry::Mark::Circle:
        sketch.style(entry.colour, sketch.colours.paper, 1.5);
        sketch.disc(at, 2.75);
        break;
    case LegendEntry::Mark::Diamond:
        sketch.style({}, entry.colour);
        sketch.diamond(at, 6);
        break;
    case LegendEntry::Mark::Patch:
        sketch.style(sketch.colours.faint, entry.colour, 0.5);
        sketch.painter.drawRect(QRectF(middle - QPointF(7, 5), QSizeF(14, 10)));
        break;
    case LegendEntry::Mark::None:
        break;
    }
}

} // namespace

void paintLegend(Sketch& sketch, const Legend& legend) {
    constexpr double aboveTheScale = 22;
    constexpr double markWidth = 22;
    constexpr double padding = 4;
    constexpr double widestText = 260;
    const QFontMetricsF metrics(sketch.painter.font(), sketch.painter.device());
    const double line = metrics.height();
    const std::size_t room = std::max<std::size_t>(2, static_cast<std::size_t>(sketch.view.size.height() / 2 / line));
    Legend shown(legend.begin(), legend.begin() + static_cast<std::ptrdiff_t>(std::min(legend.size(), room)));
    if (shown.size() < legend.size()) {
        shown.back() = {.text = QCoreApplication::translate("Legend", "and %n more", nullptr,
                                                            static_cast<int>(legend.size() - room + 1))};
    }
    if (shown.empty()) {
        return;
    }

    double width = 0;
    for (LegendEntry& entry : shown) {
        entry.text = metrics.elidedText(entry.text, Qt::ElideRight, widestText);
        width = std::max(width, metrics.horizontalAdvance(entry.text));
    }
    QRectF plate(Sketch::edgeMargin, 0, markWidth + width + 3 * padding,
                 static_cast<double>(shown.size()) * line + 2 * padding);
    plate.moveBottom(sketch.view.size.height() - Sketch::edgeMargin - aboveTheScale);
    sketch.claim(plate);
    sketch.style(sketch.colours.grid, withAlpha(sketch.colours.paper, 0.9));
    sketch.painter.drawRoundedRect(plate, padding, padding);
    QPointF corner = plate.topLeft() + QPointF(padding, padding);
    for (const LegendEntry& entry : shown) {
        paintMark(sketch, entry, corner + QPointF(markWidth / 2 - 1, line / 2));
        sketch.painter.setPen(sketch.colours.text);
        sketch.painter.drawText(corner + QPointF(markWidth, metrics.ascent()), entry.text);
        corner.ry() += line;
    }
}

} // namespace botscope
