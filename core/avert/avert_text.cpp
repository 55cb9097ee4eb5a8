// A search's report in words.
#include "core/avert/avert.h"

#include <fmt/format.h>

namespace botscope {
namespace {

/// "9:56".
std::string minutesAt(Tick tick) {
    constexpr int secondsInMinute = 60;
    const int seconds = tick.value / ticksPerSecond;
    return fmt::format("{}:{:02}", seconds / secondsInMinute, seconds % secondsInMinute);
}

/// %1 is who, %2 the node and %3 the time. Of a transition, %2 is the state that it leads to.
Message conditionalFor(const Answer& answer, const Tree& tree) {
    const Node& node = tree[answer.change.node];
    if (answer.change.kind == Override::Kind::RunnerUp) {
        return Message::tr("Had %1 taken the runner-up of %2 at %3");
    }
    if (answer.change.kind == Override::Kind::Force) {
        return node.type == NodeType::State ? Message::tr("Had %1 gone to the state %2 at %3")
                                            : Message::tr("Had %1 begun %2 at %3");
    }
    if (node.type == NodeType::Transition) {
        return Message::tr("Had %1 not gone to the state %2 at %3");
    }
    return answer.wasRunning ? Message::tr("Had %1 broken off %2 at %3") : Message::tr("Had %1 not begun %2 at %3");
}

} // namespace

Message AvertReport::nameOutcome() const {
    const Scene& scene = *outcome.scene;
    const std::string time = minutesAt(outcome.tick);
    if (outcome.lostPoint.valid()) {
        const TeamId team = scene.squad(scene.plannedSquadOf(outcome.agent)).team;
        return Message::tr("%1 loses %2 at %3")
            .arg(scene.titleOf(team))
            .arg(scene.map.find(outcome.lostPoint)->title())
            .arg(time);
    }
    const Message name = scene.plannedNameOf(outcome.agent);
    return outcome.isDeath() ? Message::tr("%1 dies at %2").arg(name).arg(time)
                             : Message::tr("\"%1\" holds for %2 at %3").arg(outcome.condition).arg(name).arg(time);
}

Message AvertReport::describeOutcome() const {
    Message text = outcome.isDeath() ? Message::tr("%1, in tick %2. To count, a future must keep it alive until %3.")
                                     : Message::tr("%1, in tick %2. To count, a future must avoid it until %3.");
    return std::move(text).arg(nameOutcome()).arg(outcome.tick.value).arg(minutesAt(outcome.until));
}

Message AvertReport::describe(const Answer& answer) const {
    const Override& change = answer.change;
    const Tree& tree = outcome.treeOf(change.agent);
    const NodeId target = tree[change.node].target;
    const bool isAlone = outcome.scene->plannedAgentCount() == 1;
    Message conditional = conditionalFor(answer, tree)
                              .arg(isAlone ? Message::tr("it") : outcome.scene->plannedNameOf(change.agent))
                              .arg(tree.label(target.valid() ? target : change.node).name)
                              .arg(minutesAt(change.ticks.from));
    Message text = outcome.isDeath() && change.agent == outcome.agent
                       ? Message::tr("%1, it lives in %2 of %4 futures, against %3 of %4.")
                       : Message::tr("%1, this is averted in %2 of %4 futures, against %3 of %4.");
    text = std::move(text).arg(std::move(conditional)).arg(answer.averted).arg(answer.baseline).arg(confirmingFutures);
    if (answer.putOffTo) {
        text = Message::tr("%1 In this run it then dies at %2.").arg(std::move(text)).arg(minutesAt(*answer.putOffTo));
    }
    return text;
}

Message AvertReport::verdict() const {
    if (luck) {
        Message text = answers.empty()
                           ? Message::tr("It was only bad luck: going on from %1 with no change, it does not happen in "
                                         "%2 of %3 futures.")
                           : Message::tr("Bad luck had a part in it: going on from %1 with no change, it does not "
                                         "happen in %2 of %3 futures.");
        return std::move(text).arg(minutesAt(luck->fork)).arg(luck->averted).arg(confirmingFutures);
    }
    if (!answers.empty()) {
        return {};
    }
    return wasStopped ? Message::tr("The search was stopped before it had found anything.")
                      : Message::tr("Nothing was found: no single change that was tried prevents it in most futures.");
}

Message AvertReport::describeTried() const {
    if (triedInAll() == 0) {
        return wasStopped ? Message::tr("No change was tried.")
                          : Message::tr("No change was tried: there is no decision to change between %1 and %2.")
                                .arg(minutesAt(outcome.earliest))
                                .arg(minutesAt(outcome.tick));
    }
    Message text = Message::tr("Changes tried from %1 on: %2 (held back: %3, forced: %4, runner-up: %5).")
                       .arg(minutesAt(triedFrom))
                       .arg(triedInAll())
                       .arg(tried[static_cast<std::size_t>(Override::Kind::Hold)])
                       .arg(tried[static_cast<std::size_t>(Override::Kind::Force)])
                       .arg(tried[static_cast<std::size_t>(Override::Kind::RunnerUp)]);
    if (unconfirmed > 0) {
        text =
            Message::tr("%1 Helped in this run, but not clearly in others: %2.").arg(std::move(text)).arg(unconfirmed);
    }
    if (answers.empty() && untried > 0) {
        text = Message::tr("%1 Left for a search with more effort: %2.").arg(std::move(text)).arg(untried);
    }
    return text;
}

} // namespace botscope
