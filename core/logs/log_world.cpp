#include "core/logs/log_world.h"

#include "core/base/text.h"
#include "core/frame/frame_building.h"
#include "core/json/json.h"

#include <set>

namespace botscope {

namespace {

constexpr std::string_view defaultAgent = "0";
constexpr double unknownShare = -1;

EntityId exportedNumberOf(std::string_view id) {
    const std::int64_t number = parseInteger(id).value_or(-1);
    return number >= 0 && number <= largestEntityId ? EntityId(number) : EntityId();
}

} // namespace

EntityId LogWorld::numberOf(std::string_view id, bool isThing) {
    if (exact()) {
        return exportedNumberOf(id);
    }
    return isThing ? ids_.thingOf(id) : ids_.agentOf(id);
}

/// An agent comes before a thing of the same id.
EntityId LogWorld::find(std::string_view id) const {
    if (id.empty() || exact()) {
        return exportedNumberOf(id);
    }
    const EntityId agent = ids_.findAgent(id);
    const EntityId thing = ids_.findThing(id);
    return occupants_.contains(agent) || !thing.valid() ? agent : thing;
}

/// Null if it is not there and does not come, or if there is no room for it.
LogWorld::Occupant* LogWorld::occupantOf(std::string_view id, bool isThing, bool comes) {
    const EntityId number = numberOf(id, isThing);
    if (const auto known = occupants_.find(number); known != occupants_.end()) {
        return &known->second;
    }
    if (!comes) {
        return nullptr;
    }
    if (!number.valid() || occupants_.size() >= mostEntities) {
        scene_.warnings().add(
            Message::tr(
                "a log may have %1 agents and things at a time, and %2 agents in all; further ones are left out")
                .arg(mostEntities)
                .arg(LogIds::mostAgents));
        return nullptr;
    }
    Occupant& occupant = occupants_[number];
    occupant.member.id = number;
    occupant.id = id;
    if (exact()) {
        const bool isOfVersion1 = !scene_.header().dialect.hasTables;
        occupant.entity = {
            .present = !isThing || isOfVersion1, .radius = scene_.draft().nav.radius, .meters = {isThing ? 0.0 : 1.0}};
        return &occupant;
    }
    occupant.entity = {.placed = false, .headed = false, .meters = {unknownShare, unknownShare, unknownShare}};
    if (isThing || std::to_string(number.value) != id) {
        occupant.member.key = id;
        occupant.member.name = id;
    }
    return &occupant;
}

void LogWorld::applyMeters(const LogLine::Body& body, Occupant& occupant, bool isThing) {
    constexpr std::size_t aim = 2;
    const std::array isGiven{body.has("meter_0"), body.has("meter_1"), body.has("meter_2")};
    for (std::size_t key = 0; key < mostMeters; ++key) {
        if (const auto meter = isGiven[key] ? scene_.meterOf(key) : std::nullopt) {
            occupant.entity.meters[*meter] = exact() ? body.known.meters[key] : std::max(body.known.meters[key], 0.0);
        }
    }
    if (!body.target.letters.empty() && !isThing) {
        scene_.meterOf(aim); // It draws the line to the target.
    }
}

void LogWorld::applyBody(const LogLine::Body& body, Occupant& occupant, bool isThing) {
    Entity& entity = occupant.entity;
    const Entity& said = body.known;
    const Entity old = entity;
    if (body.has("kind")) {
        entity.kind = scene_.kindOf(body.kind, isThing);
    }
    if (body.has("team")) {
        entity.team = scene_.teamOf(body.team.key);
    }
    if (body.has("label")) {
        entity.label = scene_.labelOf(body.label);
    }
    if (body.has("alive")) {
        entity.present = said.present;
    }
    if (body.has("target")) {
        occupant.target = body.target.letters;
    }
    if (body.has("position")) {
        const bool isFinite = std::isfinite(said.position.x) && std::isfinite(said.position.y);
        entity.placed = exact() ? entity.placed : isFinite;
        if (isFinite) {
            entity.position = said.position;
            scene_.include(said.position);
        } else if (isThing) {
            scene_.warnings().add(
                Message::tr("the thing %1 has a position that is not a number, and is not drawn").arg(occupant.id));
        }
    }
    if (body.has("placed")) {
        entity.placed = said.placed;
    }
    if (body.has("heading")) {
        entity.heading = said.heading;
        entity.headed = entity.headed || !exact();
    }
    if (body.has("headed")) {
        entity.headed = said.headed;
    }
    if (body.has("radius")) {
        entity.radius = said.radius;
        occupant.hasOwnRadius = true;
    } else if (!occupant.hasOwnRadius && !exact() &&
               (entity.radius == 0 || entity.kind != old.kind || entity.team != old.team)) {
        entity.radius = scene_.radiusOf(entity.kind, entity.team);
    }
    if (body.name) {
        occupant.member.name = *body.name;
        occupant.hasOwnName = true;
    }
    if (!body.key.empty()) {
        occupant.member.key = body.key;
    }
    applyMeters(body, occupant, isThing);
}

void LogWorld::assignSquad(const LogLine& line, Occupant& agent) {
    SquadId squad = agent.member.squad;
    if (exact() && line.squad && *line.squad < scene_.draft().squads.size()) {
        squad = SquadId(*line.squad);
    } else if (exact() && !squad.valid()) {
        squad = scene_.header().scene->plannedSquadOf(AgentId(agent.member.id.value));
    } else if (!exact()) {
        LogScene::Role role{agent.role.tree, agent.entity.team, agent.entity.kind};
        if (line.tree) {
            role.tree = scene_.treeCalled(*line.tree);
        } else if (!role.tree && !line.nodes.empty()) {
            role.tree = scene_.onlyTree();
        }
        if (const SquadId wanted = squad.valid() && role == agent.role ? squad : scene_.squadOf(role); wanted.valid()) {
            agent.role = std::move(role);
            squad = wanted;
        }
    }
    if (squad.valid() && !agent.mind) {
        agent.mind = std::make_unique<LogMind>(scene_, squad);
    } else if (squad != agent.member.squad) {
        agent.mind->moveTo(squad);
    }
    agent.member.squad = squad;
}

void LogWorld::applyAgent(const LogLine& line, std::string_view id, Tick tick) {
    if (const auto old = occupants_.find(ids_.findAgent(id));
        old != occupants_.end() && old->second.leaves && !line.body.gone && line.describesAgent) {
        occupants_.erase(old); // Another has taken its id.
    }
    const bool onlyLeaves = line.body.gone && (exact() || line.events.empty());
    Occupant* agent = occupantOf(id, false, !onlyLeaves);
    if (agent == nullptr) {
        return;
    }
    if (line.body.gone && exact()) {
        occupants_.erase(agent->member.id);
        return;
    }
    if (!agent->mind) {
        agent->role = scene_.plannedRoleOf(agent->member.id);
        agent->entity.team = agent->role.team;
    }
    applyBody(line.body, *agent, false);
    assignSquad(line, *agent);
    if (!agent->mind) {
        occupants_.erase(agent->member.id);
        return;
    }
    agent->mind->apply(line, tick);
    agent->mentioned = tick;
    agent->leaves = line.body.gone;
    if (!line.offers.empty()) {
        applyOffers(line, line.agent.isNumber || line.agent.letters.empty() ? std::string(id) : toJsonText(id),
                    agent->offers);
    }
}

void LogWorld::applyThing(const LogLine::Thing& said, Tick tick) {
    const bool isNew = !exact() && !ids_.findThing(said.id.letters).valid();
    Occupant* thing = isNew && said.gone ? nullptr : occupantOf(said.id.letters, true, !said.gone);
    if (thing == nullptr || thing->mind) {
        return;
    }
    if (said.gone && exact()) {
        occupants_.erase(thing->member.id);
        return;
    }
    if (isNew && !said.has("kind")) {
        thing->entity.kind = scene_.kindOf({"thing"}, true);
    }
    applyBody(said, *thing, true);
    if (!exact() && !thing->hasOwnName && said.id.isNumber && (isNew || said.has("kind") || said.has("label"))) {
        const Scene& scene = scene_.draft();
        const Entity& entity = thing->entity;
        thing->member.name =
            (entity.label != 0 ? scene.labels[entity.label].pattern() : scene.kind(entity.kind).key) + " " + thing->id;
    }
    thing->mentioned = tick;
    thing->leaves = said.gone;
}

void LogWorld::applyEvents(const LogLine& line, std::string_view speaker) {
    for (const LogLine::Partial<Event>& said : line.events) {
        if (events_.size() == mostEvents) {
            scene_.warnings().add(Message::tr("a tick may have %1 events; further ones are left out").arg(mostEvents));
            return;
        }
        Event event = said.known;
        event.label = scene_.labelOf(said.label);
        if (scene_.classify(said.kind.key, event)) {
            const std::string_view actor = said.actor.letters.empty() && !exact() ? speaker : said.actor.letters;
            events_.push_back(
                {event, std::string(actor), std::string(said.target.letters), said.has("from"), said.has("at")});
        }
    }
}

void LogWorld::applyTimes(const LogLine& line) {
    if (!line.phaseTimes && !line.tickTime) {
        return;
    }
    scene_.needPhases(line.phaseTimes.has_value());
    const std::size_t phases = scene_.draft().phases.size();
    std::vector<double> times = line.phaseTimes.value_or(std::vector{line.tickTime.value_or(0)});
    if (times.size() < phases || (times.size() > phases && !exact())) {
        scene_.warnings().add(Message::tr("\"%1\" does not fit the phases of the earlier lines, and is left out")
                                  .arg(line.phaseTimes ? "phase_us" : "frame_ms"));
        return;
    }
    times.resize(phases);
    timings_ = std::move(times);
}

void LogWorld::applyOffers(const LogLine& line, const std::string& owner, std::vector<Offer>& offers) {
    for (const auto& [name, value] : line.offers) {
        if (const auto known = std::ranges::find(offers, name, &Offer::name); known != offers.end()) {
            known->value = value;
        } else if (offers.size() < mostOffers) {
            offers.push_back({owner, std::string(name), value});
        } else {
            scene_.warnings().add(
                Message::tr("the game and each agent may offer %1 numbers; further ones are left out").arg(mostOffers));
        }
    }
}

/// Empty if the line is about no agent.
std::string_view LogWorld::agentIdOf(const LogLine& line) const {
    if (!line.agent.letters.empty() || exact()) {
        return line.agent.letters;
    }
    if (line.describesAgent && ids_.areAllTexts()) {
        scene_.warnings().add(
            Message::tr("a line describes an agent, but has no \"agent\"; that part of it is skipped"));
        return {};
    }
    const bool isImplied = scene_.header().impliesAgent && !namesAgents_;
    return line.describesAgent || isImplied ? defaultAgent : std::string_view();
}

void LogWorld::apply(const LogLine& line, Tick tick) {
    namesAgents_ = namesAgents_ || !line.agent.letters.empty();
    reset_ = reset_ || line.reset;
    for (const auto& [name, json] : line.trees) {
        scene_.addTree(name, json);
    }
    const std::string_view agent = agentIdOf(line);
    if (agent.empty()) {
        applyOffers(line, {}, offers_);
    } else {
        applyAgent(line, agent, tick);
    }
    for (const auto& [name, value] : line.totals) {
        setTotal(name, value);
    }
    for (const LogLine::Thing& thing : line.things) {
        applyThing(thing, tick);
    }
    applyTimes(line);
    // In a log that never names an agent, an event is that of the only one. In version 1 it is always agent 0's.
    const bool isOfDefault = !namesAgents_ || (scene_.header().impliesAgent && !ids_.areAllTexts());
    applyEvents(line, agent.empty() && isOfDefault ? defaultAgent : agent);
}

void LogWorld::takeOver(const LogWorld& earlier) {
    const Scene& before = earlier.scene_.draft();
    namesAgents_ = earlier.namesAgents_;
    offers_ = earlier.offers_;
    for (std::size_t i = 0; i < earlier.totals_.size(); ++i) {
        setTotal(before.totals[i].key, earlier.totals_[i]);
    }
    for (const auto& [number, old] : earlier.occupants_) {
        Occupant& own = occupants_[number];
        own.member = old.member;
        own.entity = old.entity;
        own.id = old.id;
        own.target = old.target;
        own.hasOwnRadius = old.hasOwnRadius;
        own.hasOwnName = old.hasOwnName;
        own.leaves = old.leaves;
        own.offers = old.offers;
        own.entity.kind = scene_.kindOf({before.kind(old.entity.kind).key}, !old.mind);
        own.entity.team = scene_.teamOf(before.keyOf(old.entity.team));
        own.entity.label = scene_.labelOf(before.labels[old.entity.label].pattern());
        own.entity.meters.fill(unknownShare);
        scene_.include(own.entity.position);
        if (old.mind) {
            const std::shared_ptr<const Tree> planned = scene_.plannedRoleOf(number).tree;
            own.role = {planned ? planned : old.role.tree, own.entity.team, own.entity.kind};
            own.member.squad = scene_.squadOf(own.role);
            if (!own.member.squad.valid()) {
                occupants_.erase(number);
                continue;
            }
            own.mind = std::make_unique<LogMind>(scene_, own.member.squad);
            own.mind->takeOver(*old.mind);
        }
    }
}

void LogWorld::setTotal(std::string_view name, double value) {
    if (const auto place = scene_.totalOf(name)) {
        totals_.resize(std::max(totals_.size(), *place + 1), unknownTotal());
        totals_[*place] = value;
    }
}

/// One that has left is kept for a last frame if an event of that tick names it.
void LogWorld::removeWhoHasLeft(Tick tick) {
    std::set<EntityId> inEvents;
    for (const PendingEvent& pending : events_) {
        inEvents.insert({find(pending.actor), find(pending.target)});
    }
    for (auto entry = occupants_.begin(); entry != occupants_.end();) {
        const Occupant& occupant = entry->second;
        const bool isMentioned = occupant.mentioned == tick;
        const bool hasLeft =
            occupant.leaves ? !(isMentioned && inEvents.contains(entry->first)) : reset_ && !isMentioned;
        if (hasLeft && !occupant.mind) {
            ids_.forgetThing(occupant.id);
        }
        entry = hasLeft ? occupants_.erase(entry) : std::next(entry);
    }
    reset_ = false;
}

std::vector<Event> LogWorld::takeEvents() {
    const auto positionOf = [&](EntityId id, Vec2 otherwise) {
        const auto found = occupants_.find(id);
        return found != occupants_.end() && found->second.entity.placed ? found->second.entity.position : otherwise;
    };
    std::vector<Event> events;
    for (const PendingEvent& pending : std::exchange(events_, {})) {
        Event& event = events.emplace_back(pending.event);
        event.actor = find(pending.actor);
        event.target = find(pending.target);
        if (!pending.hasFrom) {
            event.from = positionOf(event.actor, event.at);
        }
        if (!pending.hasAt) {
            event.at = positionOf(event.target, event.from);
        }
    }
    return events;
}

Result<FramePtr> LogWorld::frame(Tick tick, double seconds) {
    removeWhoHasLeft(tick);
    Frame frame = Frame::at(scene_.current(), tick);
    frame.seconds = seconds;
    frame.events = takeEvents();
    frame.timings = std::exchange(timings_, {});
    totals_.resize(frame.scene->totals.size(), unknownTotal());
    frame.totals = totals_;
    frame.entities.reserve(occupants_.size());
    frame.minds.reserve(membersOf(roster_).size());
    const bool hasForces = std::ranges::any_of(
        occupants_, [](const auto& entry) { return entry.second.mind && entry.second.mind->hasForces(); });
    FrameBuilder builder(frame, roster_);
    std::vector<Texts::Entry> texts;
    for (auto& [id, occupant] : occupants_) {
        occupant.entity.target = occupant.target.empty() ? EntityId() : find(occupant.target);
        builder.add(occupant.member, occupant.entity);
        if (occupant.mind) {
            occupant.mind->addTo(frame, hasForces);
        }
        if (frame.mindAt(frame.entities.size() - 1) != nullptr) {
            std::ranges::copy(occupant.mind->texts().entries(), std::back_inserter(texts));
        }
    }
    builder.finish();
    roster_ = frame.roster;
    frame.texts = Texts::gather(std::move(texts));
    if (exact() && !fitsScene(frame)) {
        return fail(Message::tr("tick %1 refers to a node, a layer or a label that the header lacks").arg(tick.value));
    }
    assert(fitsScene(frame));
    roundDrawnValues(frame);
    return std::make_shared<const Frame>(std::move(frame));
}

void LogWorld::skipFrame(Tick tick) {
    removeWhoHasLeft(tick);
    events_.clear();
    for (const auto& [id, occupant] : occupants_) {
        if (occupant.mind) {
            occupant.mind->endTick();
        }
    }
}

std::vector<Offer> LogWorld::offersOf(AgentId agent) const {
    std::vector<Offer> all = offers_;
    if (const auto found = occupants_.find(entityOf(agent)); found != occupants_.end()) {
        all.insert(all.end(), found->second.offers.begin(), found->second.offers.end());
    }
    return all;
}

} // namespace botscope
