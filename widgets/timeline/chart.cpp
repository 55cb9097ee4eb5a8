#include "widgets/timeline/chart.h"

#include "widgets/common/qt_text.h"
#include "widgets/timeline/plot_style.h"

#include <qcustomplot.h>

#include <numeric>
#include <ranges>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

const QString cursorLayer = u"overlay"_s; // QCustomPlot buffers this layer, so moving the cursor redraws no graph.

QColor colourOf(const ChartLine& line, std::size_t row, const Colours& colours) {
    if (line.series.source == Series::Source::Time) {
        return line.series.key == frameTimeKey ? colours.faint : colours.numbered(line.shade.value_or(0));
    }
    // An agent or a team has the same colour in every row. A row's only line takes the row's.
    return colours.named(line.colour, colours.numbered(line.shade.value_or(row)));
}

/// So that it differs from the earlier line that has its colour.
bool isDashed(const ChartLine& line, const Colours& colours) {
    const std::size_t shade = line.shade.value_or(0);
    const auto isAlike = [&](std::size_t earlier) { return colours.numbered(earlier) == colours.numbered(shade); };
    return line.series.source == Series::Source::Blackboard &&
           std::ranges::any_of(std::views::iota(std::size_t{0}, shade), isAlike);
}

/// Lets a function draw on one of the plot's layers, on screen and in exports alike.
class Painting : public QCPLayerable {
public:
    Painting(QCustomPlot* plot, const QString& layer, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layer), paint_(std::move(paint)) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override {
        painter->setFont(smallFont(parentPlot()->font()));
        paint_(*painter);
    }

private:
    std::function<void(QPainter&)> paint_;
};

bool sameRows(const ChartData& a, const ChartData& b) {
    return std::ranges::equal(a.rows, b.rows, [](const ChartRow& x, const ChartRow& y) {
        return x.title == y.title && std::ranges::equal(x.lines, y.lines, {}, &ChartLine::series, &ChartLine::series);
    });
}

/// Both ends of each bucket, so that no spike is lost. Where there is no value the line has a gap.
QVector<QCPGraphData> pointsOf(std::span<const Bucket> buckets, const Clock& clock) {
    QVector<QCPGraphData> points;
    for (const Bucket& bucket : buckets) {
        const bool falling = !points.empty() && points.back().value >= bucket.most;
        points.append(
            {clock.secondsAt(bucket.first), bucket.empty() ? qQNaN() : (falling ? bucket.most : bucket.least)});
        if (bucket.least < bucket.most) {
            points.append({clock.secondsAt(bucket.first), falling ? bucket.least : bucket.most});
        }
    }
    return points;
}

} // namespace

Chart::Chart(QWidget* parent) : QWidget(parent), plot_(new QCustomPlot(this)) {
    setObjectName("chart");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
    plot_->setContextMenuPolicy(Qt::PreventContextMenu);
    plot_->setLocale(QLocale());
    plot_->plotLayout()->clear();
    plot_->installEventFilter(this);
    new Painting(plot_, u"main"_s, [this](QPainter& painter) {
        if (!picture_.data.rows.empty()) {
            picture_.lanes.paint(painter, laneArea(), picture_.shown, colours_);
        }
    });
    new Painting(plot_, cursorLayer, [this](QPainter& painter) { paintOverlay(painter); });
    connect(plot_, &QCustomPlot::mousePress, this, &Chart::press);
    connect(plot_, &QCustomPlot::mouseMove, this, &Chart::drag);
    connect(plot_, &QCustomPlot::mouseRelease, this, &Chart::release);
    connect(plot_, &QCustomPlot::mouseWheel, this, &Chart::turnWheel);
    connect(plot_, &QCustomPlot::mouseDoubleClick, this, [this] {
        for (auto& scale : scales_) {
            scale.second = 1;
        }
        Q_EMIT resetWanted();
    });
}

void Chart::setData(ChartData shown, const Colours& colours) {
    const bool rebuild = !sameRows(shown, picture_.data) || colours_.paper != colours.paper;
    picture_.data = std::move(shown);
    colours_ = colours;
    if (rebuild) {
        build();
    }
    plotValues();
    setRange(picture_.shown);
}

