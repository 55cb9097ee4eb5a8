#include "core/geometry/maths.h"

#include <array>
#include <numbers>

namespace botscope {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / halfTurn;

/// The Taylor series of the cosine (`first` is 1) or of sin(x) / x (`first` is 2), for |x| <= pi / 4.
double alternatingSeries(double x, int first) {
    constexpr int terms = 9;
    double sum = 1;
    for (int n = first + 2 * (terms - 1); n >= first; n -= 2) {
        sum = 1 - sum * x * x / (n * (n + 1));
    }
    return sum;
}

/// In degrees, for a slope in [0, 1].
double arcTangent(double slope) {
    // Halving the angle twice brings the slope below 0.2, where the series converges quickly.
    static constexpr std::array factors{1.0 / 21, 1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11,
                                        1.0 / 9,  1.0 / 7,  1.0 / 5,  1.0 / 3,  1.0};
    slope /= 1 + std::sqrt(1 + slope * slope);
    slope /= 1 + std::sqrt(1 + slope * slope);
    double sum = 0;
    for (const double factor : factors) {
        sum = factor - slope * slope * sum;
    }
    return 4 * slope * sum / radiansPerDegree;
}

} // namespace

Vec2 direction(double degrees) {
    const double reduced = std::remainder(degrees, fullTurn); // Exact, so the same everywhere.
    const double quarters = nearestWhole(reduced / quarterTurn);
    const double x = (reduced - quarters * quarterTurn) * radiansPerDegree;
    const Vec2 unit{alternatingSeries(x, 1), x * alternatingSeries(x, 2)};
    if (quarters == 0) {
        return unit;
    }
    if (std::abs(quarters) == 1) {
        return perpendicular(unit) * quarters;
    }
    return -unit;
}

double angleOf(Vec2 v) {
    const double across = std::abs(v.x);
    const double down = std::abs(v.y);
    if (across == 0 && down == 0) {
        return 0;
    }
    double angle = down <= across ? arcTangent(down / across) : quarterTurn - arcTangent(across / down);
    if (v.x < 0) {
        angle = halfTurn - angle;
    }
    return v.y < 0 ? -angle : angle;
}

double decay(double x) {
    constexpr double vanishes = 700;
    constexpr double small = 0.125;
    constexpr int terms = 12;
    if (x > vanishes) {
        return 0;
    }
    int halvings = 0;
    for (; x > small; ++halvings) {
        x /= 2;
    }
    double sum = 1;
    for (int n = terms; n >= 1; --n) {
        sum = 1 - sum * x / n;
    }
    for (; halvings > 0; --halvings) {
        sum *= sum;
    }
    return sum;
}

} // namespace botscope
