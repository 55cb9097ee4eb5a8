#include "widgets/canvas/frame_painter.h"

#include "widgets/canvas/map_painter.h"
#include "widgets/common/qt_text.h"

#include <QCoreApplication>

namespace botscope {
namespace {

/// Pixels around an entity that its bars and label may take.
constexpr double entityReach = 60;
/// With more bodies than this in view, each is a plain dot: antialiased discs cost about 8 microseconds each.
constexpr std::size_t mostDetailedBodies = 250;

bool isBody(const Entity& entity) {
    return entity.kind == EntityKind::Agent || entity.kind == EntityKind::Enemy;
}

QColor colourOf(const Entity& body, const Colours& colours) {
    return body.kind == EntityKind::Enemy ? colours.red : colours.ofTeam(body.team, colours.green);
}

double radiusOf(const Sketch& sketch, const Entity& body) {
    return sketch.pixels(body.radius, body.kind == EntityKind::Agent ? 4.5 : 3.5);
}

void paintBar(Sketch& sketch, QPointF centre, double width, double share, const QColor& colour) {
    constexpr double height = 3;
    const QRectF whole(centre.x() - width / 2, centre.y() - height / 2, width, height);
    sketch.painter.fillRect(whole, withAlpha(sketch.colours.faint, 0.35));
    sketch.painter.fillRect(QRectF(whole.topLeft(), QSizeF(width * std::clamp(share, 0.0, 1.0), height)), colour);
}

void paintBody(Sketch& sketch, const Frame& frame, const Entity& body) {
    const QColor colour = colourOf(body, sketch.colours);
    const double radius = radiusOf(sketch, body);
    const QPointF middle = sketch.view.toScreen(body.position);
    if (!body.present) {
        sketch.style(withAlpha(colour, 0.7), {}, 1.5);
        sketch.painter.drawLine(middle - QPointF(radius, radius) * 0.8, middle + QPointF(radius, radius) * 0.8);
        sketch.painter.drawLine(middle - QPointF(radius, -radius) * 0.8, middle + QPointF(radius, -radius) * 0.8);
        return;
    }
    if (body.target.valid() && body.kind == EntityKind::Agent) {
        // The solid part of the line is the chance to hit.
        const Vec2 target = frame.entities[body.target.index()].position;
        sketch.style(withAlpha(colour, 0.18));
        sketch.line(body.position, target);
        sketch.style(withAlpha(colour, 0.6));
        sketch.line(body.position, lerp(body.position, target, body.aim));
    }
    const Vec2 facing = direction(body.heading);
    sketch.style(colour, {}, 2);
    sketch.painter.drawLine(middle, middle + QPointF(facing.x, facing.y) * (radius * 1.4 + 2));
    // Blue's bots are rings and red's are discs, so that the team does not rest on colour alone.
    if (body.team == Team::Blue) {
        sketch.style(colour, sketch.colours.paper, radius * 0.6);
    } else {
        sketch.style({}, colour);
    }
    sketch.disc(body.position, body.team == Team::Blue ? radius * 0.75 : radius);

    const double barWidth = std::max(2.4 * radius, 16.0);
    // From afar, full bars would only pile up over a group.
    constexpr double leastScaleForBars = 1.2;
    const bool close = body.kind == EntityKind::Agent && sketch.view.scale >= Sketch::labelScale;
    const bool worn = body.health < 1 || (body.ammo > 0 && body.ammo < 1);
    const bool barred = close || (worn && sketch.view.scale > leastScaleForBars);
    if (barred) {
        paintBar(sketch, middle - QPointF(0, radius + 9), barWidth, body.health, sketch.colours.green);
    }
    if (barred && body.ammo > 0) {
        paintBar(sketch, middle - QPointF(0, radius + 5), barWidth, body.ammo, sketch.colours.orange);
    }
    if (body.kind == EntityKind::Enemy && body.target.valid()) {
        sketch.label(body.position, -radius - 16, QStringLiteral("!"), colour);
    }
}

void paintDot(Sketch& sketch, const Entity& body) {
    const double half = sketch.pixels(body.radius, 2);
    const QPointF corner = sketch.view.toScreen(body.position) - QPointF(half, half);
    if (body.present) {
        sketch.painter.fillRect(QRectF(corner, QSizeF(2 * half, 2 * half)).toRect(), colourOf(body, sketch.colours));
    }
}

void paintProp(Sketch& sketch, const Entity& prop) {
    if (prop.kind == EntityKind::Item) {
        paintItem(sketch, prop.position);
    } else if (prop.kind == EntityKind::DominationPoint) {
        paintDominationPoint(sketch, prop.position, prop.team);
    } else if (prop.kind == EntityKind::Resupply) {
        paintResupply(sketch, prop.position);
    } else if (prop.kind == EntityKind::Checkpoint) {
        sketch.style(sketch.colours.violet, withAlpha(sketch.colours.violet, 0.15), 1.5);
        sketch.disc(prop.position, sketch.pixels(prop.radius, 9));
        sketch.style({}, sketch.colours.violet);
        sketch.diamond(prop.position, sketch.pixels(0.8, 5));
    }
}

} // namespace

void paintEntities(Sketch& sketch, const Frame& frame, AgentId selected) {
    std::vector<const Entity*> bodies;
    for (const Entity& entity : frame.entities) {
        if ((!entity.present && entity.kind != EntityKind::Agent) ||
            !sketch.shows(entity.position, entityReach + entity.radius * sketch.view.scale)) {
            continue;
        }
        if (isBody(entity)) {
            bodies.push_back(&entity);
        } else {
            paintProp(sketch, entity);
        }
        if (entity.label != 0 && sketch.view.scale >= Sketch::labelScale) {
            sketch.label(entity.position, radiusOf(sketch, entity) + 12, toQt(frame.scene->labels[entity.label]),
                         sketch.colours.faint);
        }
    }
    for (const Entity* body : bodies) {
        if (bodies.size() > mostDetailedBodies) {
            paintDot(sketch, *body);
        } else {
            paintBody(sketch, frame, *body);
        }
    }
    if (selected.index() < frame.scene->agentCount() && frame.scene->agentCount() > 1) {
        const Entity& agent = frame.entities[selected.index()];
        paintBody(sketch, frame, agent);
        sketch.style(sketch.colours.text, {}, 1.5);
        sketch.disc(agent.position, radiusOf(sketch, agent) + 4);
    }
}

void paintGhosts(Sketch& sketch, const Frame& frame, const Frame& rival, AgentId selected) {
    std::vector<const Entity*> ghosts;
    for (std::size_t i = 0; i < rival.entities.size(); ++i) {
        // Enemies come last, so one more item shifts them all.
        const std::size_t own = i < rival.scene->agentCount() ? i : i + frame.entities.size() - rival.entities.size();
        const Entity& ghost = rival.entities[i];
        const auto standsThere = [&](std::size_t index) {
            return index < frame.entities.size() && frame.entities[index].position == ghost.position;
        };
        if (isBody(ghost) && ghost.present && !standsThere(i) && !standsThere(own) &&
            sketch.shows(ghost.position, entityReach)) {
            ghosts.push_back(&ghost);
        }
    }
    for (const Entity* ghost : ghosts) {
        const QColor colour = colourOf(*ghost, sketch.colours);
        if (ghosts.size() > mostDetailedBodies) {
            sketch.dot(ghost->position, 3, mixed(sketch.colours.paper, colour, 0.35));
            continue;
        }
        sketch.style(withAlpha(colour, 0.8), withAlpha(colour, 0.15), 1, Qt::DotLine);
        sketch.disc(ghost->position, radiusOf(sketch, *ghost) + 1);
    }
    if (selected.index() < std::min(frame.scene->agentCount(), rival.scene->agentCount())) {
        sketch.style(sketch.colours.faint, {}, 1, Qt::DotLine);
        sketch.line(frame.entities[selected.index()].position, rival.entities[selected.index()].position);
    }
}

void paintEvents(Sketch& sketch, const Frame& frame, std::span<const RecentEvent> events) {
    for (const auto& [event, age] : events) {
        if (!sketch.shows(Rect::spanning(event.from, event.at).grown(entityReach / sketch.view.scale))) {
            continue;
        }
        const double faded = static_cast<double>(age) / eventTicks;
        const bool hurts = event.kind == EventKind::Bite || event.kind == EventKind::Death;
        QColor colour = hurts ? sketch.colours.red : sketch.colours.teal;
        if (event.kind == EventKind::Shot) {
            const Team team =
                event.actor.index() < frame.entities.size() ? frame.entities[event.actor.index()].team : Team::None;
            colour = sketch.colours.ofTeam(team, sketch.colours.orange);
            sketch.style(withAlpha(colour, 1 - faded), {},
                         event.amount > 0 && events.size() <= mostDetailedBodies ? 2 : 1);
            sketch.line(event.from, event.at);
        }
        if ((event.kind != EventKind::Shot || event.amount > 0) && events.size() <= mostDetailedBodies) {
            sketch.style(withAlpha(colour, 1 - faded), {}, 1.5);
            sketch.disc(event.at, sketch.pixels(1, 6) + 8 * faded);
        }
    }
}

void paintTotals(Sketch& sketch, const Frame& frame) {
    QPointF anchor(Sketch::edgeMargin, Sketch::edgeMargin);
    for (const Team team : {Team::None, Team::Red, Team::Blue}) {
        QStringList lines;
        for (std::size_t i = 0; i < frame.totals.size(); ++i) {
            if (const Gauge& gauge = frame.scene->totals[i]; gauge.team == team) {
                lines << toQt(Message::tr("%1: %2").arg(gauge.title).arg(frame.totals[i]));
            }
        }
        if (lines.empty()) {
            continue;
        }
        if (team != Team::None) {
            lines.prepend(toQt(nameOf(team)));
        }
        anchor.setY(
            sketch.badge(anchor, Qt::AlignLeft, lines.join(u'\n'), sketch.colours.ofTeam(team, sketch.colours.text))
                .bottom() +
            Sketch::edgeMargin / 2);
    }
}

} // namespace botscope
