#include "core/sim/agent_host.h"

#include "core/steering/behaviours.h"
#include "core/steering/crowd.h"

namespace botscope {

Value AgentHost::sees(Vec2 from, Vec2 to) {
    const Walls& walls = world.walls();
    return Value::boolean(walls.bounds().contains(from) && walls.bounds().contains(to) && walls.lineOfSight(from, to));
}

Value AgentHost::pathLength(Vec2 from, Vec2 to) {
    const Walls& walls = world.walls();
    if (!walls.bounds().contains(from) || !walls.bounds().contains(to)) {
        return Value::number(infinity);
    }
    if (!walls.sweep(from, to, agent.body.radius) && !walls.solidAt(from)) {
        return sensed(distance(from, to));
    }
    ++paths_;
    if (paths_ == mostPathsInTick + 1) {
        agent.trace.note(Value::number(mostPathsInTick), NoteRole::TooManyPaths);
    }
    return isOutOfPaths() ? Value() : sensed(world.pathMeter->lengthBetween(from, to));
}

Value AgentHost::random(std::uint64_t draw) {
    constexpr double millionths = 1e6;
    const std::uint64_t own = Random(Seed{draw}, "script", id.value).bits();
    return Value::number(std::floor(world.random("script", own).unit() * millionths) / millionths);
}

Value AgentHost::factOf(Thing thing, std::size_t fact) {
    return fact < MapPlaces::factCount ? world.places.factOf(thing, fact)
                                       : game.factOf(id, thing, fact - MapPlaces::factCount);
}

bool AgentHost::arrivesAt(const Destination& goal) {
    if (!world.crowd) {
        return goal.isReached;
    }
    agent.destination = goal;
    return goal.isReached || world.crowd->isAsNearAsItGets(WalkerId(id.value), goal, world.tick);
}

Travel AgentHost::travel(Vec2 goal, double within) {
    const Travel state = agent.route.pursue(agent.body, world.walls(), goal, within, world.tick);
    if (state != Travel::NoPath && arrivesAt({goal, within, state == Travel::Arrived})) {
        return Travel::Arrived;
    }
    if (state == Travel::Moving) {
        agent.steer(Behaviour::FollowPath, followPath(agent.body, agent.route.ahead(world.tick)));
    }
    return state;
}

MindDraft& AgentHost::draw() {
    if (!agent.drawn) {
        agent.drawn = std::make_unique<MindDraft>();
    }
    agent.hasDrawn = true;
    return *agent.drawn;
}

void AgentHost::listCandidates(const PlaceQuery& query, const Value& tag, Candidates& into) const {
    const bool wantsDoors = query.what == Value::text("doors");
    if (!wantsDoors && query.what != Value::text("markers")) {
        game.listCandidates(id, query, into);
        std::erase_if(into, [&](const ChoiceOption& option) { return -option.score > query.radius; });
        return;
    }
    for (const MapPlaces::Entry& entry : wantsDoors ? world.places.doors() : world.places.markers()) {
        const double metres = distance(query.from, entry.spot.at);
        const bool isWanted = wantsDoors ? game.knowsHouse(id, ObjectId(entry.spot.thing.id()))
                                         : tag.type == ValueType::Unset || entry.tag == tag;
        if (isWanted && metres <= query.radius) {
            into.push_back(candidateAt(entry.spot, metres));
        }
    }
}

Thing AgentHost::chosenAt(Vec2 place) const {
    for (const NodeId chooser : tree.choosers) {
        const std::span<const double> own = cells_.subspan(tree[chooser].cell, ChooserCellCount);
        if (own[HasWinner] != 0 && Vec2{own[WinnerX], own[WinnerY]} == place && own[WinnerThing] != 0) {
            return Thing::fromNumber(own[WinnerThing]);
        }
    }
    return {};
}

bool AgentHost::affordCandidates(std::size_t count) {
    // Even a query that finds nothing has had to look.
    constexpr std::size_t leastCost = 30;
    candidates_ += std::max(count, leastCost);
    if (candidates_ > mostCandidatesInTick) {
        agent.trace.note(Value::number(mostCandidatesInTick), NoteRole::TooManyCandidatesInTick);
    }
    return candidates_ <= mostCandidatesInTick;
}

void AgentHost::store(const LeafCall& call, const Weighing& weighing) {
    agent.choices.store(call, weighing, world.agents.size() >= smallestCrowd, draw());
}

Weighing AgentHost::weighNearest(const PlaceQuery& query, const std::optional<Spot>& winner,
                                 const Choice& choice) const {
    Weighing weighing{choice};
    weighing.choice.measure = Measure::Nearness;
    game.listCandidates(id, query, weighing.options);
    weighing.choose(winner);
    return weighing;
}

std::optional<Spot> AgentHost::settleNearest(LeafCall& call, const PlaceQuery& query, const std::optional<Spot>& winner,
                                             Choice choice) {
    if (overrider_.empty() || overrider_.runnerUpAt(id, call.node(), world.tick) == nullptr) {
        noteNearest(call, query, winner, choice);
        return winner;
    }
    Weighing weighing = weighNearest(query, winner, choice);
    takeRunnerUp(call, weighing);
    const std::optional<Spot> taken = weighing.choice.chosen.valid() ? weighing.winner() : winner;
    if (mustStore(call, choice.topic, taken)) {
        store(call, weighing);
    }
    return taken;
}

void AgentHost::takeRunnerUp(const LeafCall& call, Weighing& weighing) {
    Overrider::Entry* entry = overrider_.runnerUpAt(id, call.node(), world.tick);
    const std::optional<Spot> winner = weighing.winner();
    if (entry == nullptr || !winner || !entry->ruledOut.value_or(*winner).isSameAs(*winner)) {
        return;
    }
    entry->ruledOut = winner;
    ChoiceOption& first = weighing.options[weighing.choice.chosen.index()];
    const ChoiceOption* second = nullptr;
    for (const ChoiceOption& option : weighing.options) {
        if (&option != &first && !option.isRuledOut() && (second == nullptr || option.score > second->score)) {
            second = &option;
        }
    }
    if (second != nullptr) {
        first.ruling = Ruling::Overridden;
        weighing.choice.chosen = decltype(Choice::chosen)(second - weighing.options.data());
        weighing.choice.remark = 0;
        entry->hasActed = true;
    }
}

} // namespace botscope
