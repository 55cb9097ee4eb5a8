// Each table's keys are listed once, in `eachKey`, for writing and for reading.
#include "core/recording/scene_json.h"

#include "core/frame/fields.h"

namespace botscope {

namespace {

template <class T, class Plain>
concept Is = std::is_same_v<std::remove_const_t<T>, Plain>;

void eachKey(Is<TeamSpec> auto& team, const auto& visit) {
    visit("key", team.key);
    visit("title", team.title);
    visit("colour", team.colour);
    visit("outline", team.outline);
}

void eachKey(Is<DebugShape> auto& shape, const auto& visit) {
    Fields<DebugShape>::each([&](const Field& field, auto& member) { visit(field.name, member); }, shape);
}

void eachKey(Is<EntityKind> auto& kind, const auto& visit) {
    visit("key", kind.key);
    visit("glyph", kind.glyph);
    visit("colour", kind.colour);
    visit("alert", kind.alert);
    visit("shapes", kind.shapes.shapes);
    visit("shape_numbers", kind.shapes.numbers);
    visit("lists_sighted", kind.listsSighted);
    visit("stands_on_marker", kind.standsOnMarker);
    visit("outline", kind.outline);
    visit("overrides_team", kind.overridesTeam);
}

void eachKey(Is<EventKind> auto& kind, const auto& visit) {
    visit("key", kind.key);
    visit("title", kind.title);
    visit("sign", kind.sign);
    visit("colour", kind.colour);
    visit("sentence", kind.sentence);
    visit("without_amount", kind.withoutAmount);
    visit("without_target", kind.withoutTarget);
    visit("prominence", kind.prominence);
    visit("effect", kind.effect);
    visit("concerns_all", kind.concernsAll);
    visit("is_ray", kind.isRay);
    visit("named_by_label", kind.namedByLabel);
    visit("marker", kind.marker);
    visit("marker_reach", kind.markerReach);
}

void eachKey(Is<Layer> auto& layer, const auto& visit) {
    visit("key", layer.key);
    visit("title", layer.title);
    visit("colour", layer.colour);
    visit("shown", layer.shown);
    visit("for_all_agents", layer.forAllAgents);
    visit("beneath", layer.beneath);
    visit("stops_at_walls", layer.stopsAtWalls);
    visit("legend", layer.legend);
    visit("scale", layer.scale);
}

void eachKey(Is<Meter> auto& meter, const auto& visit) {
    visit("title", meter.title);
    visit("stat", meter.stat);
    visit("whole", meter.whole);
    visit("colour", meter.colour);
    visit("layer", meter.layer);
    visit("sent_step", meter.sentStep);
}

void eachKey(Is<Phase> auto& phase, const auto& visit) {
    visit("key", phase.key);
    visit("title", phase.title);
}

void eachKey(Is<Remedy> auto& remedy, const auto& visit) {
    visit("label", remedy.label);
    visit("empty_key", remedy.emptyKey);
    visit("event", remedy.event);
}

void eachKey(Is<Tables> auto& tables, const auto& visit) {
    visit("teams", tables.teams);
    visit("kinds", tables.kinds);
    visit("events", tables.eventKinds);
    visit("layers", tables.layers);
    visit("meters", tables.meters);
    visit("phases", tables.phases);
    visit("remedies", tables.remedies);
    visit("absent_events", tables.absentEvents);
    visit("stranger", tables.stranger);
    visit("no_path_note", tables.noPathNote);
}

template <class T>
concept IsPlainJson = std::is_same_v<T, std::string> || std::is_arithmetic_v<T>;
template <class T>
concept IsWhole = std::is_enum_v<T> || IsId<T> || std::is_same_v<T, TextKey>;

template <class T>
Json entryToJson(const T& entry) {
    if constexpr (IsPlainJson<T>) {
        return entry;
    } else if constexpr (IsWhole<T>) {
        return wholeOf(entry);
    } else if constexpr (std::is_same_v<T, Message>) {
        return encodeMessage(entry);
    } else if constexpr (std::ranges::range<T>) {
        return encodeAll(entry, entryToJson<typename T::value_type>);
    } else {
        Json object = Json::object();
        eachKey(entry,
                [&](std::string_view key, const auto& member) { object[std::string(key)] = entryToJson(member); });
        return object;
    }
}

template <class T>
void entryFromJson(const Json& json, T& entry) {
    if constexpr (IsPlainJson<T>) {
        json.get_to(entry);
    } else if constexpr (IsWhole<T>) {
        setWhole(entry, json.get<std::uint64_t>());
    } else if constexpr (std::is_same_v<T, Message>) {
        entry = decodeMessage(json);
    } else if constexpr (std::ranges::range<T>) {
        for (const Json& element : json.get_ref<const Json::array_t&>()) {
            entryFromJson(element, entry.emplace_back());
        }
    } else {
        const auto& object = json.get_ref<const Json::object_t&>();
        eachKey(entry, [&](std::string_view key, auto& member) {
            if (const auto given = object.find(std::string(key)); given != object.end()) {
                entryFromJson(given->second, member);
            }
        });
    }
}

} // namespace

Json encodeTables(const Tables& tables) {
    return entryToJson(tables);
}

void decodeTables(const Json& json, Tables& tables) {
    entryFromJson(json, tables);
}

} // namespace botscope
