#include "core/games/survival/inventory.h"

namespace botscope::survival {
namespace {

constexpr std::array usefulKinds{ItemKind::Medkit, ItemKind::Food, ItemKind::Pistol};

bool isEmptyPistol(const Carried& thing) {
    return thing.kind == ItemKind::Pistol && thing.amount == 0;
}

int excess(const Inventory& inventory, ItemKind kind, const SurvivalRules& rules) {
    return std::max(0, inventory.count(kind) - static_cast<int>(rules.wanted(kind)));
}

} // namespace

int Inventory::count(ItemKind kind) const {
    return static_cast<int>(std::ranges::count_if(
        things, [&](const Carried& thing) { return thing.kind == kind && !isEmptyPistol(thing); }));
}

int Inventory::emptyPistols() const {
    return static_cast<int>(std::ranges::count_if(things, isEmptyPistol));
}

int Inventory::rounds() const {
    int sum = 0;
    for (const Carried& thing : things) {
        sum += thing.kind == ItemKind::Pistol ? thing.amount : 0;
    }
    return sum;
}

const Carried* Inventory::smallest(ItemKind kind) const {
    const Carried* best = nullptr;
    for (const Carried& thing : things) {
        if (thing.kind == kind && !isEmptyPistol(thing) && (best == nullptr || thing.amount < best->amount)) {
            best = &thing;
        }
    }
    return best;
}

const Carried* Inventory::emptyPistol() const {
    const auto found = std::ranges::find_if(things, isEmptyPistol);
    return found == things.end() ? nullptr : &*found;
}

int Inventory::surplus(const SurvivalRules& rules) const {
    int sum = 0;
    for (const ItemKind kind : usefulKinds) {
        sum += excess(*this, kind, rules);
    }
    return sum;
}

const Carried* Inventory::mostSurplus(const SurvivalRules& rules) const {
    const ItemKind kind =
        *std::ranges::max_element(usefulKinds, {}, [&](ItemKind one) { return excess(*this, one, rules); });
    return excess(*this, kind, rules) > 0 ? smallest(kind) : nullptr;
}

} // namespace botscope::survival
