// Why a node is not running.
#include "core/explain/choice_facts.h"
#include "core/explain/machine_facts.h"
#include "core/explain/step_facts.h"
#include "core/explain/utility_facts.h"

namespace botscope {
namespace {

class WhyNot {
public:
    WhyNot(const Tree& tree, const Thought& thought, const History& history, NodeId node)
        : tree_(tree),
          inquiry_(tree, history),
          visits_(std::make_shared<const Visits>(tree, thought)),
          now_(thought.tick),
          node_(node) {}

    Reason answer() {
        if (const auto last = Moment::lastStepOf(visits_, node_)) {
            return last->status() == Status::Halted ? halted(*last) : ticked(*last);
        }
        for (NodeId branch = node_; tree_[branch].parent.valid(); branch = tree_[branch].parent) {
            if (const auto parent = Moment::resultOf(visits_, tree_[branch].parent)) {
                return unreached(*parent, branch);
            }
        }
        return {node_, node_, Message::tr("it was not ticked"), {}, Verdict::Unknown};
    }

private:
    const std::string& nameAt(const Moment& moment) const { return tree_.label(moment.node()).name; }

    Reason causedBy(const Moment& moment, Stance stance = Stance::Blocks) {
        return reasonFor(inquiry_, moment, stance, now_, node_);
    }

    Reason blame(const Moment& culprit, Verdict verdict, Message text) const {
        return {node_, culprit.node(), std::move(text), {}, verdict, {culprit.asCause()}};
    }

    Reason ticked(const Moment& result) {
        if (result.status() == Status::Running) {
            return blame(result, Verdict::Ran, withDetail(Message::tr("it is running"), occupationOf(result)));
        }
        if (result.status() == Status::Success && !isOverruled(result.step())) {
            return blame(result, Verdict::Ran, Message::tr("it ran and succeeded"));
        }
        Reason reason = causedBy(result);
        if (result.haltedItself()) {
            reason.verdict = Verdict::Halted;
            reason.haltedBy = node_;
        }
        return reason;
    }

    Reason halted(Moment halt) {
        auto halter = halt.parent();
        for (; halter && halter->status() == Status::Halted; halter = halt.parent()) {
            halt = *halter;
        }
        if (!halter) {
            return blame(halt, Verdict::Halted, Message::tr("it was halted with the whole tree"));
        }
        Reason reason = unreached(*halter, halt.node());
        if (halter->haltedItself()) {
            reason = reasonFor(inquiry_, *halter, Stance::Blocks, now_, halter->node());
            reason.text =
                Message::tr("it was halted with %1, which was %2").arg(nameAt(*halter)).arg(std::move(reason.text));
        } else {
            reason.text = Message::tr("it was halted by %1: %2").arg(nameAt(*halter)).arg(std::move(reason.text));
        }
        reason.node = node_;
        reason.verdict = Verdict::Halted;
        reason.haltedBy = halter->node();
        return reason;
    }

    /// Why `parent` did not tick its child `branch`, or did not let it go on.
    Reason unreached(const Moment& parent, NodeId branch) {
        const NodeType type = tree_[parent.node()].type;
        const std::vector<Moment> results = parent.results();
        if (auto reason = isOverruled(parent.step()) ? std::nullopt : unreachedInExtension(parent, branch)) {
            reason->node = node_;
            return *reason;
        }
        if (results.empty() || isOverruled(parent.step())) {
            return causedBy(parent);
        }
        const Moment& last = results.back();
        if (type == NodeType::Switch) {
            return blame(parent, Verdict::NotChosen, chosenInstead(parent, last, branch));
        }
        if (last.node() > branch || isParallel(type) || isBranching(type)) {
            const std::vector<Moment> turns = inquiry_.turnsOf(parent);
            const auto own = std::ranges::find(turns, branch, &Moment::node);
            if (own != turns.end() && own->status() != Status::Running) {
                return hadItsTurn(parent, *own, results);
            }
            if (isBranching(type) && turns.front().node() < branch && isFinished(turns.front().status())) {
                Reason reason = causedBy(turns.front());
                reason.verdict = Verdict::NotChosen;
                return reason;
            }
            const auto failed = std::ranges::find(turns, Status::Failure, &Moment::status);
            if (type == NodeType::TryCatch && failed != turns.end()) {
                return causedBy(*failed);
            }
        }
        if (last.node() >= branch || isParallel(type) || type == NodeType::Foreign) {
            return overtaken(parent, last);
        }
        if (type == NodeType::TryCatch && tree_[branch].end == tree_[parent.node()].end) {
            return blame(last, Verdict::NotChosen, Message::tr("it only cleans up, and nothing before it has failed"));
        }
        if (type == NodeType::Recovery && last.status() == Status::Failure) {
            return blame(parent, Verdict::NotChosen, Message::tr("%1 has no retry left").arg(nameAt(parent)));
        }
        return stoppedAt(parent, last);
    }

