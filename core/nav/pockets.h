// The slivers along slanted and ragged walls, which a search can do without. Coordinates are in cells.
//
// Most regions of a real map are such slivers. Leaving one out narrows a way a little, but opens and closes none, and
// smoothing later pulls the path into it where that is shorter.
#pragma once

#include "core/nav/regions.h"

namespace botscope {

class Pockets {
public:
    Pockets(Bitmap blocked, const Regions& regions);

    bool contains(RegionId region) const { return order_[region.index()] != kept; }
    /// Appends the regions that lead from a location out of the pockets, its own first. Returns where that comes out.
    Location leave(Location location, const Regions& regions, Corridor& corridor) const;
    std::size_t bytes() const { return bytesOf(order_); }

private:
    static constexpr std::uint32_t kept = std::numeric_limits<std::uint32_t>::max();

    bool opensOnOneSide(RegionId region, const Regions& regions, const Bitmap& closed) const;

    /// When each region was left out. A pocket always has a neighbour that was left out later, or never.
    std::vector<std::uint32_t> order_;
};

} // namespace botscope
