// Looks for a clearly shorter way than one that was found. Coordinates are in cells.
//
// A graph misjudges a route by a few cells, which matters only on a short path. There the places that a shorter way
// could touch lie in a small ellipse, and an exact search from corner to visible corner is cheap.
#pragma once

#include "core/nav/regions.h"

namespace botscope {

/// Keeps its working memory between paths, so it belongs to one thread.
class Shortcut {
public:
    explicit Shortcut(const Regions& regions) : regions_(&regions) {}

    /// Fills the corridor of the shortest way, if that is shorter than `bound` and is found with bounded work.
    bool find(const Location& start, const Location& goal, double bound, Corridor& corridor);

private:
    struct Corner {
        /// A hair off the wall, so that it lies inside a region.
        Vec2 at;
        double cost = 0;
        /// The cost plus the straight distance to the goal; infinite once it has been looked around from.
        double priority = 0;
        std::size_t parent = 0;
        /// From the corner into its wall, diagonally.
        Vec2 inward;
    };

    /// What the eye sees of a portal, and the region behind it.
    struct View {
        Segment window;
        RegionId region;
    };

    void lookAroundFrom(std::size_t corner);
    void lookInto(const View& view, bool allAround, std::size_t corner);
    void offer(Vec2 vertex, std::size_t parent);

    const Regions* regions_;
    Location goal_;
    double bound_ = 0;
    std::optional<std::size_t> lastCorner_;
    int viewsLeft_ = 0;
    std::vector<Corner> corners_;
    std::vector<View> views_;
};

} // namespace botscope
