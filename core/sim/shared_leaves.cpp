#include "core/sim/shared_leaves.h"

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
    Agent& agent = call.host<AgentHost>().agent;
    if ((distance(agent.body.position, *target) <= call.number(1)) != (Kind == Behaviour::Flee)) {
        return Status::Success;
    }
    agent.steer(Kind, Steering(agent.body, *target), std::clamp(call.number(2), 0.0, heaviest));
    return Status::Running;
}

Status face(LeafCall& call) {
    const auto target = call.point(targetPort);
    if (!target) {
        return call.report(Status::Failure, TravelNote::NoTarget);
    }
    Agent& agent = call.host<AgentHost>().agent;
    agent.face = target;
    return std::abs(angleBetween(agent.body.facing, *target - agent.body.position)) <= call.number(1) ? Status::Success
                                                                                                      : Status::Running;
}

Status nearest(LeafCall& call) {
    enum Ports : std::uint8_t { What, Found, From, Rank, Among };
    enum Notes : std::uint8_t { NoneKnown, FoundOne };
    constexpr double lastRank = 1e6;
    const AgentHost& host = call.host<AgentHost>();
    const auto whole = [&](std::size_t port) {
        return static_cast<std::size_t>(std::clamp(call.number(port), 0.0, lastRank));
    };
    const std::size_t rank = whole(Among) > 0 ? whole(Rank) % whole(Among) : whole(Rank);
    const auto place =
        host.game.nearest(host.id, {call.input(What), call.point(From).value_or(host.agent.body.position), rank});
    if (!place) {
        return call.report(Status::Failure, NoneKnown);
    }
    call.output(Found, Value::point(*place));
    return call.report(Status::Success, FoundOne);
}

} // namespace

Travel AgentHost::travel(Vec2 goal, double within) {
    const Travel state = agent.route.pursue(agent.body, world.walls(), goal, within, world.tick);
    if (state == Travel::Moving) {
        agent.steer(Behaviour::FollowPath, followPath(agent.body, agent.route.ahead(world.tick)));
    }
    return state;
}

std::vector<Message> travelNotes(std::vector<Message> own) {
    own.insert(own.begin(), {Message::tr("it has no target"), Message::tr("waiting for a path"),
                             Message::tr("no path leads there")});
    return own;
}

Status reportTravel(LeafCall& call, Travel travel) {
    switch (travel) {
    case Travel::WaitingForPath:
        return call.report(Status::Running, TravelNote::WaitingForPath);
    case Travel::NoPath:
        return call.report(Status::Failure, TravelNote::NoPath);
    case Travel::Arrived:
        return Status::Success;
    case Travel::Moving:
        break;
    }
    return Status::Running;
}

std::vector<LeafType> sharedLeaves(std::vector<std::string> places) {
    using enum ValueType;
    using Kind = LeafType::Kind;
    const Port target{"target", Point, Message::tr("Where to.")};
    const Port within{"within", Number, Message::tr("Metres from the target at which it succeeds."), "1"};
    const Port weight{"weight", Number, Message::tr("Its weight among the steering behaviours."), "1"};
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
         travelNotes(),
         0,
         steerStraight<Behaviour::Flee, flee>},
        {"Face",
         Kind::Action,
         Message::tr("Turns the agent's face to a point, whichever way it moves."),
         {target, {"tolerance", Number, Message::tr("Degrees off at which it succeeds."), "2"}},
         travelNotes(),
         0,
         face},
        {"Nearest",
         Kind::Condition,
         Message::tr("Finds the nearest place of a kind that the agent knows of."),
         {{"what", Text, Message::tr("The kind of place."), std::nullopt, std::move(places)},
          {"found", Point, Message::tr("Gets the place."), "", {}, Access::Write},
          {"from", Point, Message::tr("Where to measure from; by default the agent."), ""},
          {"rank", Number, Message::tr("0 for the nearest, 1 for the second nearest, and so on."), "0"},
          {"among", Number, Message::tr("If above 0, the rank wraps round within this many."), "0"}},
         {Message::tr("it knows of no %1"), Message::tr("%1 at %2")},
         0,
         nearest},
    };
}

} // namespace botscope
