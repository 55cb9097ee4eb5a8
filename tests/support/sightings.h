// Holds what a spectator recorded against the run itself.
#pragma once

#include "core/recording/recording.h"
#include "tests/support/frames.h"

namespace botscope::test {

/// The first fault; empty if there is none. Between snapshots a body may be `slack` metres off.
inline std::string faultOfSeen(const Recording& seen, const Recording& truth, double slack) {
    int exact = 0;
    for (Tick tick = seen.firstTick(); tick <= seen.lastTick(); tick = tick + 1) {
        const FramePtr a = seen.frame(tick);
        const FramePtr b = truth.frame(tick);
        const std::string at = " at tick " + std::to_string(tick.value);
        if (!a || !std::ranges::equal(a->events, b->events, [](const Event& x, const Event& y) {
                return x.kind == y.kind && x.actor == y.actor && x.target == y.target && x.amount == y.amount &&
                       distance(x.at, y.at) < 0.02;
            })) {
            return "the events differ" + at;
        }
        bool alike = a->totals == b->totals && haveSameMembers(a->roster, b->roster);
        for (std::size_t i = 0; i < b->entities.size(); ++i) {
            const Entity* seenOne = a->find(b->members()[i].id);
            if (seenOne == nullptr) {
                continue; // Between two snapshots it is not known when it came.
            }
            const Entity& x = *seenOne;
            const Entity& y = b->entities[i];
            const Vec2 off = x.position - y.position;
            if (x.present && y.present && isBody(y, *b->scene) && length(off) > slack) {
                return "a body is astray" + at;
            }
            alike = alike && std::max(std::abs(off.x), std::abs(off.y)) < 0.0101 && x.present == y.present &&
                    x.team == y.team && x.meters[0] == y.meters[0] && x.meters[1] == y.meters[1] &&
                    std::abs(std::remainder(x.heading - y.heading, 360)) <= 1.5;
        }
        exact += alike ? 1 : 0;
        if (!alike && tick == seen.lastTick()) {
            return "the last frames differ";
        }
    }
    return exact > 10 ? "" : "too few frames are within a step";
}

} // namespace botscope::test
