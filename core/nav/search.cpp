#include "core/nav/search.h"

#include <cassert>
#include <utility>

namespace botscope {
namespace {

constexpr float closed = -1;
/// The landmarks measure from node to node. In a cluttered graph the taut line is at least about this share of that.
constexpr float tautShare = 0.93F;

float weightOf(SearchMethod method) {
    return SearchMethod::isWeighted(method.kind) ? method.weight : 1;
}

/// Makes a node's priority.
class Heuristic {
public:
    Heuristic(const NavMesh& mesh, SearchMethod method, NavPoint goal, FanId goalNodes)
        : landmarks_(&mesh.landmarks()),
          goal_(goal),
          costWeight_(method.kind == SearchMethod::Kind::Greedy ? 0 : 1),
          estimateWeight_(method.kind == SearchMethod::Kind::Dijkstra ? 0 : weightOf(method)),
          landmarkStep_(landmarks_->step() * (mesh.graph().isCluttered() ? tautShare : 1)),
          usesLandmarks_(method.kind == SearchMethod::Kind::Landmarks) {
        if (usesLandmarks_) {
            bearings_ = landmarks_->bearingsOf(goal, mesh.graph().links(goalNodes));
        }
    }

    float estimate(NavNodeId node, NavPoint at) const {
        const float straight = at.distanceTo(goal_);
        return usesLandmarks_ ? std::max(straight, landmarks_->stepsBetween(node, bearings_) * landmarkStep_)
                              : straight;
    }
    float priority(float cost, float estimate) const { return costWeight_ * cost + estimateWeight_ * estimate; }

private:
    Landmarks::Bearings bearings_;
    const Landmarks* landmarks_;
    NavPoint goal_;
    float costWeight_;
    float estimateWeight_;
    float landmarkStep_;
    bool usesLandmarks_;
};

} // namespace

Search::Search(const NavMesh& mesh, SearchMethod method)
    : mesh_(&mesh), method_(method), costs_(mesh.graph().size() + 2, unreached), visits_(costs_.size()) {
    if (method.kind == SearchMethod::Kind::Landmarks && mesh.graph().isCluttered()) {
        lines_.resize(costs_.size());
    }
}

TautLine Search::lineThrough(NavNodeId node, const Visit& visit) const {
    const auto [one, other] = mesh_->graph().fansOf(node);
    const FanId behind = visit.onward == one ? other : one;
    const Segment portal = mesh_->regions().border(RegionId(behind.value), RegionId(visit.onward.value));
    return lines_[visit.parent.index()].through(portal, mesh_->graph().placeOf(node));
}

/// `observe` is handed a function that makes the event, so that no event is made unless it is wanted.
template <class Observer>
std::span<const Search::Stop> Search::run(const Location& start, const Location& goal, const Observer& observe) {
    using enum SearchEvent::Kind;
    assert(mesh_->regions().component(start.region) == mesh_->regions().component(goal.region));
    const SearchGraph& graph = mesh_->graph();
    const NavNodeId startNode(graph.size());
    const NavNodeId goalNode(graph.size() + 1);
    const NavPoint origin = NavPoint::of(start.at);
    const NavPoint target = NavPoint::of(goal.at);
    const SearchGraph::Gate exit = graph.gateAt(goal, mesh_->quadtree());
    const Heuristic heuristic(*mesh_, method_, target, exit.nodes);

    const auto placeOf = [&](NavNodeId node) {
        if (node < startNode) {
            return graph.placeOf(node);
        }
        return node == startNode ? origin : target;
    };
    const auto reach = [&](const SearchGraph::Link& link, NavNodeId parent, float cost, float estimate) {
        const float priority = heuristic.priority(cost, estimate);
        const float before = std::exchange(costs_[link.node.index()], cost);
        observe([&] {
            return SearchEvent{
                before == unreached ? Opened : Improved, link.node, parent, link.at, cost, estimate, priority};
        });
        visits_[link.node.index()] = {parent, link.onward};
        open_.push(priority, link.node);
    };

    const auto expand = [&](NavNodeId node, FanId fan, const auto& costTo) {
        open_.makeRoom(graph.links(fan).size() + 1);
        if (fan != exit.arrival) {
            graph.forEachImprovement(fan, costTo, costs_, [&](const SearchGraph::Link& link, float through) {
                reach(link, node, through, heuristic.estimate(link.node, link.at));
            });
        } else if (const float through = costTo(target); through < costs_[goalNode.index()]) {
            reach({target, goalNode, {}}, node, through, 0);
        }
    };

    open_.makeRoom(1);
    reach({origin, startNode, graph.gateAt(start, mesh_->quadtree()).nodes}, {}, 0, origin.distanceTo(target));
    while (true) {
        const NavNodeId node = open_.pop();
        const float cost = std::exchange(costs_[node.index()], closed);
        if (cost == closed) {
            continue;
        }
        const Visit visit = visits_[node.index()];
        const NavPoint place = placeOf(node);
        observe([&] {
            const float estimate = node < startNode ? heuristic.estimate(node, place) : place.distanceTo(target);
            return SearchEvent{Expanded, node, visit.parent, place, cost, estimate, heuristic.priority(cost, estimate)};
        });
        if (node == goalNode) {
            break;
        }
        if (lines_.empty()) {
            expand(node, visit.onward, [cost, place](NavPoint next) { return cost + place.distanceTo(next); });
            continue;
        }
        const TautLine line = node == startNode ? TautLine(origin) : lineThrough(node, visit);
        lines_[node.index()] = line;
        expand(node, visit.onward, [&](NavPoint next) { return line.lengthTo(next); });
    }

    route_.clear();
    for (NavNodeId node = visits_[goalNode.index()].parent; node != startNode; node = visits_[node.index()].parent) {
        route_.push_back({node, visits_[node.index()].onward});
    }
    std::ranges::reverse(route_);
    open_.forEachNode([&](NavNodeId node) { costs_[node.index()] = unreached; });
    open_.clear();
    return route_;
}

std::span<const Search::Stop> Search::route(const Location& start, const Location& goal) {
    return run(start, goal, [](const auto&) {});
}

std::span<const Search::Stop> Search::route(const Location& start, const Location& goal, SearchLog& log) {
    return run(start, goal, [&](const auto& makeEvent) { log.push_back(makeEvent()); });
}

} // namespace botscope
