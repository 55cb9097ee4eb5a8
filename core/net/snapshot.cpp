#include "core/net/snapshot.h"

#include <algorithm>

namespace botscope {

namespace {

constexpr double hundredth = 0.01;

template <class Whole = std::int32_t>
Whole stepsIn(double value, double step, Whole most = largestSteps) {
    const auto bound = static_cast<double>(most);
    return std::isnan(value) ? 0 : static_cast<Whole>(std::clamp(nearestWhole(value / step), -bound, bound));
}

GridPoint onGrid(Vec2 point) {
    return {stepsIn(point.x, positionStep), stepsIn(point.y, positionStep)};
}

Vec2 offGrid(GridPoint point) {
    return rounded(Vec2{point.x * positionStep, point.y * positionStep}, hundredths);
}

std::int32_t numberOf(EntityId id) {
    return id.valid() ? static_cast<std::int32_t>(id.value) + 1 : 0;
}

EntityId entityOf(std::int32_t number) {
    return number > 0 ? EntityId(number - 1) : EntityId();
}

} // namespace

Snapshot quantise(const Frame& frame) {
    Snapshot snapshot{.tick = frame.tick, .since = frame.tick};
    snapshot.poses.reserve(frame.entities.size());
    for (const Entity& one : frame.entities) {
        snapshot.poses.push_back({{one.kind, one.team, one.label, one.present, stepsIn(one.radius, hundredth)},
                                  onGrid(one.position),
                                  (stepsIn(one.heading, headingStep) % headingSteps + headingSteps) % headingSteps,
                                  {stepsIn(one.health, hundredth), stepsIn(one.ammo, hundredth),
                                   stepsIn(one.aim, aimStep), numberOf(one.target)}});
    }
    for (const double total : frame.totals) {
        snapshot.totals.push_back(stepsIn(total, 1 / thousandths, largestTotal));
    }
    return snapshot;
}

Deed quantise(const Event& event, Tick tick) {
    return {tick,
            event.kind,
            event.label,
            numberOf(event.actor),
            numberOf(event.target),
            onGrid(event.from),
            onGrid(event.at),
            stepsIn(event.amount, hundredth)};
}

Entity restore(const Pose& pose) {
    return {.kind = pose.identity.kind,
            .team = pose.identity.team,
            .label = pose.identity.label,
            .present = pose.identity.present,
            .target = entityOf(pose.condition.target),
            .position = offGrid(pose.at),
            .heading = (pose.heading > headingSteps / 2 ? pose.heading - headingSteps : pose.heading) * headingStep,
            .radius = pose.identity.radius / hundredths,
            .health = pose.condition.health / hundredths,
            .ammo = pose.condition.ammo / hundredths,
            .aim = rounded(pose.condition.aim * aimStep, hundredths)};
}

Event restore(const Deed& deed) {
    return {deed.kind,          deed.label,       entityOf(deed.actor),    entityOf(deed.target),
            offGrid(deed.from), offGrid(deed.at), deed.amount / hundredths};
}

bool fits(const Snapshot& snapshot, const Scene& scene) {
    const std::size_t labels = scene.labels.size();
    return snapshot.poses.size() >= scene.agentCount() && snapshot.totals.size() == scene.totals.size() &&
           std::ranges::all_of(snapshot.poses, [&](const Pose& pose) { return pose.identity.label < labels; }) &&
           std::ranges::all_of(snapshot.deeds, [&](const Deed& deed) { return deed.label < labels; });
}

} // namespace botscope
