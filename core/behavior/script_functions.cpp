#include "core/behavior/script_functions.h"

#include "core/geometry/maths.h"

namespace botscope {
namespace {

Value callWithNumbers(Function function, std::span<const Value> arguments) {
    const auto number = [&](std::size_t index) { return arguments[index].x; };
    switch (function) {
    case Function::Point:
        return checkedPoint({number(0), number(1)});
    case Function::Direction:
        return arguments.size() == 1 && std::isfinite(number(0))
                   ? Value::point(direction(std::fmod(number(0), fullTurn)))
                   : Value();
    case Function::Min:
        return Value::number(std::min(number(0), number(1)));
    case Function::Max:
        return Value::number(std::max(number(0), number(1)));
    case Function::Abs:
        return Value::number(std::abs(number(0)));
    case Function::Clamp:
        return Value::number(std::min(std::max(number(0), number(1)), number(2)));
    case Function::Lerp:
        return checkedNumber(number(0) + (number(1) - number(0)) * number(2));
    case Function::Sqrt:
        return number(0) >= 0 ? Value::number(std::sqrt(number(0))) : Value();
    case Function::Floor:
        return Value::number(std::floor(number(0)));
    default:
        return {};
    }
}

Value callWithPoints(Function function, std::span<const Value> arguments) {
    const Vec2 first = arguments.front().asPoint();
    const Vec2 last = arguments.back().asPoint();
    const bool single = arguments.size() == 1;
    switch (function) {
    case Function::Distance:
        return checkedNumber(distance(first, last));
    case Function::Length:
        return checkedNumber(length(first));
    case Function::Direction:
        return checkedPoint(normalised(single ? first : last - first));
    case Function::Angle:
        return checkedNumber(single ? angleOf(first) : angleBetween(first, last));
    default:
        return {};
    }
}

bool isPoint(const Value& value) {
    return value.type == ValueType::Point;
}

} // namespace

std::span<const Signature> signatures() {
    using enum Function;
    constexpr ValueType number = ValueType::Number;
    constexpr ValueType point = ValueType::Point;
    static const std::vector<Signature> all{
        {Point, "point", "nn", point, "point(x, y)", Message::tr("The point with these coordinates.")},
        {Distance, "distance", "pp", number, "distance(a, b)",
         Message::tr("Metres between two points, in a straight line.")},
        {Length, "length", "p", number, "length(v)", Message::tr("How long a difference of points is.")},
        {Direction, "direction", "pp", point, "direction(a, b)", Message::tr("A step of one metre from a towards b.")},
        {Direction, "direction", "p", point, "direction(v)", Message::tr("A step of one metre along v.")},
        {Direction, "direction", "n", point, "direction(degrees)", Message::tr("A step of one metre at that heading.")},
        {Angle, "angle", "p", number, "angle(v)",
         Message::tr("The heading of v in degrees, clockwise from the x axis.")},
        {Angle, "angle", "pp", number, "angle(v, w)", Message::tr("The degrees that turn v onto w, from -180 to 180.")},
        {Min, "min", "nn", number, "min(a, b, ...)", Message::tr("The smallest of some numbers.")},
        {Max, "max", "nn", number, "max(a, b, ...)", Message::tr("The largest of some numbers.")},
        {Abs, "abs", "n", number, "abs(x)", Message::tr("The number without its sign.")},
        {Clamp, "clamp", "nnn", number, "clamp(x, low, high)", Message::tr("The number, kept between two others.")},
        {Lerp, "lerp", "nnn", number, "lerp(x, y, share)",
         Message::tr("The number that share of the way from x to y.")},
        {Lerp, "lerp", "ppn", point, "lerp(a, b, share)", Message::tr("The point that share of the way from a to b.")},
        {Sqrt, "sqrt", "n", number, "sqrt(x)", Message::tr("The square root.")},
        {Floor, "floor", "n", number, "floor(x)", Message::tr("The number rounded down.")},
        {Random, "random", "", number, "random()",
         Message::tr("A number from 0 up to 1, drawn from the seed anew in each tick.")},
        {Sees, "sees", "pp", ValueType::Bool, "sees(a, b)",
         Message::tr("Whether no wall stands between two points, however far apart they are.")},
        {PathLength, "path_length", "pp", number, "path_length(a, b)",
         Message::tr("Metres to walk between two points; infinite if no path leads there.")},
    };
    return all;
}

std::vector<std::string> functionNames() {
    std::vector<std::string> names;
    for (const Signature& signature : signatures()) {
        if (names.empty() || names.back() != signature.name) {
            names.emplace_back(signature.name);
        }
    }
    return names;
}

Value callFunction(Function function, std::span<const Value> arguments) {
    if (std::ranges::all_of(arguments, isPoint)) {
        return callWithPoints(function, arguments);
    }
    if (std::ranges::all_of(arguments, &Value::isNumeric)) {
        return callWithNumbers(function, arguments);
    }
    if (function == Function::Lerp && isPoint(arguments[0]) && isPoint(arguments[1]) && arguments[2].isNumeric()) {
        return checkedPoint(lerp(arguments[0].asPoint(), arguments[1].asPoint(), arguments[2].x));
    }
    return {};
}

} // namespace botscope
