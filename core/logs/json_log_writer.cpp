#include "core/logs/json_log_writer.h"

#include "core/analysis/sweep.h"
#include "core/base/output_files.h"
#include "core/frame/common_layers.h"
#include "core/frame/frame_building.h"
#include "core/json/json.h"
#include "core/logs/log_header.h"
#include "core/logs/log_line.h"
#include "core/recording/series.h"

#include <algorithm>

namespace botscope {

namespace {

Json encodeNumber(double number) {
    if (std::isfinite(number)) {
        return jsonNumber(number);
    }
    return std::isnan(number) ? "nan" : (number > 0 ? "inf" : "-inf");
}

Json encode(Vec2 point) {
    return Json::array({encodeNumber(point.x), encodeNumber(point.y)});
}

Json encode(EntityId id) {
    return id.valid() ? Json(id.value) : Json();
}

Json encode(const Value& value, const Lexicon& lexicon) {
    switch (value.type) {
    case ValueType::Bool:
        return value.isTrue();
    case ValueType::Number:
        return std::isfinite(value.x) ? jsonNumber(value.x) : Json{{"number", encodeNumber(value.x)}};
    case ValueType::Point:
        return encode(value.asPoint());
    case ValueType::Text:
        if (const auto letters = lexicon.spell(value); letters && lexicon.make(*letters) == value) {
            return *letters;
        }
        return {{"hash", encode(value.asPoint())}};
    default:
        return {};
    }
}

/// The numbers of all elements, one after the other.
Json numbersOf(const auto& elements) {
    Json numbers = Json::array();
    const auto add = [&]<class Number>(const Field&, const Number& number) {
        if constexpr (std::is_same_v<Number, double>) {
            numbers.push_back(encodeNumber(number));
        } else {
            numbers.push_back(wholeOf(number));
        }
    };
    for (const auto& element : elements) {
        forEachNumber(add, {}, element);
    }
    return numbers;
}

/// Takes the steering forces out of a mind's shapes, since a log has a key for them.
Json takeForces(MindDraft& mind, const ForceShapes& forceShapes) {
    Json forces = Json::array();
    while (!mind.shapes.empty() && mind.numbers.size() >= 2) {
        const auto behaviour = forceShapes.behaviourOf(mind.shapes.back());
        if (!behaviour) {
            break;
        }
        const std::span<const double> numbers = std::span(mind.numbers).last(2);
        const Vec2 force = rounded(Vec2{numbers[0], numbers[1]} * ForceShapes::scale, tenths);
        forces.insert(forces.begin(),
                      Json::array({jsonNumber(force.x), jsonNumber(force.y), static_cast<int>(*behaviour)}));
        mind.shapes.pop_back();
        mind.numbers.resize(mind.numbers.size() - 2);
    }
    return forces;
}

/// Writes what has changed since the frame before.
class LineWriter {
public:
    /// `before` is null for the first frame under a header.
    LineWriter(const Frame& frame, const Frame* before)
        : frame_(frame), scene_(*frame.scene), before_(before), forceShapes_(scene_) {}

    void write(std::string& text) const {
        const auto add = [&](const Json& line) {
            text += toJsonText(line);
            text += '\n';
        };
        for (const Json& line : departures()) {
            add(line);
        }
        for (const std::uint32_t place : frame_.agents()) {
            const Member& agent = frame_.members()[place];
            Json line{{"tick", frame_.tick.value}, {"agent", agent.id.value}};
            addBody(place, line);
            addMind(agent, line);
            add(line);
        }
        if (const Json rest = world(); rest.size() > 1 || frame_.agents().empty()) {
            add(rest);
        }
    }

private:
    static bool hasMember(const Frame* frame, const Member& member) {
        const auto place = frame != nullptr ? frame->placeOf(member.id) : std::nullopt;
        return place && frame->members()[*place] == member;
    }