void Chart::setLanes(Lanes lanes) {
    picture_.lanes = std::move(lanes);
    setRange(picture_.shown);
}

void Chart::build() {
    plot_->clearPlottables();
    plot_->plotLayout()->clear();
    plot_->plotLayout()->setRowSpacing(0);
    plot_->setBackground(colours_.paper);
    if (margins_ == nullptr) {
        margins_ = new QCPMarginGroup(plot_);
    }
    scales_.assign(picture_.data.rows.size(), {{}, 1});
    for (std::size_t i = 0; i < picture_.data.rows.size(); ++i) {
        addRow(picture_.data.rows[i], i);
        plot_->axisRect(static_cast<int>(i))->setMarginGroup(QCP::msLeft, margins_);
    }
}

void Chart::addRow(const ChartRow& row, std::size_t index) {
    const QFont small = smallFont(font());
    const bool isLast = index + 1 == picture_.data.rows.size();
    auto* rect = new QCPAxisRect(plot_);
    plot_->plotLayout()->addElement(static_cast<int>(index), 0, rect);
    rect->setMinimumSize(50, 8);
    rect->setMinimumMargins({38, QFontMetrics(small).height() + 3, 12, 0});
    // The last row also holds the time's labels.
    plot_->plotLayout()->setRowStretchFactor(static_cast<int>(index), (row.isContest ? 1.6 : 1) + (isLast ? 0.25 : 0));
    QCPAxis* time = rect->axis(QCPAxis::atBottom);
    QCPAxis* value = rect->axis(QCPAxis::atLeft);
    for (QCPAxis* axis : {time, value}) {
        styleAxis(axis, colours_, small);
        axis->grid()->setLayer(u"grid"_s);
    }
    auto ticker = QSharedPointer<QCPAxisTickerTime>::create();
    ticker->setFieldWidth(QCPAxisTickerTime::tuMinutes, 1);
    time->setTicker(ticker);
    time->setTickLabels(isLast);
    value->ticker()->setTickCount(2);
    value->setVisible(!row.lines.empty());
    for (const ChartLine& line : row.lines) {
        const QColor colour = colourOf(line, index, colours_);
        QCPGraph* graph = plot_->addGraph(time, value);
        const Qt::PenStyle own = isDashed(line, colours_) ? Qt::DashLine : Qt::SolidLine;
        graph->setPen(QPen(colour, 0, line.ofRival ? Qt::DotLine : own)); // A wider pen is ten times as slow.
        graph->setAdaptiveSampling(false);
    }
}

void Chart::plotValues() {
    int next = 0;
    for (std::size_t i = 0; i < picture_.data.rows.size(); ++i) {
        const ChartRow& row = picture_.data.rows[i];
        Extent extent{0, row.most};
        for (const ChartLine& line : row.lines) {
            double travel = 0;
            for (const Bucket& bucket : line.buckets) {
                extent.include(bucket.least);
                extent.include(bucket.most);
                travel += bucket.empty() ? 0 : bucket.most - bucket.least;
            }
            // A line that zigzags across its whole row gains nothing from smoothing or a fill, and they are slow.
            constexpr double mostCrossings = 40;
            const bool calm = travel <= mostCrossings * (extent.most - extent.least);
            QCPGraph* graph = plot_->graph(next++);
            graph->setAntialiased(calm && line.series.source != Series::Source::Time);
            graph->setBrush(calm && row.lines.size() == 1 ? QBrush(withAlpha(graph->pen().color(), 0.1)) : QBrush());
            graph->data()->set(pointsOf(line.buckets, picture_.data.clock), true);
        }
        scales_[i].first = extent;
    }
    scaleValues();
}

void Chart::scaleValues() {
    constexpr double headroom = 1.05;
    for (std::size_t i = 0; i < scales_.size(); ++i) {
        const auto& [extent, zoom] = scales_[i];
        const double top = extent.most > extent.least ? extent.most * headroom : 1;
        plot_->axisRect(static_cast<int>(i))->axis(QCPAxis::atLeft)->setRange(extent.least * zoom, top * zoom);
    }
}

