// What a search knows of the taut line from its start through the portals so far. Coordinates are in cells.
//
// A route from node to node zigzags. Among many small obstacles the zigzags are longer than the differences between the
// routes, so there a search measures along this line instead.
#pragma once

#include "core/nav/search_graph.h"

namespace botscope {

class TautLine {
public:
    TautLine() = default;
    explicit TautLine(NavPoint start) : TautLine(start, 0, start, start) {}

    /// The line that goes on to a place on the next portal, whose ends are given from left to right.
    TautLine through(const Segment& portal, NavPoint place) const {
        const NavPoint left = NavPoint::of(portal.from);
        const NavPoint right = NavPoint::of(portal.to);
        if (const Corner bend = lastBendBefore(place); bend != Apex) {
            return {corners_[bend], lengths_[bend], left, right};
        }
        return {corners_[Apex], lengths_[Apex], sideOf(left, Left) < 0 ? corners_[Left] : left,
                sideOf(right, Right) > 0 ? corners_[Right] : right};
    }

    /// From the start to a place in the region behind the last portal.
    float lengthTo(NavPoint place) const {
        const Corner bend = lastBendBefore(place);
        return lengths_[bend] + corners_[bend].distanceTo(place);
    }

private:
    /// The line's last bend, and the portals' ends that bound the view from there.
    enum Corner : std::uint8_t { Apex, Left, Right };

    TautLine(NavPoint apex, float length, NavPoint left, NavPoint right)
        : corners_{apex, left, right},
          lengths_{length, length + apex.distanceTo(left), length + apex.distanceTo(right)} {}

    /// Above zero for a place to the right of the ray from the apex through that corner.
    float sideOf(NavPoint place, Corner corner) const {
        const NavPoint apex = corners_[Apex];
        return (corners_[corner].x - apex.x) * (place.y - apex.y) - (corners_[corner].y - apex.y) * (place.x - apex.x);
    }

    Corner lastBendBefore(NavPoint place) const {
        if (sideOf(place, Left) < 0) {
            return Left;
        }
        return sideOf(place, Right) > 0 ? Right : Apex;
    }

    std::array<NavPoint, 3> corners_;
    /// From the start to each of them.
    std::array<float, 3> lengths_{};
};

} // namespace botscope
