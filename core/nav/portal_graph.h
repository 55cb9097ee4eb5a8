// The fast search graph: nodes on the portals, each joined to all others on the two regions that it touches.
//
// Regions are convex, so the edges need no storage and no line-of-sight test. Coordinates are in cells.
#pragma once

#include "core/nav/regions.h"

namespace botscope {

using NavNodeId = Id<struct NavNodeTag>;

/// Single precision halves the memory that a search walks through; half cells are exact in it.
struct NavPoint {
    float x = 0;
    float y = 0;

    static NavPoint of(Vec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }
    Vec2 wide() const { return {x, y}; }
    float distanceTo(NavPoint other) const {
        return std::sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }
};

class PortalGraph {
public:
    struct Node {
        NavPoint at;
        Portal portal;

        RegionId beyond(RegionId from) const { return portal.first == from ? portal.second : portal.first; }
    };

    /// A node as one of its regions lists it.
    struct Member {
        NavPoint at;
        NavNodeId node;
        /// The region on the node's other side.
        RegionId beyond;
    };

    explicit PortalGraph(const Regions& regions);

    std::size_t size() const { return nodes_.size(); }
    const Node& node(NavNodeId id) const { return nodes_[id.index()]; }
    std::span<const Member> membersOf(RegionId region) const { return members_[region.index()]; }

private:
    std::vector<Node> nodes_;
    Buckets<Member> members_;
};

} // namespace botscope
