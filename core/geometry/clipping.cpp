#include "core/geometry/clipping.h"

// Without this, Boost snaps crossings to an integer grid, and a door 4 wide comes back 3.9999997 wide.
#define BOOST_GEOMETRY_NO_ROBUSTNESS
#define BOOST_ALLOW_DEPRECATED_HEADERS

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized" // Raised inside Boost after inlining.
#endif

#include <boost/geometry/algorithms/correct.hpp>
#include <boost/geometry/algorithms/difference.hpp>
#include <boost/geometry/algorithms/is_valid.hpp>
#include <boost/geometry/algorithms/remove_spikes.hpp>
#include <boost/geometry/algorithms/union.hpp>
#include <boost/geometry/geometries/geometries.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/strategies/strategies.hpp>

#include <cassert>

BOOST_GEOMETRY_REGISTER_POINT_2D(botscope::Vec2, double, boost::geometry::cs::cartesian, x, y)

namespace botscope {
namespace {

namespace bg = boost::geometry;
using BoostPolygon = bg::model::polygon<Vec2>;
using BoostPolygons = bg::model::multi_polygon<BoostPolygon>;

BoostPolygon toBoost(const Polygon& polygon) {
    BoostPolygon converted;
    converted.outer().assign(polygon.outline.begin(), polygon.outline.end());
    for (const Ring& hole : polygon.holes) {
        converted.inners().emplace_back(hole.begin(), hole.end());
    }
    bg::correct(converted);
    return converted;
}

/// Drops the closing point and those in the middle of a straight run.
Ring cornersOf(const BoostPolygon::ring_type& closed) {
    Ring corners;
    for (std::size_t i = 0; i + 1 < closed.size(); ++i) {
        const Vec2 before = closed[i == 0 ? closed.size() - 2 : i - 1];
        if (cross(closed[i] - before, closed[i + 1] - closed[i]) != 0) {
            corners.push_back(closed[i]);
        }
    }
    return corners;
}

Polygon fromBoost(const BoostPolygon& polygon) {
    Polygon converted{cornersOf(polygon.outer())};
    for (const auto& hole : polygon.inners()) {
        converted.holes.push_back(cornersOf(hole));
    }
    return converted;
}

/// Unites the shapes by halves, so that no step adds one small shape to a huge one.
BoostPolygons unionOf(std::span<const Polygon> shapes) {
    assert(!shapes.empty());
    if (shapes.size() == 1) {
        return {toBoost(shapes.front())};
    }
    BoostPolygons both;
    bg::union_(unionOf(shapes.first(shapes.size() / 2)), unionOf(shapes.subspan(shapes.size() / 2)), both);
    return both;
}

} // namespace

PolygonFault faultOf(const Polygon& polygon) {
    const auto tooShort = [](const Ring& ring) { return ring.size() < 3; };
    if (tooShort(polygon.outline) || std::ranges::any_of(polygon.holes, tooShort)) {
        return PolygonFault::TooFewPoints;
    }
    // Boost copes better with rings that touch within rounding, but its time can grow with the square of the corners.
    constexpr std::size_t manyCorners = 500;
    std::size_t corners = polygon.outline.size();
    for (const Ring& hole : polygon.holes) {
        corners += hole.size();
    }
    if (corners > manyCorners) {
        return faultBySweep(polygon);
    }
    BoostPolygon converted = toBoost(polygon);
    bg::remove_spikes(converted);
    bg::validity_failure_type failure = bg::no_failure;
    bg::is_valid(converted, failure);
    switch (failure) {
    case bg::no_failure:
    case bg::failure_duplicate_points:
    case bg::failure_disconnected_interior:
        return PolygonFault::None;
    case bg::failure_few_points:
    case bg::failure_wrong_topological_dimension:
    case bg::failure_spikes:
        return PolygonFault::NoArea;
    case bg::failure_interior_rings_outside:
    case bg::failure_nested_interior_rings:
        return PolygonFault::BadHole;
    default:
        return PolygonFault::CrossesItself;
    }
}

std::vector<Polygon> subtract(const Polygon& shape, std::span<const Polygon> cuts) {
    BoostPolygons left{toBoost(shape)};
    for (const Polygon& cut : cuts) {
        BoostPolygons smaller;
        bg::difference(left, toBoost(cut), smaller);
        left = std::move(smaller);
    }
    std::vector<Polygon> pieces;
    pieces.reserve(left.size());
    for (const BoostPolygon& piece : left) {
        pieces.push_back(fromBoost(piece));
    }
    return pieces;
}

std::vector<Polygon> unite(std::span<const Polygon> shapes) {
    std::vector<Polygon> pieces;
    try {
        for (const BoostPolygon& piece : shapes.empty() ? BoostPolygons() : unionOf(shapes)) {
            pieces.push_back(fromBoost(piece));
        }
    } catch (const bg::exception&) {
        pieces.clear();
    }
    return pieces;
}

} // namespace botscope
