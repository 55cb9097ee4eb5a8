#include "app/cli/answer.h"
#include "app/cli/commands.h"
#include "core/analysis/account.h"
#include "core/analysis/difference.h"
#include "core/json/json.h"

#include <fmt/core.h>

namespace botscope::cli {
namespace {

std::string explanationIn(const Recording& recording, Tick tick, AgentId agent) {
    const FramePtr frame = recording.frame(tick);
    const auto account = frame ? accountFor(recording, frame, agent) : std::nullopt;
    return account ? toText(account->explanation, *account->tree) : "";
}

} // namespace

Result<void> execute(const DiffArguments& arguments, Console& console) {
    const auto first = Recording::open(pathFromUtf8(arguments.first), console.warnings);
    RETURN_IF_FAILED(first);
    const auto second = Recording::open(pathFromUtf8(arguments.second), console.warnings);
    RETURN_IF_FAILED(second);
    const Recording& a = **first;
    const Recording& b = **second;
    const Tick from = std::max(a.firstTick(), b.firstTick());
    const Tick to = std::min(a.lastTick(), b.lastTick());
    if (from > to) {
        return fail(Message::tr("the two recordings have no tick in common"));
    }
    Json document{
        {"first_tick", nullptr}, {"agent", nullptr}, {"last_ticks", {a.lastTick().value, b.lastTick().value}}};
    const auto difference = firstDifference(a, b);
    const TickRange compared{Tick(), difference ? difference->tick : lastPossibleTick};
    const std::vector<Evidence> evidence{{a, compared}, {b, compared}};
    const bool whole = a.gapsIn(compared).empty() && b.gapsIn(compared).empty();
    if (!difference && !whole) {
        return answer(document,
                      fmt::format("From tick {} to {} they are alike where both have ticks, but they may differ where "
                                  "one has none.\n",
                                  from.value, to.value),
                      evidence, console);
    }
    if (!difference) {
        const bool oneGoesOn = a.lastTick() != b.lastTick();
        return answer(document,
                      fmt::format("No difference from tick {} to {}.{}\n", from.value, to.value,
                                  oneGoesOn ? " One of them goes on after that." : ""),
                      evidence, console);
    }
    document["first_tick"] = difference->tick.value;
    document["difference"] = difference->what.text();
    document["cause"] = difference->cause.text();
    document["decided_at"] = difference->decidedAt ? Json(difference->decidedAt->value) : Json();
    std::string text = fmt::format(
        "{} at tick {} ({:.2f} s).\n{}\n", whole ? "They first differ" : "Where both have ticks, they first differ",
        difference->tick.value, a.clock().secondsAt(difference->tick), difference->what.text());
    if (!difference->cause.empty()) {
        text += "Cause: " + difference->cause.text() + "\n";
    }
    if (difference->agent.valid()) {
        const Tick tick = difference->decidedAt.value_or(difference->tick);
        const FramePtr frame = a.frame(difference->tick);
        const FramePtr other = b.frame(difference->tick);
        const Member* member = frame ? frame->memberOf(difference->agent) : nullptr;
        const AgentId twin = member != nullptr && other ? other->counterpartOf(*member) : difference->agent;
        const std::array explanations{explanationIn(a, tick, difference->agent), explanationIn(b, tick, twin)};
        document["agent"] = difference->agent.value;
        const FramePtr having = member != nullptr ? frame : other;
        document["name"] = having ? Json(having->nameOf(difference->agent).text()) : Json();
        document["explanations"] = explanations;
        text += fmt::format("\n{}, tick {}:\n{}\n{}, tick {}:\n{}", arguments.first, tick.value, explanations[0],
                            arguments.second, tick.value, explanations[1]);
    }
    return answer(document, text, evidence, console);
}

} // namespace botscope::cli
