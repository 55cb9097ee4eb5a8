// The graph that a search runs over. Coordinates are in cells.
//
// Edges come in fans: lists of nodes that all can be seen from one place. Each link names the fan to go on with.
#pragma once

#include "core/nav/pockets.h"

namespace botscope {

using NavNodeId = Id<struct NavNodeTag>;
using FanId = Id<struct FanTag>;

/// The cost of a node that no search has come to.
constexpr float unreached = std::numeric_limits<float>::infinity();

/// Single precision halves the memory that a search walks through; half grains are exact in it.
struct NavPoint {
    float x = 0;
    float y = 0;

    static NavPoint of(Vec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }
    Vec2 wide() const { return {x, y}; }
    float distanceTo(NavPoint other) const {
        return std::sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }
};

class SearchGraph {
public:
    struct Link {
        NavPoint at;
        NavNodeId node;
        FanId onward;
    };

    /// How a place joins the graph.
    struct Gate {
        /// The nodes that it is joined to.
        FanId nodes;
        /// A link that goes on with this fan has arrived.
        FanId arrival;
    };

    /// Nodes lie on the portals. A region is convex, so all nodes on its border make one fan, which has its number.
    /// Having crossed a portal, a search goes on with the region ahead: all in the one behind was reached at least as
    /// cheaply from the node before.
    static SearchGraph fast(const Regions& regions, const Pockets& pockets);
    /// A node in the middle of each free leaf. Its fan has the leaves that it borders, and those that they border if it
    /// sees their middle.
    static SearchGraph classic(const Quadtree& quadtree, const Regions& regions);

    GraphKind kind() const { return kind_; }
    /// Whether it is a fast graph whose regions are only a few cells each, as among scattered rocks.
    bool isCluttered() const { return isCluttered_; }
    std::size_t size() const { return places_.size(); }
    NavPoint placeOf(NavNodeId node) const { return places_[node.index()]; }
    std::span<const Link> links(FanId fan) const { return links_[fan.index()]; }
    /// Calls `visit(link, cost)` for each link of a fan where `costTo(its place)` undercuts its node's entry in
    /// `costs`. It first marks those links in a word, because a branch on each is mispredicted too often.
    void forEachImprovement(FanId fan, const auto& costTo, std::span<const float> costs, const auto& visit) const {
        constexpr std::size_t atATime = 64;
        for (std::span<const Link> left = links(fan); !left.empty();) {
            const std::span<const Link> some = left.first(std::min(left.size(), atATime));
            left = left.subspan(some.size());
            std::array<float, atATime> through; // NOLINT(cppcoreguidelines-pro-type-member-init): filled as needed.
            std::uint64_t marks = 0;
            for (std::size_t i = some.size(); i-- > 0;) {
                through[i] = costTo(some[i].at);
                marks = 2 * marks + (through[i] < costs[some[i].node.index()] ? 1 : 0);
            }
            for (; marks != 0; marks &= marks - 1) {
                visit(some[std::countr_zero(marks)], through[std::countr_zero(marks)]);
            }
        }
    }
    /// The fans that hold all of a node's edges. In the classic graph both are the same.
    const std::array<FanId, 2>& fansOf(NavNodeId node) const { return fans_[node.index()]; }
    Gate gateAt(const Location& location, const Quadtree& quadtree) const;
    std::size_t bytes() const;

private:
    GraphKind kind_ = GraphKind::Fast;
    bool isCluttered_ = false;
    std::vector<NavPoint> places_;
    std::vector<std::array<FanId, 2>> fans_;
    Buckets<Link> links_;
    /// Of the classic graph; none for a blocked leaf.
    std::vector<NavNodeId> nodeOfLeaf_;
};

} // namespace botscope
