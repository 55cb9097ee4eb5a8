#include "core/sim/shared_leaves.h"

#include "core/sim/choose_leaf.h"
#include "core/steering/behaviours.h"

namespace botscope {
namespace {

constexpr std::size_t targetPort = 0;

Status moveTo(LeafCall& call) {
    const auto target = call.point(targetPort);
    if (!target) {
        return call.report(Status::Failure, TravelNote::NoTarget);
    }
    return reportTravel(call, call.host<AgentHost>().travel(*target, call.number(1)));
}

/// Seek, Arrive and FleeFrom: straight-line steering until the distance to the point is as the second port says.
template <Behaviour Kind, Vec2 (*Steering)(const Body&, Vec2)>
Status steerStraight(LeafCall& call) {
    constexpr double heaviest = 100;
    const auto target = call.point(targetPort);
    if (!target) {
        return call.report(Status::Failure, TravelNote::NoTarget);
    }
    AgentHost& host = call.host<AgentHost>();
    Agent& agent = host.agent;
    const bool isWithin = distance(agent.body.position, *target) <= call.number(1);
    if (Kind == Behaviour::Flee ? !isWithin : host.arrivesAt({*target, call.number(1), isWithin})) {
        return Status::Success;
    }
    agent.steer(Kind, Steering(agent.body, *target), std::clamp(call.number(2), 0.0, heaviest));
    noteNearestSense(call, targetPort);
    return call.report(Status::Running, Kind == Behaviour::Flee ? TravelNote::FirstOwn : TravelNote::UnderWay);
}

Status face(LeafCall& call) {
    const auto target = call.point(targetPort);
    if (!target) {
        return call.report(Status::Failure, TravelNote::NoTarget);
    }
    Agent& agent = call.host<AgentHost>().agent;
    agent.face = target;
    noteNearestSense(call, targetPort);
    const double degreesOff = std::abs(angleBetween(agent.body.facing, *target - agent.body.position));
    if (degreesOff <= call.number(1)) {
        return Status::Success;
    }
    return call.report(Status::Running, TravelNote::FirstOwn, Value::number(rounded(degreesOff, tenths)));
}

Status nearest(LeafCall& call) {
    enum Ports : std::uint8_t { What, Found, From, Rank, Among };
    enum Notes : std::uint8_t { NoneKnown, FoundOne };
    constexpr double lastRank = 1e6;
    AgentHost& host = call.host<AgentHost>();
    const auto whole = [&](std::size_t port) {
        return static_cast<std::size_t>(std::clamp(call.number(port), 0.0, lastRank));
    };
    const std::size_t rank = whole(Among) > 0 ? whole(Rank) % whole(Among) : whole(Rank);
    const PlaceQuery query{call.input(What), call.point(From).value_or(host.agent.body.position), rank};
    const auto place = host.settleNearest(call, query, host.game.nearest(host.id, query));
    if (!place) {
        return call.report(Status::Failure, NoneKnown);
    }
    call.output(Found, Value::point(place->at));
    return call.report(Status::Success, FoundOne);
}

} // namespace

std::vector<Note> travelNotes(const TravelReads& reads, std::vector<Note> own) {
    const std::string gap = reads.gap.empty() ? "distance(@position, " + reads.goal + ")" : reads.gap;
    own.insert(own.begin(),
               {{Message::tr("it has no target: %1 is %2"), {"&" + reads.port, reads.port}},
                {Message::tr("waiting for a path to %1"), {reads.goal}},
                {Message::tr("no path leads to %1"), {reads.goal}},
                {Message::tr("it is %1 m from %2, needs to be within %3"), {gap, reads.goal, reads.within}}});
    return own;
}

LeafType withRunnerUp(LeafType leaf) {
    leaf.hasRunnerUp = true;
    return leaf;
}

void noteNearestSense(LeafCall& call, std::size_t port) {
    AgentHost& host = call.host<AgentHost>();
    const std::vector<Sense>& senses = host.tree.vocabulary->senses;
    const std::size_t slot = call.slotOf(port).index();
    if (host.world.isWatched && slot < senses.size() && !senses[slot].nearestOf.empty()) {
        const PlaceQuery query{Value::text(senses[slot].nearestOf), host.agent.body.position};
        host.noteNearest(call, query, host.game.nearest(host.id, query));
    }
}

std::vector<LeafType> sharedLeaves(std::vector<std::string> places, const std::vector<std::string>& moreKinds) {
    using enum ValueType;
    using Kind = LeafType::Kind;
    const Port target{"target", Point, Message::tr("Where to.")};
    const Port within{"within", Number, Message::tr("Metres from the target at which it succeeds."), "1"};
    const Port weight{"weight", Number, Message::tr("Its weight among the steering behaviours."), "1"};
    std::vector<std::string> kinds = moreKinds;
    kinds.insert(kinds.end(), places.begin(), places.end());
    return {
        {"MoveTo", Kind::Action, Message::tr("Follows a path to a point."), {target, within}, travelNotes(), 0, moveTo},
        {"Seek",
         Kind::Action,
         Message::tr("Heads straight for a point at full speed."),
         {target, within, weight},
         travelNotes(),
         0,
         steerStraight<Behaviour::Seek, seek>},
        {"Arrive",
         Kind::Action,
         Message::tr("Heads straight for a point and slows to a stop on it."),
         {target, within, weight},
         travelNotes(),
         0,
         steerStraight<Behaviour::Arrive, arrive>},
        {"FleeFrom",
         Kind::Action,
         Message::tr("Runs straight away from a point."),
         {{"threat", Point, Message::tr("What to run from.")},
          {"distance", Number, Message::tr("Metres from it at which it succeeds."), "15"},
          weight},
         travelNotes({.port = "threat", .goal = "threat"},
                     {{Message::tr("it is %1 m from %2, needs to be more than %3"),
                       {"distance(@position, threat)", "threat", "distance"}}}),
         0,
         steerStraight<Behaviour::Flee, flee>},
        {"Face",
         Kind::Action,
         Message::tr("Turns the agent's face to a point, whichever way it moves."),
         {target, {"tolerance", Number, Message::tr("Degrees off at which it succeeds."), "2"}},
         travelNotes(
             {}, {{Message::tr("it faces %1° away from %2, needs to be within %3"), {"_1", "target", "tolerance"}}}),
         0,
         face},
        withRunnerUp({"Nearest",
                      Kind::Condition,
                      Message::tr("Finds the nearest place of a kind that the agent knows of."),
                      {{"what", Text, Message::tr("The kind of place."), std::nullopt, std::move(places)},
                       {"found", Point, Message::tr("Gets the place."), "", {}, Access::Write},
                       {"from", Point, Message::tr("Where to measure from; by default the agent."), ""},
                       {"rank", Number, Message::tr("0 for the nearest, 1 for the second nearest, and so on."), "0"},
                       {"among", Number, Message::tr("If above 0, the rank wraps round within this many."), "0"}},
                      {Message::tr("it knows of no %1"), Message::tr("%1: %2")},
                      0,
                      nearest}),
        chooseLeaf(std::move(kinds)),
    };
}

} // namespace botscope
