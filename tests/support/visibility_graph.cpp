#include "tests/support/visibility_graph.h"

#include "core/geometry/maths.h"

namespace botscope::test {

VisibilityGraph::VisibilityGraph(const Walls& walls, double radius) : walls_(&walls), radius_(radius) {
    constexpr int steps = 16;
    const double outward = radius * 1.001 / direction(halfTurn / steps).x;
    for (const Segment& edge : walls.edges()) {
        // An arc that small is as good as its corner.
        for (int i = 0; i < steps; i += radius < 0.01 ? 2 : 1) {
            const Vec2 place = edge.from + direction(i * fullTurn / steps) * outward * (radius < 0.01 ? 2 : 1);
            if (fits(place)) {
                places_.push_back(place);
            }
        }
    }
    sees_.resize(places_.size());
    for (std::size_t i = 0; i < places_.size(); ++i) {
        for (std::size_t k = 0; k < i; ++k) {
            if (isClear({places_[i], places_[k]})) {
                sees_[i].push_back(k);
                sees_[k].push_back(i);
            }
        }
    }
}

bool VisibilityGraph::fits(Vec2 place) const {
    return walls_->bounds().grown(-radius_).contains(place) && !walls_->solidAt(place) && isClear({place, place});
}

double VisibilityGraph::shortest(Vec2 from, Vec2 to) const {
    if (!fits(from) || !fits(to)) {
        return infinity;
    }
    if (isClear({from, to})) {
        return distance(from, to);
    }
    std::vector<double> costs(places_.size());
    std::ranges::transform(places_, costs.begin(),
                           [&](Vec2 place) { return isClear({from, place}) ? distance(from, place) : infinity; });
    std::vector<double> open = costs;
    double best = infinity;
    for (auto next = std::ranges::min_element(open); next != open.end() && *next < best;
         next = std::ranges::min_element(open)) {
        const std::size_t node = next - open.begin();
        *next = infinity;
        if (const double whole = costs[node] + distance(places_[node], to);
            whole < best && isClear({places_[node], to})) {
            best = whole;
        }
        for (const std::size_t other : sees_[node]) {
            if (const double through = costs[node] + distance(places_[node], places_[other]); through < costs[other]) {
                costs[other] = through;
                open[other] = through;
            }
        }
    }
    return best;
}

bool VisibilityGraph::isClear(const Segment& way) const {
    const Rect reach = Rect::spanning(way.from, way.to).grown(radius_);
    return std::ranges::none_of(walls_->edges(), [&](const Segment& edge) {
        return reach.touches(Rect::spanning(edge.from, edge.to)) && distance(way, edge) < radius_;
    });
}

} // namespace botscope::test
