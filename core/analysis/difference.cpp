#include "core/analysis/difference.h"

namespace botscope {
namespace {

Message differing(Message subject, Message inA, Message inB) {
    return Message::tr("%1: %2 against %3").arg(std::move(subject)).arg(std::move(inA)).arg(std::move(inB));
}

/// In the numbers of its game.
Message describePosition(const Frame& frame, std::size_t place) {
    const Member& member = frame.members()[place];
    const Vec2 own = frame.scene->axes.toOwn(frame.entities[place].position);
    std::vector<double> numbers = member.isAgent() ? frame.ownPlaceOf(member.agent()) : std::vector{own.x, own.y};
    if (numbers.empty() || (!member.isAgent() && !frame.entities[place].placed)) {
        return Message::tr("not set");
    }
    return describePlace(numbers);
}

/// That of a 3D game, at the precision of a position; else 0.
double heightOf(const Frame& frame, std::size_t place) {
    const Mind* mind = frame.mindAt(place);
    if (mind == nullptr || mind->ownPlace.count != 3) {
        return 0;
    }
    const Axes& axes = frame.scene->axes;
    const double height = frame.ownPlace[mind->ownPlace][axes.groundIsXz ? 1 : 2] / axes.unitsPerMetre;
    return std::isfinite(height) ? rounded(height, hundredths) : infinity;
}

/// A NaN is the same as another, and so is a text that two trees hold in different ways.
bool areSameValue(const Frame& a, const Value& x, const Frame& b, const Value& y, AgentId agent = {},
                  AgentId twin = {}) {
    if (x == y || x.type != y.type) {
        return x == y;
    }
    const auto isSame = [](double one, double other) { return one == other || (std::isnan(one) && std::isnan(other)); };
    if (x.type != ValueType::Text) {
        return isSame(x.x, y.x) && isSame(x.y, y.y);
    }
    const auto letters = a.lexiconOf(agent).spell(x);
    return letters && letters == b.lexiconOf(twin).spell(y);
}

std::string actionPathOf(const Frame& frame, AgentId agent) {
    const Mind* mind = frame.mindOf(agent);
    return mind != nullptr && mind->decision.action.valid() ? frame.treeOf(agent)->pathName(mind->decision.action)
                                                            : frame.actionOf(agent);
}

std::string loggedStateOf(const Frame& frame, AgentId agent) {
    const Activity* activity = frame.activityOf(agent);
    return activity != nullptr && activity->isState ? frame.lettersOf(activity->name) : "";
}

/// The winner of each choice that a log has given, by the choice's name.
std::map<std::string, std::string> winnersOf(const Frame& frame, const Mind& mind) {
    std::map<std::string, std::string> winners;
    std::span<const ChoiceOption> options = frame.options[mind.options];
    for (const Choice& choice : frame.choices[mind.choices]) {
        const auto own = options.first(std::min<std::size_t>(choice.optionCount, options.size()));
        if (choice.weighed != Choice::unknownPast) {
            winners[frame.lettersOf(choice.name)] =
                choice.chosen.index() < own.size() ? frame.lettersOf(own[choice.chosen.index()].name) : "";
        }
        options = options.subspan(own.size());
    }
    return winners;
}

/// If the agent's action was halted in this frame, fills the sentence with `what`, that action and the reason.
/// Otherwise it gives `what`.
Message withHaltIn(const Frame& frame, AgentId agent, Message what, Message sentence) {
    const auto thought = frame.thoughtOf(agent);
    if (!thought || !thought->decision.interrupted || thought->decision.since != frame.tick) {
        return what;
    }
    const Tree& tree = *frame.treeOf(agent);
    const NodeId halted = thought->decision.previous;
    return std::move(sentence)
        .arg(std::move(what))
        .arg(tree.label(halted).name)
        .arg(explainWhyNot(tree, *thought, {}, halted).text);
}

/// A log cannot be played again, so what its agents decided is as much a part of its world as where they went.
std::optional<Message> compareDecisions(const Frame& a, const Frame& b, AgentId agent, AgentId twin) {
    const Mind* one = a.mindOf(agent);
    const Mind* other = b.mindOf(twin);
    if (one == nullptr || other == nullptr || !(isOtherProgram(a.scene->origin) || isOtherProgram(b.scene->origin))) {
        return std::nullopt;
    }
    const auto tell = [&](Message part, const std::string& inA, const std::string& inB) {
        const auto orNone = [](const std::string& name) {
            return name.empty() ? Message::tr("none") : Message::verbatim(name);
        };
        return differing(Message::tr("%1, %2").arg(a.nameOf(agent)).arg(std::move(part)), orNone(inA), orNone(inB));
    };
    if (loggedStateOf(a, agent) != loggedStateOf(b, twin)) {
        return tell(Message::tr("state"), loggedStateOf(a, agent), loggedStateOf(b, twin));
    }
    if (a.actionOf(agent) != b.actionOf(twin)) {
        Message what = tell(Message::tr("action"), a.actionOf(agent), b.actionOf(twin));
        what = withHaltIn(a, agent, std::move(what), Message::tr("%1. In the first, %2: %3"));
        return withHaltIn(b, twin, std::move(what), Message::tr("%1. In the second, %2: %3"));
    }
    if (one->decision.action != other->decision.action && actionPathOf(a, agent) != actionPathOf(b, twin)) {
        return tell(Message::tr("action"), actionPathOf(a, agent), actionPathOf(b, twin));
    }
    const auto others = winnersOf(b, *other);
    for (const auto& [name, winner] : winnersOf(a, *one)) {
        if (const auto same = others.find(name); same != others.end() && same->second != winner) {
            return tell(Message::verbatim(name), winner, same->second);
        }
    }
    return std::nullopt;
}

bool areSameEntity(const Frame& a, EntityId x, const Frame& b, EntityId y) {
    const auto inA = a.placeOf(x);
    const auto inB = b.placeOf(y);
    return inA && inB ? a.members()[*inA].identity() == b.members()[*inB].identity() : x == y;
}

/// Two runs may list the same things in another order, so indices into their tables are compared by what they stand
/// for.
bool haveSameState(const Frame& a, const Entity& x, const Frame& b, const Entity& y) {
    return x.present == y.present && areSameEntity(a, x.target, b, y.target) && x.radius == y.radius &&
           a.scene->kind(x.kind).key == b.scene->kind(y.kind).key && a.scene->keyOf(x.team) == b.scene->keyOf(y.team) &&
           a.scene->labels[x.label].pattern() == b.scene->labels[y.label].pattern();
}

bool areSameEvent(const Frame& a, const Event& x, const Frame& b, const Event& y) {
    return std::tie(x.from, x.at, x.amount) == std::tie(y.from, y.at, y.amount) &&
           areSameEntity(a, x.actor, b, y.actor) && areSameEntity(a, x.target, b, y.target) &&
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

std::optional<Message> compareEntities(const Frame& a, const Frame& b, std::size_t place, std::size_t twin) {
    const Entity& x = a.entities[place];
    const Entity& y = b.entities[twin];
    const auto of = [&](Message part) {
        return Message::tr("%1, %2").arg(nameOfEntity(a, place)).arg(std::move(part));
    };
    if (x.position != y.position || x.placed != y.placed || heightOf(a, place) != heightOf(b, twin)) {
        return differing(of(Message::tr("position")), describePosition(a, place), describePosition(b, twin));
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
std::optional<Message> compareMinds(const Frame& a, const Frame& b, AgentId agent, AgentId twin) {
    const Mind* one = a.mindOf(agent);
    const Mind* other = b.mindOf(twin);
    if (one == nullptr || other == nullptr) {
        return std::nullopt;
    }
    const Squad& squad = *a.squadOf(agent);
    const std::vector<std::string>& keys = squad.keys();
    const std::size_t senses = squad.tree ? squad.tree->vocabulary->senses.size() : keys.size();
    const std::vector<std::string>& otherKeys = b.squadOf(twin)->keys();
    for (std::size_t slot = 0; slot < std::min<std::size_t>(senses, one->values.count); ++slot) {
        // Two logs may have named their keys in another order.
        const bool hasSameSlot = slot < otherKeys.size() && keys[slot] == otherKeys[slot];
        const std::size_t otherSlot = hasSameSlot ? slot : b.squadOf(twin)->findKey(keys[slot]).index();
        if (otherSlot >= other->values.count) {
            continue;
        }
        const Value& x = a.values[one->values][slot];
        const Value& y = b.values[other->values][otherSlot];
        if (!areSameValue(a, x, b, y, agent, twin)) {
            return differing(Message::tr("%1, %2").arg(a.nameOf(agent)).arg(keys[slot]),
                             a.lexiconOf(agent).describe(x, 0), b.lexiconOf(twin).describe(y, 0));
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

/// For each member of the one frame, its place in the other.
std::vector<std::optional<std::size_t>> pairMembers(const Frame& a, const Frame& b) {
    std::vector<std::optional<std::size_t>> twins;
    std::map<std::pair<bool, std::string>, std::size_t> places;
    for (const Member& own : a.members()) {
        std::optional<std::size_t>& twin = twins.emplace_back(b.placeOf(own.id));
        if (twin && b.members()[*twin].key == own.key) {
            continue;
        }
        for (std::size_t place = places.empty() ? 0 : b.members().size(); place < b.members().size(); ++place) {
            places.emplace(std::pair(b.members()[place].isAgent(), b.members()[place].identity()), place);
        }
        const auto found = places.find({own.isAgent(), own.identity()});
        twin = found != places.end() ? std::optional(found->second) : std::nullopt;
    }
    return twins;
}

std::optional<WorldDifference> compareMembers(const Frame& a, const Frame& b) {
    const auto onlyIn = [](const Frame& frame, std::size_t place, AgentId agent) {
        return WorldDifference{agent, Message::tr("%1 is in only one of them").arg(nameOfEntity(frame, place))};
    };
    const auto twins = pairMembers(a, b);
    std::vector<bool> isPaired(b.members().size());
    for (std::size_t place = 0; place < twins.size(); ++place) {
        const AgentId agent = a.members()[place].agent();
        if (!twins[place]) {
            return onlyIn(a, place, agent);
        }
        isPaired[*twins[place]] = true;
        const AgentId twin = b.members()[*twins[place]].agent();
        std::optional<Message> what = agent.valid() ? compareDecisions(a, b, agent, twin) : std::nullopt;
        if (!what) {
            what = compareEntities(a, b, place, *twins[place]);
        }
        if (!what && agent.valid()) {
            what = compareMinds(a, b, agent, twin);
        }
        if (what) {
            return WorldDifference{agent, std::move(*what)};
        }
    }
    const std::size_t place = std::ranges::find(isPaired, false) - isPaired.begin();
    if (place == isPaired.size()) {
        return std::nullopt;
    }
    const AgentId stranger = b.members()[place].agent();
    return onlyIn(b, place, a.memberOf(stranger) == nullptr ? stranger : AgentId());
}

/// The writers record it when the user changes an offered number. It is a cause of differences, and not one itself.
bool isSetting(const Frame& frame, const Event& event) {
    return frame.scene->eventKind(event.kind).namedByLabel &&
           frame.scene->labels[event.label].pattern().starts_with("set ");
}

/// An event of the one frame that the other lacks. A game need not list them in one order.
std::optional<WorldDifference> findOwnEvent(const Frame& a, const Frame& b) {
    std::vector<bool> isPaired(b.events.size());
    std::size_t firstFree = 0;
    for (const Event& event : a.events) {
        std::size_t place = firstFree;
        while (place < b.events.size() && (isPaired[place] || !areSameEvent(a, event, b, b.events[place]))) {
            ++place;
        }
        if (place < b.events.size()) {
            isPaired[place] = true;
            firstFree += place == firstFree ? 1 : 0;
        } else if (!isSetting(a, event)) {
            return WorldDifference{a.subjectOf(event),
                                   Message::tr("an event differs: %1").arg(a.scene->titleOf(event.kind, event.label))};
        }
    }
    return std::nullopt;
}

/// Up to that tick.
std::vector<Message> settingsIn(const Recording& recording, Tick until) {
    constexpr std::size_t mostTold = 5;
    std::vector<Message> told;
    if (recording.segments().back().scene->origin != Origin::JsonLog) {
        return told;
    }
    forEachFrame(recording, {.range = {Tick(), until}, .parts = FrameParts::least()}, [&](const Frame& frame) {
        for (const Event& event : frame.events) {
            if (isSetting(frame, event) && told.size() < mostTold) {
                told.push_back(
                    Message::tr("%1, at tick %2").arg(frame.scene->labels[event.label]).arg(frame.tick.value));
            }
        }
    });
    return told;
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
        const Member* member = inA->memberOf(agent);
        if (actionPathOf(*inA, agent) != actionPathOf(*inB, member != nullptr ? inB->counterpartOf(*member) : agent)) {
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
    // A log's map is named after its file, and grows with the places that its agents go to.
    const bool isOfLogs = isOtherProgram(a.origin) && isOtherProgram(b.origin);
    if (!placed && a.seed == b.seed && (isOfLogs ? a.map.objects != b.map.objects : a.map != b.map)) {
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
    if (a.agents().size() != b.agents().size() && a.scene->origin != Origin::JsonLog) {
        return WorldDifference{{},
                               differing(Message::tr("agents"), Message::number(static_cast<double>(a.agents().size())),
                                         Message::number(static_cast<double>(b.agents().size())))};
    }
    if (auto found = compareMembers(a, b)) {
        return found;
    }
    for (std::size_t i = 0; i < a.totals.size(); ++i) {
        const Gauge& total = a.scene->totals[i];
        const auto same = std::ranges::find_if(b.scene->totals, [&](const Gauge& other) {
            return other.key == total.key && b.scene->keyOf(other.team) == a.scene->keyOf(total.team);
        });
        const double other = same != b.scene->totals.end() ? b.totals[same - b.scene->totals.begin()] : a.totals[i];
        if (!areSameValue(a, Value::number(a.totals[i]), b, Value::number(other))) {
            return WorldDifference{{}, differing(total.title, Message::number(a.totals[i]), Message::number(other))};
        }
    }
    if (auto found = findOwnEvent(a, b)) {
        return found;
    }
    auto found = findOwnEvent(b, a);
    if (found && b.memberOf(found->agent) != nullptr) {
        found->agent = a.counterpartOf(*b.memberOf(found->agent));
    }
    return found;
}

std::optional<Difference> firstDifference(const Recording& a, const Recording& b, Sweep sweep) {
    sweep.range = {std::max({sweep.range.from, a.firstTick(), b.firstTick()}),
                   std::min({sweep.range.to, a.lastTick(), b.lastTick()})};
    // A branch holds the very bytes of its original up to the fork.
    sweep.wanted = [&](const Recording::Block& block) {
        const auto same = b.stretch(block.frames.first, block.frames.first).blocks;
        // The same bytes of two logs may stand for other keys and other nodes.
        return same.empty() || isOtherProgram(block.scene->origin) || same.front().frames.size != block.frames.size ||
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
        std::vector<Message> causes = settingsIn(a, first->tick);
        std::ranges::move(settingsIn(b, first->tick), std::back_inserter(causes));
        if (!causes.empty() && !first->cause.empty()) {
            causes.push_back(first->cause);
        }
        first->cause = causes.empty() ? first->cause : Message::list(causes);
    }
    return first;
}

} // namespace botscope
