#include "core/analysis/difference.h"

namespace botscope {
namespace {

Message differing(Message subject, Message inA, Message inB) {
    return Message::tr("%1: %2 against %3").arg(std::move(subject)).arg(std::move(inA)).arg(std::move(inB));
}

Message placeOf(Vec2 at) {
    return Message::tr("(%1, %2)").arg(at.x).arg(at.y);
}

/// Two runs may list the same things in another order, so indices into their tables are compared by what they stand
/// for.
bool haveSameState(const Frame& a, const Entity& x, const Frame& b, const Entity& y) {
    return x.present == y.present && x.target == y.target && x.radius == y.radius &&
           a.scene->kind(x.kind).key == b.scene->kind(y.kind).key && a.scene->keyOf(x.team) == b.scene->keyOf(y.team) &&
           a.scene->labels[x.label].pattern() == b.scene->labels[y.label].pattern();
}

bool areSameEvent(const Frame& a, const Event& x, const Frame& b, const Event& y) {
    return std::tie(x.actor, x.target, x.from, x.at, x.amount) == std::tie(y.actor, y.target, y.from, y.at, y.amount) &&
           a.scene->eventKind(x.kind).key == b.scene->eventKind(y.kind).key &&
           a.scene->labels[x.label].pattern() == b.scene->labels[y.label].pattern();
}

Message nameOfEntity(const Frame& frame, std::size_t place) {
    const Member& member = frame.members()[place];
    if (member.isAgent() || !member.name.empty()) {
        return frame.scene->nameOf(member);
    }
    const Message& label = frame.scene->labels[frame.entities[place].label];
    return label.empty() ? Message::tr("a thing") : label;
}

/// Of the entity that has that place in both frames.
std::optional<Message> compareEntities(const Frame& a, const Frame& b, std::size_t place) {
    const Entity& x = a.entities[place];
    const Entity& y = b.entities[place];
    const auto of = [&](Message part) {
        return Message::tr("%1, %2").arg(nameOfEntity(a, place)).arg(std::move(part));
    };
    if (x.position != y.position) {
        return differing(of(Message::tr("position")), placeOf(x.position), placeOf(y.position));
    }
    for (std::size_t meter = 0; meter < std::min(a.scene->meters.size(), b.scene->meters.size()); ++meter) {
        if (x.meters[meter] != y.meters[meter]) {
            return differing(of(a.scene->meters[meter].title), Message::number(x.meters[meter]),
                             Message::number(y.meters[meter]));
        }
    }
    if (x.heading != y.heading) {
        return differing(of(Message::tr("heading")), Message::number(x.heading), Message::number(y.heading));
    }
    if (!haveSameState(a, x, b, y)) {
        return Message::tr("%1 is in another state").arg(nameOfEntity(a, place));
    }
    return std::nullopt;
}

/// Senses take the first slots of every tree, whatever else it holds. Without a tree, every key counts as one.
std::optional<Message> compareMinds(const Frame& a, const Frame& b, AgentId agent) {
    const Mind* one = a.mindOf(agent);
    const Mind* other = b.mindOf(agent);
    if (one == nullptr || other == nullptr) {
        return std::nullopt;
    }
    const Squad& squad = *a.squadOf(agent);
    const std::vector<std::string>& keys = squad.keys();
    const std::size_t senses = squad.tree ? squad.tree->vocabulary->senses.size() : keys.size();
    for (std::size_t slot = 0; slot < std::min<std::size_t>({senses, one->values.count, other->values.count}); ++slot) {
        const Value& x = a.values[one->values][slot];
        const Value& y = b.values[other->values][slot];
        if (x != y && keys[slot] == b.squadOf(agent)->keys()[slot]) {
            return differing(Message::tr("%1, %2").arg(a.nameOf(agent)).arg(keys[slot]),
                             a.lexiconOf(agent).describe(x, 0), b.lexiconOf(agent).describe(y, 0));
        }
    }
    const auto isSame = [&](const Possession& x, const Possession& y) {
        return x.amount == y.amount && a.scene->labels[x.label].pattern() == b.scene->labels[y.label].pattern();
    };
    if (!std::ranges::equal(a.inventory[one->inventory], b.inventory[other->inventory], isSame)) {
        return Message::tr("%1 carries other things").arg(a.nameOf(agent));
    }
    return std::nullopt;
}

/// Up to the first entity that only one of them has.
std::optional<WorldDifference> compareMembers(const Frame& a, const Frame& b) {
    const std::span<const Member> own = a.members();
    const std::span<const Member> others = b.members();
    std::size_t place = 0;
    for (; place < std::min(own.size(), others.size()) && own[place].id == others[place].id; ++place) {
        std::optional<Message> what = compareEntities(a, b, place);
        if (!what && own[place].isAgent()) {
            what = compareMinds(a, b, own[place].agent());
        }
        if (what) {
            return WorldDifference{own[place].agent(), std::move(*what)};
        }
    }
    if (place == own.size() && place == others.size()) {
        return std::nullopt;
    }
    const bool isInA = place == others.size() || (place < own.size() && own[place].id < others[place].id);
    const Frame& having = isInA ? a : b;
    return WorldDifference{having.members()[place].agent(),
                           Message::tr("%1 is in only one of them").arg(nameOfEntity(having, place))};
}

std::string actionOf(const Frame& frame, AgentId agent) {
    const Mind* mind = frame.mindOf(agent);
    return mind != nullptr && mind->decision.action.valid() ? frame.treeOf(agent)->pathName(mind->decision.action)
                                                            : std::string();
}

/// A decision takes a few ticks to move a body by a centimetre, more if it waits for a path.
std::optional<Tick> whenDecided(const Recording& a, const Recording& b, Tick tick, AgentId agent) {
    constexpr int longestDelay = 2 * ticksPerSecond;
    std::optional<Tick> found;
    for (Tick at = tick; agent.valid() && tick - at <= longestDelay; at = at - 1) {
        const FramePtr inA = a.frame(at);
        const FramePtr inB = b.frame(at);
        if (!inA || !inB) {
            break;
        }
        if (actionOf(*inA, agent) != actionOf(*inB, agent)) {
            found = at;
        } else if (found) {
            break;
        }
    }
    return found;
}

Message causeOf(const Scene& a, const Scene& b) {
    std::vector<Message> causes;
    if (a.game != b.game) {
        return Message::tr("they are of different games");
    }
    if (!a.holds().exactPositions || !b.holds().exactPositions) {
        causes.push_back(Message::tr("a spectator's positions are rounded and interpolated"));
    }
    if (a.seed != b.seed) {
        causes.push_back(differing(Message::tr("seed"), Message::verbatim(std::to_string(a.seed.value)),
                                   Message::verbatim(std::to_string(b.seed.value))));
    }
    for (std::size_t i = 0; i < std::min(a.squads.size(), b.squads.size()); ++i) {
        if (!a.squads[i].tree || !b.squads[i].tree) {
            continue;
        }
        const TreeSource& one = *a.squads[i].tree->source;
        const TreeSource& other = *b.squads[i].tree->source;
        if (one.text != other.text) {
            causes.push_back(one.origin == other.origin ? Message::tr("two versions of the tree %1").arg(one.origin)
                                                        : differing(Message::tr("tree"), Message::verbatim(one.origin),
                                                                    Message::verbatim(other.origin)));
        }
    }
    for (const RuleSetting& rule : a.rules) {
        const auto other = std::ranges::find(b.rules, rule.name, &RuleSetting::name);
        if (other != b.rules.end() && other->value != rule.value) {
            causes.push_back(
                differing(Message::verbatim(rule.name), Message::number(rule.value), Message::number(other->value)));
        }
    }
    bool placed = false;
    for (const Scene* scene : {&a, &b}) {
        for (const Intervention& change : scene->interventions) {
            if (change.kind > Intervention::Kind::Rule && a.describeInterventions() != b.describeInterventions()) {
                causes.push_back(scene->describe(change));
                placed = true;
            }
        }
    }
    if (!placed && a.seed == b.seed && a.map != b.map) {
        causes.push_back(Message::tr("the maps differ"));
    }
    return causes.empty() ? Message() : Message::list(causes);
}

std::vector<FramePtr> framesIn(const Recording& recording, TickRange range) {
    std::vector<FramePtr> frames;
    const Sweep sweep{range};
    for (const auto& piece : piecesOf(recording, sweep)) {
        std::ranges::move(piece(), std::back_inserter(frames));
    }
    return frames;
}

} // namespace

std::optional<WorldDifference> compareWorlds(const Frame& a, const Frame& b) {
    if (a.agents().size() != b.agents().size()) {
        return WorldDifference{{},
                               differing(Message::tr("agents"), Message::number(static_cast<double>(a.agents().size())),
                                         Message::number(static_cast<double>(b.agents().size())))};
    }
    if (auto found = compareMembers(a, b)) {
        return found;
    }
    if (const auto [x, y] = std::ranges::mismatch(a.totals, b.totals); x != a.totals.end() && y != b.totals.end()) {
        return WorldDifference{
            {}, differing(a.scene->totals[x - a.totals.begin()].title, Message::number(*x), Message::number(*y))};
    }
    const auto isSame = [&](const Event& x, const Event& y) { return areSameEvent(a, x, b, y); };
    if (const auto [x, y] = std::ranges::mismatch(a.events, b.events, isSame);
        x != a.events.end() || y != b.events.end()) {
        const Frame& having = x != a.events.end() ? a : b;
        const Event& event = x != a.events.end() ? *x : *y;
        return WorldDifference{having.subjectOf(event),
                               Message::tr("an event differs: %1").arg(having.scene->eventKind(event.kind).title)};
    }
    return std::nullopt;
}

std::optional<Difference> firstDifference(const Recording& a, const Recording& b, Sweep sweep) {
    sweep.range = {std::max({sweep.range.from, a.firstTick(), b.firstTick()}),
                   std::min({sweep.range.to, a.lastTick(), b.lastTick()})};
    // A branch holds the very bytes of its original up to the fork.
    sweep.wanted = [&](const Recording::Block& block) {
        const auto same = b.stretch(block.frames.first, block.frames.first).blocks;
        return same.empty() || same.front().frames.size != block.frames.size ||
               a.packedFrames(block).value_or("a") != b.packedFrames(same.front()).value_or("b");
    };
    const auto compare = [&](FrameRun frames) -> std::optional<Difference> {
        for (const FramePtr& other : framesIn(b, {frames.front()->tick, frames.back()->tick})) {
            const Frame& own = *frames[other->tick - frames.front()->tick];
            if (auto found = compareWorlds(own, *other)) {
                return Difference{std::move(*found), own.tick, {}, causeOf(*own.scene, *other->scene)};
            }
        }
        return std::nullopt;
    };
    std::optional<Difference> first;
    sweepFrames(a, sweep, compare, [&](std::optional<Difference> found) { return !(first = std::move(found)); });
    if (first) {
        first->decidedAt = whenDecided(a, b, first->tick, first->agent);
    }
    return first;
}

} // namespace botscope
