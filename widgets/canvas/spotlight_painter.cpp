#include "widgets/canvas/spotlight_painter.h"

#include "core/frame/naming.h"
#include "widgets/common/qt_text.h"

namespace botscope {
namespace {

void paintCross(Sketch& sketch, Vec2 at, double half) {
    const QPointF middle = sketch.view.toScreen(at);
    sketch.painter.drawLine(middle - QPointF(half, half), middle + QPointF(half, half));
    sketch.painter.drawLine(middle - QPointF(half, -half), middle + QPointF(half, -half));
}

/// A thing is drawn there already, so it gets a ring. A bare place gets a dot. `share` is nothing if it is ruled out.
void paintCandidate(Sketch& sketch, const RankedOption& option, Vec2 at, std::optional<double> share) {
    const double ringRadius = std::clamp(sketch.view.scale * 5, 6.0, 13.0);
    const Colours& colours = sketch.colours;
    const bool isThing = !option.thing.empty();
    // From afar the dots of a grid would run together.
    const double largest = std::clamp(sketch.view.scale * 0.7, 1.5, 6.0);
    const double radius = isThing ? ringRadius : largest * (0.5 + share.value_or(0) / 2);
    if (!share) {
        sketch.style(withAlpha(colours.faint, 0.8), {}, 1, isThing ? Qt::DotLine : Qt::SolidLine);
        if (isThing) {
            sketch.disc(at, radius);
        } else {
            paintCross(sketch, at, radius * 0.8);
        }
        return;
    }
    const QColor colour = colours.ofScore(*share);
    sketch.style(isThing ? colour : QColor(), isThing ? QColor() : withAlpha(colour, 0.85), 1.5 + 1.5 * *share);
    sketch.disc(at, radius);
    if (option.chosen) {
        sketch.style(colours.text, {}, 1.5);
        sketch.disc(at, radius + 3.5);
    }
}

} // namespace

std::optional<Vec2> placeOfCandidate(const RankedOption& option, const Frame& frame) {
    const Entity* entity =
        option.thing.kind() == Thing::Kind::Entity ? frame.find(EntityId(option.thing.id())) : nullptr;
    return entity != nullptr ? entity->position : option.at;
}

void paintCandidates(Sketch& sketch, const Frame& frame, std::span<const Ranking> choices,
                     std::optional<OptionPlace> hovered) {
    constexpr double reachPixels = 24;
    for (const Ranking& ranking : choices) {
        const std::vector<std::optional<double>> shares = ranking.shares();
        // From the last to the first, so that the best lie on top.
        for (std::size_t i = ranking.options.size(); i > 0; --i) {
            const auto at = placeOfCandidate(ranking.options[i - 1], frame);
            if (at && sketch.shows(*at, reachPixels)) {
                paintCandidate(sketch, ranking.options[i - 1], *at, shares[i - 1]);
            }
        }
    }
    const RankedOption* option = hovered ? &choices[hovered->choice].options[hovered->option] : nullptr;
    if (const auto at = option != nullptr ? placeOfCandidate(*option, frame) : std::nullopt) {
        sketch.style(sketch.colours.accent, withAlpha(sketch.colours.accent, 0.15), 2.5);
        sketch.disc(*at, option->thing.empty() ? 11 : 20);
    }
}

void paintSight(Sketch& sketch, const SightReport& sight) {
    if (!sight.ray) {
        return;
    }
    const Colours& colours = sketch.colours;
    const QColor colour = sight.seen == true ? colours.green : colours.red;
    if (sight.wall) {
        sketch.style(colours.orange, {}, 4);
        sketch.line(sight.wall->from, sight.wall->to);
    }
    sketch.style(colour, {}, 2);
    sketch.line(sight.ray->from, sight.reach);
    if (sight.seen != true) {
        paintCross(sketch, sight.reach, 4);
        sketch.style(colour, {}, 1.5, Qt::DashLine);
        sketch.line(sight.reach, sight.ray->to);
    }
    sketch.style(colour, {}, 1.5);
    sketch.disc(sight.ray->to, 9);
}

void paintThings(Sketch& sketch, const Frame& frame, std::span<const Thing> things) {
    constexpr double radius = 18;
    for (const Thing thing : things) {
        if (const auto at = placeOf(thing, frame)) {
            sketch.style(sketch.colours.accent, {}, 2, Qt::DashLine);
            sketch.disc(*at, radius);
            sketch.badge(sketch.view.toScreen(*at) + QPointF(radius, -radius), Qt::AlignLeft | Qt::AlignBottom,
                         toQt(nameOf(thing, frame)), sketch.colours.accent);
        }
    }
}

std::optional<OptionPlace> candidateNear(const Frame& frame, std::span<const Ranking> choices, Vec2 place,
                                         double reach) {
    std::optional<OptionPlace> nearest;
    for (std::size_t choice = 0; choice < choices.size(); ++choice) {
        for (std::size_t option = 0; option < choices[choice].options.size(); ++option) {
            const auto at = placeOfCandidate(choices[choice].options[option], frame);
            if (at && distance(*at, place) < reach) {
                reach = distance(*at, place);
                nearest = {choice, option};
            }
        }
    }
    return nearest;
}

} // namespace botscope