void Chart::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    setRange(picture_.shown); // The width decides how many times are labelled.
}

void Chart::setRange(TickRange shown) {
    constexpr double fractionsBelow = 8;
    constexpr int labelRoom = 100;
    picture_.shown = {shown.from, std::max(shown.to, shown.from + 1)};
    const bool hasFractions = picture_.data.clock.secondsOf(shown) < fractionsBelow;
    plot_->plotLayout()->setMargins({0, picture_.lanes.height() + 2, 0, 0});
    for (QCPAxisRect* rect : plot_->axisRects()) {
        QCPAxis* time = rect->axis(QCPAxis::atBottom);
        time->setRange(secondsAt(picture_.shown.from), secondsAt(picture_.shown.to));
        time->ticker().staticCast<QCPAxisTickerTime>()->setTimeFormat(hasFractions ? u"%m:%s.%z"_s : u"%m:%s"_s);
        time->ticker()->setTickCount(std::clamp(width() / (hasFractions ? 2 * labelRoom : labelRoom), 2, 8));
    }
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void Chart::redraw() {
    plot_->replot(QCustomPlot::rpImmediateRefresh);
}

void Chart::setSelection(std::optional<TickRange> selected) {
    picture_.selected = selected;
    setFrames(picture_.frame, picture_.rivalFrame);
}

void Chart::setFrames(FramePtr frame, FramePtr rivalFrame) {
    picture_.frame = std::move(frame);
    picture_.rivalFrame = std::move(rivalFrame);
    if (isVisible()) {
        plot_->layer(cursorLayer)->replot();
    }
}

QRectF Chart::laneArea() const {
    const QRect first = plot_->axisRect()->rect();
    return {static_cast<double>(first.left()), 1, static_cast<double>(first.width()),
            static_cast<double>(picture_.lanes.height())};
}

void Chart::paintOverlay(QPainter& painter) const {
    if (picture_.data.rows.empty()) {
        return;
    }
    const QRectF all(laneArea().topLeft(), QRectF(plot_->axisRects().back()->rect()).bottomRight());
    if (const auto& range = picture_.selected) {
        painter.fillRect(
            QRectF(QPointF(pixelOf(range->from), all.top()), QPointF(pixelOf(range->to) + 1, all.bottom())) & all,
            withAlpha(colours_.accent, 0.15));
    }
    if (picture_.frame && picture_.shown.contains(picture_.frame->tick)) {
        const double x = std::round(pixelOf(picture_.frame->tick));
        painter.setPen(colours_.text);
        painter.drawLine(QPointF(x, all.top()), QPointF(x, laneArea().bottom()));
        for (const QCPAxisRect* rect : plot_->axisRects()) {
            painter.drawLine(QPointF(x, rect->top()), QPointF(x, rect->bottom()));
        }
    }
    for (std::size_t row = 0; row < picture_.data.rows.size(); ++row) {
        if (picture_.data.rows[row].lines.empty()) {
            continue;
        }
        paintReadings(painter, row);
        if (picture_.data.rows[row].lines.front().series.key == frameTimeKey) {
            paintBudget(painter, static_cast<int>(row));
        }
    }
}

void Chart::paintBudget(QPainter& painter, int row) const {
    const double rate = rounded(picture_.data.clock.rate().perSecond, 1);
    const double budget = picture_.data.clock.rate().secondsOf(1) * 1000;
    const QCPAxisRect* rect = plot_->axisRect(row);
    const QCPAxis* axis = rect->axis(QCPAxis::atLeft);
    QString text = tr("%1 Hz budget, %2 ms").arg(shortNumber(rate), shortNumber(rounded(budget, tenths)));
    double y = rect->top();
    if (axis->range().contains(budget)) {
        y = axis->coordToPixel(budget);
        painter.setPen(QPen(colours_.red, 1, Qt::DashLine));
        painter.drawLine(QPointF(rect->left(), y), QPointF(rect->right(), y));
    } else if (scales_[row].first.most <= 0) {
        text = tr("not available");
    } else {
        // On the budget's scale, the line of a fast run would lie flat on the axis.
        text = tr("↑ %1; the peak takes %2%").arg(text, shortNumber(scales_[row].first.most / budget * 100));
    }
    const QRectF plate =
        painter.boundingRect(QRectF(rect->left(), y + 1, rect->width(), rect->height()), Qt::AlignRight, text);
    painter.fillRect(plate, withAlpha(colours_.paper, 0.75));
    painter.setPen(axis->range().contains(budget) ? colours_.red : colours_.faint);
    painter.drawText(plate, Qt::AlignRight, text);
}

void Chart::paintReadings(QPainter& painter, std::size_t row) const {
    const ChartRow& own = picture_.data.rows[row];
    const QRect rect = plot_->axisRect(static_cast<int>(row))->rect();
    const QFontMetricsF metrics(painter.font());
    const double gap = 1.5 * metrics.averageCharWidth();
    QStringList texts;
    std::vector<double> values;
    double width = metrics.horizontalAdvance(own.title);
    for (const ChartLine& line : own.lines) {
        const FramePtr& frame = line.ofRival ? picture_.rivalFrame : picture_.frame;
        const double value = frame ? Sampler(*frame->scene, line.series)(*frame) : qQNaN();
        const QString marked = isDashed(line, colours_) ? u"╌ "_s + line.title : line.title;
        const QString title = line.ofRival ? u"┈ "_s + line.title : marked;
        values.push_back(std::isnan(value) ? -infinity : value);
        texts << (title + u' ' + (std::isnan(value) ? QString() : formatReading(line.series, value))).trimmed();
        width += gap + metrics.horizontalAdvance(texts.back());
    }
    QPointF at(rect.left(), rect.top() - metrics.descent() - 1);
    const auto put = [&](const QString& text, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(at, text);
        at.rx() += metrics.horizontalAdvance(text) + gap;
    };
    put(own.title, colours_.text);
    std::vector<std::size_t> order(own.lines.size());
    std::iota(order.begin(), order.end(), 0);
    if (own.isContest) {
        std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return values[i]; });
    }
    for (const std::size_t i : order) {
        // In a narrow chart the phases of a tick keep their names as a legend, but lose their numbers.
        const ChartLine& line = own.lines[i];
        const bool isPhase = line.series.source == Series::Source::Time && line.series.key != frameTimeKey && i > 0;
        const QString& text = isPhase && width > rect.width() ? line.title : texts[static_cast<qsizetype>(i)];
        if (at.x() + metrics.horizontalAdvance(text) > rect.right() + gap) {
            put(u"…"_s, colours_.faint);
            return;
        }
        put(text, colourOf(line, row, colours_));
    }
}

