#include "widgets/timeline/chart.h"

#include "widgets/common/qt_text.h"

#include <qcustomplot.h>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

const QString cursorLayer = u"overlay"_s; // QCustomPlot buffers this layer, so moving the cursor redraws no graph.

QFont smallFont(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.9);
    return font;
}

void styleAxis(QCPAxis* axis, const Colours& colours, const QFont& font) {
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

QColor colourOf(const ChartRow& row, std::size_t rowIndex, std::size_t line, const Colours& colours) {
    const Series& series = row.lines[line].series;
    if (series.source == Series::Source::Time) {
        return line == 0 ? colours.faint : colours.numbered(line - 1);
    }
    return colours.ofTeam(series.team, colours.numbered(rowIndex));
}

bool sameRows(const ChartData& a, const ChartData& b) {
    return std::ranges::equal(a.rows, b.rows, [](const ChartRow& x, const ChartRow& y) {
        return x.title == y.title && std::ranges::equal(x.lines, y.lines, {}, &ChartLine::series, &ChartLine::series);
    });
}

/// Both ends of each bucket, so that no spike is lost. Where there is no value the line has a gap.
QVector<QCPGraphData> pointsOf(std::span<const Bucket> buckets) {
    QVector<QCPGraphData> points;
    for (const Bucket& bucket : buckets) {
        const bool falling = !points.empty() && points.back().value >= bucket.most;
        points.append({bucket.first.seconds(), bucket.empty() ? qQNaN() : (falling ? bucket.most : bucket.least)});
        if (bucket.least < bucket.most) {
            points.append({bucket.first.seconds(), falling ? bucket.least : bucket.most});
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
    connect(plot_, &QCustomPlot::mousePress, this, &Chart::handleMouse);
    connect(plot_, &QCustomPlot::mouseMove, this, &Chart::handleMouse);
    connect(plot_, &QCustomPlot::mouseWheel, this, &Chart::handleWheel);
    connect(plot_, &QCustomPlot::mouseDoubleClick, this, &Chart::resetWanted);
}

void Chart::setData(ChartData shown, const Colours& colours) {
    const bool rebuild = !sameRows(shown, data_) || paper_ != colours.paper;
    data_ = std::move(shown);
    if (rebuild) {
        build(colours);
    }
    plotValues();
    setRange(from_, to_);
}

void Chart::build(const Colours& colours) {
    paper_ = colours.paper;
    cursors_.clear();
    readouts_.clear();
    plot_->clearItems();
    plot_->clearPlottables();
    plot_->plotLayout()->clear();
    plot_->plotLayout()->setRowSpacing(0);
    plot_->setBackground(colours.paper);
    qDeleteAll(plot_->findChildren<QCPMarginGroup*>());
    auto* margins = new QCPMarginGroup(plot_);
    for (std::size_t i = 0; i < data_.rows.size(); ++i) {
        addRow(data_.rows[i], i, colours);
        plot_->axisRect(static_cast<int>(i))->setMarginGroup(QCP::msLeft, margins);
    }
}

void Chart::addRow(const ChartRow& row, std::size_t index, const Colours& colours) {
    const QFont small = smallFont(font());
    const bool isLast = index + 1 == data_.rows.size();
    auto* rect = new QCPAxisRect(plot_);
    plot_->plotLayout()->addElement(static_cast<int>(index), 0, rect);
    rect->setMinimumSize(50, 10);
    rect->setMinimumMargins({38, QFontMetrics(small).height() + 5, 12, 0});
    if (isLast) {
        plot_->plotLayout()->setRowStretchFactor(static_cast<int>(index), 1.25); // It also holds the time's labels.
    }
    QCPAxis* time = rect->axis(QCPAxis::atBottom);
    QCPAxis* value = rect->axis(QCPAxis::atLeft);
    for (QCPAxis* axis : {time, value}) {
        styleAxis(axis, colours, small);
        axis->grid()->setLayer(u"grid"_s);
    }
    auto ticker = QSharedPointer<QCPAxisTickerTime>::create();
    ticker->setTickCount(8);
    ticker->setFieldWidth(QCPAxisTickerTime::tuMinutes, 1);
    time->setTicker(ticker);
    time->setTickLabels(isLast);
    value->ticker()->setTickCount(2);

    auto* cursor = new QCPItemStraightLine(plot_);
    cursor->setLayer(cursorLayer);
    cursor->setClipAxisRect(rect);
    cursor->setPen(QPen(colours.text));
    cursor->setVisible(false);
    for (QCPItemPosition* position : cursor->positions()) {
        position->setAxes(time, value);
    }
    cursors_.push_back(cursor);

    QCPItemText* previous = nullptr;
    const auto addLabel = [&](const QString& text, const QColor& colour) {
        auto* label = new QCPItemText(plot_);
        label->setLayer(cursorLayer);
        label->setClipToAxisRect(false);
        label->setFont(small);
        label->setColor(colour);
        label->setText(text);
        label->setPadding({0, 0, 10, 2});
        label->setPositionAlignment(Qt::AlignLeft | Qt::AlignBottom);
        label->position->setAxisRect(rect);
        label->position->setType(QCPItemPosition::ptAxisRectRatio);
        if (previous != nullptr) {
            label->position->setParentAnchor(previous->bottomRight);
        }
        label->position->setCoords(0, 0);
        return previous = label;
    };
    addLabel(row.title, colours.text);
    for (std::size_t line = 0; line < row.lines.size(); ++line) {
        const QColor colour = colourOf(row, index, line, colours);
        QCPGraph* graph = plot_->addGraph(time, value);
        graph->setPen(QPen(colour, 1)); // A wider pen is ten times as slow.
        graph->setAdaptiveSampling(false);
        graph->setAntialiased(row.lines[line].series.source != Series::Source::Time);
        if (row.lines.size() == 1) {
            graph->setBrush(withAlpha(colour, 0.1));
        }
        readouts_.push_back({addLabel(row.lines[line].title, colour), row.lines[line].title, row.lines[line].series});
    }
}

void Chart::plotValues() {
    constexpr double headroom = 1.05;
    int graph = 0;
    for (std::size_t i = 0; i < data_.rows.size(); ++i) {
        Extent extent{0, data_.rows[i].most};
        for (const ChartLine& line : data_.rows[i].lines) {
            for (const Bucket& bucket : line.buckets) {
                extent.include(bucket.least);
                extent.include(bucket.most);
            }
            plot_->graph(graph++)->data()->set(pointsOf(line.buckets), true);
        }
        const double top = extent.most > extent.least ? extent.most * headroom : 1;
        plot_->axisRect(static_cast<int>(i))->axis(QCPAxis::atLeft)->setRange(extent.least, top);
    }
}

void Chart::setRange(Tick from, Tick to) {
    constexpr int fractionsBelow = 8 * ticksPerSecond;
    from_ = from;
    to_ = std::max(to, from + 1);
    for (QCPAxisRect* rect : plot_->axisRects()) {
        QCPAxis* time = rect->axis(QCPAxis::atBottom);
        time->setRange(from_.seconds(), to_.seconds());
        time->ticker().staticCast<QCPAxisTickerTime>()->setTimeFormat(to_ - from_ < fractionsBelow ? u"%m:%s.%z"_s
                                                                                                   : u"%m:%s"_s);
    }
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void Chart::setFrame(const Frame* frame) {
    for (QCPItemStraightLine* cursor : cursors_) {
        cursor->setVisible(frame != nullptr);
        cursor->point1->setCoords(frame != nullptr ? frame->tick.seconds() : 0, 0);
        cursor->point2->setCoords(cursor->point1->key(), 1);
    }
    // In a narrow chart the phases of a tick keep their names as a legend, but lose their numbers.
    constexpr int charactersForAllPhases = 112;
    const bool narrow = width() < charactersForAllPhases * QFontMetricsF(smallFont(font())).horizontalAdvance(u'n');
    for (const Readout& readout : readouts_) {
        const bool isTime = readout.series.source == Series::Source::Time;
        const bool hidden = frame == nullptr || (narrow && isTime && !readout.title.isEmpty());
        const double value = hidden ? qQNaN() : Sampler(*frame->scene, readout.series)(*frame);
        const QString number = isTime ? QLocale().toString(value, 'f', 3) : shortNumber(value);
        readout.label->setText((readout.title + u' ' + (std::isnan(value) ? QString() : number)).trimmed());
    }
    if (isVisible()) {
        plot_->layer(cursorLayer)->replot();
    }
}

double Chart::pixelOf(Tick tick) const {
    return data_.rows.empty() ? 0 : plot_->axisRect()->axis(QCPAxis::atBottom)->coordToPixel(tick.seconds());
}

Tick Chart::tickAt(double x) const {
    return Tick(ticksIn(plot_->axisRect()->axis(QCPAxis::atBottom)->pixelToCoord(x)));
}

void Chart::handleMouse(QMouseEvent* event) {
    const double x = event->position().x();
    const double moved = x - std::exchange(gripX_, x);
    if (data_.rows.empty() || event->buttons() == Qt::NoButton) {
        return;
    }
    if (event->buttons().testFlag(Qt::LeftButton)) {
        Q_EMIT sought(tickAt(x));
    } else if (event->type() == QEvent::MouseMove) {
        const double seconds = moved * (to_.seconds() - from_.seconds()) / plot_->axisRect()->width();
        Q_EMIT rangeWanted(from_.seconds() - seconds, to_.seconds() - seconds);
    }
}

void Chart::handleWheel(QWheelEvent* event) {
    constexpr double zoomPerNotch = 1.4;
    if (data_.rows.empty()) {
        return;
    }
    const double factor = std::pow(zoomPerNotch, -static_cast<double>(event->angleDelta().y()) /
                                                     static_cast<int>(QWheelEvent::DefaultDeltasPerStep));
    const double pivot = tickAt(event->position().x()).seconds();
    Q_EMIT rangeWanted(pivot + (from_.seconds() - pivot) * factor, pivot + (to_.seconds() - pivot) * factor);
}

Drawing Chart::drawing(const ChartData& data, Tick from, Tick to, const FramePtr& frame, const QString& title,
                       QSize size) {
    const auto paint = [=](QPainter& painter) {
        const Colours colours = Colours::of(Theme::Light);
        Chart chart;
        chart.resize(size);
        chart.setData(data, colours);
        chart.setRange(from, to);
        chart.setFrame(frame.get());
        QCustomPlot* plot = chart.plot_;
        for (QCPAxisRect* rect : plot->axisRects()) {
            rect->axis(QCPAxis::atLeft)->ticker()->setTickCount(4);
        }
        if (!data.rows.empty()) {
            plot->axisRects().back()->axis(QCPAxis::atBottom)->setLabel(tr("Time (minutes:seconds)"));
        }
        auto* heading = new QCPTextElement(plot, title, chart.font());
        heading->setMargins({0, 8, 0, 4});
        plot->plotLayout()->insertRow(0);
        plot->plotLayout()->addElement(0, 0, heading);
        // QCustomPlot draws only through a painter of its own kind, so its strokes are recorded and played back.
        QPicture recorded;
        QCPPainter own(&recorded);
        own.setMode(QCPPainter::pmVectorized);
        plot->toPainter(&own, size.width(), size.height());
        own.end();
        painter.drawPicture(0, 0, recorded);
    };
    return {title, size, paint};
}

} // namespace botscope
