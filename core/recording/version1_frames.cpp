// Version 1 had one fixed row of columns. Each value is stored as its change, so one state is updated frame by frame.
#include "core/frame/common_layers.h"
#include "core/frame/common_tables.h"
#include "core/frame/frame_building.h"
#include "core/recording/chunk_store.h"
#include "core/recording/columns.h"
#include "core/recording/frame_codec.h"
#include "core/recording/version1.h"

namespace botscope::version1 {

namespace {

/// A list's fields follow the column of its length; a point takes two columns.
enum Column : std::uint8_t {
    Times = 0,
    Totals = 8,
    Entities = 10,
    Events = 24,
    Minds = 34,
    Steps = 42,
    Writes = 46,
    Forces = 52,
    Waypoints = 56,
    Queries = 59,
    Beliefs = 62,
    Possessions = 67,
    Values = 70,
};
constexpr std::size_t keysWithColumns = 64;
constexpr std::size_t columnCount = Values + 1 + 3 * keysWithColumns;

struct Force {
    Behaviour behaviour = Behaviour::Seek;
    Vec2 acceleration;
};

struct Belief {
    enum class Kind : std::uint8_t { Item, House, SearchedHouse, Enemy, Goal };

    Kind kind = Kind::Item;
    std::uint8_t label = 0;
    Vec2 at;
};

struct OldEntity : Entity {
    Team side = Team::None;
};

struct OldMind : MindDraft {
    Decision decision;
    /// A mind without a blackboard was not available.
    bool available = false;
    std::vector<Force> forces;
    std::vector<Belief> beliefs;
};

class FrameReader {
public:
    FrameReader(std::string_view bytes, std::shared_ptr<const Scene> scene, FrameParts parts)
        : columns_(bytes, columnCount), scene_(std::move(scene)), parts_(parts), forces_(*scene_), memory_(*scene_) {}

    /// Nothing if it is malformed.
    std::optional<Frame> next(Tick tick) {
        advance();
        const std::size_t agents = scene_->plannedAgentCount();
        if (budget_.exceeded() || columns_.failed() || minds_.size() > agents ||
            (parts_.entities && entities_.size() < agents)) {
            return std::nullopt;
        }
        Frame frame = Frame::at(scene_, tick);
        if (!std::ranges::any_of(times_, [](double time) { return std::isnan(time); })) {
            frame.timings.assign(times_.begin(), times_.end());
        }
        frame.totals = totals_;
        frame.events = events_;
        frame.roster = rosterOf(parts_.entities ? entities_.size() : agents);
        for (const OldEntity& old : entities_) {
            frame.entities.push_back(old);
            frame.entities.back().team = old.side == Team::None ? TeamId() : TeamId(static_cast<int>(old.side));
        }
        // Few logs give forces. In one that has none, nothing tells whether an agent wants to move.
        const bool knowsIntent = scene_->origin != Origin::JsonLog ||
                                 std::ranges::any_of(minds_, [](const OldMind& old) { return !old.forces.empty(); });
        for (OldMind& old : minds_) {
            addMind(old, knowsIntent && parts_.rest, frame);
        }
        roundDrawnValues(frame);
        return frame;
    }

private:
    RosterPtr rosterOf(std::size_t count) {
        if (membersOf(roster_).size() != count) {
            std::vector<Member> members(budget_.afford(count, sizeof(Member)));
            const std::size_t agents = scene_->plannedAgentCount();
            for (std::size_t i = 0; i < members.size(); ++i) {
                members[i] = {EntityId(i), i < agents ? scene_->plannedSquadOf(AgentId(i)) : SquadId()};
            }
            roster_ = std::make_shared<const Roster>(std::move(members));
        }
        return roster_;
    }