    /// One that has changed its name or its squad leaves, and comes anew.
    std::vector<Json> departures() const {
        std::vector<Json> lines;
        for (const Member& member : before_ != nullptr ? before_->members() : std::span<const Member>()) {
            if (hasMember(&frame_, member)) {
                continue;
            }
            Json& line = lines.emplace_back(Json{{"tick", frame_.tick.value}});
            if (member.isAgent()) {
                line.update({{"agent", member.id.value}, {"gone", true}});
            } else {
                line["things"].push_back({{"id", member.id.value}, {"gone", true}});
            }
        }
        return lines;
    }

    template <class Member>
    Json spell(const Member& member) const {
        if constexpr (std::is_same_v<Member, KindId>) {
            return scene_.kind(member).key;
        } else if constexpr (std::is_same_v<Member, EventKindId>) {
            return scene_.eventKind(member).key;
        } else if constexpr (std::is_same_v<Member, TeamId>) {
            return member.valid() ? Json(scene_.keyOf(member)) : Json();
        } else if constexpr (std::is_same_v<Member, Label>) {
            return scene_.labels[member].pattern();
        } else if constexpr (std::is_same_v<Member, double>) {
            return jsonNumber(member);
        } else if constexpr (std::is_same_v<Member, bool>) {
            return member;
        } else {
            return encode(member);
        }
    }

    std::string keyOf(const Field& field) const {
        const auto* own = std::ranges::find(meterKeys, field.name, &MeterKey::field);
        const auto meter = static_cast<std::size_t>(own - meterKeys.begin());
        const bool fits =
            own != meterKeys.end() && (meter >= scene_.meters.size() || scene_.meters[meter].stat == own->stat);
        return std::string(fits ? own->key : field.name);
    }

    void addBody(std::size_t place, Json& json) const {
        const Member& member = frame_.members()[place];
        const Entity& now = frame_.entities[place];
        const bool isNew = !hasMember(before_, member);
        if (isNew && member.isAgent()) {
            json["squad"] = member.squad.value;
        }
        if (isNew && !member.name.empty()) {
            json["name"] = member.name;
        }
        if (isNew && !member.key.empty()) {
            json["key"] = member.key;
        }
        const auto addIfChanged = [&](const Field& field, const auto& own, const auto& old) {
            if (isNew || own != old) {
                json[keyOf(field)] = spell(own);
            }
        };
        Fields<Entity>::each(addIfChanged, now, isNew ? now : *before_->find(member.id));
    }

    void addMind(const Member& agent, Json& line) const {
        const Mind* mind = frame_.mindOf(agent.agent());
        if (mind == nullptr) {
            line["mind"] = false;
            return;
        }
        const Mind* old = hasMember(before_, agent) ? before_->mindOf(agent.agent()) : nullptr;
        const Squad& squad = scene_.squad(agent.squad);
        const Lexicon lexicon = frame_.lexiconOf(agent.agent());
        Json& nodes = line["nodes"] = Json::array();
        for (const Step& step : frame_.steps[mind->steps]) {
            nodes.push_back(Json::array({step.node.value, statusNames[step.status]}));
            if (step.note != 0) {
                nodes.back().push_back(step.note);
            }
        }
        for (std::size_t slot = 0; slot < mind->values.count; ++slot) {
            const Value& value = frame_.values[mind->values][slot];
            if (old == nullptr || slot >= old->values.count || value != before_->values[old->values][slot]) {
                line["values"][squad.keys()[slot]] = encode(value, lexicon);
            }
        }
        for (const Write& write : frame_.writes[mind->writes]) {
            line["writes"].push_back(
                Json::array({write.step, squad.keys()[write.slot.index()], encode(write.before, lexicon)}));
        }
        Decision expected = old != nullptr ? old->decision : Decision();
        if (squad.tree) {
            expected.update(*squad.tree, frame_.steps[mind->steps], frame_.tick);
        }
        if (const Decision& own = mind->decision; old == nullptr || own != expected) {
            line["decision"] = {own.action.value,   own.since.value, own.started.value,
                                own.previous.value, own.interrupted, own.running};
        }
        if (old == nullptr || mind->intent != old->intent) {
            line["intent"] = static_cast<int>(mind->intent);
        }
        if (mind->sinceThought > 0) {
            line["since_thought"] = mind->sinceThought;
        }
        addLists(*mind, old, line);
    }

