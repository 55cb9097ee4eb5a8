#include "core/recording/frame_codec.h"

#include "core/base/tick_range.h"
#include "core/recording/chunk_store.h"
#include "core/recording/columns.h"

namespace botscope {
namespace {

/// The file format's column numbers. A list's fields follow the column of its length; a point takes two columns.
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

/// Each of the first keys has three columns of its own; the rest share the last three.
constexpr std::size_t keysWithOwnColumns = 64;
constexpr std::size_t columnCount = Values + 1 + 3 * keysWithOwnColumns;
constexpr double wholes = 1;
constexpr int mostFramesInAChunk = 240;

/// The layout of a frame, for writing and for reading. `now` is const when writing.
template <class Coder>
class FrameLayout {
public:
    explicit FrameLayout(Coder& coder, FrameParts parts = {}, std::size_t budget = largestChunk)
        : coder_(coder), parts_(parts), budget_(budget) {}

    /// Whether a count was read that the budget, the scene or the columns cannot hold.
    bool refused() const { return refused_; }

    void frame(auto& now, const Frame& before) {
        for (std::size_t i = 0; i < phaseCount; ++i) {
            coder_.number(Times + i, now.timings.microseconds[i], before.timings.microseconds[i], tenths);
        }
        wholeList(Totals, now.totals, before.totals);
        if (parts_.entities) {
            wholeList(Entities, now.entities, before.entities);
        }
        wholeList(Events, now.events, std::vector<Event>());

        std::size_t minds = now.minds.size();
        coder_.integer(Minds, minds, before.minds.size());
        if constexpr (!Coder::writing) {
            refused_ = refused_ || minds > now.scene->agentCount();
            now.minds.resize(afford(minds, sizeof(Mind)));
        }
        const Mind blank;
        for (std::size_t i = 0; i < now.minds.size(); ++i) {
            mind(now, now.minds[i], before, i < before.minds.size() ? before.minds[i] : blank);
        }
    }

private:
    /// A few bytes can describe a huge frame, so what a chunk may unfold into is limited.
    std::size_t afford(std::size_t count, std::size_t bytesEach) {
        refused_ = refused_ || count > budget_ / bytesEach;
        budget_ -= refused_ ? 0 : count * bytesEach;
        return refused_ ? 0 : count;
    }

    void mind(auto& frame, auto& now, const Frame& earlier, const Mind& before) {
        const Decision& old = before.decision;
        coder_.integer(Minds + 1, now.decision.action.value, old.action.value);
        coder_.integer(Minds + 2, now.decision.since.value, old.since.value);
        coder_.integer(Minds + 3, now.decision.started.value, old.started.value);
        coder_.integer(Minds + 4, now.decision.previous.value, old.previous.value);
        coder_.integer(Minds + 5, now.decision.interrupted, old.interrupted);
        coder_.integer(Minds + 6, now.decision.running, old.running);
        if (parts_.values) {
            list(Values, frame.values.elements, now.values, earlier.values[before.values]);
        }
        if (parts_.steps) {
            list(Steps, frame.steps.elements, now.steps, earlier.steps[before.steps]);
        }
        if (!parts_.rest) {
            return;
        }
        list(Writes, frame.writes.elements, now.writes, earlier.writes[before.writes]);
        list(Forces, frame.forces.elements, now.forces, earlier.forces[before.forces]);
        list(Waypoints, frame.points.elements, now.path, earlier.points[before.path]);
        list(Queries, frame.points.elements, now.query, earlier.points[before.query]);
        list(Beliefs, frame.beliefs.elements, now.beliefs, earlier.beliefs[before.beliefs]);
        list(Possessions, frame.possessions.elements, now.inventory, earlier.possessions[before.inventory]);
    }

    template <class T>
    void wholeList(std::size_t column, auto& elements, const std::vector<T>& before) {
        Slice<T> all{0, static_cast<std::uint32_t>(elements.size())};
        list(column, elements, all, std::span(before));
    }

    /// The length column holds 0 for a list that has not changed, else its length plus one.
    template <class T>
    void list(std::size_t column, auto& pool, auto& slice, std::span<const T> before) {
        std::size_t code = 0;
        if constexpr (Coder::writing) {
            code = std::ranges::equal(std::span(pool).subspan(slice.first, slice.count), before) ? 0 : slice.count + 1;
        }
        coder_.integer(column, code, std::size_t{0});
        if constexpr (!Coder::writing) {
            const std::size_t count = afford(code == 0 ? before.size() : code - 1, sizeof(T));
            slice = {static_cast<std::uint32_t>(pool.size()), static_cast<std::uint32_t>(count)};
            if (code == 0) {
                pool.insert(pool.end(), before.begin(), before.begin() + slice.count);
            } else {
                pool.resize(pool.size() + count);
            }
        }
        const T blank{};
        for (std::size_t i = 0; code != 0 && i < slice.count; ++i) {
            const std::size_t own = std::is_same_v<T, Value> ? 3 * std::min(i, keysWithOwnColumns - 1) : 0;
            if constexpr (!Coder::writing) {
                if (coder_.spent(column + 1 + own)) {
                    refused_ = true;
                    return;
                }
            }
            element(column + 1 + own, pool[slice.first + i], i < before.size() ? before[i] : blank);
        }
    }

