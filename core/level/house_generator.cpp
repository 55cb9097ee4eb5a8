#include "core/level/house_generator.h"

#include "core/level/plots.h"

namespace botscope {
namespace {

Door randomDoor(const House& house, Side side, const HousePlan& plan, Random& random) {
    const double inner = house.lengthOf(side) - 2 * house.wall;
    const double width = std::min(inner, nearestWhole(random.between(plan.narrowestDoor, plan.widestDoor)));
    const double play = std::floor((inner - width) / 2);
    return {side, nearestWhole(random.between(-play, play)), width};
}

House randomHouse(const Rect& plot, const HousePlan& plan, Random& random) {
    constexpr double secondDoorChance = 0.5;
    const auto side = [&](double room) {
        // The product of two draws favours small houses, as in the original game's level.
        const double first = random.unit();
        const double share = first * std::sqrt(random.unit());
        return std::min(std::floor(room),
                        nearestWhole(plan.shortestSide + (plan.longestSide - plan.shortestSide) * share));
    };
    House house{.wall = plan.wall};
    house.size.x = side(plot.width());
    house.size.y = side(plot.height());
    const double left = std::floor(random.between(0, plot.width() - house.size.x));
    const double top = std::floor(random.between(0, plot.height() - house.size.y));
    house.centre = plot.min + Vec2{left, top} + house.size / 2;

    const std::size_t first = random.below(allSides.size());
    house.doors.push_back(randomDoor(house, allSides[first], plan, random));
    if (random.chance(secondDoorChance)) {
        const std::size_t second = (first + 1 + random.below(allSides.size() - 1)) % allSides.size();
        house.doors.push_back(randomDoor(house, allSides[second], plan, random));
    }
    return house;
}

} // namespace

void addHouses(Map& map, const HousePlan& plan, Seed seed) {
    constexpr int triesPerHouse = 200;
    const Rect plot = map.bounds.grown(-plan.street);
    const double smallest = std::max(plan.shortestSide, 2 * plan.wall + plan.narrowestDoor);
    if (std::min(plot.width(), plot.height()) < smallest) {
        return;
    }
    HousePlan roomy = plan;
    roomy.shortestSide = smallest;
    roomy.longestSide = std::max(plan.longestSide, smallest);

    Plots plots(map.bounds, roomy.longestSide);
    for (int number = 0; number < plan.count; ++number) {
        Random random(seed, "house", number);
        for (int attempt = 0; attempt < triesPerHouse; ++attempt) {
            const House house = randomHouse(plot, roomy, random);
            const Rect footprint = Rect::around(house.centre, house.size);
            if (plots.isFree(footprint.grown(plan.street))) {
                plots.claim(footprint);
                map.add(house);
                break;
            }
        }
    }
}

} // namespace botscope
