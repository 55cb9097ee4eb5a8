#include "core/games/survival/survivor.h"

namespace botscope::survival {
namespace {

double districtSide(const SurvivalRules& rules, const Rect& bounds) {
    constexpr double mostAlongASide = 32;
    return std::max(2 * rules.sightRange, std::max(bounds.width(), bounds.height()) / mostAlongASide);
}

bool matches(const KnownItem& item, const Value& what) {
    if (item.identified) {
        return what == Value::text(itemNames[item.kind]);
    }
    return what == Value::text("item") || (item.inView && what == Value::text("item_in_view"));
}

} // namespace

double KnownHouse::distanceFrom(Vec2 point) const {
    const Vec2 local = shape.toLocal(point);
    return distance(local, shape.outerFaces().nearestTo(local));
}

Survivor::Survivor(const SurvivalRules& gameRules, const Rect& bounds)
    : rules(gameRules),
      districts(bounds, districtSide(gameRules, bounds)),
      health(rules.maxHealth),
      energy(rules.maxEnergy),
      stamina(rules.maxStamina),
      visited(districts.size(), longAgo) {}

void Survivor::takeOver(const Survivor& before) {
    copyFields(before, *this);
    health = std::min(health, rules.maxHealth);
    energy = std::min(energy, rules.maxEnergy);
    stamina = std::min(stamina, rules.maxStamina);
    enemiesInView.clear();
    if (districts.side() == before.districts.side()) {
        return;
    }
    // Districts are as large as it can see. A new one was visited when the old one at its middle was.
    visited.resize(districts.size());
    for (int row = 0; row < districts.rows(); ++row) {
        for (int column = 0; column < districts.columns(); ++column) {
            const Vec2 middle = districts.middleOf(column, row);
            visited[districts.bucket(column, row)] = before.visited[before.districts.bucket(middle)];
        }
    }
}

const KnownHouse* Survivor::houseToSearch(Vec2 from, Tick now) const {
    const KnownHouse* best = nullptr;
    double least = infinity;
    for (const KnownHouse& house : houses) {
        if (!worthSearching(house, now)) {
            continue;
        }
        const double gap = house.distanceFrom(from);
        if (gap < least) {
            least = gap;
            best = &house;
        }
    }
    return best;
}

std::vector<std::string> Survivor::places() {
    return {"enemy", "item_in_view", "item", "medkit", "food", "pistol", "house"};
}

std::optional<Vec2> Survivor::nearest(const PlaceQuery& query, Tick now) const {
    NearestPlace best(query);
    if (query.what == Value::text("enemy")) {
        for (const SeenEnemy& enemy : enemiesInView) {
            best.offer(enemy.at);
        }
    } else if (query.what == Value::text("house")) {
        for (const KnownHouse& house : houses) {
            if (worthSearching(house, now)) {
                best.offer(house.shape.centre, square(house.distanceFrom(query.from)));
            }
        }
    } else {
        for (const KnownItem& item : items) {
            if (matches(item, query.what)) {
                best.offer(item.at);
            }
        }
    }
    return best.result();
}

} // namespace botscope::survival
