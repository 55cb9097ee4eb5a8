#include "core/games/domination/arena.h"

#include "core/geometry/random_point.h"
#include "core/level/plots.h"
#include "core/level/reachable_area.h"
#include "core/map/mirror.h"

#include <functional>

namespace botscope::domination {
namespace {

constexpr double shortestBlockSide = 12;
constexpr double longestBlockSide = 40;
constexpr int mostOfAKind = 10'000;

using Draw = std::function<Vec2(Random&)>;

/// On a map that names no symmetry, pairs are placed through the centre.
Vec2 twinOf(Vec2 point, const Map& map) {
    const Mirror mirror{map.symmetry == Symmetry::None ? Symmetry::Centre : map.symmetry};
    const Vec2 opposite = rounded(map.bounds.min + map.bounds.max - point, thousandths);
    return {mirror.flipsX() ? opposite.x : point.x, mirror.flipsY() ? opposite.y : point.y};
}

Vec2 wholeMetresIn(const Rect& area, Random& random) {
    return rounded(randomPointIn(random, area), 1);
}

/// How many of a thing keep the density that `usual` of them have on a map of the rules' size.
int scaled(double usual, const Rect& bounds, const DominationRules& rules) {
    return static_cast<int>(
        std::min<double>(mostOfAKind, nearestWhole(usual * bounds.area() / (rules.mapWidth * rules.mapHeight))));
}

/// Places markers in pairs, each as far from those before it as the best of a few draws allows.
class MarkerPlacer {
public:
    /// `draw` gives a candidate. `settle` moves a twin to where it can stand.
    MarkerPlacer(Map& map, Seed seed, Draw draw, std::function<Vec2(Vec2)> settle)
        : map_(map), seed_(seed), draw_(std::move(draw)), settle_(std::move(settle)) {
        for (const MapObject& object : map.objects) {
            if (const auto* marker = std::get_if<Marker>(&object.shape)) {
                placed_.push_back(marker->at);
            }
        }
    }

    void addWhatIsLacking(const DominationRules& rules) {
        const std::vector<Marker> spawns = map_.markers(ObjectKind::Spawn);
        const auto has = [&](Team team) { return std::ranges::find(spawns, team, &Marker::team) != spawns.end(); };
        const int points = map_.markers(ObjectKind::DominationPoint).empty()
                               ? std::max(static_cast<int>(rules.points), scaled(rules.points, map_.bounds, rules))
                               : 0;
        if (points % 2 == 1) {
            add({ObjectKind::DominationPoint, settle_(map_.bounds.centre())});
        }
        if (!has(Team::Red) && !has(Team::Blue)) {
            addPairs(ObjectKind::Spawn, std::max(1, scaled(1, map_.bounds, rules)));
        }
        for (const Marker& spawn : spawns) {
            if (spawn.team != Team::None && has(Team::Red) != has(Team::Blue)) {
                add({ObjectKind::Spawn, settle_(twinOf(spawn.at, map_)),
                     spawn.team == Team::Red ? Team::Blue : Team::Red});
            }
        }
        addPairs(ObjectKind::DominationPoint, points / 2);
        if (map_.markers(ObjectKind::Resupply).empty()) {
            addPairs(ObjectKind::Resupply,
                     (std::max(static_cast<int>(rules.resupplies), scaled(rules.resupplies, map_.bounds, rules)) + 1) /
                         2);
        }
    }

private:
    void add(const Marker& marker) {
        map_.add(marker);
        placed_.push_back(marker.at);
    }

    double elbowRoom(Vec2 point) const {
        double least = distanceSquared(point, twinOf(point, map_));
        for (const Vec2 other : placed_) {
            least = std::min(least, distanceSquared(point, other));
        }
        return least;
    }

