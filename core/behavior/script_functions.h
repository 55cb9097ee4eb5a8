// The functions that a script can call.
#pragma once

#include "core/behavior/value.h"

#include <span>

namespace botscope {

enum class Function : std::uint8_t {
    Point,
    Distance,
    Length,
    Direction,
    Angle,
    Min,
    Max,
    Abs,
    Clamp,
    Lerp,
    Sqrt,
    Floor,
    // These ask the world.
    Random,
    Sees,
    PathLength,
};

constexpr bool asksTheWorld(Function function) {
    return function >= Function::Random;
}

/// One way to call a function. A function may have several.
struct Signature {
    Function function;
    std::string_view name;
    /// A letter for each argument: n for a number, p for a point.
    std::string_view takes;
    ValueType gives;
    /// As the manual writes it: "distance(a, b)".
    std::string_view call;
    Message description;
};

std::span<const Signature> signatures();
/// Each name once.
std::vector<std::string> functionNames();

/// A number, unless it is NaN: the bits of a NaN differ between machines, so none may reach the state.
inline Value checkedNumber(double number) {
    return std::isnan(number) ? Value() : Value::number(number);
}
/// A point, unless it lies so far out that geometry would overflow.
inline Value checkedPoint(Vec2 point) {
    constexpr double farthest = 1e12;
    return std::abs(point.x) <= farthest && std::abs(point.y) <= farthest ? Value::point(point) : Value();
}

/// For a function that does not ask the world. It gives "not set" for arguments that it cannot take.
Value callFunction(Function function, std::span<const Value> arguments);

} // namespace botscope