    void point(std::size_t column, auto& now, Vec2 before, double steps = hundredths) {
        coder_.number(column, now.x, before.x, steps);
        coder_.number(column + 1, now.y, before.y, steps);
    }

    void element(std::size_t column, auto& now, double before) { coder_.number(column, now, before, thousandths); }

    void element(std::size_t column, auto& now, Vec2 before) { point(column, now, before); }

    void element(std::size_t column, auto& now, const Value& before) {
        coder_.integer(column, now.type, before.type);
        point(column + 1, now, before.asPoint(), thousandths);
    }

    void element(std::size_t column, auto& now, const Entity& before) {
        coder_.integer(column, now.kind, before.kind);
        coder_.integer(column + 1, now.team, before.team);
        coder_.integer(column + 2, now.label, before.label);
        coder_.integer(column + 3, now.present, before.present);
        coder_.integer(column + 4, now.target.value, before.target.value);
        point(column + 5, now.position, before.position);
        coder_.number(column + 7, now.heading, before.heading, wholes);
        coder_.number(column + 8, now.radius, before.radius, hundredths);
        coder_.number(column + 9, now.health, before.health, hundredths);
        coder_.number(column + 10, now.ammo, before.ammo, hundredths);
        coder_.number(column + 11, now.aim, before.aim, hundredths);
    }

    void element(std::size_t column, auto& now, const Event& before) {
        coder_.integer(column, now.kind, before.kind);
        coder_.integer(column + 1, now.label, before.label);
        coder_.integer(column + 2, now.actor.value, std::uint32_t{0});
        coder_.integer(column + 3, now.target.value, std::uint32_t{0});
        point(column + 4, now.from, before.from);
        point(column + 6, now.at, now.from);
        coder_.number(column + 8, now.amount, before.amount, hundredths);
    }

    void element(std::size_t column, auto& now, const Step& before) {
        coder_.integer(column, now.node.value, before.node.value);
        coder_.integer(column + 1, now.status, before.status);
        coder_.integer(column + 2, now.note, before.note);
    }

    void element(std::size_t column, auto& now, const Write& before) {
        coder_.integer(column, now.step, before.step);
        coder_.integer(column + 1, now.slot.value, before.slot.value);
        element(column + 2, now.before, before.before);
    }

    void element(std::size_t column, auto& now, const Force& before) {
        coder_.integer(column, now.behaviour, before.behaviour);
        point(column + 1, now.acceleration, before.acceleration, tenths);
    }

    void element(std::size_t column, auto& now, const Belief& before) {
        coder_.integer(column, now.kind, before.kind);
        coder_.integer(column + 1, now.label, before.label);
        point(column + 2, now.at, before.at);
    }

    void element(std::size_t column, auto& now, const Possession& before) {
        coder_.integer(column, now.label, before.label);
        coder_.number(column + 1, now.amount, before.amount, hundredths);
    }

