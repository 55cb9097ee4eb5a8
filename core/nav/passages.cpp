#include "core/nav/passages.h"

#include "core/base/random.h"
#include "core/geometry/half_planes.h"
#include "core/geometry/point_index.h"
#include "core/nav/gaps.h"

#include <numbers>

namespace botscope {
namespace {

/// In cells. A line opens the squares that it passes this near, so that one along a seam opens both sides.
constexpr double lineHalfWidth = 1e-4;

/// Whether the line comes within the box.
bool meets(const Segment& line, const Rect& box) {
    const Vec2 along = line.to - line.from;
    const double halfAcross = (std::abs(along.y) * box.width() + std::abs(along.x) * box.height()) / 2;
    return box.touches(Rect::spanning(line.from, line.to)) &&
           std::abs(cross(along, box.centre() - line.from)) <= halfAcross;
}

bool comesWithin(const Segment& edge, double radius, const Rect& box) {
    if (!box.grown(radius).touches(Rect::spanning(edge.from, edge.to))) {
        return false;
    }
    const auto isNear = [&](Vec2 a, Vec2 b) { return distanceSquared(a, b) < square(radius); };
    return meets(edge, box) || isNear(edge.from, box.nearestTo(edge.from)) || isNear(edge.to, box.nearestTo(edge.to)) ||
           std::ranges::any_of(box.corners(), [&](Vec2 corner) { return isNear(corner, edge.nearestTo(corner)); });
}

/// Where a middle line starts, and which way it goes if the walls leave that open.
struct LineStart {
    Vec2 at;
    Vec2 heading;
};

/// All of its lengths are in metres.
class PassageFinder {
public:
    PassageFinder(const Walls& walls, const NavSettings& settings, const Bitmap& blocked, const std::stop_token& stop)
        : walls_(walls),
          blocked_(blocked),
          budget_(walls, stop),
          space_{walls.bounds().min, settings.smallestCell},
          radius_(settings.radius),
          roomy_(radius_ + std::numbers::sqrt2 * space_.side),
          tightest_(std::max(radius_ * (1 + gapMargin * aHairLess), radius_ + (roomy_ - radius_) / grainsInACell)) {}

    Passages find() {
        forEachGap(walls_, 2 * roomy_, budget_, [&](const Gap& gap) { addStarts(gap); });
        // A free cell in the tip of a corner may touch the others only diagonally.
        blocked_.forEachDiagonalTouch([&](int x, int y) {
            if (const Vec2 corner = space_.toMetres(Vec2(x, y));
                !budget_.isSpent() && !isWallWithin(corner, tightest_, walls_, budget_)) {
                starts_.push_back({corner, {1, 0}});
            }
        });
        std::vector<PointIndex::Entry> places;
        places.reserve(starts_.size());
        for (const LineStart& start : starts_) {
            places.push_back({start.at, static_cast<std::uint32_t>(places.size())});
        }
        startIndex_.rebuild(walls_.bounds(), space_.side, places);
        passedBy_.resize(starts_.size());

        for (std::size_t i = 0; i < starts_.size() && !mustStop(); ++i) {
            if (passedBy_[i] == 0) {
                ++line_;
                open(starts_[i]);
            }
        }
        found_.isCutShort = mustStop();
        std::ranges::sort(found_.squares, comesBefore);
        const auto repeated = std::ranges::unique(found_.squares);
        found_.squares.erase(repeated.begin(), repeated.end());
        return std::move(found_);
    }

private:
    /// So that a gap of exactly the promised width is opened, whatever the rounding.
    static constexpr double aHairLess = 0.9;

    bool mustStop() const { return budget_.isSpent() || found_.squares.size() > mostPassageSquares; }