    /// Nothing unless the parent is a machine, a state or a utility.
    std::optional<Reason> unreachedInExtension(const Moment& parent, NodeId branch) {
        const NodeType type = tree_[parent.node()].type;
        if (type == NodeType::Utility && tree_[branch].type == NodeType::Option) {
            return whyNotOption(tree_, parent, branch);
        }
        if (type == NodeType::StateMachine) {
            return whyNotInMachine(inquiry_, parent, branch);
        }
        const auto machine =
            type == NodeType::State && tree_[branch].type == NodeType::Transition ? parent.parent() : std::nullopt;
        return machine ? std::optional(whyNotInMachine(inquiry_, *machine, branch)) : std::nullopt;
    }

    /// What a running branch is busy with, as its leaf tells it. Empty if that says nothing.
    Message occupationOf(const Moment& running) const {
        const Moment tip = tipOf(running);
        Message note = noteOf(tree_, tip);
        return note.empty() || tip.node() == running.node() || tree_[tip.node()].leaf == nullptr
                   ? note
                   : withDetail(Message::verbatim(nameAt(tip)), std::move(note));
    }

    Message chosenInstead(const Moment& parent, const Moment& chosen, NodeId branch) const {
        if (!parent.hasValues() || parent.thought().isSampled || branch < chosen.node()) {
            return describeSwitch(tree_, parent, branch);
        }
        return Message::tr("%1, which chose %2").arg(describeSwitch(tree_, parent, chosen.node())).arg(nameAt(chosen));
    }

    Reason hadItsTurn(const Moment& parent, const Moment& own, const std::vector<Moment>& results) {
        const auto holder = std::ranges::find(results, Status::Running, &Moment::status);
        const bool held = holder != results.end() && parent.status() == Status::Running;
        Message text =
            held ? Message::tr("it has had its turn, and %1 holds %2 now").arg(nameAt(*holder)).arg(nameAt(parent))
                 : Message::tr("it has had its turn in %1").arg(nameAt(parent));
        Reason reason = blame(held ? *holder : own, Verdict::Held, std::move(text));
        if (own.status() == Status::Success) {
            reason.remembered = own.tick();
        } else {
            Reason then = causedBy(own);
            reason.text = Message::tr("%1; %2").arg(std::move(reason.text)).arg(std::move(then.text));
            reason.remembered = then.remembered;
        }
        return reason;
    }

    /// The parent has ended, or has gone on in a way of its own.
    Reason overtaken(const Moment& parent, const Moment& last) {
        if (!isFinished(parent.status())) {
            return blame(last, Verdict::Held, Message::tr("%1 holds %2").arg(nameAt(last)).arg(nameAt(parent)));
        }
        const bool failed = parent.status() == Status::Failure;
        Reason reason = causedBy(parent, failed ? Stance::Blocks : Stance::Supports);
        reason.text = (failed ? Message::tr("%1 failed first: %2") : Message::tr("%1 succeeded without it: %2"))
                          .arg(nameAt(parent))
                          .arg(std::move(reason.text));
        return reason;
    }

