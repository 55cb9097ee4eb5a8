#include "core/frame/frame.h"

#include "core/base/text.h"

#include <numeric>

namespace botscope {

Frame Frame::at(std::shared_ptr<const Scene> scene, Tick tick) {
    Frame frame;
    frame.seconds = scene->rate.secondsAt(tick);
    frame.scene = std::move(scene);
    frame.tick = tick;
    return frame;
}

const Entity* Frame::find(EntityId id) const {
    const auto place = placeOf(id);
    return place && *place < entities.size() ? &entities[*place] : nullptr;
}

const Member* Frame::memberOf(AgentId agent) const {
    const auto place = placeOf(entityOf(agent));
    return place && members()[*place].isAgent() ? &members()[*place] : nullptr;
}

const Squad* Frame::squadOf(AgentId agent) const {
    const Member* member = memberOf(agent);
    return member != nullptr ? &scene->squad(member->squad) : nullptr;
}

const Tree* Frame::treeOf(AgentId agent) const {
    const Squad* squad = squadOf(agent);
    return squad != nullptr ? squad->tree.get() : nullptr;
}

std::shared_ptr<const Tree> Frame::sharedTreeOf(AgentId agent) const {
    const Squad* squad = squadOf(agent);
    return squad != nullptr ? squad->tree : nullptr;
}

const Mind* Frame::mindOf(AgentId agent) const {
    const auto place = placeOf(entityOf(agent));
    return place ? mindAt(*place) : nullptr;
}

Message Frame::nameOf(AgentId agent) const {
    const Member* member = memberOf(agent);
    return scene->nameOf(member != nullptr ? *member : Member{entityOf(agent)});
}

bool Frame::hasAgent(std::int64_t number) const {
    return number >= 0 && number <= largestEntityId && memberOf(AgentId(number)) != nullptr;
}

AgentId Frame::counterpartOf(const Member& agent) const {
    if (const Member* same = memberOf(agent.agent()); same != nullptr && same->key == agent.key) {
        return agent.agent();
    }
    const auto isSame = [&](const Member& own) { return own.isAgent() && own.identity() == agent.identity(); };
    const auto found = std::ranges::find_if(members(), isSame);
    return found != members().end() ? found->agent() : AgentId(largestEntityId);
}

AgentId Frame::subjectOf(const Event& event) const {
    for (const EntityId id : {event.actor, event.target}) {
        if (const Member* member = memberOf(AgentId(id.value))) {
            return member->agent();
        }
    }
    return {};
}

const Activity* Frame::activityOf(AgentId agent) const {
    const Mind* mind = mindOf(agent);
    return mind != nullptr && mind->activities.count > 0 ? &activities[mind->activities].front() : nullptr;
}

std::string Frame::actionOf(AgentId agent) const {
    const Mind* mind = mindOf(agent);
    if (mind != nullptr && mind->decision.action.valid()) {
        return treeOf(agent)->label(mind->decision.action).name;
    }
    const Activity* activity = activityOf(agent);
    return activity != nullptr && treeOf(agent) == nullptr ? lettersOf(activity->name) : std::string();
}

std::vector<double> Frame::ownPlaceOf(AgentId agent) const {
    if (const Mind* mind = mindOf(agent); mind != nullptr && mind->ownPlace.count > 0) {
        return {ownPlace[mind->ownPlace].begin(), ownPlace[mind->ownPlace].end()};
    }
    const Entity* body = bodyOf(agent);
    if (body == nullptr || !body->placed) {
        return {};
    }
    const Vec2 own = scene->axes.toOwn(body->position);
    return {own.x, own.y};
}

Message describePlace(std::span<const double> numbers) {
    std::vector<Message> parts;
    for (const double number : numbers) {
        parts.push_back(std::isfinite(number) ? Message::number(rounded(number, thousandths))
                                              : Message::verbatim(formatNumber(number)));
    }
    return Message::tr("(%1)").arg(Message::list(parts));
}

std::optional<Thought> Frame::thoughtOf(AgentId agent) const {
    const Mind* mind = mindOf(agent);
    if (mind == nullptr || treeOf(agent) == nullptr) {
        return std::nullopt;
    }
    const auto copy = [](auto span) { return std::vector(span.begin(), span.end()); };
    Thought thought{.tick = tick,
                    .steps = copy(steps[mind->steps]),
                    .writes = copy(writes[mind->writes]),
                    .decision = mind->decision,
                    .noteValues = copy(noteValues[mind->noteValues]),
                    .texts = texts,
                    .choices = copy(choices[mind->choices]),
                    .options = copy(options[mind->options]),
                    .scoreParts = copy(scoreParts[mind->scoreParts])};
    const auto isItsArrival = [&](const Event& event) {
        return event.actor == entityOf(agent) && scene->eventKind(event.kind).effect == Effect::Appears;
    };
    thought.appears = thought.steps.empty() && std::ranges::any_of(events, isItsArrival);
    thought.isSampled = scene->holds().sampledValues;
    if (scene->holds().valuesThatNodesRead || thought.isSampled) {
        thought.values = copy(values[mind->values]);
    }
    return thought;
}

std::span<const Step> Frame::stepsOf(AgentId agent) const {
    const Mind* mind = mindOf(agent);
    return mind != nullptr ? steps[mind->steps] : std::span<const Step>();
}

Value Frame::valueOf(AgentId agent, std::string_view key) const {
    const Mind* mind = mindOf(agent);
    if (mind == nullptr) {
        return {};
    }
    const Slot slot = squadOf(agent)->findKey(key);
    return slot.index() < mind->values.count ? values[mind->values][slot.index()] : Value();
}

Lexicon Frame::lexiconOf(AgentId agent) const {
    const Tree* tree = treeOf(agent);
    return tree != nullptr ? tree->lexicon.with(texts) : Lexicon().with(texts);
}

std::string Frame::lettersOf(TextKey text) const {
    return texts ? texts->lettersOf(text) : Texts().lettersOf(text);
}

double Frame::totalMicroseconds() const {
    if (timings.empty()) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    return std::accumulate(timings.begin(), timings.end(), 0.0);
}

} // namespace botscope
