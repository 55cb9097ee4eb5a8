// What Survival's items and enemies are called in frames.
#pragma once

#include "core/frame/frame.h"

namespace botscope::survival {

constexpr Label labelOf(ItemKind kind) {
    return static_cast<Label>(1 + static_cast<int>(kind));
}
constexpr Label labelOf(EnemyKind kind) {
    return static_cast<Label>(1 + itemNames.words.size() + static_cast<int>(kind));
}

inline std::vector<Message> labelList() {
    return {Message(),
            Message::tr("medkit"),
            Message::tr("food"),
            Message::tr("pistol"),
            Message::tr("garbage"),
            Message::tr("normal"),
            Message::tr("runner"),
            Message::tr("heavy")};
}

/// The survivor is the first entity of a frame. The active checkpoint, the items and the enemies follow.
constexpr EntityId survivorEntity{0};
constexpr EntityId checkpointEntity{1};
constexpr std::size_t firstItemEntity = 2;

} // namespace botscope::survival
