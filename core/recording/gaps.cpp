#include "core/recording/gaps.h"

namespace botscope {

Message listOf(std::span<const TickRange> gaps) {
    constexpr std::size_t mostListed = 5;
    std::vector<Message> parts;
    for (const TickRange gap : gaps.first(std::min(gaps.size(), mostListed))) {
        parts.push_back(Message::tr("%1 to %2").arg(gap.from.value).arg(gap.to.value));
    }
    if (gaps.size() > mostListed) {
        return Message::tr("%1 and others up to %2").arg(Message::list(parts)).arg(gaps.back().to.value);
    }
    return Message::list(parts);
}

Message caveatOf(std::span<const TickRange> gaps) {
    if (gaps.empty()) {
        return {};
    }
    return Message::tr("Ticks %1 are missing from the recording, so this does not cover them.").arg(listOf(gaps));
}

Message caveatOnDecisions(const Recording& recording) {
    const auto isPartial = [](const Recording::Segment& segment) {
        return !segment.scene->holds().allMinds && segment.scene->plannedAgentCount() != 1;
    };
    if (std::ranges::none_of(recording.segments(), isPartial)) {
        return {};
    }
    return Message::tr("A spectator is sent the decisions of the agent that it follows and of no other, so this covers "
                       "only those.");
}

Diagnostics warningsOf(std::span<const TickRange> gaps) {
    if (gaps.empty()) {
        return {};
    }
    return {warning(Message::tr("ticks %1 are missing from the recording").arg(listOf(gaps)))};
}

} // namespace botscope
