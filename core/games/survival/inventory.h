// What the survivor carries.
#pragma once

#include "core/games/survival/survival_rules.h"

namespace botscope::survival {

/// An index into the world's items.
using ItemId = Id<struct ItemTag>;

struct Carried {
    ItemId item;
    ItemKind kind = ItemKind::Garbage;
    /// Health, energy or rounds.
    int amount = 0;

    static void fields(auto& self, auto& archive) { archive(self.item, self.kind, self.amount); }
};

struct Inventory {
    std::vector<Carried> things;

    /// Not counting empty pistols.
    int count(ItemKind kind) const;
    int emptyPistols() const;
    int rounds() const;
    /// The one of that kind with the least in it, empty pistols apart. Null if there is none.
    const Carried* smallest(ItemKind kind) const;
    const Carried* emptyPistol() const;
    /// How many more it carries of the useful kinds than it aims to.
    int surplus(const SurvivalRules& rules) const;
    /// The smallest of the kind that it has most too many of.
    const Carried* mostSurplus(const SurvivalRules& rules) const;

    static void fields(auto& self, auto& archive) { archive(self.things); }
};

} // namespace botscope::survival
