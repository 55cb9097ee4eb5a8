// A* over the portal graph.
#pragma once

#include "core/nav/open_list.h"

namespace botscope {

/// A point in cells, and the region that holds it.
struct Location {
    Vec2 at;
    RegionId region;
};

/// Regions in the order that a path crosses them; each shares a portal with the next.
using Corridor = std::vector<RegionId>;

/// Keeps its working memory between searches, so it belongs to one thread.
class PortalSearch {
public:
    explicit PortalSearch(const PortalGraph& graph) : graph_(&graph), visits_(graph.size()) {}

    /// The two locations must be in the same component.
    void findCorridor(const Location& start, const Location& goal, Corridor& corridor);

private:
    struct Visit {
        float cost = 0;
        /// The search that wrote this; anything older counts as not visited.
        std::uint32_t search = 0;
        NavNodeId parent;
        /// The region that the node leads into. None once the node is closed.
        RegionId ahead;
    };

    void relaxRegion(RegionId region, NavPoint from, float cost, NavNodeId parent, NavPoint goal);

    const PortalGraph* graph_;
    std::vector<Visit> visits_;
    std::uint32_t search_ = 0;
    OpenList open_;
};

} // namespace botscope
