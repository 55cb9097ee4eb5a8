// Questions that tests and benchmarks ask of frames.
#pragma once

#include "core/frame/fields.h"

namespace botscope::test {

inline bool isBody(const Entity& entity, const Scene& scene) {
    return scene.kind(entity.kind).glyph == Glyph::Body;
}

inline std::vector<Event> eventsOf(const Frame& frame, std::string_view kind) {
    std::vector<Event> found;
    std::ranges::copy_if(frame.events, std::back_inserter(found),
                         [&](const Event& event) { return frame.scene->eventKind(event.kind).key == kind; });
    return found;
}

struct DrawnShape {
    DebugShape shape;
    std::vector<double> numbers;

    Vec2 at() const { return {numbers.at(0), numbers.at(1)}; }
    bool operator==(const DrawnShape&) const = default;
};

/// What the agent has drawn in that layer.
inline std::vector<DrawnShape> shapesOf(const Frame& frame, AgentId agent, std::string_view layer) {
    std::vector<DrawnShape> found;
    const Mind& mind = *frame.mindOf(agent);
    forEachShape(frame.shapes[mind.shapes], frame.numbers[mind.numbers], [&](const DebugShape& shape, auto numbers) {
        if (shape.layer == frame.scene->findLayer(layer)) {
            found.push_back({shape, {numbers.begin(), numbers.end()}});
        }
    });
    return found;
}

/// The first part in which two frames differ, timings aside; empty if there is none.
inline std::string differenceOf(const Frame& a, const Frame& b) {
    std::string found;
    const auto check = [&](bool same, std::string_view part) {
        if (!same && found.empty()) {
            found = std::string(part) + " at tick " + std::to_string(a.tick.value);
        }
    };
    check(a.tick == b.tick && a.seconds == b.seconds, "time");
    check(haveSameMembers(a.roster, b.roster), "roster");
    check(a.entities == b.entities, "entities");
    check(a.events == b.events, "events");
    check(a.totals == b.totals, "totals");
    check((a.texts ? *a.texts : Texts()) == (b.texts ? *b.texts : Texts()), "texts");
    for (std::size_t place = 0; place < a.members().size(); ++place) {
        const Mind* x = a.mindAt(place);
        const Mind* y = b.mindAt(place);
        check((x == nullptr) == (y == nullptr), "minds");
        if (x == nullptr || y == nullptr) {
            continue;
        }
        check(x->decision == y->decision && x->intent == y->intent, "decisions");
        forEachMindListMember([&](const ListField& list, auto listOf) {
            check(std::ranges::equal(listOf(a)[listOf(*x)], listOf(b)[listOf(*y)]), list.field.name);
        });
    }
    return found;
}

} // namespace botscope::test
