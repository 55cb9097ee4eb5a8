// What Survival's things and events are called in frames.
#pragma once

#include "core/behavior/choices.h"
#include "core/frame/roster.h"
#include "core/frame/tables.h"
#include "core/games/survival/survival_rules.h"

namespace botscope::survival {

/// Declares all that stands below, in the same order.
void declareTables(const Rules& allRules, Tables& tables);

namespace kinds {
constexpr KindId survivor{0};
constexpr KindId enemy{1};
constexpr KindId item{2};
constexpr KindId checkpoint{3};
} // namespace kinds

namespace events {
constexpr EventKindId shot{0};
constexpr EventKindId bite{1};
constexpr EventKindId pickUp{2};
constexpr EventKindId use{3};
constexpr EventKindId remove{4};
constexpr EventKindId drop{5};
constexpr EventKindId death{6};
constexpr EventKindId checkpoint{7};
} // namespace events

constexpr Label labelOf(ItemKind kind) {
    return static_cast<Label>(1 + static_cast<int>(kind));
}

constexpr Label labelOf(EnemyKind kind) {
    return static_cast<Label>(1 + itemNames.words.size() + static_cast<int>(kind));
}

/// Counted from 1, in the order of `phraseList`.
namespace phrases {
constexpr Phrase searchedLately = 1;
constexpr Phrase notInView = 2;
constexpr Phrase visited = 3;
constexpr Phrase house = 4;
constexpr Phrase corner = 5;
/// Followed by the reasons for the second, the third and the last corner.
constexpr Phrase firstCorner = 6;
} // namespace phrases

std::vector<Message> phraseList();

/// The survivor has the first id. The active checkpoint, the items and the enemies follow.
constexpr EntityId survivorEntity{0};
constexpr EntityId checkpointEntity{1};
constexpr std::size_t firstItemEntity = 2;

} // namespace botscope::survival
