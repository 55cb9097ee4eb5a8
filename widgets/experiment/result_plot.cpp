#include "widgets/experiment/result_plot.h"

#include "core/recording/summary.h"
#include "widgets/common/qt_text.h"
#include "widgets/experiment/plot_parts.h"

#include <QPicture>

#include <ranges>

namespace botscope {

namespace {

struct Sample {
    QString name;
    std::vector<double> values;
    Estimate mean;
    QColor colour;
};

/// Outlines on common bins, with each mean and its interval above them.
void addHistograms(QCPAxisRect& pane, const std::vector<Sample>& samples, const Colours& colours) {
    Extent extent{0, 1};
    for (const Sample& sample : samples) {
        std::ranges::for_each(sample.values, [&](double value) { extent.include(value); });
    }
    const int bins = std::clamp(static_cast<int>(1.5 * std::sqrt(samples.front().values.size())), 6, 40);
    const double width = (extent.most - extent.least) / bins;
    auto wholeNumbers = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    pane.axis(QCPAxis::atLeft)->setTicker(wholeNumbers);
    QCPLegend* legend = samples.size() > 1 ? addLegend(pane, colours) : nullptr;
    double tallest = 1;
    for (const Sample& sample : samples) {
        QVector<double> counts(bins + 2);
        for (const double value : sample.values) {
            tallest =
                std::max(tallest, ++counts[1 + std::min(bins - 1, static_cast<int>((value - extent.least) / width))]);
        }
        QCPGraph* outline = addGraph(pane);
        for (int i = 0; i < counts.size(); ++i) {
            outline->addData(extent.least + (i - 1) * width, counts[i]);
        }
        outline->setLineStyle(QCPGraph::lsStepLeft);
        outline->setPen(QPen(sample.colour));
        outline->setBrush(withAlpha(sample.colour, 0.2));
        outline->setName(sample.name);
        if (legend != nullptr) {
            outline->addToLegend(legend);
        }
    }
    double top = tallest;
    for (const Sample& sample : samples) {
        addInterval(pane, sample.mean, top += tallest / 12, Qt::Horizontal, sample.colour);
    }
    pane.axis(QCPAxis::atBottom)->setRange(extent.least - width / 2, extent.most + width / 2);
    pane.axis(QCPAxis::atLeft)->setRange(0, top + tallest / 12);
}

void addSweep(QCPAxisRect& pane, const ExperimentPlan& plan, const Summary& summary, const Colours& colours) {
    QCPGraph* line = addGraph(pane);
    line->setPen(QPen(colours.faint));
    for (std::size_t i = 0; i < summary.variants.size(); ++i) {
        const VariantSummary& one = summary.variants[i];
        const double value = ExperimentPlan::sweptValueOf(plan.variants[i]);
        if (const Estimate& merit = plan.hasOpponent() ? one.lead : one.score; merit.count > 0) {
            line->addData(value, merit.mean);
            addInterval(pane, merit, value, Qt::Vertical, colours.numbered(i));
        }
    }
    for (const auto side : {QCPAxis::atBottom, QCPAxis::atLeft}) {
        pane.axis(side)->rescale();
        pane.axis(side)->scaleRange(1.15);
    }
}

} // namespace

ResultPlot::ResultPlot(QWidget* parent) : QWidget(parent), plot_(new QCustomPlot(this)) {
    setAccessibleName(tr("Distributions"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
    plot_->setMinimumSize(200, 120);
    plot_->resize(plot_->minimumSize());
    plot_->setLocale(QLocale());
    plot_->setAutoAddPlottableToLegend(false);
    plot_->plotLayout()->clear();
}

void ResultPlot::showResults(const ExperimentPlan& plan, const Summary& summary, const Colours& colours) {
    constexpr std::size_t mostOutlines = 6;
    clear(colours);
    QString merit = plan.hasOpponent() ? tr("Lead over the opponent, in points") : tr("Score");
    if (summary.isSelfPlay && !plan.swapSides) {
        merit = tr("Red's lead over blue, in points");
    }
    std::vector<Sample> samples;
    for (const VariantSummary& one : summary.variants | std::views::take(mostOutlines)) {
        const auto values = std::views::values(one.merit);
        samples.push_back({toQt(one.name),
                           {values.begin(), values.end()},
                           plan.hasOpponent() ? one.lead : one.score,
                           colours.numbered(samples.size())});
    }
    addHistograms(*addPane(*plot_, merit, tr("Seeds"), colours), samples, colours);
    if (!plan.sweptRule.empty()) {
        addSweep(*addPane(*plot_, toQt(plan.sweptRule), merit, colours), plan, summary, colours);
    } else if (summary.variants.size() > 1) {
        const Comparison& pair = summary.comparisons.front();
        QCPAxisRect* pane = addPane(*plot_, tr("%1 less %2, seed by seed").arg(toQt(pair.first), toQt(pair.second)),
                                    tr("Seeds"), colours);
        addHistograms(*pane, {{{}, pair.differences, pair.difference, colours.faint}}, colours);
        pane->axis(QCPAxis::atBottom)->grid()->setZeroLinePen(QPen(colours.text, 1, Qt::DashLine));
    }
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void ResultPlot::clear(const Colours& colours) {
    plot_->clearPlottables();
    plot_->plotLayout()->clear();
    plot_->setBackground(colours.paper);
}

Drawing ResultPlot::drawing(const ExperimentPlan& plan, const Summary& summary) {
    return drawingOf(toQt(summary.headline()),
                     [=](ResultPlot& own, const Colours& colours) { own.showResults(plan, summary, colours); });
}

Drawing ResultPlot::drawingOf(const QString& title, const std::function<void(ResultPlot&, const Colours&)>& fill) {
    constexpr QSize size(1100, 520);
    return {title, size, [=](QPainter& painter) {
                constexpr int titleHeight = 40;
                const Colours colours = Colours::of(Theme::Light);
                ResultPlot own;
                fill(own, colours);
                painter.fillRect(QRect({}, size), colours.paper);
                painter.drawPicture(0, titleHeight, strokesOf(*own.plot_, size - QSize(0, titleHeight)));
                painter.setPen(colours.text);
                painter.drawText(QRect(0, 0, size.width(), titleHeight), Qt::AlignCenter | Qt::TextWordWrap, title);
            }};
}

} // namespace botscope