    void addLists(const Mind& mind, const Mind* old, Json& line) const {
        MindDraft now = draftOf(frame_, mind);
        MindDraft earlier = old != nullptr ? draftOf(*before_, *old) : MindDraft();
        if (old == nullptr || now.path != earlier.path) {
            Json& path = line["path"] = Json::array();
            for (const Vec2 point : now.path) {
                path.push_back(encode(point));
            }
        }
        if (old == nullptr || now.inventory != earlier.inventory) {
            Json& inventory = line["inventory"] = Json::array();
            for (const Possession& thing : now.inventory) {
                inventory.push_back(Json::array({spell(thing.label), jsonNumber(thing.amount)}));
            }
        }
        if (Json forces = takeForces(now, forceShapes_); !forces.empty()) {
            line["forces"] = std::move(forces);
        }
        takeForces(earlier, forceShapes_);
        const auto addIfChanged = [&](const ListField& list, const auto& own, const auto& before) {
            if (isLoggedAsNumbers(list.group) && (old == nullptr || own != before)) {
                line[std::string(list.field.name)] = numbersOf(own);
            }
        };
        forEachMindList(addIfChanged, now, earlier);
        for (const Texts::Entry& text : now.texts.entries()) {
            if (earlier.texts.find(text.key) == nullptr) {
                line["texts"].push_back(text.letters);
            }
        }
    }

    Json world() const {
        Json line{{"tick", frame_.tick.value}};
        if (frame_.seconds != scene_.rate.secondsAt(frame_.tick)) {
            line["time"] = frame_.seconds;
        }
        for (std::size_t place = 0; place < frame_.entities.size(); ++place) {
            if (frame_.members()[place].isAgent()) {
                continue;
            }
            Json thing{{"id", frame_.members()[place].id.value}};
            addBody(place, thing);
            if (thing.size() > 1) {
                line["things"].push_back(std::move(thing));
            }
        }
        for (std::size_t i = 0; i < frame_.totals.size(); ++i) {
            if (const double total = frame_.totals[i]; before_ == nullptr || before_->totals[i] != total) {
                line["totals"][Series::ofTotal(scene_.totals[i], scene_).name()] =
                    std::isfinite(total) ? jsonNumber(total) : Json{{"number", encodeNumber(total)}};
            }
        }
        for (const Event& event : frame_.events) {
            Json& json = line["events"].emplace_back();
            Fields<Event>::each([&](const Field& field, const auto& member) { json[keyOf(field)] = spell(member); },
                                event);
        }
        if (!frame_.timings.empty()) {
            line["phase_us"] = frame_.timings;
        }
        return line;
    }

    const Frame& frame_;
    const Scene& scene_;
    const Frame* before_;
    ForceShapes forceShapes_;
};

} // namespace

Result<void> writeJsonLog(const Recording& recording, TickRange range, const Path& path) {
    return writeAtomically(path, [&](File& file) -> Result<void> {
        Result<void> written;
        FramePtr before;
        const auto copy = [](FrameRun frames) { return std::vector(frames.begin(), frames.end()); };
        sweepFrames(recording, {range}, copy, [&](const std::vector<FramePtr>& frames) {
            std::string text;
            for (const FramePtr& frame : frames) {
                // A header after a gap keeps a reader from bridging it.
                const bool goesOn = before && before->scene == frame->scene && before->tick + 1 == frame->tick;
                text += goesOn ? "" : formatLogHeader(*frame->scene) + "\n";
                LineWriter(*frame, goesOn ? before.get() : nullptr).write(text);
                before = frame;
            }
            written = file.write(text);
            return written.has_value();
        });
        RETURN_IF_FAILED(written);
        return recording.checkReads();
    });
}

} // namespace botscope
