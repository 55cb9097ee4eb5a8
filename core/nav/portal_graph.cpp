#include "core/nav/portal_graph.h"

namespace botscope {

PortalGraph::PortalGraph(const Regions& regions) {
    // Denser nodes measure a route more truly, but a region's edges grow with the square of their number.
    constexpr double spacing = 12;
    constexpr int mostOnAPortal = 6;
    constexpr double middle = 0.5;
    for (const Portal& portal : regions.portals()) {
        const Segment border = regions.border(portal.first, portal.second);
        const int count =
            std::min(mostOnAPortal, static_cast<int>(std::ceil(distance(border.from, border.to) / spacing)));
        for (int i = 0; i < count; ++i) {
            nodes_.push_back({NavPoint::of(lerp(border.from, border.to, (i + middle) / count)), portal});
        }
    }
    members_.fill(regions.size(), [&](const auto& add) {
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            const auto& [at, portal] = nodes_[i];
            add(portal.first.index(), Member{at, NavNodeId(i), portal.second});
            add(portal.second.index(), Member{at, NavNodeId(i), portal.first});
        }
    });
}

} // namespace botscope
