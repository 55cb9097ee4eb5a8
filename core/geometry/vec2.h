// Points and directions in the plane: metres, x to the right, y downward.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace botscope {

constexpr double infinity = std::numeric_limits<double>::infinity();

struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr bool operator==(const Vec2&) const = default;

    static void fields(auto& self, auto& archive) { archive(self.x, self.y); }
};

constexpr double square(double value) {
    return value * value;
}
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
/// Positive when `b` lies clockwise of `a` on screen.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
/// A quarter turn clockwise on screen.
constexpr Vec2 perpendicular(Vec2 v) {
    return {-v.y, v.x};
}
constexpr Vec2 lerp(Vec2 from, Vec2 to, double share) {
    return from + (to - from) * share;
}
constexpr double lengthSquared(Vec2 v) {
    return dot(v, v);
}
constexpr double distanceSquared(Vec2 a, Vec2 b) {
    return lengthSquared(b - a);
}

// Square roots are correctly rounded on every platform, unlike the rest of libm.
inline double length(Vec2 v) {
    return std::sqrt(lengthSquared(v));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}

/// The direction of `v`, or `fallback` when it has none.
inline Vec2 normalised(Vec2 v, Vec2 fallback = {}) {
    constexpr double shortest = 1e-12;
    const double size = length(v);
    return size > shortest ? v / size : fallback;
}

inline Vec2 limited(Vec2 v, double longest) {
    const double squared = lengthSquared(v);
    return squared > square(longest) ? v * (longest / std::sqrt(squared)) : v;
}

/// The nearest whole number, ties to even. Adding 1.5 * 2^52 leaves no room for a fraction; it beats a call to libm.
constexpr double nearestWhole(double value) {
    constexpr double shift = 0x1.8p52;
    constexpr double largest = 0x1p51;
    return value > -largest && value < largest ? (value + shift) - shift : value;
}

/// The nearest multiple of 1 / `steps`.
constexpr double rounded(double value, double steps) {
    return nearestWhole(value * steps) / steps;
}
constexpr Vec2 rounded(Vec2 v, double steps) {
    return {rounded(v.x, steps), rounded(v.y, steps)};
}

constexpr double tenths = 10;
constexpr double hundredths = 100;
constexpr double thousandths = 1000;
/// Rounding to these keeps 0.1 + 0.2 from reaching a file as 0.30000000000000004.
constexpr double nanometres = 1e9;

} // namespace botscope