    void addStarts(const Gap& gap) {
        if (gap.width() >= 2 * tightest_ && isBottleneck(gap, walls_, budget_)) {
            starts_.push_back({gap.middle(), normalised(perpendicular(gap.across.to - gap.across.from))});
        }
        const auto lengthOf = [](const Segment& edge) { return distanceSquared(edge.from, edge.to); };
        const auto [shorter, longer] =
            std::minmax(walls_.edgesWithBounds()[gap.first], walls_.edgesWithBounds()[gap.second],
                        [&](const Segment& a, const Segment& b) { return lengthOf(a) < lengthOf(b); });
        addStartsBetween(shorter, longer);
    }

    /// A dead end has no bottleneck, so lines also start all along walls that face each other at a sharp angle or none.
    /// The tip of a blunter corner is near enough to a free cell as it is.
    void addStartsBetween(const Walls::Edge& edge, const Walls::Edge& opposite) {
        constexpr double cosineOfSharp = 0.02;
        constexpr double rounding = 1e-6;
        constexpr double startsInACell = 2;
        const Vec2 outward = edge.outward();
        const Vec2 back = opposite.outward();
        if (dot(outward, back) > -cosineOfSharp) {
            return;
        }
        // An odd number, so that one is in the middle: in a square room no other is.
        const int count = static_cast<int>(startsInACell * distance(edge.from, edge.to) / space_.side) | 1;
        budget_.spend(count);
        for (int i = 0; i < count; ++i) {
            const Vec2 foot = lerp(edge.from, edge.to, (i + 0.5) / count);
            const double room = dot(foot - opposite.from, back) / (1 - dot(outward, back));
            const Vec2 at = foot + outward * room;
            if (room > radius_ && room < roomy_ && distance(at, opposite.nearestTo(at)) < room + rounding &&
                !isWallWithin(at, room - rounding, walls_, budget_)) {
                starts_.push_back({at, perpendicular(outward)});
            }
        }
    }

    void open(const LineStart& start) {
        const std::size_t known = found_.squares.size();
        follow(start.at, start.heading);
        follow(start.at, -start.heading);
        // Where solids overlap, two edges may face each other inside a third.
        if (found_.squares.size() > known && walls_.solidAt(start.at)) {
            found_.squares.resize(known);
        }
    }

    /// Each step is at most a cell long, and gains as much room as it can.
    void follow(Vec2 at, Vec2 heading) {
        constexpr double noGain = 1e-6;
        constexpr double noLoss = 1e-7;
        constexpr double noStep = 1e-3;
        const double stride = space_.side;
        for (int steps = 0; steps < 2 * mostCellsAlongASide && !mustStop(); ++steps) {
            const double room = measureRoom(at);
            if (room >= roomy_) {
                return;
            }
            Vec2 step = deepestPoint(sides_, stride);
            const auto depthOfStep = [&](const HalfPlane& side) { return side.depthOf(step); };
            const double gained = depthOfStep(std::ranges::min(sides_, {}, depthOfStep));
            if (gained < room + noGain * stride) {
                for (HalfPlane& side : sides_) {
                    side.least += room - noLoss * stride;
                }
                step = nearestAllowed(sides_, stride, heading * stride);
                if (length(step) < noStep * stride) {
                    step = {};
                }
            }
            if (gained >= tightest_) {
                openAlong({at, at + step});
            }
            if (step == Vec2() || joinsEarlierLine({at, at + step})) {
                return;
            }
            at += step;
            heading = normalised(step, heading);
        }
    }

    /// The distance to the nearest wall. It also finds the edges near, and for each a half-plane in which the depth of
    /// a step is a lower bound on the distance from that edge after the step.
    double measureRoom(Vec2 at) {
        const double reach = roomy_ + 2 * space_.side;
        double room = reach;
        near_.clear();
        sides_.clear();
        walls_.forEachEdgeNear({at, at}, reach, [&](std::uint32_t index) {
            const Segment& edge = walls_.edgesWithBounds()[index];
            const Vec2 away = at - edge.nearestTo(at);
            if (const double metres = length(away); metres < reach && metres > 0) {
                near_.push_back(edge);
                sides_.push_back({away / metres, -metres});
                room = std::min(room, metres);
            }
        });
        // The linear programs take quadratic time if the half-planes come in the order of a curved wall.
        Random random(Seed(), "sides");
        for (std::size_t i = sides_.size(); i > 1; --i) {
            std::swap(sides_[i - 1], sides_[random.below(i)]);
        }
        constexpr std::size_t looksForASide = 10;
        budget_.spend(looksForASide * sides_.size());
        return room;
    }