    void addMind(OldMind& old, bool knowsIntent, Frame& frame) const {
        Mind& mind = frame.minds.emplace_back();
        if (!old.available) {
            return;
        }
        mind.available = true;
        mind.decision = old.decision;
        if (knowsIntent) {
            const bool moves = !old.path.empty() || std::ranges::any_of(old.forces, drives, &Force::behaviour);
            mind.intent = moves ? Intent::Moves : Intent::Stays;
        }
        old.shapes.clear();
        old.numbers.clear();
        drawBeliefs(old);
        for (const Force& force : old.forces) {
            if (static_cast<std::size_t>(force.behaviour) < behaviourCount) {
                forces_.add(old, force.behaviour, force.acceleration);
            }
        }
        storeLists(old, mind, frame);
    }

    void drawBeliefs(OldMind& old) const {
        int goals = 0;
        for (const Belief& belief : old.beliefs) {
            if (belief.kind == Belief::Kind::Item) {
                memory_.addThing(old, belief.at, belief.label);
            } else if (belief.kind == Belief::Kind::Enemy) {
                memory_.addThreat(old, belief.at, belief.label);
            } else if (belief.kind == Belief::Kind::Goal) {
                ++goals;
                memory_.addGoal(old, belief.at, goals);
            } else {
                memory_.addPlace(old, belief.at, belief.kind == Belief::Kind::SearchedHouse);
            }
        }
    }

    void advance() {
        for (std::size_t i = 0; i < times_.size(); ++i) {
            real(Times + i, times_[i], tenths);
        }
        list(Totals, totals_);
        if (parts_.entities) {
            list(Entities, entities_);
        }
        events_.clear();
        list(Events, events_);
        std::size_t count = minds_.size();
        whole(Minds, count);
        // One more than there are agents is enough for the frame to be refused.
        minds_.resize(budget_.afford(std::min(count, scene_->plannedAgentCount() + 1), sizeof(Mind)));
        for (OldMind& mind : minds_) {
            advance(mind);
        }
    }

    void advance(OldMind& mind) {
        whole(Minds + 1, mind.decision.action.value);
        whole(Minds + 2, mind.decision.since.value);
        whole(Minds + 3, mind.decision.started.value);
        whole(Minds + 4, mind.decision.previous.value);
        whole(Minds + 5, mind.decision.interrupted);
        whole(Minds + 6, mind.decision.running);
        if (parts_.values) {
            list(Values, mind.values);
            mind.available = !mind.values.empty();
        } else if (const auto length = newLength(Values)) {
            mind.available = *length > 0;
        }
        if (parts_.steps) {
            list(Steps, mind.steps);
        }
        if (parts_.rest) {
            list(Writes, mind.writes);
            list(Forces, mind.forces);
            list(Waypoints, mind.path);
            list(Queries, mind.query);
            list(Beliefs, mind.beliefs);
            list(Possessions, mind.inventory);
        }
    }

    /// Nothing if the list has not changed.
    std::optional<std::uint64_t> newLength(std::size_t column) {
        std::uint64_t code = 0;
        whole(column, code);
        return code == 0 ? std::nullopt : std::optional(code - 1);
    }

    template <class T>
    void list(std::size_t column, std::vector<T>& elements) {
        const auto length = newLength(column);
        elements.resize(budget_.afford(length.value_or(elements.size()), sizeof(T)));
        for (std::size_t i = 0; length && i < elements.size(); ++i) {
            const std::size_t own = std::is_same_v<T, Value> ? 3 * std::min(i, keysWithColumns - 1) : 0;
            element(column + 1 + own, elements[i]);
        }
    }

    template <class T>
    void whole(std::size_t column, T& value) {
        std::uint64_t number = 0;
        columns_.integer(column, number, static_cast<std::uint64_t>(value));
        value = static_cast<T>(number);
    }

    void real(std::size_t column, double& value, double steps = hundredths) {
        columns_.number(column, value, value, steps);
    }

    void element(std::size_t column, double& total) { real(column, total, thousandths); }

