#include "core/games/domination/leaves.h"

#include "core/games/domination/domination_game.h"
#include "core/sim/shared_leaves.h"
#include "core/steering/behaviours.h"

namespace botscope::domination {
namespace {

DominationGame& gameOf(const AgentHost& host) {
    return static_cast<DominationGame&>(host.game);
}

Status pursueEnemy(LeafCall& call) {
    AgentHost& host = call.host<AgentHost>();
    const AgentId enemy = gameOf(host).bot(host.id).nearestEnemy;
    if (!enemy.valid()) {
        return call.report(Status::Failure, TravelNote::NoTarget);
    }
    const Body& body = host.agent.body;
    const Body& prey = host.world.agents[enemy.index()].body;
    if (distance(body.position, prey.position) <= call.number(0)) {
        return Status::Success;
    }
    // Sight passes through gaps that a body does not.
    if (!host.canWalkStraightTo(prey.position)) {
        return reportTravel(call, host.travel(prey.position, call.number(0)));
    }
    host.agent.steer(Behaviour::Pursue, pursue(body, prey.position, prey.velocity));
    return Status::Running;
}

Status aim(LeafCall& call) {
    enum Ports : std::uint8_t { Accuracy, Near };
    enum Notes : std::uint8_t { NoEnemy };
    AgentHost& host = call.host<AgentHost>();
    Bot& bot = gameOf(host).bot(host.id);
    if (const auto near = call.point(Near)) {
        bot.aimAt = gameOf(host).lookout().nearestEnemy(host.agent, *near);
    } else {
        bot.aimAt = bot.target.valid() ? bot.target : bot.nearestEnemy;
    }
    if (!bot.aimAt.valid()) {
        return call.report(Status::Failure, NoEnemy);
    }
    host.agent.face = host.world.agents[bot.aimAt.index()].body.position;
    host.agent.steer(Behaviour::Brake, brake(host.agent.body));
    return bot.aimAt == bot.target && bot.accuracy > call.number(Accuracy) ? Status::Success : Status::Running;
}

Status fire(LeafCall& call) {
    enum Notes : std::uint8_t { NoAmmunition, NotAiming, NotReady };
    const AgentHost& host = call.host<AgentHost>();
    Bot& bot = gameOf(host).bot(host.id);
    if (bot.ammo == 0) {
        return call.report(Status::Failure, NoAmmunition);
    }
    if (!bot.aimAt.valid()) {
        return call.report(Status::Failure, NotAiming);
    }
    if (call.now() < bot.nextShot) {
        return call.report(Status::Running, NotReady);
    }
    bot.fire = true;
    return Status::Success;
}

/// Of the places that the bot can walk straight to, the one that ends nearest to the goal, give or take some chance.
Vec2 chooseWaypoint(const AgentHost& host, Vec2 goal) {
    constexpr int directions = 16;
    constexpr double longestStride = 30;
    constexpr double shortestStride = 4;
    // Enough whim to leave a dead end sooner or later.
    constexpr double whim = 12;
    const Body& body = host.agent.body;
    Random random = host.world.random("waypoint", host.id.value);
    const double firstAngle = random.between(0, fullTurn);
    std::pair best{infinity, body.position};
    for (int i = 0; i < directions; ++i) {
        const Vec2 way = direction(firstAngle + fullTurn * i / directions);
        const auto wall = host.world.walls().sweep(body.position, body.position + way * longestStride, body.radius);
        const double stride = wall ? wall->share * longestStride - body.radius : longestStride;
        const Vec2 end = body.position + way * stride;
        const bool seesGoal = host.world.walls().lineOfSight(end, goal);
        const double cost = distance(end, goal) + random.between(0, whim) + (seesGoal ? 0 : longestStride) +
                            (stride < shortestStride ? 2 * longestStride : 0);
        if (stride > 0 && cost < best.first) {
            best = {cost, end};
        }
    }
    return best.second;
}

Status walkBySight(LeafCall& call) {
    enum Cells : std::uint8_t { X, Y, Until };
    constexpr int ticksPerLook = 30;
    constexpr int ticksPerWaypoint = 5 * ticksPerSecond;
    constexpr double reached = 3;
    const auto goal = call.point(0);
    if (!goal) {
        return call.report(Status::Failure, TravelNote::NoTarget);
    }
    AgentHost& host = call.host<AgentHost>();
    const Body& body = host.agent.body;
    if (distance(body.position, *goal) <= call.number(1)) {
        return Status::Success;
    }
    Vec2 waypoint{call.cell(X), call.cell(Y)};
    const bool due =
        call.now().value >= call.cell(Until) || (waypoint != *goal && distance(body.position, waypoint) < reached);
    if (due || call.now().value % ticksPerLook == static_cast<int>(host.agent.rank % ticksPerLook)) {
        const bool inSight = host.canWalkStraightTo(*goal);
        if (inSight || due || waypoint == *goal) {
            waypoint = inSight ? *goal : chooseWaypoint(host, *goal);
            call.cell(X) = waypoint.x;
            call.cell(Y) = waypoint.y;
            call.cell(Until) = (call.now() + ticksPerWaypoint).value;
        }
    }
    host.agent.steer(Behaviour::Arrive, arrive(body, waypoint));
    return Status::Running;
}

} // namespace

std::vector<LeafType> leafList() {
    using enum ValueType;
    constexpr auto action = LeafType::Kind::Action;
    std::vector<LeafType> leaves{
        {"Pursue",
         action,
         Message::tr("Heads for where the nearest enemy in sight will be."),
         {{"within", Number, Message::tr("Metres from the enemy at which it succeeds."), "20"}},
         travelNotes(),
         0,
         pursueEnemy},
        {"Aim",
         action,
         Message::tr(
             "Brakes and aims in this tick. It keeps its target while that is in sight, else takes the nearest enemy."),
         {{"accuracy", Number, Message::tr("It succeeds above this accuracy."), "0.5"},
          {"near", Point, Message::tr("If given, it aims at the enemy in sight that is nearest to this."), ""}},
         {Message::tr("no enemy is in sight")},
         0,
         aim},
        {"Fire",
         action,
         Message::tr("Fires a round at the enemy that the bot aims at in this tick."),
         {},
         {Message::tr("it has no ammunition"), Message::tr("it is not aiming"), Message::tr("waiting for the gun")},
         0,
         fire},
        {"WalkBySight",
         action,
         Message::tr("Walks towards a point without pathfinding, picking waypoints by sight and distance."),
         {{"target", Point, Message::tr("Where to.")},
          {"within", Number, Message::tr("Metres from the target at which it succeeds."), "1"}},
         travelNotes(),
         3,
         walkBySight},
    };
    std::ranges::move(sharedLeaves(DominationGame::places()), std::back_inserter(leaves));
    return leaves;
}

} // namespace botscope::domination
