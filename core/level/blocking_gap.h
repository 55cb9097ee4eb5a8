// Finds the gap that keeps an agent from a place.
//
// Think of each gap that is too narrow as shut with a bar, the narrowest first. The bar that completes a ring of walls
// and bars between two places is the one to widen: every way between them leads through a gap at least as narrow.
#pragma once

#include "core/nav/gaps.h"

namespace botscope {

class NarrowGaps {
public:
    /// Those narrower than `needed`. The walls must outlive it.
    NarrowGaps(const Walls& walls, double needed, const std::stop_token& stop = {});

    /// Nothing if a wall without any gap lies between the places, or if no narrow gap does. Two corners that touch
    /// count as a gap of no width.
    std::optional<Gap> blocking(Vec2 from, Vec2 to) const;

private:
    const Walls* walls_;
    /// First the joints between the edges of one wall, and then the gaps, the narrowest first.
    std::vector<Gap> gaps_;
    std::size_t joints_ = 0;
};

} // namespace botscope
