#include "core/games/survival/survivor.h"

namespace botscope::survival {
namespace {

double districtSide(const SurvivalRules& rules, const Rect& bounds) {
    constexpr double mostAlongASide = 32;
    return std::max(2 * rules.sightRange, std::max(bounds.width(), bounds.height()) / mostAlongASide);
}

/// Calls `visit(spot, squared distance, why it is ruled out or 0)`.
void forEachCandidate(const Survivor& self, const PlaceQuery& query, Tick now, const auto& visit) {
    constexpr Value enemyWord = Value::text("enemy");
    constexpr Value enemiesWord = Value::text("enemies");
    constexpr Value houseWord = Value::text("house");
    constexpr Value itemWord = Value::text("item");
    constexpr Value itemInViewWord = Value::text("item_in_view");
    if (query.what == enemyWord || query.what == enemiesWord) {
        for (const SeenEnemy& enemy : self.enemiesInView) {
            visit(Spot{enemy.at, Thing::entity(enemy.entity.value)}, distanceSquared(query.from, enemy.at), Phrase{0});
        }
    } else if (query.what == houseWord) {
        for (const KnownHouse& house : self.houses) {
            visit(house.spot(), square(house.distanceFrom(query.from)),
                  self.worthSearching(house, now) ? Phrase{0} : phrases::searchedLately);
        }
    } else {
        const bool mustBeInView = query.what == itemInViewWord;
        for (const KnownItem& item : self.items) {
            if (item.identified ? query.what == Value::text(itemNames[item.kind])
                                : mustBeInView || query.what == itemWord) {
                visit(item.spot(), distanceSquared(query.from, item.at),
                      mustBeInView && !item.inView ? phrases::notInView : Phrase{0});
            }
        }
    }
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

std::optional<Spot> Survivor::nearest(const PlaceQuery& query, Tick now) const {
    NearestPlace best(query);
    forEachCandidate(*this, query, now, [&](const Spot& spot, double squaredDistance, Phrase ruledOut) {
        if (ruledOut == 0) {
            best.offer(spot, squaredDistance);
        }
    });
    return best.result();
}

void Survivor::listCandidates(const PlaceQuery& query, Tick now, Candidates& into) const {
    forEachCandidate(*this, query, now, [&](const Spot& spot, double squaredDistance, Phrase ruledOut) {
        into.push_back(candidateAt(spot, std::sqrt(squaredDistance), ruledOut));
    });
}

std::vector<Fact> Survivor::factList() {
    using enum ValueType;
    const std::vector<std::string> enemies{"enemies", "enemy"};
    return {{"health", Message::tr("The hits that it takes to kill it."), Number, enemies},
            {"kind", Message::tr("'normal', 'runner' or 'heavy'."), Text, enemies},
            {"chasing", Message::tr("Whether it chases the agent."), Bool, enemies},
            {"in_view",
             Message::tr("Whether the agent sees it now."),
             Bool,
             {"item_in_view", "item", "medkit", "food", "pistol"}},
            {"since_search", Message::tr("Seconds since it was searched; infinite if never."), Number, {"house"}}};
}

Value Survivor::factOf(Thing thing, std::size_t fact, Tick now) const {
    enum Facts : std::uint8_t { Health, Kind, Chasing, InView, SinceSearch };
    if (fact == SinceSearch) {
        const auto house = std::ranges::find(houses, thing, [](const KnownHouse& one) { return one.spot().thing; });
        return house != houses.end() ? sensed(Memory{{}, house->searchedAt}.secondsUpTo(now)) : Value();
    }
    if (fact == InView) {
        const auto item = std::ranges::find(items, thing, [](const KnownItem& one) { return one.spot().thing; });
        return item != items.end() ? Value::boolean(item->inView) : Value();
    }
    const auto enemy =
        std::ranges::find(enemiesInView, thing, [](const SeenEnemy& one) { return Thing::entity(one.entity.value); });
    if (enemy == enemiesInView.end()) {
        return {};
    }
    const std::array facts{Value::number(enemy->hitsLeft), Value::text(enemyNames[enemy->kind]),
                           Value::boolean(enemy->chases)};
    return facts[fact];
}

} // namespace botscope::survival
