#include "widgets/canvas/shape_painter.h"

#include "core/frame/common_layers.h"
#include "widgets/canvas/frame_painter.h"
#include "widgets/common/qt_text.h"

#include <QLocale>

namespace botscope {
namespace {

using Numbers = std::span<const double>;

Ring cornersOf(Numbers numbers) {
    Ring corners;
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
        corners.push_back({numbers[i], numbers[i + 1]});
    }
    return corners;
}

Walls wallsWithin(const Rect& reach, const MapShapes& map) {
    std::vector<Polygon> near;
    for (const MapShapes::Entry& entry : map.entries()) {
        if (reach.touches(entry.bounds)) {
            near.insert(near.end(), entry.solids->begin(), entry.solids->end());
        }
    }
    return {map.map()->bounds, near};
}

class ShapePainter {
public:
    ShapePainter(Sketch& sketch, const WorldPicture& picture, Depth depth)
        : sketch_(sketch),
          picture_(picture),
          frame_(*picture.frame),
          depth_(depth),
          legend_(sketch.view.size.width() - Sketch::edgeMargin, Sketch::edgeMargin) {}

    bool draws(const Layer& layer) const {
        return layer.beneath == (depth_ == Depth::BeneathEntities) && picture_.overlays.shows(layer);
    }

    /// Of the entity at that place of the roster.
    void paintShapesOf(std::size_t place, bool isSelected) {
        list_.shapes.clear();
        list_.numbers.clear();
        collectShapes(frame_, place, !isSelected, list_);
        owner_ = &frame_.entities[place];
        ownerIsSelected_ = isSelected;
        forEachShape(list_.shapes, list_.numbers,
                     [this](const DebugShape& shape, Numbers numbers) { paint(shape, numbers); });
    }

private:
    const Layer& layerOf(const DebugShape& shape) const { return frame_.scene->layers[shape.layer.index()]; }

    QColor colourOfShape(const DebugShape& shape) const {
        const Colours& colours = sketch_.colours;
        // Vectors all start at their owner, so only a colour ties each to its legend.
        const QColor usual =
            shape.form == Form::Vector ? colours.numbered(shape.label) : colourOf(*owner_, *frame_.scene, colours);
        return colours.named(shape.colour, colours.named(layerOf(shape).colour, usual));
    }

    void paint(const DebugShape& shape, Numbers numbers) {
        // Far beyond any map. QPainter overflows on much larger coordinates.
        constexpr double farthest = 1e7;
        const auto isNear = [](double number) { return std::abs(number) <= farthest; };
        if (!draws(layerOf(shape)) || !std::ranges::all_of(numbers, isNear)) {
            return;
        }
        const QColor colour = colourOfShape(shape);
        if (shape.form == Form::Vector) {
            paintVector(shape, {numbers[0], numbers[1]}, colour);
            return;
        }
        const double above = paintForm(shape, numbers, colour);
        paintCaptions(shape, {numbers[0], numbers[1]}, above, colour);
    }

    /// Gives the pixels above the shape's first point at which a caption is clear of it.
    double paintForm(const DebugShape& shape, Numbers numbers, const QColor& colour) {
        constexpr double clearance = 8;
        constexpr double outline = 1.3;
        const Vec2 at{numbers[0], numbers[1]};
        const QColor fill = shape.filled ? withAlpha(colour, 0.15) : QColor();
        switch (shape.form) {
        case Form::Point:
            sketch_.style(shape.filled ? QColor() : colour, shape.filled ? colour : QColor(), outline);
            sketch_.disc(at, shape.filled ? 2 : 2.5);
            return clearance + 2;
        case Form::Line:
            paintLine(shape, numbers, colour);
            break;
        case Form::Arrow:
            sketch_.style(colour, {}, shape.filled ? 2 : outline);
            sketch_.arrow(sketch_.view.toScreen(at), sketch_.view.toScreen(Vec2{numbers[2], numbers[3]}));
            break;
        case Form::Circle: {
            // From afar a small circle still stands out around what it marks.
            const double radius = sketch_.pixels(numbers[2], std::clamp(6 * numbers[2], 2.0, 7.0));
            sketch_.style(colour, fill, outline);
            sketch_.disc(at, radius);
            return radius + clearance;
        }
        case Form::Cone:
            paintCone(shape, numbers, colour);
            break;
        case Form::Box:
            sketch_.style(colour, fill, outline);
            sketch_.polygon({{at, {numbers[2], at.y}, {numbers[2], numbers[3]}, {at.x, numbers[3]}}});
            break;
        case Form::Polygon:
            sketch_.style(colour, fill, outline);
            sketch_.polygon({cornersOf(numbers)});
            break;
        case Form::Text:
        case Form::Vector:
            return 0;
        }
        return clearance;
    }

    void paintLine(const DebugShape& shape, Numbers numbers, const QColor& colour) {
        if (!shape.filled) {
            sketch_.style(withAlpha(colour, 0.25));
        } else if (layerOf(shape).forAllAgents) {
            sketch_.style(withAlpha(colour, 0.6)); // There are many, and a wider pen is far slower.
        } else {
            sketch_.style(withAlpha(colour, 0.85), {}, 1.5);
        }
        sketch_.polyline(cornersOf(numbers));
    }

