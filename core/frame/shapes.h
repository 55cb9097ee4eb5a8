// Shapes that an agent draws into the world, and the layers that hold them.
//
// Recordings store the numbers of the enumerations here: add to their ends only.
#pragma once

#include "core/behavior/trace.h"

namespace botscope {

using LayerId = Id<struct LayerTag, std::uint8_t>;
/// An index into the scene's labels. Label 0 is empty.
using Label = std::uint16_t;

/// One of the theme's colours, which suit a light and a dark window, or one made by `rgb`. Inherit takes that of the
/// shape's layer, and else that of the agent.
// NOLINTNEXTLINE(performance-enum-size): the colours that `rgb` makes need the other bytes.
enum class Colour : std::uint32_t { Inherit, Green, Red, Blue, Yellow, Orange, Violet, Teal, Faint };

constexpr std::uint32_t rgbMark = 0x100'0000;

/// `code` is as in 0x3366CC.
constexpr Colour rgb(std::uint32_t code) {
    return static_cast<Colour>(rgbMark | code);
}

/// Shapes that the user shows or hides together.
struct Layer {
    std::string key;
    Message title;
    Colour colour = Colour::Inherit;
    /// Whether it is shown until the user says otherwise.
    bool shown = true;
    /// It is drawn for every agent, and not only for the selected one.
    bool forAllAgents = false;
    /// It lies under the entities.
    bool beneath = false;
    /// Its cones end at the map's walls.
    bool stopsAtWalls = false;
    /// The legend of a Vector in it: %1 is the vector's label, and %2 its length times `scale`.
    Message legend;
    double scale = 1;
};

/// Each takes the numbers named here, in metres and degrees.
enum class Form : std::uint8_t {
    /// x, y.
    Point,
    /// x, y for each of its points.
    Line,
    /// x, y of its start, and of its tip.
    Arrow,
    /// x, y, radius.
    Circle,
    /// x, y, radius, heading, whole width.
    Cone,
    /// left, top, right, bottom.
    Box,
    /// x, y for each of its corners.
    Polygon,
    /// x, y.
    Text,
    /// x, y of a quantity that is no distance, such as a force. It is drawn from the agent, at one size at any zoom.
    Vector,
};

/// A shape's look. Its numbers stand in a list of their own, since they change far more often.
struct DebugShape {
    Form form = Form::Point;
    LayerId layer;
    /// Of a line: it is drawn strongly.
    bool filled = false;
    /// Written beside it when the view is close enough.
    Label label = 0;
    /// The node that drew it, if one did.
    NodeId node;
    Colour colour = Colour::Inherit;
    /// How many numbers it takes.
    std::uint32_t count = 0;
    /// Written at any zoom.
    TextKey text;

    bool operator==(const DebugShape&) const = default;
};

struct ShapeList {
    std::vector<DebugShape> shapes;
    std::vector<double> numbers;
};

/// Adds to a ShapeList, or to anything else that has its two lists. It fills in the shape's count.
void addShape(auto& lists, DebugShape shape, std::initializer_list<double> numbers) {
    shape.count = static_cast<std::uint32_t>(numbers.size());
    lists.shapes.push_back(shape);
    lists.numbers.insert(lists.numbers.end(), numbers);
}

/// For a Line or a Polygon.
void addOutline(auto& lists, DebugShape shape, std::span<const Vec2> points) {
    shape.count = static_cast<std::uint32_t>(2 * points.size());
    lists.shapes.push_back(shape);
    for (const Vec2 point : points) {
        lists.numbers.insert(lists.numbers.end(), {point.x, point.y});
    }
}

/// Whether a shape of that form can be drawn from so many numbers. False for a form that only a later version knows.
constexpr bool isDrawable(Form form, std::size_t count) {
    switch (form) {
    case Form::Point:
    case Form::Text:
    case Form::Vector:
        return count == 2;
    case Form::Circle:
        return count == 3;
    case Form::Arrow:
    case Form::Box:
        return count == 4;
    case Form::Cone:
        return count == 5;
    case Form::Line:
    case Form::Polygon:
        return count >= 2 && count % 2 == 0;
    }
    return false;
}

/// Calls `visit(shape, its numbers)` for each that can be drawn.
void forEachShape(std::span<const DebugShape> shapes, std::span<const double> numbers, const auto& visit) {
    for (const DebugShape& shape : shapes) {
        if (shape.count > numbers.size()) {
            return;
        }
        if (isDrawable(shape.form, shape.count)) {
            visit(shape, numbers.first(shape.count));
        }
        numbers = numbers.subspan(shape.count);
    }
}

} // namespace botscope
