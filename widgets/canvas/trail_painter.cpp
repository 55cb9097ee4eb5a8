#include "widgets/canvas/trail_painter.h"

#include "widgets/common/qt_text.h"

#include <QCoreApplication>

namespace botscope {
namespace {

using Stroke = TrailPiece::Stroke;

void forEachStroke(const TrailPicture& picture, const auto& visit) {
    const auto overlaps = [&](TickRange ticks) {
        return ticks.from < picture.ticks.to && ticks.to > picture.ticks.from;
    };
    for (const auto& piece : picture.trails) {
        for (const Stroke& stroke : overlaps(piece->ticks) ? std::span(piece->strokes) : std::span<const Stroke>()) {
            if (overlaps(stroke.ticks()) && (!picture.only.valid() || stroke.agent == picture.only)) {
                visit(stroke);
            }
        }
    }
}

/// Without the points that lie too close to the one before to matter.
QPolygonF thinned(const std::vector<Vec2>& way, const Viewport& view) {
    constexpr double leastPixels = 4;
    QPolygonF line;
    for (const Vec2& point : way) {
        const QPointF pixel = view.toScreen(point);
        if (line.empty() || &point == &way.back() || (pixel - line.back()).manhattanLength() >= leastPixels) {
            line << pixel;
        }
    }
    return line;
}

} // namespace

TrailPicture TrailPicture::read(const Recording& recording, const Sweep& sweep, AgentId only) {
    TrailPicture picture{
        {std::make_shared<const TrailPiece>(TrailPiece::read(recording, sweep, only))}, sweep.range, only};
    picture.colours.add(recording);
    return picture;
}

void TrailPicture::paint(Sketch& sketch, AgentId selected) const {
    // A pen wider than a pixel is many times slower.
    constexpr qsizetype mostWidePoints = 4000;
    std::array<std::vector<std::pair<QPolygonF, QColor>>, 2> othersAndOwn;
    forEachStroke(*this, [&](const Stroke& stroke) {
        const std::vector<Vec2> way = stroke.within(ticks);
        if (!way.empty() && sketch.shows(boundsOf(way))) {
            othersAndOwn[stroke.agent == selected ? 1 : 0].emplace_back(thinned(way, sketch.view),
                                                                        colours.of(stroke.action));
        }
    });
    for (const auto& lines : othersAndOwn) {
        qsizetype points = 0;
        for (const auto& [line, colour] : lines) {
            points += line.size();
        }
        const double width = &lines == &othersAndOwn.back() ? 3.5 : 2;
        for (const auto& [line, colour] : lines) {
            sketch.style(colour, {}, points <= mostWidePoints ? width : 0);
            sketch.painter.drawPolyline(line);
        }
    }
}

Legend TrailPicture::legend() const {
    std::set<std::string> actions;
    forEachStroke(*this, [&](const Stroke& stroke) {
        if (stroke.points.front().at != stroke.points.back().at) {
            actions.insert(stroke.action);
        }
    });
    Legend entries;
    for (const std::string& action : actions) {
        const QString name =
            action.empty() ? QCoreApplication::translate("Trails", "No action is known") : toQt(action);
        entries.push_back({LegendEntry::Mark::Line, colours.of(action), name});
    }
    return entries;
}

TickRange ticksBefore(const Frame& frame, double seconds, const Clock& clock) {
    return {std::min(clock.tickAt(frame.seconds - seconds), frame.tick), frame.tick};
}

} // namespace botscope
