#include "core/net/snapshot.h"

#include "core/frame/frame_building.h"

#include <algorithm>

namespace botscope {

namespace {

template <class Whole = std::int32_t>
Whole stepsIn(double value, double step, Whole most = largestSteps) {
    const auto bound = static_cast<double>(most);
    return std::isnan(value) ? 0 : static_cast<Whole>(std::clamp(nearestWhole(value / step), -bound, bound));
}

/// Each of its real numbers is the step in which that number is sent.
template <class T>
T usualSteps() {
    T steps{};
    const auto fill = []<class Number>(const Field& field, Number& number) {
        if constexpr (std::is_same_v<Number, double>) {
            number = field.sentStep;
        }
    };
    forEachNumber(fill, {}, steps);
    return steps;
}

Entity entityStepsOf(const Scene& scene) {
    auto steps = usualSteps<Entity>();
    for (std::size_t meter = 0; meter < scene.meters.size(); ++meter) {
        steps.meters[meter] = scene.meters[meter].sentStep;
    }
    return steps;
}

template <class T>
[[gnu::flatten]] Quantised<T> toSteps(const T& one, const T& steps) {
    Quantised<T> numbers{};
    auto next = numbers.begin();
    const auto convert = [&]<class Number>(const Field& field, const Number& number, const Number& step) {
        if constexpr (std::is_same_v<Number, double>) {
            *next = stepsIn(number, step);
        } else {
            *next = static_cast<std::int32_t>(std::min<std::uint64_t>(wholeOf(number), largestSteps));
        }
        if (field.pace == Pace::Turns) {
            *next = (*next % headingSteps + headingSteps) % headingSteps;
        }
        ++next;
    };
    forEachNumber(convert, {}, one, steps);
    return numbers;
}

template <class T>
[[gnu::flatten]] T fromSteps(const Quantised<T>& numbers, const T& steps) {
    T one{};
    auto next = numbers.begin();
    const auto convert = [&]<class Number>(const Field& field, Number& number, const Number& step) {
        const bool turnsLeft = field.pace == Pace::Turns && *next > headingSteps / 2;
        const std::int32_t whole = turnsLeft ? *next - headingSteps : *next;
        if constexpr (std::is_same_v<Number, double>) {
            number = rounded(whole * step, hundredths);
        } else {
            setWhole(number, static_cast<std::uint64_t>(whole));
        }
        ++next;
    };
    forEachNumber(convert, {}, one, steps);
    return one;
}

} // namespace

const Pose* Snapshot::find(EntityId id) const {
    const auto place = placeIn(roster, id);
    return place ? &poses[*place] : nullptr;
}

bool Snapshot::operator==(const Snapshot& other) const {
    const auto plainParts = [](const Snapshot& one) {
        return std::tie(one.tick, one.lateness, one.state, one.poses, one.totals, one.since, one.events);
    };
    return plainParts(*this) == plainParts(other) && haveSameMembers(roster, other.roster);
}

Snapshot quantise(const Frame& frame) {
    Snapshot snapshot{.tick = frame.tick, .roster = frame.roster, .since = frame.tick};
    snapshot.lateness = stepsIn(frame.seconds - frame.scene->rate.secondsAt(frame.tick), microsecond, largestTotal);
    const Entity steps = entityStepsOf(*frame.scene);
    snapshot.poses.reserve(frame.entities.size());
    for (const Entity& one : frame.entities) {
        snapshot.poses.push_back(toSteps(one, steps));
    }
    for (const double total : frame.totals) {
        snapshot.totals.push_back(stepsIn(total, 1 / thousandths, largestTotal));
    }
    return snapshot;
}

SentEvent quantise(const Event& event, Tick tick) {
    return {tick, toSteps(event, usualSteps<Event>())};
}

std::vector<Entity> restoreEntities(const Snapshot& snapshot, const Scene& scene) {
    const Entity steps = entityStepsOf(scene);
    std::vector<Entity> entities;
    entities.reserve(snapshot.poses.size());
    for (const Pose& pose : snapshot.poses) {
        entities.push_back(fromSteps(pose, steps));
    }
    return entities;
}

Event restore(const SentEvent& sent) {
    return fromSteps(sent.numbers, usualSteps<Event>());
}

bool fits(const Snapshot& snapshot, const Scene& scene) {
    const auto isSoundEntity = [&](const Entity& entity) { return fitsScene(entity, scene); };
    const auto isSoundEvent = [&](const SentEvent& sent) { return fitsScene(restore(sent), scene); };
    return snapshot.totals.size() == scene.totals.size() && (!snapshot.roster || fitsScene(*snapshot.roster, scene)) &&
           std::ranges::all_of(restoreEntities(snapshot, scene), isSoundEntity) &&
           std::ranges::all_of(snapshot.events, isSoundEvent);
}

} // namespace botscope
