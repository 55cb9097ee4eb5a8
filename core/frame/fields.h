// The one list of a frame's fields. Recordings, snapshots, logs, rounding and copying all work from it.
//
// A field's place in its list is its column in a recording. So a new field goes at the end of its list, and a new list
// takes a new group. Readers skip the columns and groups that they do not know, and read missing ones as the default.
#pragma once

#include "core/frame/frame.h"

namespace botscope {

/// The tag of a group of columns in a recording.
enum class Group : std::uint8_t {
    Clock,
    Roster,
    Texts,
    Timings,
    Totals,
    Entities,
    Events,
    Minds,
    Values,
    Steps,
    Writes,
    NoteValues,
    Waypoints,
    Query,
    Shapes,
    Numbers,
    Choices,
    Options,
    ScoreParts,
    Inventory,
    Sighted,
    Activities,
    OwnPlace,
    Hindrances,
    Velocities,
};
constexpr std::size_t groupCount = static_cast<std::size_t>(Group::Velocities) + 1;

/// How a real number is kept.
struct Precision {
    /// Multiples of 1 / `steps` are stored in the fewest bytes.
    double steps = 1;
    /// Whether it is only drawn, and so is rounded to such a multiple. If not, it stays exact.
    bool drawn = false;
};

constexpr Precision drawnIn(double steps) {
    return {steps, true};
}
constexpr Precision usuallyIn(double steps) {
    return {steps, false};
}

/// How a field of an entity changes. A snapshot has one flag for all fields of the same pace.
enum class Pace : std::uint8_t { Moves, Turns, Often, Seldom };

struct Field {
    /// Its key in a log.
    std::string_view name;
    Precision precision;
    Pace pace = Pace::Seldom;
    /// Spectators get multiples of this.
    double sentStep = 1 / hundredths;
};

constexpr double sentPositionStep = 0.03;
constexpr double sentHeadingStep = 3;

/// `Fields<T>::each(visit, a, b...)` calls `visit(field, a.member, b.member...)` for each member of T.
template <class T>
struct Fields;

template <class T>
concept HasFields = requires { sizeof(Fields<std::remove_cvref_t<T>>); };

template <>
struct Fields<Entity> {
    static constexpr void each(auto&& visit, auto&... entity) {
        visit(Field{"kind"}, entity.kind...);
        visit(Field{"team"}, entity.team...);
        visit(Field{"label"}, entity.label...);
        visit(Field{"alive"}, entity.present...);
        visit(Field{"target", {}, Pace::Often}, entity.target...);
        visit(Field{"position", drawnIn(hundredths), Pace::Moves, sentPositionStep}, entity.position...);
        visit(Field{"heading", drawnIn(1), Pace::Turns, sentHeadingStep}, entity.heading...);
        visit(Field{"radius", drawnIn(hundredths)}, entity.radius...);
        visit(Field{"meter_0", drawnIn(hundredths), Pace::Often}, entity.meters[0]...);
        visit(Field{"meter_1", drawnIn(hundredths), Pace::Often}, entity.meters[1]...);
        visit(Field{"meter_2", drawnIn(hundredths), Pace::Often}, entity.meters[2]...);
        visit(Field{"placed"}, entity.placed...);
        visit(Field{"headed"}, entity.headed...);
    }
};

template <>
struct Fields<Event> {
    static constexpr void each(auto&& visit, auto&... event) {
        visit(Field{"kind"}, event.kind...);
        visit(Field{"label"}, event.label...);
        visit(Field{"actor"}, event.actor...);
        visit(Field{"target"}, event.target...);
        visit(Field{"from", drawnIn(hundredths), Pace::Moves, sentPositionStep}, event.from...);
        visit(Field{"at", drawnIn(hundredths), Pace::Moves, sentPositionStep}, event.at...);
        visit(Field{"amount", usuallyIn(hundredths)}, event.amount...);
    }
};

template <>
struct Fields<Decision> {
    static constexpr void each(auto&& visit, auto&... decision) {
        visit(Field{"action"}, decision.action...);
        visit(Field{"since"}, decision.since...);
        visit(Field{"started"}, decision.started...);
        visit(Field{"previous"}, decision.previous...);
        visit(Field{"interrupted"}, decision.interrupted...);
        visit(Field{"running"}, decision.running...);
    }
};

/// Without its lists.
template <>
struct Fields<Mind> {
    static constexpr void each(auto&& visit, auto&... mind) {
        visit(Field{"mind"}, mind.available...);
        visit(Field{"intent"}, mind.intent...);
        visit(Field{"decision"}, mind.decision...);
        visit(Field{"since_thought"}, mind.sinceThought...);
    }
};

/// It stands within other lists, so it cannot grow.
template <>
struct Fields<Value> {
    static constexpr void each(auto&& visit, auto&... value) {
        visit(Field{"type"}, value.type...);
        visit(Field{"x", usuallyIn(thousandths)}, value.x...);
        visit(Field{"y", usuallyIn(thousandths)}, value.y...);
    }
};

template <>
struct Fields<Step> {
    static constexpr void each(auto&& visit, auto&... step) {
        visit(Field{"node"}, step.node...);
        visit(Field{"status"}, step.status...);
        visit(Field{"note"}, step.note...);
    }
};

template <>
struct Fields<Write> {
    static constexpr void each(auto&& visit, auto&... write) {
        visit(Field{"step"}, write.step...);
        visit(Field{"key"}, write.slot...);
        visit(Field{"before"}, write.before...);
    }
};

template <>
struct Fields<NoteValue> {
    static constexpr void each(auto&& visit, auto&... noted) {
        visit(Field{"step"}, noted.step...);
        visit(Field{"value"}, noted.value...);
        visit(Field{"role"}, noted.role...);
    }
};

template <>
struct Fields<DebugShape> {
    static constexpr void each(auto&& visit, auto&... shape) {
        visit(Field{"form"}, shape.form...);
        visit(Field{"layer"}, shape.layer...);
        visit(Field{"filled"}, shape.filled...);
        visit(Field{"label"}, shape.label...);
        visit(Field{"node"}, shape.node...);
        visit(Field{"colour"}, shape.colour...);
        visit(Field{"count"}, shape.count...);
        visit(Field{"text"}, shape.text...);
    }
};

template <>
struct Fields<Choice> {
    static constexpr void each(auto&& visit, auto&... choice) {
        visit(Field{"node"}, choice.node...);
        visit(Field{"name"}, choice.name...);
        visit(Field{"options"}, choice.optionCount...);
        visit(Field{"chosen"}, choice.chosen...);
        visit(Field{"topic"}, choice.topic...);
        visit(Field{"remark"}, choice.remark...);
        visit(Field{"measure"}, choice.measure...);
        visit(Field{"since"}, choice.since...);
        visit(Field{"earlier"}, choice.earlier...);
        visit(Field{"weighed"}, choice.weighed...);
    }
};

template <>
struct Fields<ChoiceOption> {
    static constexpr void each(auto&& visit, auto&... option) {
        visit(Field{"name"}, option.name...);
        visit(Field{"has_place"}, option.hasPlace...);
        visit(Field{"at", drawnIn(hundredths)}, option.at...);
        visit(Field{"score", usuallyIn(thousandths)}, option.score...);
        visit(Field{"rejected"}, option.rejected...);
        visit(Field{"parts"}, option.partCount...);
        visit(Field{"thing"}, option.thing...);
        visit(Field{"ruling"}, option.ruling...);
        visit(Field{"test"}, option.test...);
        visit(Field{"alike"}, option.alike...);
    }
};

template <>
struct Fields<ScorePart> {
    static constexpr void each(auto&& visit, auto&... part) {
        visit(Field{"name"}, part.name...);
        visit(Field{"value", usuallyIn(thousandths)}, part.value...);
    }
};

template <>
struct Fields<Possession> {
    static constexpr void each(auto&& visit, auto&... possession) {
        visit(Field{"label"}, possession.label...);
        visit(Field{"amount", usuallyIn(hundredths)}, possession.amount...);
    }
};

template <>
struct Fields<Activity> {
    static constexpr void each(auto&& visit, auto&... activity) {
        visit(Field{"name"}, activity.name...);
        visit(Field{"before"}, activity.before...);
        visit(Field{"because"}, activity.because...);
        visit(Field{"since"}, activity.since...);
        visit(Field{"is_state"}, activity.isState...);
    }
};

template <>
struct Fields<Hindrance> {
    static constexpr void each(auto&& visit, auto&... hindrance) {
        visit(Field{"by"}, hindrance.by...);
        visit(Field{"reaction"}, hindrance.reaction...);
        visit(Field{"heading", drawnIn(1)}, hindrance.heading...);
        visit(Field{"limit", drawnIn(tenths)}, hindrance.limit...);
    }
};

struct ListField {
    Group group;
    /// Its precision is that of elements which are plain numbers or points.
    Field field;
};

/// Calls `visit(list field, listOf)` for each list of a mind. `listOf` picks that list from a frame, a mind or a draft.
constexpr void forEachMindListMember(auto&& visit) {
    visit(ListField{Group::Values, {"values"}}, [](auto& owner) -> auto& { return owner.values; });
    visit(ListField{Group::Steps, {"nodes"}}, [](auto& owner) -> auto& { return owner.steps; });
    visit(ListField{Group::Writes, {"writes"}}, [](auto& owner) -> auto& { return owner.writes; });
    visit(ListField{Group::NoteValues, {"note_values"}}, [](auto& owner) -> auto& { return owner.noteValues; });
    visit(ListField{Group::Waypoints, {"path", drawnIn(hundredths)}}, [](auto& owner) -> auto& { return owner.path; });
    visit(ListField{Group::Query, {"query", usuallyIn(hundredths)}}, [](auto& owner) -> auto& { return owner.query; });
    visit(ListField{Group::Shapes, {"shapes"}}, [](auto& owner) -> auto& { return owner.shapes; });
    visit(ListField{Group::Numbers, {"shape_numbers", drawnIn(hundredths)}},
          [](auto& owner) -> auto& { return owner.numbers; });
    visit(ListField{Group::Choices, {"choice_heads"}}, [](auto& owner) -> auto& { return owner.choices; });
    visit(ListField{Group::Options, {"choice_options"}}, [](auto& owner) -> auto& { return owner.options; });
    visit(ListField{Group::ScoreParts, {"score_parts"}}, [](auto& owner) -> auto& { return owner.scoreParts; });
    visit(ListField{Group::Inventory, {"inventory"}}, [](auto& owner) -> auto& { return owner.inventory; });
    visit(ListField{Group::Sighted, {"sighted"}}, [](auto& owner) -> auto& { return owner.sighted; });
    visit(ListField{Group::Activities, {"activities"}}, [](auto& owner) -> auto& { return owner.activities; });
    visit(ListField{Group::OwnPlace, {"own_place", usuallyIn(thousandths)}},
          [](auto& owner) -> auto& { return owner.ownPlace; });
    visit(ListField{Group::Hindrances, {"hindrances"}}, [](auto& owner) -> auto& { return owner.hindrances; });
    visit(ListField{Group::Velocities, {"velocities", drawnIn(tenths)}},
          [](auto& owner) -> auto& { return owner.velocities; });
}

/// Calls `visit(list field, a.list, b.list...)` for each list of a mind.
constexpr void forEachMindList(auto&& visit, auto&... owners) {
    forEachMindListMember([&](const ListField& list, auto listOf) { visit(list, listOf(owners)...); });
}

/// The same for the lists that belong to a frame as a whole.
constexpr void forEachFrameList(auto&& visit, auto&... frame) {
    visit(ListField{Group::Timings, {"phase_us", drawnIn(tenths)}}, frame.timings...);
    visit(ListField{Group::Totals, {"totals", usuallyIn(thousandths)}}, frame.totals...);
    visit(ListField{Group::Entities, {"things"}}, frame.entities...);
    visit(ListField{Group::Events, {"events"}}, frame.events...);
}

/// Goes down to single numbers: calls `visit(field, a's number, b's number...)` for each double, and for each member
/// that `wholeOf` takes.
template <class T>
constexpr void forEachNumber(auto&& visit, const Field& field, T& one, auto&... others) {
    using Plain = std::remove_const_t<T>;
    if constexpr (HasFields<Plain>) {
        Fields<Plain>::each([&](const Field& own, auto&... members) { forEachNumber(visit, own, members...); }, one,
                            others...);
    } else if constexpr (std::is_same_v<Plain, Vec2>) {
        visit(field, one.x, others.x...);
        visit(field, one.y, others.y...);
    } else {
        visit(field, one, others...);
    }
}

template <class T>
constexpr std::size_t numberCount = [] {
    std::size_t count = 0;
    T blank{};
    forEachNumber([&](const Field&, auto&) { ++count; }, {}, blank);
    return count;
}();

template <class T>
concept IsId = requires(T id) { id.valid(); };

/// A member that is no real number, as a whole number. An id counts from 1, so that none is 0.
template <class T>
constexpr std::uint64_t wholeOf(T member) {
    if constexpr (IsId<T>) {
        return static_cast<decltype(member.value)>(member.value + 1);
    } else if constexpr (std::is_class_v<T>) {
        return static_cast<std::uint64_t>(member.value);
    } else {
        return static_cast<std::uint64_t>(member);
    }
}

/// The reverse of `wholeOf`.
template <class T>
constexpr void setWhole(T& member, std::uint64_t whole) {
    if constexpr (IsId<T>) {
        member = T(whole - 1);
    } else if constexpr (std::is_class_v<T>) {
        member.value = static_cast<decltype(member.value)>(whole);
    } else if constexpr (std::is_enum_v<T>) {
        member = static_cast<T>(static_cast<std::underlying_type_t<T>>(whole));
    } else {
        member = static_cast<T>(whole);
    }
}

} // namespace botscope
