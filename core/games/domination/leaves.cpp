#include "core/games/domination/leaves.h"

#include "core/games/domination/domination_game.h"
#include "core/sim/shared_leaves.h"
#include "core/steering/behaviours.h"

namespace botscope::domination {
namespace {

DominationGame& gameOf(const AgentHost& host) {
    return static_cast<DominationGame&>(host.game);
}

Value thingOf(AgentId bot) {
    return Value::thing(Thing::entity(bot.value));
}

/// The notes that the leaves which fight start with, after those of travel.
enum FightNote : std::uint8_t {
    NoEnemy = static_cast<std::uint8_t>(TravelNote::FirstOwn),
    LostSight,
    Dead,
    FirstOfAim
};

std::vector<Note> fightNotes(std::vector<Note> own = {}) {
    own.insert(own.begin(), {{Message::tr("no enemy is in sight")},
                             {Message::tr("%1 is not in sight"), {"_1"}},
                             {Message::tr("%1 is dead"), {"_1"}}});
    return travelNotes({.goal = "_1", .gap = "_2"}, std::move(own));
}

/// The enemy that a port names: the one that a Choose found there, or else the one in sight that is nearest to it. If
/// there is none in sight, the leaf's note says why.
AgentId enemyNamedBy(LeafCall& call, std::size_t port) {
    const AgentHost& host = call.host<AgentHost>();
    const Lookout& lookout = gameOf(host).lookout();
    const auto place = call.point(port);
    if (!place) {
        call.report(Status::Failure, TravelNote::NoTarget);
        return {};
    }
    const Thing chosen = host.chosenAt(*place);
    const bool isBot = chosen.kind() == Thing::Kind::Entity && chosen.id() < host.world.agents.size();
    if (isBot && host.world.agents[chosen.id()].team != host.agent.team) {
        const Agent& enemy = host.world.agents[chosen.id()];
        if (lookout.sees(host.agent, enemy)) {
            return AgentId(chosen.id());
        }
        call.report(Status::Failure, enemy.alive ? LostSight : Dead, Value::thing(chosen));
        return {};
    }
    const AgentId nearest = lookout.nearestEnemy(host.agent, *place);
    if (!nearest.valid()) {
        call.report(Status::Failure, NoEnemy);
    }
    return nearest;
}

/// Notes how its target stood among the enemies, by their distance from a place. Gives the target, or the runner-up if
/// an override asks for that.
AgentId settleTarget(LeafCall& call, AgentId target, Vec2 from, Phrase remark = 0) {
    AgentHost& host = call.host<AgentHost>();
    const Spot spot{host.world.agents[target.index()].body.position, Thing::entity(target.value)};
    constexpr Value enemies = Value::text("enemy");
    const auto taken = host.settleNearest(call, {enemies, from}, spot, {.topic = phrases::target, .remark = remark});
    return AgentId(taken.value_or(spot).thing.id());
}

Status pursueEnemy(LeafCall& call) {
    enum Ports : std::uint8_t { Within, Target };
    AgentHost& host = call.host<AgentHost>();
    const bool isTold = call.isGiven(Target);
    const AgentId enemy = isTold ? enemyNamedBy(call, Target) : gameOf(host).bot(host.id).nearestEnemy;
    if (!enemy.valid()) {
        return isTold ? Status::Failure : call.report(Status::Failure, NoEnemy);
    }
    const Body& body = host.agent.body;
    const Body& prey = host.world.agents[enemy.index()].body;
    const double gap = distance(body.position, prey.position);
    // Solid bodies get no nearer than this.
    constexpr double withSkin = 1.05;
    const double touching = host.world.crowd ? withSkin * (body.radius + prey.radius) : 0;
    if (gap <= std::max(call.number(Within), touching)) {
        return Status::Success;
    }
    if (call.number(Within) < 2 * touching) {
        host.agent.quarry = enemy;
    }
    if (!isTold) {
        settleTarget(call, enemy, body.position); // Pursue has no runner-up.
    }
    Travel travel = Travel::Moving;
    // Sight passes through gaps that a body does not.
    if (host.canWalkStraightTo(prey.position)) {
        host.agent.steer(Behaviour::Pursue, pursue(body, prey.position, prey.velocity));
    } else {
        travel = host.travel(prey.position, call.number(Within));
    }
    return reportTravel(call, travel, thingOf(enemy), Value::number(rounded(gap, tenths)));
}

enum AimPort : std::uint8_t { AimAccuracy, AimNear, AimTarget };
enum AimNote : std::uint8_t { Aiming = FirstOfAim, NewTarget, TooFast, TooFar, Aimed };

/// None if there is none, and then the leaf's note says why.
AgentId chooseTarget(LeafCall& call) {
    if (call.isGiven(AimTarget)) {
        return enemyNamedBy(call, AimTarget);
    }
    const AgentHost& host = call.host<AgentHost>();
    const Bot& bot = gameOf(host).bot(host.id);
    const auto near = call.point(AimNear);
    AgentId target = bot.target.valid() ? bot.target : bot.nearestEnemy;
    if (near) {
        target = gameOf(host).lookout().nearestEnemy(host.agent, *near);
    }
    if (!target.valid()) {
        call.report(Status::Failure, NoEnemy);
        return {};
    }
    return settleTarget(call, target, near.value_or(host.agent.body.position),
                        !near && target != bot.nearestEnemy ? phrases::keepsTarget : Phrase{0});
}

Status aim(LeafCall& call) {
    AgentHost& host = call.host<AgentHost>();
    Bot& bot = gameOf(host).bot(host.id);
    bot.aimAt = chooseTarget(call);
    if (!bot.aimAt.valid()) {
        return Status::Failure;
    }
    const Body& body = host.agent.body;
    const Vec2 enemy = host.world.agents[bot.aimAt.index()].body.position;
    host.agent.face = enemy;
    host.agent.steer(Behaviour::Brake, brake(body));
    const Value target = thingOf(bot.aimAt);
    if (bot.aimAt != bot.target) {
        return call.report(Status::Running, NewTarget, target);
    }
    if (bot.accuracy > call.number(AimAccuracy)) {
        return call.report(Status::Success, Aimed, target);
    }
    const DominationRules& rules = gameOf(host).rules();
    if (lengthSquared(body.velocity) >= square(rules.aimSpeedShare * body.topSpeed)) {
        return call.report(Status::Running, TooFast, target, Value::number(rounded(length(body.velocity), tenths)));
    }
    if (const double best = rules.bestAccuracy(distance(body.position, enemy)); best <= call.number(AimAccuracy)) {
        return call.report(Status::Running, TooFar, target, Value::number(rounded(best, hundredths)));
    }
    return call.report(Status::Running, Aiming, target);
}

std::vector<Note> aimNotes() {
    return fightNotes(
        {{Message::tr("it aims at %1; accuracy is %2, needs to be above %3"), {"_1", "@accuracy", "accuracy"}},
         {Message::tr("it takes aim at %1, so accuracy starts from 0, and needs to be above %2"), {"_1", "accuracy"}},
         {Message::tr(
              "it aims at %1; accuracy is %2, needs to be above %3, and grows only once its speed of %4 is below %5"),
          {"_1", "@accuracy", "accuracy", "_2", "@speed * @aim_speed_share"}},
         {Message::tr("it aims at %1; accuracy is %2, needs to be above %3, but reaches only %4 at this distance"),
          {"_1", "@accuracy", "accuracy", "_2"}},
         {Message::tr("it aims at %1; accuracy is %2, above %3"), {"_1", "@accuracy", "accuracy"}}});
}

Status fire(LeafCall& call) {
    enum Notes : std::uint8_t { NoAmmunition, NotAiming, NotReady, Fired };
    const AgentHost& host = call.host<AgentHost>();
    Bot& bot = gameOf(host).bot(host.id);
    if (bot.ammo == 0) {
        return call.report(Status::Failure, NoAmmunition);
    }
    if (!bot.aimAt.valid()) {
        return call.report(Status::Failure, NotAiming);
    }
    if (call.now() < bot.nextShot) {
        return call.report(Status::Running, NotReady, Value::number(bot.nextShot.value));
    }
    bot.fire = true;
    return call.report(Status::Success, Fired, thingOf(bot.aimAt));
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
    return call.report(Status::Running, TravelNote::UnderWay);
}

} // namespace

std::vector<LeafType> leafList() {
    using enum ValueType;
    constexpr auto action = LeafType::Kind::Action;
    const Port chosen{"target", Point,
                      Message::tr("An enemy that a Choose has found, wherever it has moved since. Any other place "
                                  "stands for the enemy in sight that is nearest to it."),
                      ""};
    std::vector<LeafType> leaves{
        {"Pursue",
         action,
         Message::tr("Heads for where its target will be, by default the nearest enemy in sight."),
         {{"within", Number, Message::tr("Metres from the enemy at which it succeeds."), "20"}, chosen},
         fightNotes(),
         0,
         pursueEnemy},
        withRunnerUp(
            {"Aim",
             action,
             Message::tr("Brakes and aims in this tick. It keeps its target while that is in sight, else takes the "
                         "nearest enemy."),
             {{"accuracy", Number, Message::tr("It succeeds above this accuracy."), "0.5"},
              {"near", Point, Message::tr("If given, it aims at the enemy in sight that is nearest to this."), ""},
              chosen},
             aimNotes(),
             0,
             aim}),
        {"Fire",
         action,
         Message::tr("Fires a round at the enemy that the bot aims at in this tick."),
         {},
         {Message::tr("it has no ammunition"),
          Message::tr("it is not aiming: no Aim has run before it in this tick"),
          Message::tr("waiting for the gun, until tick %1"),
          {Message::tr("it fires at %1, with an accuracy of %2"), {"_1", "@accuracy"}}},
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
    std::ranges::move(sharedLeaves(DominationGame::places(), {"allies", "enemies"}), std::back_inserter(leaves));
    return leaves;
}

} // namespace botscope::domination
