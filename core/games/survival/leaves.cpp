#include "core/games/survival/leaves.h"

#include "core/games/survival/house_search.h"
#include "core/games/survival/survival_game.h"
#include "core/games/survival/tactics.h"
#include "core/sim/shared_leaves.h"
#include "core/steering/behaviours.h"

namespace botscope::survival {
namespace {

Vec2 keptPoint(LeafCall& call) {
    return {call.cell(0), call.cell(1)};
}

void keepPoint(LeafCall& call, Vec2 point) {
    call.cell(0) = point.x;
    call.cell(1) = point.y;
}

enum PickUpNote : std::uint8_t { InventoryFull, NoneKnown, OutOfReach, BehindWall, PickedUp };

/// Tells of the nearest item that it knows of.
Status failToReach(LeafCall& call, const Survivor& self, Vec2 position) {
    const auto gapTo = [&](const KnownItem& item) { return distance(position, item.at); };
    const auto nearest = std::ranges::min_element(self.items, {}, gapTo);
    if (nearest == self.items.end()) {
        return call.report(Status::Failure, NoneKnown);
    }
    return call.report(Status::Failure, gapTo(*nearest) > self.rules.grabRange ? OutOfReach : BehindWall,
                       Value::thing(nearest->spot().thing), sensed(gapTo(*nearest)));
}

Status pickUp(LeafCall& call) {
    Survivor& self = survivorOf(call);
    const AgentHost& host = call.host<AgentHost>();
    const Vec2 position = host.agent.body.position;
    if (static_cast<double>(self.inventory.things.size()) >= self.rules.slots) {
        return call.report(Status::Failure, InventoryFull);
    }
    const Vec2 wanted = call.point(0).value_or(position);
    const KnownItem* best = nullptr;
    for (const KnownItem& item : self.items) {
        const bool inReach =
            distance(position, item.at) <= self.rules.grabRange && host.world.walls().lineOfSight(position, item.at);
        // Of two on one spot the later is taken last, for it is what was just dropped there.
        if (inReach && (best == nullptr || distanceSquared(wanted, item.at) < distanceSquared(wanted, best->at))) {
            best = &item;
        }
    }
    if (best == nullptr) {
        return failToReach(call, self, position);
    }
    self.orders.pickUp = best->item;
    return call.report(Status::Success, PickedUp, Value::thing(best->spot().thing));
}

template <EventKindId How>
Status dispose(LeafCall& call) {
    enum Notes : std::uint8_t { HasNone };
    Survivor& self = survivorOf(call);
    const Carried* thing = nullptr;
    if (call.input(0) == Value::text("empty_pistol")) {
        thing = self.inventory.emptyPistol();
    } else if (call.input(0) == Value::text("surplus")) {
        thing = self.inventory.mostSurplus(self.rules);
    }
    for (const ItemKind kind : {ItemKind::Medkit, ItemKind::Food, ItemKind::Pistol, ItemKind::Garbage}) {
        if (call.input(0) == Value::text(itemNames[kind])) {
            thing = self.inventory.smallest(kind);
        }
    }
    if (thing == nullptr) {
        return call.report(Status::Failure, HasNone);
    }
    self.orders.disposals.push_back({thing->item, How});
    return Status::Success;
}

Status fire(LeafCall& call) {
    enum Notes : std::uint8_t { NoAmmunition, NotReady };
    Survivor& self = survivorOf(call);
    if (self.inventory.rounds() == 0) {
        return call.report(Status::Failure, NoAmmunition);
    }
    if (call.now() < self.nextShot) {
        return call.report(Status::Running, NotReady, Value::number(self.nextShot.value));
    }
    self.orders.fire = true;
    return Status::Success;
}

Status sprint(LeafCall& call) {
    enum Notes : std::uint8_t { Exhausted };
    Survivor& self = survivorOf(call);
    if (self.stamina < self.rules.staminaDrain * tickSeconds) {
        return call.report(Status::Failure, Exhausted);
    }
    self.orders.sprint = true;
    return Status::Success;
}

Status evadeEnemy(LeafCall& call) {
    AgentHost& host = call.host<AgentHost>();
    const Body& body = host.agent.body;
    if (call.starting()) {
        const auto enemy = call.point(0);
        if (!enemy) {
            return call.report(Status::Failure, TravelNote::NoTarget);
        }
        const SurvivalRules& rules = survivorOf(call).rules;
        const double turn =
            evadeTurn(angleBetween(body.heading(), *enemy - body.position), rules.minDodge, rules.sightAngle);
        const double reach = std::clamp(call.number(1), 0.0, 1.0) * rules.sightRange;
        const NavMesh& mesh = *host.world.terrain.mesh;
        const Vec2 target = body.position + rotated(body.heading(), direction(turn)) * reach;
        keepPoint(call, mesh.nearestFree(target, mesh.componentAt(body.position)));
        noteNearestSense(call, 0);
    } else {
        host.agent.choices.recall(call, 0);
    }
    const Vec2 target = keptPoint(call);
    if (distance(body.position, target) <= closeEnough) {
        return Status::Success;
    }
    if (!host.canWalkStraightTo(target)) {
        return reportTravel(call, host.travel(target, closeEnough), sensed(target));
    }
    host.agent.steer(Behaviour::Evade, seek(body, target));
    return reportTravel(call, Travel::Moving, sensed(target));
}

Status explore(LeafCall& call) {
    AgentHost& host = call.host<AgentHost>();
    Survivor& self = survivorOf(call);
    const BucketGrid& grid = self.districts;
    const Rect& bounds = host.world.walls().bounds();
    const Vec2 position = host.agent.body.position;
    if (call.starting()) {
        std::pair best(lastPossibleTick, infinity);
        for (int row = 0; row < grid.rows(); ++row) {
            for (int column = 0; column < grid.columns(); ++column) {
                const Vec2 corner = bounds.min + Vec2{column * grid.side(), row * grid.side()};
                const Vec2 middle = (corner + bounds.nearestTo(corner + Vec2{grid.side(), grid.side()})) / 2;
                const std::pair rank(self.visited[grid.bucket(column, row)], distanceSquared(position, middle));
                if (rank < best) {
                    best = rank;
                    keepPoint(call, middle);
                }
            }
        }
    }
    const Travel travel = host.travel(keptPoint(call), grid.side() / 4);
    if (travel == Travel::Arrived || travel == Travel::NoPath) {
        self.visited[grid.bucket(keptPoint(call))] = call.now();
    }
    return reportTravel(call, travel, sensed(keptPoint(call)), sensed(grid.side() / 4));
}

} // namespace

std::vector<LeafType> leafList() {
    using enum ValueType;
    constexpr auto action = LeafType::Kind::Action;
    const auto item = [](std::vector<std::string> choices) {
        return Port{"item", Text, Message::tr("Which kind; of several, the one with the least in it."), std::nullopt,
                    std::move(choices)};
    };
    const Port anyItem = item({"medkit", "food", "pistol", "garbage", "empty_pistol", "surplus"});
    const Message hasNone = Message::tr("it carries no %1");
    std::vector<LeafType> leaves{
        {"PickUp",
         action,
         Message::tr("Picks up a known item within reach, and so learns its kind."),
         {{"target", Point, Message::tr("Takes the item nearest to this; by default to the agent."), ""}},
         {{Message::tr("the inventory is full: all %1 slots are taken"), {"@slots"}},
          Message::tr("no item is within reach: it knows of none"),
          {Message::tr("no item is within reach: %1 is %2 m away, needs to be within %3"), {"_1", "_2", "@grab_range"}},
          {Message::tr("no item is within reach: %1 is behind a wall"), {"_1"}},
          {Message::tr("it picks up %1"), {"_1"}}},
         0,
         pickUp},
        {"Use",
         action,
         Message::tr("Eats food or applies a medkit."),
         {item({"medkit", "food"})},
         {hasNone},
         0,
         dispose<events::use>},
        {"Remove", action, Message::tr("Destroys a carried item."), {anyItem}, {hasNone}, 0, dispose<events::remove>},
        {"Drop",
         action,
         Message::tr("Leaves a carried item on the ground, and remembers it with its kind."),
         {anyItem},
         {hasNone},
         0,
         dispose<events::drop>},
        {"Fire",
         action,
         Message::tr("Fires a round the way that the agent faces."),
         {},
         {Message::tr("it has no ammunition"), Message::tr("waiting for the pistol, until tick %1")},
         0,
         fire},
        {"Sprint",
         LeafType::Kind::Condition,
         Message::tr("Sprints in this tick. Put it before a move, in a ReactiveSequence."),
         {},
         {{Message::tr("it has no stamina left: stamina is %1"), {"@stamina"}}},
         0,
         sprint},
        {"Evade",
         action,
         Message::tr("Dodges an enemy. Runs until it reaches the point that it chose."),
         {{"threat", Point, Message::tr("Where the enemy is."), "{enemy}"},
          {"fraction", Number, Message::tr("How far to dodge, as a share of the sight range."), "0.25"}},
         travelNotes({.port = "threat", .goal = "_1", .within = formatNumber(closeEnough)}),
         2,
         evadeEnemy},
        searchHouseLeaf(),
        {"Explore",
         action,
         Message::tr("Walks to the part of the world that it has not visited for longest."),
         {},
         travelNotes({.goal = "_1", .within = "_2"}),
         2,
         explore},
    };
    std::ranges::move(sharedLeaves(Survivor::places(), {"allies", "enemies"}), std::back_inserter(leaves));
    return leaves;
}

} // namespace botscope::survival
