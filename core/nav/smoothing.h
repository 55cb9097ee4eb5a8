// Pulls a corridor of regions taut into the shortest line through it.
#pragma once

#include "core/nav/portal_search.h"

namespace botscope {

/// Keeps its working memory between paths, so it belongs to one thread. Coordinates are in cells.
class Smoother {
public:
    explicit Smoother(const Regions& regions) : regions_(&regions), lastVisit_(regions.size()) {}

    /// Appends the corners between start and goal. Where the line bends around a portal's end that is no wall, the
    /// corridor is moved across that end and pulled taut again.
    void smooth(Vec2 start, Vec2 goal, Corridor& corridor, std::vector<Vec2>& corners);

private:
    struct Bend {
        Vec2 at;
        /// The index in the corridor of the region that lies before the portal.
        std::size_t region = 0;
    };

    void removeLoops(Corridor& corridor);
    void funnel(Vec2 start, Vec2 goal, const Corridor& corridor);
    bool moveAcross(const Bend& bend, Corridor& corridor, std::size_t& untouched) const;

    const Regions* regions_;
    std::vector<std::uint32_t> lastVisit_;
    std::vector<Segment> gates_;
    std::vector<Bend> bends_;
};

} // namespace botscope
