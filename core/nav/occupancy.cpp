#include "core/nav/occupancy.h"

#include <cassert>

namespace botscope {
namespace {

/// In cells. A wall that only touches a cell's border, give or take rounding, does not block it.
constexpr double touch = 1e-7;

// Casts, because floor and ceil are calls into libm unless the build asks for a newer processor.
int floorCell(double cells) {
    return cells < 0 ? -1 : static_cast<int>(std::min(cells, mostCellsAlongASide + 1.0));
}

int ceilCell(double cells) {
    const int below = floorCell(cells);
    return below < cells ? below + 1 : below;
}

/// The range of x that shapes cover between two values of y.
struct Band {
    double top = 0;
    double bottom = 0;
    double left = infinity;
    double right = -infinity;

    void cover(double from, double to) {
        left = std::min({left, from, to});
        right = std::max({right, from, to});
    }

    void coverDisc(Vec2 centre, double radius) {
        const double away = std::max({top - centre.y, centre.y - bottom, 0.0});
        if (away < radius) {
            const double half = std::sqrt(square(radius) - square(away));
            cover(centre.x - half, centre.x + half);
        }
    }

    /// `upper` is the end with the smaller y.
    void coverSegment(Vec2 upper, Vec2 lower) {
        if (lower.y < top || upper.y > bottom) {
            return;
        }
        const auto xAt = [&](double y) { return upper.x + (y - upper.y) / (lower.y - upper.y) * (lower.x - upper.x); };
        cover(upper.y < top ? xAt(top) : upper.x, lower.y > bottom ? xAt(bottom) : lower.x);
    }
};

/// Blocks the capsule around an edge. It is convex, so it meets each row in one run.
void blockAround(Vec2 upper, Vec2 lower, double radius, Bitmap& blocked) {
    if (upper.y > lower.y) {
        std::swap(upper, lower);
    }
    const auto onSeam = [](double from, double to) { return from == to && from == nearestWhole(from); };
    if (radius == 0 && (onSeam(upper.x, lower.x) || onSeam(upper.y, lower.y))) {
        return;
    }
    const Vec2 side = radius > 0 ? normalised(perpendicular(lower - upper)) * radius : Vec2{};
    const int end = std::min(blocked.height(), ceilCell(lower.y + radius - touch));
    for (int y = std::max(0, floorCell(upper.y - radius + touch)); y < end; ++y) {
        Band band{y + touch, y + 1 - touch};
        band.coverSegment(upper + side, lower + side);
        if (radius > 0) {
            band.coverSegment(upper - side, lower - side);
            band.coverDisc(upper, radius);
            band.coverDisc(lower, radius);
        }
        if (band.left <= band.right) {
            blocked.setRun(y, floorCell(band.left + touch), ceilCell(band.right - touch));
        }
    }
}

/// Blocks the cells whose centres are inside a polygon, by the winding number along each row.
void blockInsides(std::span<const Segment> edges, Bitmap& blocked, const std::stop_token& stop) {
    constexpr double middle = 0.5;
    struct Crossing {
        int column = 0;
        int winding = 0;
    };
    const auto endRowOf = [](const Segment& edge) { return ceilCell(std::max(edge.from.y, edge.to.y) - middle); };
    Buckets<Segment> starting;
    starting.fill(blocked.height(), [&](const auto& add) {
        for (const Segment& edge : edges) {
            const int first = std::max(0, ceilCell(std::min(edge.from.y, edge.to.y) - middle));
            if (first < std::min(blocked.height(), endRowOf(edge))) {
                add(first, edge);
            }
        }
    });
    std::vector<Segment> crossing;
    std::vector<Crossing> sorted;
    for (int y = 0; y < blocked.height() && !stop.stop_requested(); ++y) {
        std::erase_if(crossing, [&](const Segment& edge) { return endRowOf(edge) <= y; });
        crossing.insert(crossing.end(), starting[y].begin(), starting[y].end());
        sorted.clear();
        for (const auto& [from, to] : crossing) {
            const double x = from.x + (y + middle - from.y) / (to.y - from.y) * (to.x - from.x);
            sorted.push_back({ceilCell(x - middle), to.y > from.y ? 1 : -1});
        }
        std::ranges::sort(sorted, {}, &Crossing::column); // Ties enclose no cell, so their order does not matter.
        int winding = 0;
        for (std::size_t i = 0; i + 1 < sorted.size(); ++i) {
            winding += sorted[i].winding;
            if (winding != 0) {
                blocked.setRun(y, sorted[i].column, sorted[i + 1].column);
            }
        }
    }
}

void blockBorder(Vec2 size, double radius, Bitmap& blocked) {
    const int margin = ceilCell(radius - touch);
    const int right = floorCell(size.x - radius + touch);
    const int bottom = floorCell(size.y - radius + touch);
    for (int y = 0; y < blocked.height(); ++y) {
        blocked.setRun(y, 0, y < margin || y >= bottom ? blocked.width() : margin);
        blocked.setRun(y, right, blocked.width());
    }
}

} // namespace

Result<void> checkNavLimits(const Rect& bounds, const NavSettings& settings) {
    if (!std::isfinite(settings.radius) || settings.radius < 0) {
        return fail(Message::tr("the agent's radius must be zero or more, not %1").arg(settings.radius));
    }
    if (!std::isfinite(settings.smallestCell) || settings.smallestCell <= 0) {
        return fail(Message::tr("the smallest cell must be above zero, not %1").arg(settings.smallestCell));
    }
    const double columns = std::ceil(bounds.width() / settings.smallestCell);
    const double rows = std::ceil(bounds.height() / settings.smallestCell);
    if (std::max(columns, rows) > mostCellsAlongASide || columns * rows > static_cast<double>(mostCells)) {
        return fail(Message::tr("a smallest cell of %1 m cuts this map into %2 by %3 cells, but the limit is %4 along "
                                "a side and %5 in all; use larger cells")
                        .arg(settings.smallestCell)
                        .arg(columns)
                        .arg(rows)
                        .arg(mostCellsAlongASide)
                        .arg(mostCells));
    }
    return {};
}

Bitmap blockedCells(const Walls& walls, const NavSettings& settings, const std::stop_token& stop) {
    assert(checkNavLimits(walls.bounds(), settings).has_value());
    const CellSpace space{walls.bounds().min, settings.smallestCell};
    const Vec2 size = space.toCells(walls.bounds().max);
    const double radius = settings.radius / space.side;
    Bitmap blocked(std::max(1, ceilCell(size.x - touch)), std::max(1, ceilCell(size.y - touch)));

    std::vector<Segment> edges;
    edges.reserve(walls.edges().size());
    for (const Walls::Edge& edge : walls.edges()) {
        edges.push_back({space.toCells(edge.from), space.toCells(edge.to)});
    }
    blockBorder(size, radius, blocked);
    blockInsides(edges, blocked, stop);
    for (const Segment& edge : edges) {
        if (stop.stop_requested()) {
            break;
        }
        blockAround(edge.from, edge.to, radius, blocked);
    }
    return blocked;
}

} // namespace botscope