    void element(std::size_t column, Vec2& point, double steps = hundredths) {
        real(column, point.x, steps);
        real(column + 1, point.y, steps);
    }

    void element(std::size_t column, Value& value) {
        whole(column, value.type);
        real(column + 1, value.x, thousandths);
        real(column + 2, value.y, thousandths);
    }

    void element(std::size_t column, OldEntity& entity) {
        whole(column, entity.kind.value);
        whole(column + 1, entity.side);
        whole(column + 2, entity.label);
        whole(column + 3, entity.present);
        whole(column + 4, entity.target.value);
        element(column + 5, entity.position);
        real(column + 7, entity.heading, 1);
        real(column + 8, entity.radius);
        for (std::size_t meter = 0; meter < 3; ++meter) {
            real(column + 9 + meter, entity.meters[meter]);
        }
    }

    void element(std::size_t column, Event& event) {
        event.actor = EntityId(0);
        event.target = EntityId(0);
        whole(column, event.kind.value);
        whole(column + 1, event.label);
        whole(column + 2, event.actor.value);
        whole(column + 3, event.target.value);
        element(column + 4, event.from);
        event.at = event.from;
        element(column + 6, event.at);
        real(column + 8, event.amount);
    }

    void element(std::size_t column, Step& step) {
        whole(column, step.node.value);
        whole(column + 1, step.status);
        whole(column + 2, step.note);
    }

    void element(std::size_t column, Write& write) {
        whole(column, write.step);
        whole(column + 1, write.slot.value);
        element(column + 2, write.before);
    }

    void element(std::size_t column, Force& force) {
        whole(column, force.behaviour);
        element(column + 1, force.acceleration, tenths);
    }

    void element(std::size_t column, Belief& belief) {
        whole(column, belief.kind);
        whole(column + 1, belief.label);
        element(column + 2, belief.at);
    }

    void element(std::size_t column, Possession& possession) {
        whole(column, possession.label);
        real(column + 1, possession.amount);
    }

    ColumnReader columns_;
    std::shared_ptr<const Scene> scene_;
    FrameParts parts_;
    ForceShapes forces_;
    MemoryShapes memory_;
    Budget budget_{largestChunk};

    std::array<double, enginePhaseCount> times_{};
    std::vector<double> totals_;
    std::vector<OldEntity> entities_;
    std::vector<Event> events_;
    std::vector<OldMind> minds_;
    RosterPtr roster_;
};

} // namespace

std::optional<std::vector<FramePtr>> decodeFrames(std::string_view bytes, const std::shared_ptr<const Scene>& scene,
                                                  Tick first, int count, FrameParts parts) {
    if (count > mostFramesInAChunk || ByteReader(bytes).varint() != columnCount) {
        return std::nullopt;
    }
    FrameReader reader(bytes, scene, parts);
    std::vector<FramePtr> frames;
    for (int i = 0; i < count; ++i) {
        auto frame = reader.next(first + i);
        if (!frame || !fitsScene(*frame, parts)) {
            return std::nullopt;
        }
        frames.push_back(std::make_shared<const Frame>(std::move(*frame)));
    }
    return frames;
}

Bytes upgradeSummary(std::string_view summary, const Scene& scene) {
    constexpr std::size_t extentBytes = 2 * sizeof(float);
    ByteReader in(summary);
    ByteWriter out;
    out.raw(in.raw((enginePhaseCount + 1 + scene.totals.size()) * extentBytes));
    const std::size_t agents = scene.plannedAgentCount();
    for (std::size_t agent = 0; agent < agents && !in.failed(); ++agent) {
        const SquadId squad = scene.plannedSquadOf(AgentId(agent));
        out.varint(agent == 0 ? 0 : 1);
        out.varint(squad.value);
        out.raw(in.raw(scene.squad(squad).keys().size() * extentBytes));
    }
    return out.take();
}

} // namespace botscope::version1
