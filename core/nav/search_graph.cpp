#include "core/nav/search_graph.h"

#include <utility>

namespace botscope {
namespace {

/// Calls `visit` with the index of each leaf that shares a part of the right or the bottom side of one.
void forEachLeafAfter(const Quadtree& quadtree, const Rect& cells, const auto& visit) {
    for (double y = cells.min.y; y < cells.max.y;) {
        const auto leaf = quadtree.leafAt({cells.max.x, y});
        if (!leaf) {
            break;
        }
        visit(*leaf);
        y = quadtree.leaves()[*leaf].area().max.y;
    }
    for (double x = cells.min.x; x < cells.max.x;) {
        const auto leaf = quadtree.leafAt({x, cells.max.y});
        if (!leaf) {
            break;
        }
        visit(*leaf);
        x = quadtree.leaves()[*leaf].area().max.x;
    }
}

using NodePair = std::pair<NavNodeId, NavNodeId>;

Buckets<NavNodeId> neighboursIn(std::span<const NodePair> pairs, std::size_t nodes) {
    Buckets<NavNodeId> neighbours;
    neighbours.fill(nodes, [&](const auto& add) {
        for (const auto& [one, other] : pairs) {
            add(one.index(), other);
            add(other.index(), one);
        }
    });
    return neighbours;
}

/// Adds the pairs that have a neighbour in common and see each other.
void addSecondNeighbours(std::vector<NodePair>& pairs, std::span<const NavPoint> places, const Regions& regions) {
    // A leaf beside a great many small ones would join each of them to each other.
    constexpr std::size_t mostThroughOne = 16;
    const Buckets<NavNodeId> neighbours = neighboursIn(pairs, places.size());
    std::vector<NavNodeId> triedFrom(places.size());
    Corridor corridor;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const NavNodeId node(i);
        const Location from = regions.locate(places[i].wide());
        for (const NavNodeId near : neighbours[i]) {
            triedFrom[near.index()] = node;
        }
        for (const NavNodeId near : neighbours[i]) {
            const auto beyond = neighbours[near.index()];
            for (const NavNodeId far : beyond.first(beyond.size() <= mostThroughOne ? beyond.size() : 0)) {
                corridor.clear();
                if (far > node && std::exchange(triedFrom[far.index()], node) != node &&
                    regions.walk(from, places[far.index()].wide(), corridor)) {
                    pairs.emplace_back(node, far);
                }
            }
        }
    }
}

bool hasTinyRegions(const Regions& regions, const Pockets& pockets) {
    constexpr double cellsForAPortal = 20;
    const auto counts = [&](RegionId region) { return !regions.isFine(region) && !pockets.contains(region); };
    const auto portals = std::ranges::count_if(
        regions.portals(), [&](const Portal& portal) { return counts(portal.first) && counts(portal.second); });
    double cells = 0;
    for (std::size_t i = 0; i < regions.size(); ++i) {
        cells += regions.area(RegionId(i)).area();
    }
    return cells < cellsForAPortal * static_cast<double>(portals);
}

} // namespace

SearchGraph SearchGraph::fast(const Regions& regions, const Pockets& pockets) {
    // Denser nodes measure a route more truly, but a region's edges grow with the square of their number.
    constexpr double usualSpacing = 12;
    constexpr double clutteredSpacing = 2;
    constexpr int mostOnAPortal = 6;
    constexpr double middle = 0.5;
    SearchGraph graph;
    graph.isCluttered_ = hasTinyRegions(regions, pockets);
    const double spacing = graph.isCluttered_ ? clutteredSpacing : usualSpacing;
    for (const Portal& portal : regions.portals()) {
        if (pockets.contains(portal.first) || pockets.contains(portal.second)) {
            continue;
        }
        const Segment border = regions.border(portal.first, portal.second);
        const int count =
            std::min(mostOnAPortal, static_cast<int>(std::ceil(distance(border.from, border.to) / spacing)));
        for (int i = 0; i < count; ++i) {
            graph.places_.push_back(NavPoint::of(lerp(border.from, border.to, (i + middle) / count)));
            graph.fans_.push_back({FanId(portal.first.value), FanId(portal.second.value)});
        }
    }
    graph.links_.fill(regions.size(), [&](const auto& add) {
        for (std::size_t i = 0; i < graph.size(); ++i) {
            const auto [one, other] = graph.fans_[i];
            add(one.index(), Link{graph.places_[i], NavNodeId(i), other});
            add(other.index(), Link{graph.places_[i], NavNodeId(i), one});
        }
    });
    return graph;
}

SearchGraph SearchGraph::classic(const Quadtree& quadtree, const Regions& regions) {
    SearchGraph graph;
    graph.kind_ = GraphKind::Classic;
    for (const QuadLeaf& leaf : quadtree.leaves()) {
        graph.nodeOfLeaf_.push_back(leaf.blocked ? NavNodeId() : NavNodeId(graph.size()));
        if (!leaf.blocked) {
            graph.fans_.push_back({FanId(graph.size()), FanId(graph.size())});
            graph.places_.push_back(NavPoint::of(leaf.area().centre()));
        }
    }
    // The middles of two free leaves that share a side always see each other.
    std::vector<NodePair> pairs;
    for (std::size_t i = 0; i < quadtree.leaves().size(); ++i) {
        if (const NavNodeId node = graph.nodeOfLeaf_[i]; node.valid()) {
            forEachLeafAfter(quadtree, quadtree.leaves()[i].area(), [&](std::size_t leaf) {
                if (graph.nodeOfLeaf_[leaf].valid()) {
                    pairs.emplace_back(node, graph.nodeOfLeaf_[leaf]);
                }
            });
        }
    }
    addSecondNeighbours(pairs, graph.places_, regions);

    // After the nodes' own fans comes one for each leaf, which joins a place in it to its middle.
    const auto linkTo = [&](NavNodeId node) { return Link{graph.placeOf(node), node, FanId(node.value)}; };
    graph.links_.fill(2 * graph.size(), [&](const auto& add) {
        for (const auto& [one, other] : pairs) {
            add(one.index(), linkTo(other));
            add(other.index(), linkTo(one));
        }
        for (std::size_t i = 0; i < graph.size(); ++i) {
            add(graph.size() + i, linkTo(NavNodeId(i)));
        }
    });
    return graph;
}

SearchGraph::Gate SearchGraph::gateAt(const Location& location, const Quadtree& quadtree) const {
    if (kind_ == GraphKind::Fast) {
        return {FanId(location.region.value), FanId(location.region.value)};
    }
    const auto leaf = quadtree.leafAt(location.at);
    const NavNodeId node = nodeOfLeaf_[leaf.value_or(0)];
    return {FanId(size() + node.index()), FanId(node.value)};
}

std::size_t SearchGraph::bytes() const {
    return bytesOf(places_) + bytesOf(fans_) + links_.bytes() + bytesOf(nodeOfLeaf_);
}

} // namespace botscope
