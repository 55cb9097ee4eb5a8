#include "core/live/game_control.h"

#include "core/json/json.h"

namespace botscope {

bool GameControl::trips(const std::vector<Watch>& breakpoints, const Recording& recording, Tick tick) {
    if (std::exchange(judged_, tick) == tick) {
        return false;
    }
    if (breakpoints != watches_) {
        watches_ = breakpoints;
        tripwires_ = std::vector<Tripwire>(watches_.begin(), watches_.end());
    }
    return std::ranges::any_of(tripwires_,
                               [&](Tripwire& tripwire) { return tripwire.trippedBy(recording, tick).valid(); });
}

std::string GameControl::linesFor(const ControlWishes& wishes, std::optional<Tick> waitsAt, bool isAttended, Time now) {
    constexpr std::chrono::milliseconds betweenReminders{500};
    std::string lines;
    for (const Offer& change : wishes.changes) {
        lines += R"({"control":"set",)" + (change.owner.empty() ? "" : R"("agent":)" + change.owner + ",");
        lines += R"("name":)" + toJsonText(change.name) + R"(,"value":)" + toJsonText(jsonNumber(change.value)) + "}\n";
    }
    const bool holds = isAttended && (wishes.paused || !wishes.breakpoints.empty());
    if (holds_ != holds || (holds && now - toldAt_ >= betweenReminders)) {
        lines += holds ? "{\"control\":\"pause\"}\n" : "{\"control\":\"resume\"}\n";
        holds_ = holds;
        toldAt_ = now;
    }
    if (holds && waitsAt && waitsAt != released_ && (!wishes.paused || *waitsAt < wishes.stepTo)) {
        lines += R"({"control":"step","tick":)" + std::to_string(waitsAt->value) + "}\n";
        released_ = waitsAt;
    }
    return lines;
}

} // namespace botscope
