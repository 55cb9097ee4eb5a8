// Following a path: seek each waypoint, slow before bends, arrive at the last.
#pragma once

#include "core/steering/body.h"

namespace botscope {

struct PathProgress {
    std::vector<Vec2> points;
    /// The waypoint being headed for.
    std::uint32_t next = 0;

    std::span<const Vec2> ahead() const {
        return std::span(points).subspan(std::min<std::size_t>(next, points.size()));
    }

    static void fields(auto& self, auto& archive) { archive(self.points, self.next); }
};

/// Moves on past the waypoints that the body has reached or no longer needs.
void passWaypoints(const Body& body, const Walls& walls, PathProgress& path);

/// The acceleration along the waypoints ahead, of which there is one at least.
Vec2 followPath(const Body& body, std::span<const Vec2> ahead);

} // namespace botscope