    Coder& coder_;
    FrameParts parts_;
    std::size_t budget_;
    bool refused_ = false;
};

bool fitsTree(const Frame& frame, const Mind& mind, const Tree& tree) {
    const auto isNode = [&](NodeId id) { return id.index() < tree.nodes.size(); };
    return (mind.values.count == 0 || mind.values.count == tree.keys.size()) &&
           (!mind.decision.action.valid() || isNode(mind.decision.action)) &&
           (!mind.decision.previous.valid() || isNode(mind.decision.previous)) &&
           std::ranges::all_of(frame.steps[mind.steps],
                               [&](const Step& step) { return isNode(step.node) && step.status <= Status::Halted; }) &&
           std::ranges::all_of(frame.writes[mind.writes],
                               [&](const Write& write) { return write.slot.index() < tree.keys.size(); });
}

bool fitsScene(const Frame& frame, FrameParts parts) {
    const Scene& scene = *frame.scene;
    const std::size_t agents = scene.agentCount();
    if (frame.minds.size() > agents || (parts.entities && frame.entities.size() < agents) ||
        frame.totals.size() != scene.totals.size()) {
        return false;
    }
    for (std::size_t i = 0; i < frame.minds.size(); ++i) {
        if (!fitsTree(frame, frame.minds[i], scene.treeOf(AgentId(i)))) {
            return false;
        }
    }
    const auto isLabelled = [&](const auto& thing) { return thing.label < scene.labels.size(); };
    const auto isEntity = [&](EntityId id) {
        return !id.valid() || !parts.entities || id.index() < frame.entities.size();
    };
    return std::ranges::all_of(
               frame.entities,
               [&](const Entity& one) { return isLabelled(one) && isEntity(one.target) && one.team <= Team::None; }) &&
           std::ranges::all_of(frame.events,
                               [&](const Event& one) {
                                   return one.kind <= EventKind::Other && isLabelled(one) && isEntity(one.actor) &&
                                          isEntity(one.target);
                               }) &&
           std::ranges::all_of(frame.beliefs.elements, isLabelled) &&
           std::ranges::all_of(frame.possessions.elements, isLabelled);
}

/// As a reader's budget counts it.
std::size_t unfoldedBytes(const Frame& frame) {
    const auto bytes = [](const auto&... lists) { return (std::span(lists).size_bytes() + ...); };
    return bytes(frame.totals, frame.entities, frame.events, frame.minds, frame.values.elements, frame.steps.elements,
                 frame.writes.elements, frame.forces.elements, frame.points.elements, frame.beliefs.elements,
                 frame.possessions.elements);
}

constexpr FrameParts mindsOnly{.entities = false};

Bytes encode(std::span<const FramePtr> frames, const Frame& start, FrameParts parts) {
    ColumnWriter columns(columnCount);
    FrameLayout layout(columns, parts);
    const Frame* before = &start;
    for (const FramePtr& frame : frames) {
        layout.frame(*frame, *before);
        before = frame.get();
    }
    return columns.finish();
}

std::optional<std::vector<FramePtr>> decode(std::string_view bytes, const std::shared_ptr<const Scene>& scene,
                                            const Frame& start, TickRange ticks, FrameParts parts, std::size_t budget) {
    if (ticks.count() > mostFramesInAChunk) {
        return std::nullopt;
    }
    ColumnReader columns(bytes, columnCount);
    if (columns.failed()) {
        return std::nullopt;
    }
    FrameLayout layout(columns, parts, budget);
    std::vector<FramePtr> frames;
    for (Tick tick = ticks.from; tick <= ticks.to; tick = tick + 1) {
        const Frame& before = frames.empty() ? start : *frames.back();
        Frame frame{scene, tick};
        frame.values.elements.reserve(before.values.elements.size());
        frame.steps.elements.reserve(before.steps.elements.size());
        layout.frame(frame, before);
        if (layout.refused() || !fitsScene(frame, parts)) {
            return std::nullopt;
        }
        frames.push_back(std::make_shared<const Frame>(std::move(frame)));
    }
    return columns.failed() ? std::nullopt : std::optional(std::move(frames));
}

} // namespace

int framesPerChunk(const Frame& first) {
    constexpr std::size_t entitiesPerChunk = 32'768;
    // A chunk's first frame is stored whole, so with fewer than these the encoder would mostly repeat itself.
    constexpr std::size_t fewest = 20;
    const std::size_t wanted =
        std::clamp<std::size_t>(entitiesPerChunk / (first.entities.size() + 1), fewest, mostFramesInAChunk);

    // Whatever the teams and trees, a chunk must stay well within what a reader will unfold.
    constexpr std::size_t allowanceForLists = 128;
    std::size_t bytesPerFrame = (first.entities.size() + 1) * sizeof(Entity);
    for (const Squad& squad : first.scene->squads) {
        bytesPerFrame += squad.size * (sizeof(Mind) + allowanceForLists + squad.tree->keys.size() * sizeof(Value) +
                                       squad.tree->nodes.size() * sizeof(Step));
    }
    return static_cast<int>(std::clamp<std::size_t>(largestChunk / 3 / bytesPerFrame, 1, wanted));
}

bool OpenChunk::takes(const Frame& frame) const {
    return count_ == 0 ||
           (frame.scene == scene_ && count_ < capacity_ && bytes_ + unfoldedBytes(frame) <= largestChunk / 3);
}

void OpenChunk::add(const Frame& frame) {
    if (count_++ == 0) {
        scene_ = frame.scene;
        capacity_ = framesPerChunk(frame);
    }
    bytes_ += unfoldedBytes(frame);
}

Bytes encodeFrames(std::span<const FramePtr> frames) {
    return encode(frames, {}, {});
}

std::optional<std::vector<FramePtr>> decodeFrames(std::string_view bytes, const std::shared_ptr<const Scene>& scene,
                                                  Tick first, int count, FrameParts parts) {
    return decode(bytes, scene, {}, {first, first + (count - 1)}, parts, largestChunk);
}

Bytes encodeMinds(std::span<const FramePtr> frames, const Frame& before) {
    return encode(frames, before, mindsOnly);
}

std::optional<std::vector<FramePtr>> decodeMinds(std::string_view bytes, const std::shared_ptr<const Scene>& scene,
                                                 const Frame& before, Tick first, int count) {
    return decode(bytes, scene, before, {first, first + (count - 1)}, mindsOnly, 8 * mebibyte);
}

} // namespace botscope