    void openAlong(const Segment& step) {
        const Segment line{space_.toCells(step.from), space_.toCells(step.to)};
        const Rect box = Rect::spanning(line.from, line.to).grown(lineHalfWidth);
        for (int y = std::max(0, static_cast<int>(box.min.y)); y <= box.max.y && y < blocked_.height(); ++y) {
            for (int x = std::max(0, static_cast<int>(box.min.x)); x <= box.max.x && x < blocked_.width(); ++x) {
                if (blocked_.test(x, y)) {
                    split({x * grainsInACell, y * grainsInACell, cellLevel}, line);
                }
            }
        }
    }

    /// Notes the starts that a step passes, since many lie on one line. Tells whether one had been passed before.
    bool joinsEarlierLine(const Segment& step) {
        const double hair = lineHalfWidth * space_.side / 2;
        bool joins = false;
        startIndex_.forEachWithin(step.from, space_.side + hair, [&](const PointIndex::Entry& start, double) {
            if (distance(step.nearestTo(start.position), start.position) < hair) {
                std::uint32_t& line = passedBy_[start.number];
                line = line == 0 ? line_ : line;
                joins = joins || (line != line_ && distance(step.from, start.position) > hair);
            }
        });
        return joins;
    }

    void split(const QuadLeaf& whole, const Segment& line) {
        for (int index = 0; index < 4; ++index) {
            const QuadLeaf part = whole.quarter(index);
            if (!meets(line, part.area().grown(lineHalfWidth))) {
                continue;
            }
            const Rect box = space_.toMetres(part.area());
            budget_.spend(near_.size());
            if (std::ranges::none_of(near_, [&](const Segment& edge) { return comesWithin(edge, radius_, box); })) {
                found_.squares.push_back(part);
            } else if (part.level > 0) {
                split(part, line);
            }
        }
    }

    const Walls& walls_;
    const Bitmap& blocked_;
    GapBudget budget_;
    CellSpace space_;
    double radius_;
    /// A point this far from all walls lies in a free cell.
    double roomy_;
    /// Half the width of the narrowest gap that is opened.
    double tightest_;

    std::vector<LineStart> starts_;
    PointIndex startIndex_;
    /// The number of the line that is being followed, from 1.
    std::uint32_t line_ = 0;
    /// For each start, the first line that ran through it; 0 if none has.
    std::vector<std::uint32_t> passedBy_;
    std::vector<Segment> near_;
    std::vector<HalfPlane> sides_;
    Passages found_;
};

/// Whether the cells are exactly the free space, as for a point agent on a grid.
bool cellsAreExact(const Walls& walls, const NavSettings& settings) {
    const CellSpace space{walls.bounds().min, settings.smallestCell};
    const auto isOnSeam = [](double from, double to) { return from == to && from == nearestWhole(from); };
    return settings.radius == 0 && std::ranges::all_of(walls.edgesWithBounds(), [&](const Segment& edge) {
               const Vec2 from = space.toCells(edge.from);
               const Vec2 to = space.toCells(edge.to);
               return isOnSeam(from.x, to.x) || isOnSeam(from.y, to.y);
           });
}

} // namespace

Passages findPassages(const Walls& walls, const NavSettings& settings, const Bitmap& blocked,
                      const std::stop_token& stop) {
    return cellsAreExact(walls, settings) ? Passages() : PassageFinder(walls, settings, blocked, stop).find();
}

} // namespace botscope
