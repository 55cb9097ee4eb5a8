#include "core/logs/json_log_writer.h"

#include "core/analysis/sweep.h"
#include "core/base/output_files.h"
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

Json encode(const Value& value, const Tree& tree) {
    switch (value.type) {
    case ValueType::Bool:
        return value.isTrue();
    case ValueType::Number:
        return std::isfinite(value.x) ? jsonNumber(value.x) : Json{{"number", encodeNumber(value.x)}};
    case ValueType::Point:
        return encode(value.asPoint());
    case ValueType::Text:
        if (const auto letters = tree.lexicon.spell(value); letters && tree.lexicon.make(*letters) == value) {
            return *letters;
        }
        return {{"hash", encode(value.asPoint())}};
    default:
        return {};
    }
}

/// Writes what has changed since the frame before.
class LineWriter {
public:
    /// `before` is null for the first frame under a header.
    LineWriter(const Frame& frame, const Frame* before) : frame_(frame), scene_(*frame.scene), before_(before) {}

    void write(std::string& text) const {
        for (std::size_t i = 0; i < scene_.agentCount(); ++i) {
            Json line{{"tick", frame_.tick.value}, {"agent", i}};
            addBody(i, line);
            addMind(AgentId(i), line);
            (text += toJsonText(line)) += '\n';
        }
        if (const Json rest = world(); rest.size() > 1) {
            (text += toJsonText(rest)) += '\n';
        }
    }

private:
    const Entity* earlier(std::size_t index) const {
        return before_ != nullptr && index < before_->entities.size() ? &before_->entities[index] : nullptr;
    }

    void addBody(std::size_t index, Json& json) const {
        const Entity& now = frame_.entities[index];
        const auto add = [&, old = earlier(index)](const char* key, auto member, const auto& spell) {
            if (old == nullptr || old->*member != now.*member) {
                json[key] = spell(now.*member);
            }
        };
        add("position", &Entity::position, [](Vec2 at) { return encode(at); });
        add("heading", &Entity::heading, jsonNumber);
        add("alive", &Entity::present, std::identity());
        add("radius", &Entity::radius, jsonNumber);
        add("health_share", &Entity::health, jsonNumber);
        add("ammo_share", &Entity::ammo, jsonNumber);
        add("aim", &Entity::aim, jsonNumber);
        add("target", &Entity::target, [](EntityId id) { return encode(id); });
    }

    void addMind(AgentId agent, Json& line) const {
        const Mind* mind = frame_.mindOf(agent);
        if (mind == nullptr) {
            line["mind"] = false;
            return;
        }
        const Tree& tree = scene_.treeOf(agent);
        const Mind* old = before_ != nullptr ? before_->mindOf(agent) : nullptr;
        Json& nodes = line["nodes"] = Json::array();
        for (const Step& step : frame_.steps[mind->steps]) {
            nodes.push_back(Json::array({step.node.value, statusNames[step.status]}));
            if (step.note != 0) {
                nodes.back().push_back(step.note);
            }
        }
        for (std::size_t slot = 0; slot < tree.keys.size(); ++slot) {
            if (const Value& value = frame_.values[mind->values][slot];
                old == nullptr || value != before_->values[old->values][slot]) {
                line["values"][tree.keys[slot]] = encode(value, tree);
            }
        }
        for (const Write& write : frame_.writes[mind->writes]) {
            line["writes"].push_back(
                Json::array({write.step, tree.keys[write.slot.index()], encode(write.before, tree)}));
        }
        Decision expected = old != nullptr ? old->decision : Decision();
        expected.update(tree, frame_.steps[mind->steps], frame_.tick);
        if (const Decision& own = mind->decision; old == nullptr || own != expected) {
            line["decision"] = {own.action.value,   own.since.value, own.started.value,
                                own.previous.value, own.interrupted, own.running};
        }
        addDrawnParts(*mind, old, line);
    }

    void addDrawnParts(const Mind& mind, const Mind* old, Json& line) const {
        if (old == nullptr || !std::ranges::equal(frame_.points[mind.path], before_->points[old->path])) {
            Json& path = line["path"] = Json::array();
            for (const Vec2 point : frame_.points[mind.path]) {
                path.push_back(encode(point));
            }
        }
        if (old == nullptr ||
            !std::ranges::equal(frame_.possessions[mind.inventory], before_->possessions[old->inventory])) {
            Json& inventory = line["inventory"] = Json::array();
            for (const Possession& thing : frame_.possessions[mind.inventory]) {
                inventory.push_back(Json::array({scene_.labels[thing.label].pattern(), jsonNumber(thing.amount)}));
            }
        }
        for (const Force& force : frame_.forces[mind.forces]) {
            line["forces"].push_back({jsonNumber(force.acceleration.x), jsonNumber(force.acceleration.y),
                                      static_cast<int>(force.behaviour)});
        }
    }

    Json world() const {
        Json line{{"tick", frame_.tick.value}};
        for (std::size_t i = scene_.agentCount(); i < frame_.entities.size(); ++i) {
            const Entity& now = frame_.entities[i];
            const Entity* old = earlier(i);
            Json thing{{"id", i}};
            if (old == nullptr ||
                std::tie(old->kind, old->team, old->label) != std::tie(now.kind, now.team, now.label)) {
                thing.update({{"kind", entityNames[std::min(now.kind, EntityKind::Resupply)]},
                              {"team", now.team == Team::None ? Json() : Json(teamNames[now.team])},
                              {"label", scene_.labels[now.label].pattern()},
                              {"alive", now.present}});
            }
            addBody(i, thing);
            if (thing.size() > 1) {
                line["things"].push_back(std::move(thing));
            }
        }
        for (std::size_t i = 0; i < frame_.totals.size(); ++i) {
            if (const Gauge& total = scene_.totals[i]; before_ == nullptr || before_->totals[i] != frame_.totals[i]) {
                line["totals"][Series{Series::Source::Total, total.key, {}, total.team}.name()] =
                    jsonNumber(frame_.totals[i]);
            }
        }
        for (const Event& event : frame_.events) {
            line["events"].push_back({{"kind", eventNames[event.kind]},
                                      {"label", scene_.labels[event.label].pattern()},
                                      {"actor", encode(event.actor)},
                                      {"target", encode(event.target)},
                                      {"from", encode(event.from)},
                                      {"at", encode(event.at)},
                                      {"amount", jsonNumber(event.amount)}});
        }
        if (std::isfinite(frame_.timings.total())) {
            line["phase_us"] = frame_.timings.microseconds;
        }
        return line;
    }

    const Frame& frame_;
    const Scene& scene_;
    const Frame* before_;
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