    /// The parent takes its children in turn, and got no further than `last`.
    Reason stoppedAt(const Moment& parent, const Moment& last) {
        if (parent.status() == Status::Running && last.status() != Status::Running) {
            const NodeType type = tree_[parent.node()].type;
            // These never wait between two children, but a breakpoint can stop an attached program there.
            if (parent.thought().isSampled &&
                (isReactive(type) || type == NodeType::Sequence || type == NodeType::Fallback)) {
                return blame(parent, Verdict::Held,
                             Message::tr("the program has stopped in this tick, after %1").arg(nameAt(last)));
            }
            return blame(parent, Verdict::Held,
                         Message::tr("%1 waits a tick after %2").arg(nameAt(parent)).arg(nameAt(last)));
        }
        if (isFallback(tree_[parent.node()].type)) {
            return blame(last, Verdict::Outranked, Message::tr("%1 has a higher priority").arg(nameAt(last)));
        }
        if (last.status() == Status::Running) {
            return blame(
                last, Verdict::Held,
                withDetail(Message::tr("%1 comes first and is still running").arg(nameAt(last)), occupationOf(last)));
        }
        return causedBy(last);
    }

    const Tree& tree_;
    Inquiry inquiry_;
    VisitsPtr visits_;
    Tick now_;
    NodeId node_;
};

} // namespace

Reason explainWhyNot(const Tree& tree, const Thought& thought, const History& history, NodeId node) {
    if (thought.steps.empty()) {
        return {node, node, explain(tree, thought, {}).headline, {}, Verdict::Unknown};
    }
    Reason reason = WhyNot(tree, thought, history, node).answer();
    // Whatever else is in its way today, a branch that is switched off will never run.
    for (NodeId above = node; above.valid() && reason.verdict != Verdict::Ran; above = tree[above].parent) {
        if (tree.isSwitchedOff(above) && (reason.verdict != Verdict::SwitchedOff || reason.cause != above)) {
            Message text = above == node
                               ? Message::tr("switched off")
                               : Message::tr("%1: %2").arg(tree.label(above).name).arg(Message::tr("switched off"));
            return {node, above, std::move(text), {}, Verdict::SwitchedOff, {{above, thought.tick, Status::Skipped}}};
        }
    }
    return reason;
}

std::vector<Ranking> findChoicesBehind(const Tree& tree, const Thought& thought, const History& history,
                                       const Reason& answer, std::span<const Ranking> known) {
    constexpr std::size_t mostCauses = 8;
    Inquiry inquiry(tree, history);
    const auto visits = std::make_shared<const Visits>(tree, thought);
    std::vector<Ranking> found;
    for (const Cause& cause : std::span(answer.causes).first(std::min(answer.causes.size(), mostCauses))) {
        const auto moment =
            Moment::resultOf(cause.tick == thought.tick ? visits : inquiry.recall(cause.tick), cause.node);
        if (!moment || std::ranges::count(known, cause.node, &Ranking::node) > 0) {
            continue;
        }
        std::ranges::move(rankingsOf(tree, *moment), std::back_inserter(found));
        if (auto ranking = tree[cause.node].type == NodeType::Utility ? rankUtility(inquiry, *moment) : std::nullopt) {
            found.push_back(std::move(*ranking));
        }
    }
    std::erase_if(found, [](const Ranking& ranking) { return ranking.options.empty(); });
    return found;
}

bool ranIn(std::span<const Step> steps, NodeId node) {
    return std::ranges::any_of(steps, [&](const Step& step) {
        return step.node == node && (step.status == Status::Running || step.status == Status::Success) &&
               !step.has(Remark::SuccessIf) && !step.has(Remark::PassedOver);
    });
}

Message LastRun::text() const {
    if (tick) {
        return Message::tr("It last ran at tick %1").arg(tick->value);
    }
    return searchedFrom <= Tick(1)
               ? Message::tr("It has not run so far")
               : Message::tr("It has not run since tick %1, where the record of it starts").arg(searchedFrom.value);
}

LastRun findLastRun(const Thought& thought, const History& history, NodeId node) {
    LastRun found{{}, thought.tick};
    for (std::optional then = thought; then; then = history ? history(then->tick - 1) : std::nullopt) {
        found.searchedFrom = then->tick;
        if (ranIn(then->steps, node)) {
            found.tick = then->tick;
            break;
        }
    }
    return found;
}

} // namespace botscope
