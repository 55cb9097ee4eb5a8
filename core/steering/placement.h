// Finds room for a solid body that appears among others.
#pragma once

#include "core/geometry/point_index.h"
#include "core/geometry/walls.h"

#include <queue>

#include <map>

namespace botscope {

class Placement {
public:
    /// The walls must outlive it.
    explicit Placement(const Walls& walls) : walls_(&walls) {}

    /// Notes a body that stays where it is.
    void add(Vec2 position, double radius);
    /// The wanted place, or else a free one nearby that the body could walk to from there. Nothing if there is none.
    std::optional<Vec2> findRoom(Vec2 wanted, double radius);

private:
    /// Spreads from a place in short steps, the nearest first. What is taken stays taken, so the next body that wants
    /// a place in it goes on where the last one stopped.
    struct Flood {
        Vec2 origin;
        double radius = 0;
        /// Minus the squared distance from the origin, then x and y.
        std::priority_queue<std::array<double, 3>> open;
    };
    /// The radius, and a square of half that size.
    using Square = std::array<double, 3>;

    static Square squareOf(Vec2 position, double radius);
    /// `leastApart` gives the distance that two bodies need, from their radii.
    bool isTaken(Vec2 position, double radius, double (*leastApart)(double, double));
    void reach(std::size_t flood, Vec2 position);

    const Walls* walls_;
    std::vector<PointIndex::Entry> bodies_;
    std::vector<double> radii_;
    double largestRadius_ = 0;
    /// Of the first bodies. The rest are few, and are looked at one by one.
    PointIndex index_;
    std::size_t indexed_ = 0;
    std::vector<Flood> floods_;
    /// The last flood that came to each square.
    std::map<Square, std::size_t> flooded_;
};

} // namespace botscope
