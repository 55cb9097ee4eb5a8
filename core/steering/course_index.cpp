#include "core/steering/course_index.h"

namespace botscope {

void CourseIndex::rebuild(const Rect& bounds, double reach, std::span<const PointIndex::Entry> present,
                          std::span<const Neighbour> all) {
    constexpr double roundingOfAMetre = 1e-6;
    points_.rebuild(bounds, reach, present);
    origin_ = bounds.min;
    rounding_ = roundingOfAMetre * (bounds.width() + bounds.height());
    for (std::vector<float>* column : {&x_, &y_, &speedX_, &speedY_}) {
        column->resize(present.size() + lanes);
    }
    for (std::size_t i = 0; i < present.size(); ++i) {
        const PointIndex::Entry& entry = points_.entries()[i];
        x_[i] = static_cast<float>(entry.position.x - origin_.x);
        y_[i] = static_cast<float>(entry.position.y - origin_.y);
        speedX_[i] = static_cast<float>(all[entry.number].velocity.x);
        speedY_[i] = static_cast<float>(all[entry.number].velocity.y);
    }
}

std::uint64_t CourseIndex::mark(const Probe& probe, std::size_t first, std::size_t count) const {
    constexpr float tiny = 1e-6F;
    constexpr std::array<std::uint32_t, lanes> bits{1, 2, 4, 8};
    std::uint64_t marks = 0;
    for (std::size_t done = 0; done < count; done += lanes) {
        std::uint32_t four = 0;
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const std::size_t i = first + done + lane;
            const float apartX = x_[i] - probe.position[0];
            const float apartY = y_[i] - probe.position[1];
            const float closingX = probe.velocity[0] - speedX_[i];
            const float closingY = probe.velocity[1] - speedY_[i];
            const float nearest =
                (apartX * closingX + apartY * closingY) / (closingX * closingX + closingY * closingY + tiny);
            // This clamps it between now and the probe's seconds, in a form that compilers vectorise.
            const float when = (std::abs(nearest) - std::abs(nearest - probe.seconds) + probe.seconds) / 2;
            const float missX = apartX - closingX * when;
            const float missY = apartY - closingY * when;
            four |= bits[lane] & -static_cast<std::uint32_t>(missX * missX + missY * missY < probe.gapSquared);
        }
        marks |= std::uint64_t{four} << done;
    }
    return marks & ((std::uint64_t{1} << count) - 1);
}

} // namespace botscope
