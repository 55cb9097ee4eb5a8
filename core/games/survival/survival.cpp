#include "core/games/survival/survival.h"

#include "core/games/survival/leaves.h"
#include "core/games/survival/senses.h"
#include "core/games/survival/survival_game.h"
#include "core/games/survival/tables.h"
#include "core/level/house_generator.h"

namespace botscope::survival {
namespace {

Vocabulary vocabulary() {
    return {.senses = senseList(),
            .leaves = leafList(),
            .words = enemyNames.all(),
            .optionalSenses = optionalSenseList(),
            .facts = Survivor::factList(),
            .phrases = phraseList()};
}

Map layOut(const Rules& allRules, Seed seed, std::optional<double> size) {
    const SurvivalRules rules = SurvivalRules::from(allRules);
    const NavSettings nav = EngineRules::from(allRules).nav();
    const double side = size.value_or(rules.worldSize);
    const double scale = square(side / rules.worldSize);
    const auto scaled = [&](double count, std::string_view rule) {
        return std::min(allRules.find(rule)->most, count > 0 ? std::max(1.0, nearestWhole(count * scale)) : 0);
    };
    Map map{.name = "Survival " + std::to_string(seed.value), .bounds = {{0, 0}, {side, side}}};
    // Doors and streets are never too narrow for the agent, whatever the rules say.
    const double passable = std::ceil(nav.roomyGap());
    HousePlan plan{static_cast<int>(scaled(rules.houses, "houses")),
                   rules.houseShortestSide,
                   rules.houseLongestSide,
                   rules.houseWall,
                   std::max(rules.doorNarrowest, passable),
                   std::max(rules.doorWidest, passable)};
    plan.street = std::max(plan.street, passable);
    addHouses(map, plan, seed);
    if (scale != 1) {
        map.rules = {{"survival.items", scaled(rules.items, "items")},
                     {"survival.enemies", scaled(rules.enemies, "enemies")}};
    }
    return map;
}

void furnish(Map& map, const Terrain& terrain, const Rules& allRules, Seed seed) {
    const SurvivalRules rules = SurvivalRules::from(allRules);
    const ReachableArea area(terrain.mesh, survivorSpawn(map));
    std::vector<House> houses = map.houses();
    const auto isOutdoors = [&](Vec2 point) {
        return std::ranges::none_of(
            houses, [&](const House& house) { return house.outerFaces().contains(house.toLocal(point)); });
    };
    if (!survivorSpawn(map)) {
        Random random(seed, "spawn");
        const Rect middle = Rect::around(map.bounds.centre(), map.bounds.size() / 2);
        const Vec2 central =
            area.preferably(random, [&](Vec2 point) { return middle.contains(point) && isOutdoors(point); });
        map.add(Marker{ObjectKind::Spawn, isOutdoors(central) ? central : area.preferably(random, isOutdoors)});
    }
    if (map.markers(ObjectKind::Checkpoint).empty()) {
        const double apart = length(map.bounds.size()) / 5;
        Vec2 previous = *survivorSpawn(map);
        for (int i = 0; i < static_cast<int>(rules.checkpoints); ++i) {
            Random random(seed, "checkpoint place", i);
            previous = area.preferably(
                random, [&](Vec2 point) { return distance(point, previous) >= apart && isOutdoors(point); });
            map.add(Marker{ObjectKind::Checkpoint, previous});
        }
    }
    if (map.markers(ObjectKind::Item).empty()) {
        std::erase_if(houses, [&](const House& house) { return !area.entersRoomOf(house); });
        for (int i = 0; i < static_cast<int>(rules.items); ++i) {
            Random random(seed, "item place", i);
            const auto indoors = houses.empty() ? std::nullopt : area.inRoomOf(houses[i % houses.size()], random);
            map.add(Marker{ObjectKind::Item, indoors ? *indoors : area.anywhere(random)});
        }
    }
}

std::unique_ptr<Game> start(const Scene& scene, const Rules& rules, World& world) {
    return std::make_unique<SurvivalGame>(scene, rules, world);
}

} // namespace

const GameType& gameType() {
    static const GameType type{.id = "survival",
                               .title = Message::tr("Survival"),
                               .rules = SurvivalRules::specs(),
                               .squads = {{TeamId(), "classic"}},
                               .densityRule = "houses",
                               .vocabulary = vocabulary,
                               .layOut = layOut,
                               .furnish = furnish,
                               .declare = declareTables,
                               .start = start};
    return type;
}

} // namespace botscope::survival
