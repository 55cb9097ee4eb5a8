#include "widgets/canvas/frame_painter.h"

#include "widgets/canvas/map_painter.h"
#include "widgets/common/qt_text.h"

namespace botscope {
namespace {

/// An entity, and whether it is an agent, which is drawn a little larger.
struct Figure {
    const Entity* entity = nullptr;
    bool isAgent = false;
};

Figure figureAt(const Frame& frame, std::size_t place) {
    return {&frame.entities[place], frame.members()[place].isAgent()};
}

bool isBody(const Entity& entity, const Scene& scene) {
    return scene.kind(entity.kind).glyph == Glyph::Body;
}

double radiusOf(const Sketch& sketch, const Figure& figure) {
    return sketch.pixels(figure.entity->radius, figure.isAgent ? 4.5 : 3.5);
}

void paintBar(Sketch& sketch, QPointF centre, double width, double share, const QColor& colour) {
    constexpr double height = 3;
    const QRectF whole(centre.x() - width / 2, centre.y() - height / 2, width, height);
    sketch.painter.fillRect(whole, withAlpha(sketch.colours.faint, 0.35));
    sketch.painter.fillRect(QRectF(whole.topLeft(), QSizeF(width * std::clamp(share, 0.0, 1.0), height)), colour);
}

/// Unless their looks say otherwise, teams have discs, rings, squares and diamonds in turn, so that a team does not
/// rest on colour alone.
Outline outlineOf(const Entity& body, const Scene& scene) {
    constexpr std::array inTurn{Outline::Disc, Outline::Hoop, Outline::Square, Outline::Diamond};
    if (const Outline ofKind = scene.kind(body.kind).outline; ofKind != Outline::ByTeam || !body.team.valid()) {
        return ofKind;
    }
    const Outline ofTeam = scene.teams[body.team.index()].outline;
    return ofTeam != Outline::ByTeam ? ofTeam : inTurn[body.team.index() % inTurn.size()];
}

void paintOutline(Sketch& sketch, const Entity& body, Outline outline, double radius, const QColor& colour) {
    const QPointF middle = sketch.view.toScreen(body.position);
    sketch.style({}, colour);
    switch (outline) {
    case Outline::Hoop:
        sketch.style(colour, sketch.colours.paper, radius * 0.6);
        sketch.disc(body.position, radius * 0.75);
        break;
    case Outline::Square: {
        const QPointF half = QPointF(radius, radius) * 0.85;
        sketch.painter.drawRect(QRectF(middle - half, middle + half));
        break;
    }
    case Outline::Diamond:
        sketch.diamond(body.position, radius * 1.2);
        break;
    case Outline::Triangle: {
        QPolygonF corners;
        for (const double angle : {0.0, 130.0, -130.0}) {
            const Vec2 way = direction(body.heading + angle) * radius * 1.25;
            corners << middle + QPointF(way.x, way.y);
        }
        sketch.painter.drawPolygon(corners);
        break;
    }
    default:
        sketch.disc(body.position, radius);
    }
}

/// The first meter is drawn even when it is empty; the others are not, since many bodies do not use them.
void paintMeters(Sketch& sketch, const Scene& scene, const Figure& figure) {
    // From afar, full bars would only pile up over a group.
    constexpr double leastScaleForBars = 1.2;
    constexpr double barPitch = 4;
    const Entity& body = *figure.entity;
    const auto isBar = [&](std::size_t meter) {
        return !scene.meters[meter].layer.valid() &&
               (body.meters[meter] > 0 || (meter == 0 && body.meters[meter] == 0));
    };
    bool worn = false;
    for (std::size_t meter = 0; meter < scene.meters.size(); ++meter) {
        worn = worn || (isBar(meter) && body.meters[meter] < 1);
    }
    const bool close = figure.isAgent && sketch.view.scale >= Sketch::labelScale;
    if (!close && !(worn && sketch.view.scale > leastScaleForBars)) {
        return;
    }
    const double radius = radiusOf(sketch, figure);
    const double width = std::max(2.4 * radius, 16.0);
    QPointF centre = sketch.view.toScreen(body.position) - QPointF(0, radius + 9);
    if (!sketch.claim({centre - QPointF(width, barPitch) / 2, QSizeF(width, 2 * barPitch)})) {
        return;
    }
    for (std::size_t meter = 0; meter < scene.meters.size(); ++meter) {
        if (isBar(meter)) {
            const QColor colour = sketch.colours.named(scene.meters[meter].colour, sketch.colours.green);
            paintBar(sketch, centre, width, body.meters[meter], colour);
            centre.ry() += barPitch;
        }
    }
}

void paintBody(Sketch& sketch, const Scene& scene, const Figure& figure) {
    const Entity& body = *figure.entity;
    const QColor colour = colourOf(body, scene, sketch.colours);
    const double radius = radiusOf(sketch, figure);
    const QPointF middle = sketch.view.toScreen(body.position);
    if (!body.present) {
        sketch.style(withAlpha(colour, 0.7), {}, 1.5);
        sketch.painter.drawLine(middle - QPointF(radius, radius) * 0.8, middle + QPointF(radius, radius) * 0.8);
        sketch.painter.drawLine(middle - QPointF(radius, -radius) * 0.8, middle + QPointF(radius, -radius) * 0.8);
        return;
    }
    if (body.headed) {
        const Vec2 facing = direction(body.heading);
        sketch.style(colour, {}, 2);
        sketch.painter.drawLine(middle, middle + QPointF(facing.x, facing.y) * (radius * 1.4 + 2));
    }
    paintOutline(sketch, body, outlineOf(body, scene), radius, colour);
    if (const std::string& alert = scene.kind(body.kind).alert; body.target.valid() && !alert.empty()) {
        sketch.label(body.position, -radius - 16, toQt(alert), colour);
    }
}

void paintDot(Sketch& sketch, const Scene& scene, const Entity& body) {
    const double half = sketch.pixels(body.radius, 2);
    const QPointF corner = sketch.view.toScreen(body.position) - QPointF(half, half);
    if (body.present) {
        sketch.painter.fillRect(QRectF(corner, QSizeF(2 * half, 2 * half)).toRect(),
                                colourOf(body, scene, sketch.colours));
    }
}

void paintProp(Sketch& sketch, const Scene& scene, const Entity& prop) {
    const QColor colour = colourOf(prop, scene, sketch.colours);
    switch (scene.kind(prop.kind).glyph) {
    case Glyph::Flag:
        paintFlag(sketch, prop.position, colour, prop.team);
        break;
    case Glyph::Crate:
        paintCrate(sketch, prop.position, colour);
        break;
    case Glyph::Beacon:
        sketch.style(colour, withAlpha(colour, 0.15), 1.5);
        sketch.disc(prop.position, sketch.pixels(prop.radius, 9));
        sketch.style({}, colour);
        sketch.diamond(prop.position, sketch.pixels(0.8, 5));
        break;
    default: // Also for a glyph that only a later version knows.
        paintToken(sketch, prop.position, colour);
    }
}

/// Bars and names, where there is room: the selected agent's first, then the other bodies', then those of things.
void paintBarsAndNames(Sketch& sketch, const Frame& frame, std::vector<Figure> figures, const Entity* selected,
                       bool withNames) {
    constexpr std::size_t mostNamed = 60;
    constexpr double barsHeight = 7;
    const Scene& scene = *frame.scene;
    const auto rankOf = [&](const Figure& figure) {
        return std::tuple(figure.entity != selected, !figure.isAgent, !isBody(*figure.entity, scene));
    };
    std::ranges::stable_sort(figures, {}, rankOf);
    for (const Figure& figure : figures) {
        if (figure.entity->present && isBody(*figure.entity, scene)) {
            paintMeters(sketch, scene, figure);
        }
    }
    for (const Figure& figure : figures) {
        const double radius = radiusOf(sketch, figure);
        if (figure.isAgent) {
            sketch.claim({sketch.view.toScreen(figure.entity->position) - QPointF(radius, radius),
                          QSizeF(2 * radius, 2 * radius)});
        }
    }
    const bool namesAll = std::cmp_less_equal(std::ranges::count_if(figures, &Figure::isAgent), mostNamed);
    for (const Figure& figure : figures) {
        const Entity& entity = *figure.entity;
        const double below = radiusOf(sketch, figure) + 12;
        const Member& member = frame.members()[&entity - frame.entities.data()];
        if (figure.isAgent && withNames && (&entity == selected || (namesAll && entity.present))) {
            const QString name = toQt(scene.nameOf(member));
            const QColor colour = colourOf(entity, scene, sketch.colours);
            if (!sketch.caption(entity.position, below, name, colour)) {
                sketch.caption(entity.position, -below - barsHeight, name, colour);
            }
        } else if (entity.label != 0 && sketch.view.scale >= Sketch::labelScale) {
            sketch.caption(entity.position, below, toQt(scene.labels[entity.label]), sketch.colours.faint);
        } else if (!figure.isAgent && !member.key.empty() && sketch.view.scale >= Sketch::labelScale) {
            sketch.caption(entity.position, below, toQt(member.name), sketch.colours.faint);
        }
    }
}

/// Draws the totals of one team, or those of none, and moves the anchor below them.
void paintTotalsOf(Sketch& sketch, const Frame& frame, TeamId team, QPointF& anchor) {
    const Scene& scene = *frame.scene;
    QStringList lines;
    for (std::size_t i = 0; i < frame.totals.size(); ++i) {
        if (const Gauge& gauge = scene.totals[i]; gauge.team == team && !std::isnan(frame.totals[i])) {
            lines << toQt(Message::tr("%1: %2").arg(gauge.title).arg(frame.totals[i]));
        }
    }
    if (lines.empty()) {
        return;
    }
    if (team.valid()) {
        lines.prepend(toQt(scene.titleOf(team)));
    }
    const QColor colour = sketch.colours.ofTeam(team, scene, sketch.colours.text);
    anchor.setY(sketch.badge(anchor, Qt::AlignLeft, lines.join(u'\n'), colour).bottom() + Sketch::edgeMargin / 2);
}

} // namespace

QColor colourOf(const Entity& entity, const Scene& scene, const Colours& colours) {
    const EntityKind& kind = scene.kind(entity.kind);
    const bool keepsOwn =
        kind.overridesTeam && entity.team.valid() && scene.teams[entity.team.index()].colour == Colour::Inherit;
    return colours.ofTeam(keepsOwn ? TeamId() : entity.team, scene, colours.named(kind.colour, colours.green));
}

void paintEntities(Sketch& sketch, const Frame& frame, AgentId selected, bool withNames) {
    const Scene& scene = *frame.scene;
    const Entity* agent = frame.bodyOf(selected);
    std::vector<Figure> bodies;
    std::vector<Figure> captioned;
    for (std::size_t place = 0; place < frame.entities.size(); ++place) {
        const Figure figure = figureAt(frame, place);
        const Entity& entity = *figure.entity;
        if ((!entity.present && !figure.isAgent) || !entity.placed ||
            !sketch.shows(entity.position, entityReach + entity.radius * sketch.view.scale)) {
            continue;
        }
        if (isBody(entity, scene)) {
            bodies.push_back(figure);
            continue;
        }
        paintProp(sketch, scene, entity);
        if (figure.isAgent || sketch.view.scale >= Sketch::labelScale) {
            captioned.push_back(figure);
        }
    }
    const bool crowded = bodies.size() > mostDetailedBodies;
    for (const Figure& body : bodies) {
        if (crowded) {
            paintDot(sketch, scene, *body.entity);
        } else {
            paintBody(sketch, scene, body);
        }
        if (!crowded || body.entity == agent) {
            captioned.push_back(body);
        }
    }
    const bool hasSeveral = frame.agents().size() > 1;
    if (agent != nullptr && agent->placed && hasSeveral) {
        const Figure figure{agent, true};
        if (isBody(*agent, scene)) {
            paintBody(sketch, scene, figure);
        }
        sketch.style(sketch.colours.text, {}, 1.5);
        sketch.disc(agent->position, radiusOf(sketch, figure) + 4);
    }
    paintBarsAndNames(sketch, frame, std::move(captioned), agent, withNames && hasSeveral);
}

void paintGhosts(Sketch& sketch, const Frame& frame, const Frame& rival, AgentId selected) {
    // By places and not by ids, since two runs need not give the same thing the same id.
    std::vector<std::pair<double, double>> taken;
    for (const Entity& entity : frame.entities) {
        if (entity.present && isBody(entity, *frame.scene) && sketch.shows(entity.position, entityReach)) {
            taken.emplace_back(entity.position.x, entity.position.y);
        }
    }
    std::ranges::sort(taken);
    std::vector<Figure> ghosts;
    for (std::size_t place = 0; place < rival.entities.size(); ++place) {
        const Entity& ghost = rival.entities[place];
        const bool standsElsewhere = !std::ranges::binary_search(taken, std::pair(ghost.position.x, ghost.position.y));
        if (isBody(ghost, *rival.scene) && ghost.present && ghost.placed && standsElsewhere &&
            sketch.shows(ghost.position, entityReach)) {
            ghosts.push_back(figureAt(rival, place));
        }
    }
    for (const Figure& ghost : ghosts) {
        const QColor colour = colourOf(*ghost.entity, *rival.scene, sketch.colours);
        if (ghosts.size() > mostDetailedBodies) {
            sketch.dot(ghost.entity->position, 3, mixed(sketch.colours.paper, colour, 0.35));
            continue;
        }
        sketch.style(withAlpha(colour, 0.8), withAlpha(colour, 0.15), 1, Qt::DotLine);
        sketch.disc(ghost.entity->position, radiusOf(sketch, ghost) + 1);
    }
    const Entity* agent = frame.bodyOf(selected);
    const Entity* itsGhost = agent != nullptr ? rival.bodyOf(rival.counterpartOf(*frame.memberOf(selected))) : nullptr;
    if (agent != nullptr && itsGhost != nullptr && agent->placed && itsGhost->placed) {
        sketch.style(sketch.colours.faint, {}, 1, Qt::DotLine);
        sketch.line(agent->position, itsGhost->position);
    }
}

void paintEvents(Sketch& sketch, const Frame& frame, std::span<const RecentEvent> events) {
    const bool crowded = events.size() > mostDetailedBodies;
    for (const auto& [event, age] : events) {
        if (!sketch.shows(Rect::spanning(event.from, event.at).grown(entityReach / sketch.view.scale))) {
            continue;
        }
        const Entity* actor = frame.find(event.actor);
        const bool hasPlace = (actor != nullptr && actor->placed) || event.from != Vec2() || event.at != Vec2();
        if (!hasPlace) {
            continue;
        }
        const EventKind& kind = frame.scene->eventKind(event.kind);
        const double faded = static_cast<double>(age) / eventTicks;
        const bool lands = !kind.isRay || event.amount > 0;
        QColor colour = sketch.colours.named(kind.colour, sketch.colours.teal);
        if (kind.isRay) {
            colour = sketch.colours.ofTeam(actor != nullptr ? actor->team : TeamId(), *frame.scene, colour);
            sketch.style(withAlpha(colour, 1 - faded), {}, lands && !crowded ? 2 : 1);
            sketch.line(event.from, event.at);
        }
        if (lands && !crowded) {
            sketch.style(withAlpha(colour, 1 - faded), {}, 1.5);
            sketch.disc(event.at, sketch.pixels(1, 6) + 8 * faded);
        }
    }
}

void paintTotals(Sketch& sketch, const Frame& frame) {
    QPointF anchor(Sketch::edgeMargin, Sketch::edgeMargin);
    paintTotalsOf(sketch, frame, TeamId(), anchor);
    for (std::size_t team = 0; team < frame.scene->teams.size() && anchor.y() < sketch.view.size.height(); ++team) {
        paintTotalsOf(sketch, frame, TeamId(team), anchor);
    }
}

} // namespace botscope
