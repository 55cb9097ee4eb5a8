// Finds the bodies that one will come near to, if all keep their course.
//
// A fast body has dozens within reach and meets few, so this test takes most of a crowd's time. It is done in single
// precision, on four at a time and without a branch. It errs only by finding too many.
#pragma once

#include "core/geometry/point_index.h"
#include "core/steering/avoidance.h"

namespace botscope {

class CourseIndex {
public:
    /// `present` numbers those of `all` that count. `reach` is the usual radius of a search.
    void rebuild(const Rect& bounds, double reach, std::span<const PointIndex::Entry> present,
                 std::span<const Neighbour> all);

    const PointIndex& points() const { return points_; }

    /// Lists the bodies whose centres come within `gap` of this one's within so many seconds, itself included. Of those
    /// that are faster, it is sure to find only the ones that are that near already.
    void findMeetings(const Neighbour& self, double seconds, double gap, const auto& visit) const {
        const Vec2 ahead = self.velocity * seconds;
        const Probe probe{narrowed(self.position - origin_), narrowed(self.velocity), static_cast<float>(seconds),
                          static_cast<float>(square(gap + rounding_))};
        const std::span<const PointIndex::Entry> entries = points_.entries();
        points_.forEachRunNear(self.position + ahead, length(ahead) + gap, [&](std::span<const PointIndex::Entry> run) {
            for (; !run.empty(); run = run.subspan(std::min(run.size(), mostMarks))) {
                const auto first = static_cast<std::size_t>(run.data() - entries.data());
                for (auto marks = mark(probe, first, std::min(run.size(), mostMarks)); marks != 0; marks &= marks - 1) {
                    visit(WalkerId(run[std::countr_zero(marks)].number));
                }
            }
        });
    }

private:
    static constexpr std::size_t lanes = 4;
    static constexpr std::size_t mostMarks = 32;

    struct Probe {
        std::array<float, 2> position;
        std::array<float, 2> velocity;
        float seconds = 0;
        float gapSquared = 0;
    };

    static std::array<float, 2> narrowed(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
    /// A bit for each of so many entries that the probe meets.
    std::uint64_t mark(const Probe& probe, std::size_t first, std::size_t count) const;

    PointIndex points_;
    Vec2 origin_;
    /// How far single precision may be off on this map, in metres.
    double rounding_ = 0;
    /// In the order of the index's entries, and a few more so that the last four can be read.
    std::vector<float> x_;
    std::vector<float> y_;
    std::vector<float> speedX_;
    std::vector<float> speedY_;
};

} // namespace botscope
