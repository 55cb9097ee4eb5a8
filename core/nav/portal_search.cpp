#include "core/nav/portal_search.h"

#include <utility>

namespace botscope {

void PortalSearch::relaxRegion(RegionId region, NavPoint from, float cost, NavNodeId parent, NavPoint goal) {
    for (const PortalGraph::Member& member : graph_->membersOf(region)) {
        Visit& visit = visits_[member.node.index()];
        const float through = cost + from.distanceTo(member.at);
        if (visit.search == search_ && (through >= visit.cost || !visit.ahead.valid())) {
            continue;
        }
        visit = {through, search_, parent, member.beyond};
        open_.push(through + member.at.distanceTo(goal), member.node);
    }
}

void PortalSearch::findCorridor(const Location& start, const Location& goal, Corridor& corridor) {
    corridor.assign(1, goal.region);
    if (start.region == goal.region) {
        return;
    }
    if (++search_ == 0) {
        std::ranges::fill(visits_, Visit{});
        search_ = 1;
    }
    const NavPoint target = NavPoint::of(goal.at);
    open_.clear();
    relaxRegion(start.region, NavPoint::of(start.at), 0, {}, target);

    NavNodeId last;
    while (!last.valid()) {
        const NavNodeId node = open_.pop().node;
        Visit& visit = visits_[node.index()];
        // Only the region ahead is new: all in the one behind was reached at least as cheaply from the parent.
        const RegionId ahead = std::exchange(visit.ahead, {});
        if (ahead == goal.region) {
            last = node;
        } else if (ahead.valid()) {
            relaxRegion(ahead, graph_->node(node).at, visit.cost, node, target);
        }
    }
    for (NavNodeId node = last; node.valid(); node = visits_[node.index()].parent) {
        corridor.push_back(graph_->node(node).beyond(corridor.back()));
    }
    std::ranges::reverse(corridor);
}

} // namespace botscope
