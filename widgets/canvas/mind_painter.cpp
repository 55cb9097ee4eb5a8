#include "widgets/canvas/mind_painter.h"

#include "widgets/common/qt_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace botscope {
namespace {

/// Leaves out a caption that would cover an earlier one.
class Captions {
public:
    explicit Captions(Sketch& sketch) : sketch_(sketch), metrics_(sketch.painter.font(), sketch.painter.device()) {}

    void add(Vec2 at, double below, const QString& text) {
        QRectF box(0, 0, metrics_.horizontalAdvance(text), metrics_.ascent());
        box.moveCenter(sketch_.view.toScreen(at) + QPointF(0, below));
        if (sketch_.shows(at, box.width() + std::abs(below)) &&
            std::ranges::none_of(taken_, [&](const QRectF& other) { return other.intersects(box); })) {
            sketch_.label(at, below, text, sketch_.colours.violet);
            taken_.push_back(box);
        }
    }

private:
    Sketch& sketch_;
    QFontMetricsF metrics_;
    std::vector<QRectF> taken_;
};

} // namespace

void paintSight(Sketch& sketch, const Frame& frame, AgentId agent, const MapShapes& shapes) {
    constexpr double degreesPerRay = 1;
    const Entity& body = frame.entities[agent.index()];
    const Sight& sight = frame.scene->sight;
    const Rect reach = Rect::around(body.position, {}).grown(sight.range);
    if (!body.present || sight.range <= 0 || !sketch.shows(reach)) {
        return;
    }
    std::vector<Polygon> near;
    for (const MapShapes::Entry& entry : shapes.entries()) {
        if (reach.touches(entry.bounds)) {
            near.insert(near.end(), entry.solids->begin(), entry.solids->end());
        }
    }
    const Rect& bounds = shapes.map()->bounds;
    const Walls walls(bounds, near);
    const double angle = std::clamp(sight.angle, degreesPerRay, fullTurn);
    const int rays = static_cast<int>(std::ceil(angle / degreesPerRay));
    Ring outline;
    if (angle < fullTurn) {
        outline.push_back(body.position);
    }
    for (int ray = 0; ray <= rays; ++ray) {
        const Vec2 end =
            body.position +
            direction((angle < fullTurn ? body.heading : 0) - angle / 2 + angle * ray / rays) * sight.range;
        const auto hit = walls.castRay(body.position, end);
        outline.push_back(lerp(body.position, end, hit ? hit->share : 1));
    }
    const QColor colour = sketch.colours.ofTeam(body.team, sketch.colours.green);
    sketch.style(withAlpha(colour, angle < fullTurn ? 0.45 : 0.25), withAlpha(colour, angle < fullTurn ? 0.14 : 0.05));
    sketch.polygon({outline});
}

void paintPath(Sketch& sketch, const Frame& frame, AgentId agent) {
    const std::span<const Vec2> waypoints = frame.points[frame.mindOf(agent)->path];
    if (waypoints.empty()) {
        return;
    }
    Ring line{frame.entities[agent.index()].position};
    line.insert(line.end(), waypoints.begin(), waypoints.end());
    sketch.style(withAlpha(sketch.colours.teal, 0.85), {}, 1.5);
    sketch.painter.drawPolyline(sketch.onScreen(line));
    sketch.style({}, sketch.colours.teal);
    for (const Vec2 waypoint : waypoints) {
        sketch.disc(waypoint, 2);
    }
}

void paintForces(Sketch& sketch, const Frame& frame, AgentId agent) {
    constexpr double pixelsPerRootUnit = 12;
    const QPointF origin = sketch.view.toScreen(frame.entities[agent.index()].position);
    QPointF legend(sketch.view.size.width() - Sketch::edgeMargin, Sketch::edgeMargin);
    for (const Force& force : frame.forces[frame.mindOf(agent)->forces]) {
        const QColor colour = sketch.colours.numbered(static_cast<std::size_t>(force.behaviour) + 1);
        const double size = length(force.acceleration);
        // The root keeps a gentle push visible beside a hard one.
        const Vec2 shown = normalised(force.acceleration) * (std::sqrt(size) * pixelsPerRootUnit);
        sketch.style(colour, {}, 2);
        sketch.arrow(origin, origin + QPointF(shown.x, shown.y));
        const QString text = QCoreApplication::translate("WorldPicture", "%1: %2 m/s²")
                                 .arg(toQt(nameOf(force.behaviour)), QLocale().toString(size, 'f', 1));
        legend.setY(sketch.badge(legend, Qt::AlignRight, text, colour).bottom() + 2);
    }
}

void paintBeliefs(Sketch& sketch, const Frame& frame, AgentId agent) {
    const Colours& colours = sketch.colours;
    const bool labelled = sketch.view.scale >= Sketch::labelScale;
    Captions captions(sketch);
    int goals = 0;
    for (const Belief& belief : frame.beliefs[frame.mindOf(agent)->beliefs]) {
        QString text;
        double radius = sketch.pixels(0.9, 5.5);
        sketch.style(colours.violet, {}, 1.3);
        switch (belief.kind) {
        case BeliefKind::Item:
            text = belief.label == 0 ? QCoreApplication::translate("WorldPicture", "unknown")
                                     : toQt(frame.scene->labels[belief.label]);
            break;
        case BeliefKind::Goal:
            radius = 2.5;
            sketch.disc(belief.at, radius);
            captions.add(belief.at, -10, QString::number(++goals));
            continue;
        case BeliefKind::Enemy:
            radius = sketch.pixels(1.1, 7);
            break;
        default:
            // A house: a tick once it is searched, and a question mark while it is worth a look.
            const bool searched = belief.kind == BeliefKind::SearchedHouse;
            captions.add(belief.at, 0, searched ? QStringLiteral("✓") : QStringLiteral("?"));
            if (labelled) {
                captions.add(belief.at, 16,
                             searched ? QCoreApplication::translate("WorldPicture", "searched")
                                      : QCoreApplication::translate("WorldPicture", "to search"));
            }
            continue;
        }
        sketch.disc(belief.at, radius);
        if (labelled && !text.isEmpty()) {
            captions.add(belief.at, -radius - 8, text);
        }
    }
}

} // namespace botscope