double Chart::pixelOf(Tick tick) const {
    return picture_.data.rows.empty() ? 0 : plot_->axisRect()->axis(QCPAxis::atBottom)->coordToPixel(secondsAt(tick));
}

Tick Chart::tickAt(double x) const {
    return picture_.data.clock.tickAt(plot_->axisRect()->axis(QCPAxis::atBottom)->pixelToCoord(x));
}

bool Chart::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ToolTip || picture_.data.rows.empty()) {
        return false;
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = picture_.lanes.describe(help->pos(), laneArea(), picture_.shown);
    QToolTip::showText(help->globalPos(), text.isEmpty() ? toolTip() : plainTooltip(text), this);
    return true;
}

void Chart::press(QMouseEvent* event) {
    pressedAt_ = event->position();
    gripX_ = pressedAt_.x();
    selecting_ = false;
}

void Chart::drag(QMouseEvent* event) {
    const double x = event->position().x();
    const double moved = x - std::exchange(gripX_, x);
    if (picture_.data.rows.empty() || event->buttons() == Qt::NoButton) {
        return;
    }
    const auto [from, to] = picture_.shown;
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        const double seconds = moved * (secondsAt(to) - secondsAt(from)) / plot_->axisRect()->width();
        Q_EMIT rangeWanted(secondsAt(from) - seconds, secondsAt(to) - seconds);
    } else if (pressedAt_.y() <= laneArea().bottom()) {
        Q_EMIT sought(tickAt(x));
    } else if (selecting_ || std::abs(x - pressedAt_.x()) >= QApplication::startDragDistance()) {
        selecting_ = true;
        setSelection(TickRange{tickAt(std::min(x, pressedAt_.x())), tickAt(std::max(x, pressedAt_.x()))});
    }
}