    void addPairs(ObjectKind kind, int pairs) {
        // More draws would push everything into the corners.
        constexpr int draws = 6;
        for (int pair = 0; pair < pairs; ++pair) {
            Random random(seed_, objectKindNames[kind], pair);
            std::array<Vec2, draws> candidates;
            std::ranges::generate(candidates, [&] { return draw_(random); });
            const Vec2 best = std::ranges::max(candidates, {}, [&](Vec2 point) { return elbowRoom(point); });
            const bool isSpawn = kind == ObjectKind::Spawn;
            add({kind, best, isSpawn ? Team::Red : Team::None});
            add({kind, settle_(twinOf(best, map_)), isSpawn ? Team::Blue : Team::None});
        }
    }

    Map& map_;
    Seed seed_;
    Draw draw_;
    std::function<Vec2(Vec2)> settle_;
    std::vector<Vec2> placed_;
};

Polygon randomBlock(const Rect& area, Random& random) {
    constexpr double turnedShare = 0.3;
    const Vec2 centre = wholeMetresIn(area, random);
    const Vec2 size =
        wholeMetresIn({{shortestBlockSide, shortestBlockSide}, {longestBlockSide, longestBlockSide}}, random);
    const Vec2 turn = direction(random.chance(turnedShare) ? random.between(0, quarterTurn) : 0);
    Polygon block = Polygon::of(Rect::around({}, size));
    block.forEachPoint([&](Vec2& corner) { corner = rounded(centre + rotated(corner, turn), tenths); });
    return block;
}

/// Every block has a street around it, so all free space is connected.
void addBlocks(Map& map, int pairs, double street, Seed seed) {
    constexpr int triesPerPair = 100;
    Plots plots(map.bounds, longestBlockSide);
    for (const MapObject& marker : map.objects) {
        plots.claim(marker.bounds().grown(street / 2));
    }
    for (int pair = 0; pair < pairs; ++pair) {
        Random random(seed, "block", pair);
        for (int attempt = 0; attempt < triesPerPair; ++attempt) {
            Polygon block = randomBlock(map.bounds, random);
            Polygon twin = block;
            twin.forEachPoint([&](Vec2& corner) { corner = twinOf(corner, map); });
            const Rect needed = boundsOf(block.outline).grown(street);
            if (map.bounds.contains(needed.min) && map.bounds.contains(needed.max) && plots.isFree(needed) &&
                !needed.touches(boundsOf(twin.outline))) {
                plots.claim(boundsOf(block.outline));
                plots.claim(boundsOf(twin.outline));
                map.add(std::move(block));
                map.add(std::move(twin));
                break;
            }
        }
    }
}

} // namespace

Map layOutArena(const Rules& allRules, Seed seed, std::optional<double> size) {
    constexpr double usualStreet = 6;
    constexpr double widestMargin = 16;
    const DominationRules rules = DominationRules::from(allRules);
    const NavSettings nav = EngineRules::from(allRules).nav();
    Map map{.name = "Domination " + std::to_string(seed.value),
            .bounds = {{0, 0}, {size.value_or(rules.mapWidth), size.value_or(rules.mapHeight)}},
            .symmetry = Symmetry::Centre};
    const Rect inner = map.bounds.grown(-std::min({widestMargin, map.bounds.width() / 5, map.bounds.height() / 5}));
    MarkerPlacer(
        map, seed, [&](Random& random) { return wholeMetresIn(inner, random); }, std::identity())
        .addWhatIsLacking(rules);
    addBlocks(map, (scaled(rules.blocks, map.bounds, rules) + 1) / 2, std::max(usualStreet, nav.roomyGap()), seed);
    return map;
}

void furnishArena(Map& map, const Terrain& terrain, const Rules& rules, Seed seed) {
    const std::vector<Marker> spawns = map.markers(ObjectKind::Spawn);
    const ReachableArea area(terrain.mesh, spawns.empty() ? std::nullopt : std::optional(spawns.front().at));
    MarkerPlacer(
        map, seed, [&](Random& random) { return area.anywhere(random); },
        [&](Vec2 point) { return area.nearestTo(point); })
        .addWhatIsLacking(DominationRules::from(rules));
}

} // namespace botscope::domination
