#include "core/frame/frame_building.h"

#include "core/frame/fields.h"

namespace botscope {
namespace {

/// Calls `visit(key)` for each text that the element may refer to by its hash.
template <class T>
void forEachText(const T& element, const auto& visit) {
    if constexpr (std::is_same_v<T, TextKey>) {
        visit(element);
    } else if constexpr (std::is_same_v<T, Value>) {
        if (element.type == ValueType::Text) {
            visit(keyOfText(element));
        }
    } else if constexpr (HasFields<T>) {
        Fields<T>::each([&](const Field&, const auto& member) { forEachText(member, visit); }, element);
    }
}

void copyTextsOf(const auto& elements, const Texts& from, Texts& into) {
    for (const auto& element : elements) {
        forEachText(element, [&](TextKey key) { into.copy(from, key); });
    }
}

void roundAll(auto& elements, const Field& field) {
    const auto round = []<class T>(const Field& own, T& number) {
        if constexpr (std::is_same_v<T, double>) {
            if (own.precision.drawn) {
                number = rounded(number, own.precision.steps);
            }
        }
    };
    for (auto& element : elements) {
        forEachNumber(round, field, element);
    }
}

bool fitsSquad(const Frame& frame, const Mind& mind, const Squad& squad) {
    const std::size_t nodes = squad.tree ? squad.tree->nodes.size() : 0;
    const std::size_t keys = squad.keys().size();
    const auto isNodeOrNone = [&](NodeId id) { return !id.valid() || id.index() < nodes; };
    const auto isSoundStep = [&](const Step& step) {
        return step.node.index() < nodes && step.status <= Status::Halted;
    };
    const auto isSoundWrite = [&](const Write& write) { return write.slot.index() < keys; };
    const auto hasSoundNode = [&](const auto& one) { return isNodeOrNone(one.node); };
    return mind.sinceThought >= 0 && (mind.values.count == 0 || mind.values.count == keys) &&
           isNodeOrNone(mind.decision.action) && isNodeOrNone(mind.decision.previous) &&
           std::ranges::all_of(frame.steps[mind.steps], isSoundStep) &&
           std::ranges::all_of(frame.writes[mind.writes], isSoundWrite) &&
           std::ranges::all_of(frame.shapes[mind.shapes], hasSoundNode) &&
           std::ranges::all_of(frame.choices[mind.choices], hasSoundNode);
}

} // namespace

void MindDraft::clear() {
    forEachMindList([](const ListField&, auto& list) { list.clear(); }, *this);
    texts = {};
}

void storeLists(const MindDraft& draft, Mind& mind, Frame& frame) {
    const auto store = [](const ListField&, const auto& list, auto& slice, auto& pool) {
        if (!list.empty()) {
            slice = pool.append(list);
        }
    };
    forEachMindList(store, draft, mind, frame);
}

MindDraft draftOf(const Frame& frame, const Mind& mind) {
    MindDraft draft;
    const auto copy = [&](const ListField&, auto& list, const auto& slice, const auto& pool) {
        list.assign(pool[slice].begin(), pool[slice].end());
        if (frame.texts) {
            copyTextsOf(list, *frame.texts, draft.texts);
        }
    };
    forEachMindList(copy, draft, mind, frame);
    return draft;
}

void dropUnusedTexts(MindDraft& draft) {
    if (draft.texts.empty()) {
        return;
    }
    Texts used;
    forEachMindList([&](const ListField&, const auto& list) { copyTextsOf(list, draft.texts, used); }, draft);
    draft.texts = std::move(used);
}

[[gnu::flatten]] void roundDrawnValues(Frame& frame) {
    forEachFrameList([](const ListField& list, auto& elements) { roundAll(elements, list.field); }, frame);
    forEachMindList([](const ListField& list, auto& pool) { roundAll(pool.elements, list.field); }, frame);
}

std::size_t unfoldedBytes(const Frame& frame) {
    std::size_t bytes = std::span(frame.minds).size_bytes();
    bytes += frame.roster ? frame.roster->bytes() : 0;
    bytes += frame.texts ? frame.texts->bytes() : 0;
    forEachFrameList([&](const ListField&, const auto& list) { bytes += std::span(list).size_bytes(); }, frame);
    forEachMindList([&](const ListField&, const auto& pool) { bytes += std::span(pool.elements).size_bytes(); }, frame);
    return bytes;
}

bool fitsScene(const Entity& entity, const Scene& scene) {
    return entity.kind.index() < scene.kinds.size() && entity.label < scene.labels.size() &&
           (!entity.team.valid() || entity.team.index() < scene.teams.size());
}

bool fitsScene(const Event& event, const Scene& scene) {
    return event.kind.index() < scene.eventKinds.size() && event.label < scene.labels.size();
}

bool fitsScene(const Roster& roster, const Scene& scene) {
    return std::ranges::all_of(roster.agents(), [&](std::uint32_t place) {
        return roster.members()[place].squad.index() < scene.squads.size();
    });
}

bool mindsFitScene(const Frame& frame) {
    const Scene& scene = *frame.scene;
    const std::span<const Member> members = frame.members();
    if (frame.minds.size() > members.size() || (frame.roster && !fitsScene(*frame.roster, scene))) {
        return false;
    }
    for (std::size_t place = 0; place < frame.minds.size(); ++place) {
        const Mind* mind = frame.mindAt(place);
        if (mind != nullptr &&
            !(members[place].isAgent() && fitsSquad(frame, *mind, scene.squad(members[place].squad)))) {
            return false;
        }
    }
    const auto isLabelled = [&](const auto& one) { return one.label < scene.labels.size(); };
    const auto isSoundShape = [&](const DebugShape& shape) {
        return isLabelled(shape) && shape.layer.index() < scene.layers.size();
    };
    return std::ranges::all_of(frame.shapes.elements, isSoundShape) &&
           std::ranges::all_of(frame.inventory.elements, isLabelled);
}

bool fitsScene(const Frame& frame, FrameParts parts) {
    const Scene& scene = *frame.scene;
    const auto fits = [&](const auto& one) { return fitsScene(one, scene); };
    return std::isfinite(frame.seconds) && (!parts.entities || frame.entities.size() == frame.members().size()) &&
           frame.totals.size() == scene.totals.size() &&
           (frame.timings.empty() || frame.timings.size() == scene.phases.size()) &&
           std::ranges::all_of(frame.entities, fits) && std::ranges::all_of(frame.events, fits) && mindsFitScene(frame);
}

} // namespace botscope
