#include "widgets/experiment/heat_view.h"

#include "core/frame/common_tables.h"
#include "widgets/canvas/map_painter.h"
#include "widgets/common/qt_text.h"

#include <numeric>

namespace botscope {

namespace {

constexpr std::size_t mostShown = 6;

/// Most cells are seldom visited, and on a linear scale they would all look empty.
QImage imageOf(const std::vector<std::uint64_t>& counts, std::uint64_t most, const QColor& colour) {
    constexpr int side = Heat::side;
    QImage image(side, side, QImage::Format_ARGB32);
    for (int cell = 0; cell < side * side; ++cell) {
        const double share =
            std::cbrt(static_cast<double>(counts[cell]) / static_cast<double>(std::max<std::uint64_t>(most, 1)));
        image.setPixelColor(cell % side, cell / side, withAlpha(colour, share));
    }
    return image;
}

void paintPane(QPainter& painter, const QRectF& area, const QString& title, const QImage& heat, const MapShapes* shapes,
               const Colours& colours) {
    const double line = painter.fontMetrics().height() + 4;
    const Rect bounds = shapes != nullptr ? shapes->map()->bounds : Rect{{0, 0}, {1, 1}};
    Viewport view{.size = area.size() - QSizeF(0, line)};
    view.fit(bounds, 5);
    painter.setPen(colours.text);
    painter.drawText(QRectF(area.left(), area.top() + view.toScreen(bounds).top() - 3, area.width(), line),
                     Qt::AlignCenter,
                     painter.fontMetrics().elidedText(title, Qt::ElideLeft, static_cast<int>(area.width())));
    Sketch sketch(painter, view, colours);
    painter.translate(area.topLeft() + QPointF(0, line));
    if (shapes != nullptr) {
        painter.setOpacity(0.45);
        paintObjects(sketch, *shapes, true);
        painter.setOpacity(1);
    }
    painter.drawImage(view.toScreen(bounds), heat);
    sketch.style(colours.faint);
    painter.drawRect(view.toScreen(bounds));
}

struct NamedHeat {
    QString name;
    const Heat* heat = nullptr;
    Team team = Team::None;
};

std::vector<NamedHeat> heatOf(const Batch& batch, HeatView::Split split) {
    std::vector<NamedHeat> all;
    if (split == HeatView::Split::BySide) {
        for (const Team team : {Team::Red, Team::Blue}) {
            all.push_back({toQt(teamOfMarkers(team).title), &batch.sides.heat[static_cast<std::size_t>(team)], team});
        }
        return all;
    }
    for (std::size_t i = 0; i < std::min(batch.heat.size(), mostShown); ++i) {
        all.push_back({toQt(batch.plan.variants[i].name), &batch.heat[i]});
    }
    return all;
}

/// The same kind of map has one scale for all.
void paintHeat(QPainter& painter, QSizeF size, const std::vector<NamedHeat>& shown, const MapShapes* shapes,
               const Colours& colours) {
    painter.fillRect(QRectF({}, size), colours.paper);
    const double line = painter.fontMetrics().height() + 4;
    painter.setPen(colours.faint);
    painter.drawText(QRectF(0, size.height() - line, size.width(), line), Qt::AlignCenter,
                     shapes != nullptr ? HeatView::tr("The stronger the colour, the more often.")
                                       : HeatView::tr("The stronger the colour, the more often. Each seed has its own "
                                                      "map; they are laid over one another."));

    const bool oneRow = size.width() > 0.75 * static_cast<double>(shown.size()) * size.height();
    const QSizeF pane(size.width() / static_cast<double>(shown.size() * (oneRow ? 2 : 1)),
                      (size.height() - line) / (oneRow ? 1 : 2));
    for (const auto counts : {&Heat::visits, &Heat::deaths}) {
        const bool deaths = counts == &Heat::deaths;
        std::uint64_t most = 0;
        for (const NamedHeat& one : shown) {
            most = std::max(most, std::ranges::max(one.heat->*counts));
        }
        for (std::size_t i = 0; i < shown.size(); ++i) {
            const std::vector<std::uint64_t>& own = shown[i].heat->*counts;
            const QString& name = shown[i].name;
            const QString title = deaths ? HeatView::tr("%1: deaths (%L2)")
                                               .arg(name)
                                               .arg(std::accumulate(own.begin(), own.end(), qulonglong{0}))
                                         : HeatView::tr("%1: visits").arg(name);
            const auto column = static_cast<double>(i + (oneRow && deaths ? shown.size() : 0));
            paintPane(painter, {QPointF(column * pane.width(), !oneRow && deaths ? pane.height() : 0), pane}, title,
                      imageOf(own, most, colours.ofTeam(shown[i].team, deaths ? colours.red : colours.accent)), shapes,
                      colours);
        }
    }
}

std::shared_ptr<const MapShapes> shapesOf(const Batch& batch) {
    return batch.plan.map ? std::make_shared<const MapShapes>(batch.plan.map) : nullptr;
}

} // namespace

HeatView::HeatView(Split split, QWidget* parent) : QWidget(parent), split_(split) {
    setAccessibleName(tr("Heat maps"));
}

void HeatView::showResults(std::shared_ptr<const Batch> batch) {
    if (!batch_ || batch_->plan.map != batch->plan.map) {
        shapes_ = shapesOf(*batch);
    }
    batch_ = std::move(batch);
    update();
}

void HeatView::paintEvent(QPaintEvent* /*event*/) {
    if (batch_) {
        QPainter painter(this);
        paintHeat(painter, size(), heatOf(*batch_, split_), shapes_.get(), Colours::of(palette()));
    }
}

HeatView::Split HeatView::usualSplitOf(const Batch& batch) {
    return batch.plan.isSelfPlay() && batch.sides.runs > 0 ? Split::BySide : Split::ByVariant;
}

Drawing HeatView::drawing(const Batch& batch, Split split) {
    const int columns = static_cast<int>(heatOf(batch, split).size());
    const QSize size = columns == 1 ? QSize(1000, 560) : QSize(480 * columns, 1020);
    return {tr("Heat maps"), size, [batch, split, size](QPainter& painter) {
                paintHeat(painter, size, heatOf(batch, split), shapesOf(batch).get(), Colours::of(Theme::Light));
            }};
}

} // namespace botscope