    void paintCone(const DebugShape& shape, Numbers numbers, const QColor& colour) {
        constexpr double degreesPerRay = 1;
        const Vec2 apex{numbers[0], numbers[1]};
        const double range = numbers[2];
        const Rect reach = Rect::around(apex, {}).grown(range);
        if (range <= 0 || !sketch_.shows(reach)) {
            return;
        }
        const double angle = std::clamp(numbers[4], degreesPerRay, fullTurn);
        const bool isWhole = angle == fullTurn;
        const double firstRay = (isWhole ? 0 : numbers[3]) - angle / 2;
        const int rays = static_cast<int>(std::ceil(angle / degreesPerRay));
        std::optional<Walls> walls;
        if (layerOf(shape).stopsAtWalls) {
            walls.emplace(wallsWithin(reach, *picture_.shapes));
        }
        Ring outline;
        if (!isWhole) {
            outline.push_back(apex);
        }
        for (int ray = 0; ray <= rays; ++ray) {
            const Vec2 end = apex + direction(firstRay + angle * ray / rays) * range;
            const auto hit = walls ? walls->castRay(apex, end) : std::nullopt;
            outline.push_back(lerp(apex, end, hit ? hit->share : 1));
        }
        const QColor fill = shape.filled ? withAlpha(colour, isWhole ? 0.05 : 0.14) : QColor();
        sketch_.style(withAlpha(colour, isWhole ? 0.25 : 0.45), fill);
        sketch_.polygon({outline});
    }

    /// The selected agent's have a legend in the top right corner.
    void paintVector(const DebugShape& shape, Vec2 vector, const QColor& colour) {
        constexpr double pixelsPerRootUnit = 12;
        const Layer& layer = layerOf(shape);
        const double size = length(vector) * layer.scale;
        // The root keeps a gentle push visible beside a hard one.
        const Vec2 shown = normalised(vector) * (std::sqrt(size) * pixelsPerRootUnit);
        const QPointF origin = sketch_.view.toScreen(owner_->position);
        sketch_.style(colour, {}, 2);
        sketch_.arrow(origin, origin + QPointF(shown.x, shown.y));
        if (!ownerIsSelected_) {
            return;
        }
        const Message pattern = layer.legend.empty() ? Message::tr("%1: %2") : layer.legend;
        const Message legend = Message(pattern).arg(frame_.scene->labels[shape.label]).arg(rounded(size, tenths));
        legend_.setY(sketch_.badge(legend_, Qt::AlignRight, toQt(legend), colour).bottom() + 2);
    }

    void paintCaptions(const DebugShape& shape, Vec2 at, double above, const QColor& colour) {
        constexpr double belowText = 16;
        constexpr double widestCaption = 300;
        if (!sketch_.shows(at, widestCaption + above)) {
            return;
        }
        if (!shape.text.empty()) {
            sketch_.caption(at, -above, toQt(frame_.lettersOf(shape.text)), colour);
        }
        if (shape.label != 0 && sketch_.view.scale >= Sketch::labelScale) {
            const double below = shape.text.empty() ? -above : belowText;
            sketch_.caption(at, below, toQt(frame_.scene->labels[shape.label]), colour);
        }
    }

    Sketch& sketch_;
    const WorldPicture& picture_;
    const Frame& frame_;
    Depth depth_;
    /// Where the next line of the vectors' legend goes.
    QPointF legend_;
    ShapeList list_;
    const Entity* owner_ = nullptr;
    bool ownerIsSelected_ = false;
};

/// The places of the entities in view. In a crowd there are none, since their shapes would only hide it.
std::vector<std::size_t> ownersInView(const Sketch& sketch, const Frame& frame) {
    std::vector<std::size_t> places;
    std::size_t bodies = 0;
    for (std::size_t place = 0; place < frame.entities.size(); ++place) {
        const Entity& entity = frame.entities[place];
        if (!entity.present || !sketch.shows(entity.position, entityReach)) {
            continue;
        }
        places.push_back(place);
        if (frame.scene->kind(entity.kind).glyph == Glyph::Body) {
            ++bodies;
        }
        if (bodies > mostDetailedBodies) {
            return {};
        }
    }
    return places;
}

} // namespace

void paintLayers(Sketch& sketch, const WorldPicture& picture, Depth depth) {
    const Frame& frame = *picture.frame;
    ShapePainter painter(sketch, picture, depth);
    std::optional<std::size_t> selected;
    if (frame.bodyOf(picture.agent) != nullptr) {
        selected = frame.placeOf(entityOf(picture.agent));
    }
    if (selected) {
        painter.paintShapesOf(*selected, /*isSelected=*/true);
    }
    const auto isDrawnForAll = [&](const Layer& layer) { return layer.forAllAgents && painter.draws(layer); };
    if (std::ranges::none_of(frame.scene->layers, isDrawnForAll)) {
        return;
    }
    for (const std::size_t place : ownersInView(sketch, frame)) {
        if (place != selected) {
            painter.paintShapesOf(place, /*isSelected=*/false);
        }
    }
}

} // namespace botscope
