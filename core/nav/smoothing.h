// Pulls a corridor of regions taut into the shortest line that passes each wall on the same side.
#pragma once

#include "core/nav/regions.h"

namespace botscope {

/// Keeps its working memory between paths, so it belongs to one thread. Coordinates are in cells.
class Smoother {
public:
    explicit Smoother(const Regions& regions) : regions_(&regions), isInCorridor_(regions.size()) {}

    /// Appends the corners between start and goal, and returns the line's length. Where the line would bend around a
    /// portal's end that is no wall, the corridor is moved across that end.
    double smooth(Vec2 start, Vec2 goal, const Corridor& corridor, std::vector<Vec2>& corners);

private:
    /// A portal of the corridor. The first gate is only a region, and the last only the goal.
    struct Gate {
        Segment ends;
        RegionId behind;
        /// The gates whose ends bound the view from the apex, once it has passed this one.
        std::uint32_t left = 0;
        std::uint32_t right = 0;
    };

    struct Bend {
        Vec2 at;
        /// The gate whose end it is.
        std::uint32_t gate = 0;
        /// 1 for a turn to the right, -1 to the left, 0 at the start and the goal.
        int turn = 0;
    };

    void findGates(const Corridor& corridor, Vec2 goal);
    void pullTaut(Vec2 start);
    Bend nextBend(const Bend& apex);
    std::uint32_t moveAcross(const Bend& bend);
    void replaceGates(std::uint32_t first, std::uint32_t last, std::span<const RegionId> between);

    const Regions* regions_;
    std::vector<std::uint16_t> isInCorridor_;
    std::vector<Gate> gates_;
    std::vector<Bend> bends_;
    /// The view from the last bend is known up to this gate, and from `firstSeen_`.
    std::uint32_t lastSeen_ = 0;
    std::uint32_t firstSeen_ = 0;
};

} // namespace botscope
