#include "core/analysis/difference.h"

namespace botscope {
namespace {

Message differing(Message subject, Message inA, Message inB) {
    return Message::tr("%1: %2 against %3").arg(std::move(subject)).arg(std::move(inA)).arg(std::move(inB));
}

Message placeOf(Vec2 at) {
    return Message::tr("(%1, %2)").arg(at.x).arg(at.y);
}

Message compareEntities(const Message& name, const Entity& a, const Entity& b) {
    const auto of = [&](Message part) { return Message::tr("%1, %2").arg(name).arg(std::move(part)); };
    if (a.position != b.position) {
        return differing(of(Message::tr("position")), placeOf(a.position), placeOf(b.position));
    }
    for (const auto& [part, member] : {std::pair{Message::tr("share of health"), &Entity::health},
                                       {Message::tr("share of ammunition"), &Entity::ammo},
                                       {Message::tr("heading"), &Entity::heading},
                                       {Message::tr("aim"), &Entity::aim}}) {
        if (a.*member != b.*member) {
            return differing(of(part), Message::number(a.*member), Message::number(b.*member));
        }
    }
    return Message::tr("%1 is in another state").arg(name);
}

/// Senses take the first slots of every tree, whatever else it holds.
std::optional<Message> compareMinds(const Frame& a, const Frame& b, AgentId agent) {
    const Mind* one = a.mindOf(agent);
    const Mind* other = b.mindOf(agent);
    if (one == nullptr || other == nullptr) {
        return std::nullopt;
    }
    const Tree& tree = a.scene->treeOf(agent);
    const Tree& otherTree = b.scene->treeOf(agent);
    const auto senses = std::min<std::size_t>({tree.vocabulary->senses.size(), one->values.count, other->values.count});
    for (std::size_t slot = 0; slot < senses; ++slot) {
        const Value& x = a.values[one->values][slot];
        const Value& y = b.values[other->values][slot];
        if (x != y && tree.keys[slot] == otherTree.keys[slot]) {
            return differing(Message::tr("%1, %2").arg(a.scene->nameOf(agent)).arg(tree.keys[slot]),
                             tree.lexicon.describe(x, 0), otherTree.lexicon.describe(y, 0));
        }
    }
    if (!std::ranges::equal(a.possessions[one->inventory], b.possessions[other->inventory])) {
        return Message::tr("%1 carries other things").arg(a.scene->nameOf(agent));
    }
    return std::nullopt;
}

std::string actionOf(const Frame& frame, AgentId agent) {
    const Mind* mind = frame.mindOf(agent);
    return mind != nullptr && mind->decision.action.valid() ? frame.scene->treeOf(agent).pathName(mind->decision.action)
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
    if (a.origin == Origin::Network || b.origin == Origin::Network) {
        causes.push_back(Message::tr("a spectator's positions are rounded and interpolated"));
    }
    if (a.seed != b.seed) {
        causes.push_back(differing(Message::tr("seed"), Message::verbatim(std::to_string(a.seed.value)),
                                   Message::verbatim(std::to_string(b.seed.value))));
    }
    for (std::size_t i = 0; i < std::min(a.squads.size(), b.squads.size()); ++i) {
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
    const std::size_t agents = a.scene->agentCount();
    if (agents != b.scene->agentCount()) {
        return WorldDifference{{},
                               differing(Message::tr("agents"), Message::number(static_cast<double>(agents)),
                                         Message::number(static_cast<double>(b.scene->agentCount())))};
    }
    for (std::size_t i = 0; i < agents; ++i) {
        const AgentId agent(i);
        if (a.entities[i] != b.entities[i]) {
            return WorldDifference{agent, compareEntities(a.scene->nameOf(agent), a.entities[i], b.entities[i])};
        }
        if (auto what = compareMinds(a, b, agent)) {
            return WorldDifference{agent, std::move(*what)};
        }
    }
    if (a.entities.size() != b.entities.size()) {
        return WorldDifference{{}, Message::tr("one has more enemies or items than the other")};
    }
    if (const auto [x, y] = std::ranges::mismatch(a.entities, b.entities); x != a.entities.end()) {
        const Message& label = a.scene->labels[x->label];
        return WorldDifference{{}, compareEntities(label.empty() ? Message::tr("a thing") : label, *x, *y)};
    }
    if (const auto [x, y] = std::ranges::mismatch(a.totals, b.totals); x != a.totals.end() && y != b.totals.end()) {
        return WorldDifference{
            {}, differing(a.scene->totals[x - a.totals.begin()].title, Message::number(*x), Message::number(*y))};
    }
    if (const auto [x, y] = std::ranges::mismatch(a.events, b.events); x != a.events.end() || y != b.events.end()) {
        const Event& event = x != a.events.end() ? *x : *y;
        return WorldDifference{event.subject(agents), Message::tr("an event differs: %1").arg(nameOf(event.kind))};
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