void Chart::release(QMouseEvent* event) {
    constexpr double reachInPixels = 6;
    const double x = event->position().x();
    const bool isClick = std::abs(x - pressedAt_.x()) < QApplication::startDragDistance();
    if (!picture_.data.rows.empty() && event->button() == Qt::RightButton && isClick) {
        Q_EMIT menuWanted({tickAt(x - reachInPixels), tickAt(x + reachInPixels)}, event->globalPosition().toPoint());
    }
    if (picture_.data.rows.empty() || event->button() != Qt::LeftButton) {
        return;
    }
    if (const auto range = picture_.selected; range && std::exchange(selecting_, false)) {
        Q_EMIT selectionWanted(*range);
    } else {
        Q_EMIT sought(
            picture_.lanes.snap(event->position(), laneArea(), picture_.shown).value_or(tickAt(event->position().x())));
    }
}

void Chart::turnWheel(QWheelEvent* event) {
    constexpr double zoomPerNotch = 1.4;
    constexpr double farthestZoom = 10'000;
    if (picture_.data.rows.empty()) {
        return;
    }
    const double factor = std::pow(zoomPerNotch, -static_cast<double>(event->angleDelta().y()) /
                                                     static_cast<int>(QWheelEvent::DefaultDeltasPerStep));
    const qsizetype row = plot_->axisRects().indexOf(plot_->axisRectAt(event->position()));
    if (row >= 0 && event->position().x() < laneArea().left()) {
        scales_[row].second = std::clamp(scales_[row].second * factor, 1 / farthestZoom, farthestZoom);
        scaleValues();
        plot_->replot(QCustomPlot::rpQueuedReplot);
        return;
    }
    const double pivot = secondsAt(tickAt(event->position().x()));
    const auto [from, to] = picture_.shown;
    Q_EMIT rangeWanted(pivot + (secondsAt(from) - pivot) * factor, pivot + (secondsAt(to) - pivot) * factor);
}

Drawing Chart::drawing(ChartPicture picture, const QString& title, QSize size) {
    const auto paint = [picture = std::move(picture), title, size](QPainter& painter) {
        constexpr int titleHeight = 30;
        constexpr double margin = 12;
        const Colours colours = Colours::of(Theme::Light);
        Chart chart;
        chart.resize(size);
        chart.setData(picture.data, colours);
        chart.picture_ = picture;
        chart.setRange(picture.shown);
        QCustomPlot* plot = chart.plot_;
        for (QCPAxisRect* rect : plot->axisRects()) {
            rect->axis(QCPAxis::atLeft)->ticker()->setTickCount(4);
        }
        if (!picture.data.rows.empty()) {
            plot->axisRects().back()->axis(QCPAxis::atBottom)->setLabel(tr("Time (minutes:seconds)"));
        }
        QPicture legend;
        QPainter legendPainter(&legend);
        legendPainter.setFont(smallFont(chart.font()));
        const double below = std::min(
            size.height() / 3.0,
            picture.lanes.paintLegend(legendPainter, QRectF(margin, 0, size.width() - 2 * margin, 0), colours) +
                margin / 2);
        legendPainter.end();
        const QPicture recorded = strokesOf(*plot, size - QSize(0, titleHeight + static_cast<int>(below)));
        painter.fillRect(QRect({}, size), colours.paper);
        painter.drawPicture(0, titleHeight, recorded);
        painter.drawPicture(QPointF(0, size.height() - below), legend);
        painter.setFont(chart.font());
        painter.setPen(colours.text);
        painter.drawText(QRect(0, 0, size.width(), titleHeight), Qt::AlignCenter, title);
    };
    return {title, size, paint};
}

} // namespace botscope
