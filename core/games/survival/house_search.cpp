#include "core/games/survival/house_search.h"

#include "core/games/survival/survival_game.h"
#include "core/games/survival/tactics.h"
#include "core/sim/shared_leaves.h"

namespace botscope::survival {
namespace {

enum SearchNote : std::uint8_t { HeadingThere = static_cast<std::uint8_t>(TravelNote::FirstOwn), NoHouse, Searching };

using Corners = std::array<Vec2, 4>;

/// Its number runs clockwise from the north-west, before the house is turned.
Spot spotOfCorner(const KnownHouse& house, Vec2 corner) {
    const Vec2 local = house.shape.toLocal(corner);
    const std::size_t north = local.x > 0 ? 1 : 0;
    return {corner, Thing::of(Thing::Kind::Corner, house.id.value, local.y > 0 ? 3 - north : north)};
}

/// Stores how the next corner stands among the four. `entry` counts only for the first.
void noteCorner(LeafCall& call, const KnownHouse& house, const Corners& all, Vec2 entry) {
    AgentHost& host = call.host<AgentHost>();
    const Spot next = spotOfCorner(house, house.cornersLeft.front());
    if (!host.mustStore(call, phrases::corner, next)) {
        return;
    }
    const auto isLeft = [&](Vec2 corner) {
        return std::ranges::count(house.cornersLeft, spotOfCorner(house, corner).thing,
                                  [&](Vec2 left) { return spotOfCorner(house, left).thing; }) > 0;
    };
    const std::size_t visits = all.size() - std::min(all.size(), house.cornersLeft.size());
    // The corner before is the only one visited, or else the visited one that is nearest to the next.
    const Vec2 before = *std::ranges::min_element(
        all, {}, [&](Vec2 corner) { return isLeft(corner) ? infinity : distance(corner, next.at); });
    const bool wantsFarthest = visits == 1;
    Weighing weighing{{.topic = phrases::corner,
                       .remark = static_cast<Phrase>(phrases::firstCorner + visits),
                       .measure = wantsFarthest ? Measure::Farness : Measure::Nearness}};
    for (const Vec2 corner : all) {
        const double metres = distance(visits == 0 ? entry : before, corner);
        weighing.options.push_back(candidateAt(spotOfCorner(house, corner), wantsFarthest ? -metres : metres,
                                               isLeft(corner) ? Phrase{0} : phrases::visited));
    }
    std::ranges::stable_sort(weighing.options, {}, &ChoiceOption::thing);
    weighing.choose(next);
    host.store(call, weighing);
}

/// Null if it knows of none that is worth searching.
KnownHouse* houseOf(LeafCall& call) {
    AgentHost& host = call.host<AgentHost>();
    Survivor& self = survivorOf(call);
    if (call.starting()) {
        const PlaceQuery query{Value::text("house"), call.point(0).value_or(host.agent.body.position)};
        const KnownHouse* nearest = self.houseToSearch(query.from, call.now());
        const auto taken = host.settleNearest(
            call, query, nearest != nullptr ? std::optional(nearest->spot()) : std::nullopt, {.topic = phrases::house});
        if (!taken) {
            return nullptr;
        }
        const auto chosen = std::ranges::find(self.houses, ObjectId(taken->thing.id()), &KnownHouse::id);
        call.cell(0) = static_cast<double>(chosen - self.houses.begin());
    } else {
        host.agent.choices.recall(call, phrases::house);
    }
    return &self.houses.at(static_cast<std::size_t>(call.cell(0)));
}

Status goInside(LeafCall& call, KnownHouse& house) {
    AgentHost& host = call.host<AgentHost>();
    const Travel travel = host.travel(host.world.terrain.mesh->nearestFree(house.shape.centre), closeEnough);
    const Value name = Value::thing(house.spot().thing);
    if (travel == Travel::Moving) {
        return call.report(Status::Running, HeadingThere, name,
                           Value::number(rounded(house.distanceFrom(host.agent.body.position), tenths)));
    }
    if (travel != Travel::WaitingForPath) {
        house.searchedAt = call.now(); // It cannot be entered, and is not worth another try for a while.
    }
    return reportTravel(call, travel, name);
}

Status searchHouse(LeafCall& call) {
    KnownHouse* house = houseOf(call);
    if (house == nullptr) {
        return call.report(Status::Failure, NoHouse);
    }
    AgentHost& host = call.host<AgentHost>();
    const Body& body = host.agent.body;
    const auto order = [&] {
        return searchOrder(house->shape, body.position, survivorOf(call).rules.cornerInset, 2 * body.radius);
    };
    const bool begins = house->cornersLeft.empty();
    if (begins) {
        if (!house->shape.room().contains(house->shape.toLocal(body.position))) {
            return goInside(call, *house);
        }
        std::ranges::copy(order(), std::back_inserter(house->cornersLeft));
    }
    while (!house->cornersLeft.empty()) {
        const Vec2 corner = house->cornersLeft.front();
        const Travel travel = host.travel(corner, closeEnough);
        if (travel == Travel::Arrived || travel == Travel::NoPath) {
            house->cornersLeft.erase(house->cornersLeft.begin());
            continue;
        }
        const std::size_t left = house->cornersLeft.size();
        if (left == Corners().size() && !begins) {
            host.agent.choices.recall(call, phrases::corner);
        } else if (host.world.isWatched) {
            noteCorner(call, *house, order(), body.position);
        }
        const Value name = Value::thing(spotOfCorner(*house, corner).thing);
        return travel == Travel::Moving ? call.report(Status::Running, Searching, name, sensed(corner),
                                                      sensed(static_cast<double>(left - 1)))
                                        : reportTravel(call, travel, name);
    }
    house->searchedAt = call.now();
    return Status::Success;
}

} // namespace

LeafType searchHouseLeaf() {
    return withRunnerUp(
        {"SearchHouse",
         LeafType::Kind::Action,
         Message::tr("Goes into a known house that is worth searching, and visits its four corners."),
         {{"house", ValueType::Point, Message::tr("Takes the house nearest to this; by default to the agent."), ""}},
         travelNotes(
             {.port = "house", .goal = "_1"},
             {{Message::tr("on the way to %1, which is %2 m away"), {"_1", "_2"}},
              Message::tr("it knows of no house worth searching"),
              {Message::tr("it is %1 m from %2; corners after that: %3"), {"distance(@position, _2)", "_1", "_3"}}}),
         1,
         searchHouse});
}

} // namespace botscope::survival
