// Finds room for a solid body that appears among others.
#pragma once

#include "core/geometry/point_index.h"
#include "core/geometry/walls.h"

namespace botscope {

class Placement {
public:
    /// The walls must outlive it.
    explicit Placement(const Walls& walls) : walls_(&walls) {}

    /// Notes a body that stays where it is.
    void add(Vec2 position, double radius);
    /// Adds a body, and gives its place: the wanted one, or else the nearest beside the bodies that take that up. It
    /// never lies beyond a wall. Where there is no room at all, it is the wanted one.
    Vec2 place(Vec2 wanted, double radius);

private:
    void findNear(Vec2 centre, double reach);
    bool isTaken(Vec2 position, double radius) const;
    std::optional<Vec2> placeBeside(std::uint32_t body, double radius, Vec2 wanted) const;

    const Walls* walls_;
    std::vector<PointIndex::Entry> bodies_;
    std::vector<double> radii_;
    double largestRadius_ = 0;
    /// Of the first bodies. The rest are few, and are looked at one by one.
    PointIndex index_;
    std::size_t indexed_ = 0;
    std::vector<std::uint32_t> near_;
};

} // namespace botscope
