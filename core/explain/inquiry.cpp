#include "core/explain/inquiry.h"

namespace botscope {
namespace {

bool remembersResults(NodeType type) {
    return ((isSequence(type) || isFallback(type)) && !isReactive(type)) || isParallel(type) ||
           type == NodeType::IfThenElse || type == NodeType::TryCatch || type == NodeType::Recovery ||
           type == NodeType::RoundRobin;
}

bool keepsItsPlace(NodeType type) {
    return type == NodeType::SequenceWithMemory || type == NodeType::SequenceStar;
}

} // namespace

Moment tipOf(Moment running) {
    while (true) {
        const std::vector<Moment> results = running.results();
        const auto child = std::ranges::find(results, Status::Running, &Moment::status);
        if (child == results.end()) {
            return running;
        }
        running = *child;
    }
}

std::optional<Hook> hookOf(const Step& step) {
    for (const Hook hook : {Hook::FailureIf, Hook::SuccessIf, Hook::SkipIf, Hook::While}) {
        if (step.has(remarkOf(hook))) {
            return hook;
        }
    }
    return std::nullopt;
}

bool isOverruled(const Step& step) {
    return step.note >= static_cast<std::uint8_t>(Remark::FailureIf);
}

Visits::Visits(const Tree& tree, Thought thought) : thought_(std::move(thought)), visits_(thought_.steps.size()) {
    std::vector<std::size_t> orphans;
    for (std::size_t i = 0; i < visits_.size(); ++i) {
        const Step& step = thought_.steps[i];
        if (step.has(Remark::NextItem)) {
            continue;
        }
        const auto isPart = [&](const Step& other) {
            return other.node == step.node ? step.has(Remark::While) && other.status == Status::Halted
                                           : tree.isWithin(other.node, step.node);
        };
        visits_[i].first = i;
        for (; !orphans.empty() && isPart(thought_.steps[orphans.back()]); orphans.pop_back()) {
            visits_[orphans.back()].parent = i;
            visits_[i].first = visits_[orphans.back()].first;
        }
        orphans.push_back(i);
        visits_[i].again = !lastSteps_.insert_or_assign(step.node, i).second;
        if (step.isResult()) {
            lastResults_[step.node] = i;
        }
    }
}

std::optional<Moment> Moment::resultOf(const VisitsPtr& in, NodeId node) {
    return in && in->lastResults_.contains(node) ? std::optional(Moment(in, in->lastResults_.at(node))) : std::nullopt;
}

std::optional<Moment> Moment::lastStepOf(const VisitsPtr& in, NodeId node) {
    return in && in->lastSteps_.contains(node) ? std::optional(Moment(in, in->lastSteps_.at(node))) : std::nullopt;
}

std::optional<Moment> Moment::parent() const {
    const std::size_t parent = in_->visits_[index_].parent;
    return parent == Visits::none ? std::nullopt : std::optional(Moment(in_, parent));
}

std::vector<Moment> Moment::results() const {
    std::vector<Moment> results;
    for (std::size_t i = in_->visits_[index_].first; i < index_; ++i) {
        if (in_->visits_[i].parent == index_ && thought().steps[i].isResult()) {
            results.push_back({in_, i});
        }
    }
    return results;
}

std::vector<Value> Moment::noteValues(NoteRole role) const {
    std::vector<Value> own;
    for (const NoteValue& noted : thought().noteValues) {
        if (noted.step == index_ && noted.role == role) {
            own.push_back(noted.value);
        }
    }
    return own;
}

bool Moment::haltedItself() const {
    return step().has(Remark::While) && in_->visits_[index_].first < index_;
}

VisitsPtr Inquiry::recall(Tick tick) {
    constexpr int mostLookups = 500'000;
    auto thought = history_ && ++lookups_ <= mostLookups ? history_(tick) : std::nullopt;
    lost_ = !thought;
    return thought ? std::make_shared<const Visits>(tree_, std::move(*thought)) : nullptr;
}

std::optional<Moment> Inquiry::earlier(const Moment& moment) {
    lost_ = false;
    if (moment.restarted()) {
        return std::nullopt;
    }
    const Decision& decision = moment.thought().decision;
    const bool leaps = moment.status() == Status::Running && decision.running && decision.action.valid() &&
                       tree_.isWithin(decision.action, moment.node());
    auto then = Moment::lastStepOf(recall(std::min(moment.tick() - 1, leaps ? decision.started : moment.tick())),
                                   moment.node());
    return then && then->status() == Status::Running ? then : std::nullopt;
}

std::optional<Moment> Inquiry::lastVisitBefore(const Moment& moment) {
    for (Tick tick = moment.tick() - 1; const VisitsPtr then = recall(tick); tick = tick - 1) {
        if (auto visit = Moment::resultOf(then, moment.node())) {
            return visit;
        }
    }
    return std::nullopt;
}

/// A child of a parallel is ticked until it finishes and then no more, so its end can be found by halving.
Moment Inquiry::endOfTurn(Moment running, Tick over) {
    // A tick in which the agent did not think gives an earlier thought, so the bound is kept apart from that.
    for (Tick within = running.tick(); running.status() == Status::Running && over - within > 1;) {
        const Tick middle = within + (over - within) / 2;
        if (auto result = Moment::resultOf(recall(middle), running.node())) {
            running = std::move(*result);
            within = middle;
        } else {
            over = middle;
        }
    }
    return running;
}

std::optional<Moment> Inquiry::startOf(Moment moment) {
    while (auto before = earlier(moment)) {
        moment = std::move(*before);
    }
    // Tick 1 follows the start of the run, whether or not that is on record.
    return lost_ && moment.tick() > Tick(1) ? std::nullopt : std::optional(moment);
}

std::vector<Moment> Inquiry::turnsOf(const Moment& moment) {
    const NodeType type = tree_[moment.node()].type;
    const std::vector<NodeId> children = tree_.childrenOf(moment.node());
    std::map<NodeId, Moment> turns;
    for (const Moment& result : moment.results()) {
        turns.insert_or_assign(result.node(), result);
    }
    const auto complete = [&] {
        return turns.empty() || (isParallel(type) ? turns.size() >= children.size() : turns.contains(children.front()));
    };
    for (Moment later = moment; remembersResults(type) && !complete();) {
        auto before = earlier(later);
        if (!before && keepsItsPlace(type)) {
            before = lastVisitBefore(later);
        }
        if (!before) {
            break;
        }
        for (const Moment& result : before->results()) {
            if (!turns.contains(result.node())) {
                turns.emplace(result.node(), isParallel(type) ? endOfTurn(result, later.tick()) : result);
            }
        }
        later = std::move(*before);
    }
    std::vector<Moment> inOrder;
    inOrder.reserve(turns.size());
    for (auto& [child, turn] : turns) {
        inOrder.push_back(std::move(turn));
    }
    return inOrder;
}

/// The children's results that settled the node's. None if the node itself did.
std::vector<Moment> Inquiry::decidingTurns(const Moment& moment) {
    const Node& node = tree_[moment.node()];
    const Status status = moment.status();
    const bool forces = node.type == NodeType::ForceSuccess || node.type == NodeType::ForceFailure;
    const std::vector<Moment> results = moment.results();
    if (results.empty() || isOverruled(moment.step()) || (forces && isFinished(status))) {
        return {};
    }
    if (node.type == NodeType::RoundRobin && status == Status::Failure && results.back().status() == Status::Success) {
        return {};
    }
    const bool byLast = node.role != NodeRole::Control || isBranching(node.type) ||
                        (isSequence(node.type) && status == Status::Failure) ||
                        ((isFallback(node.type) || node.type == NodeType::Recovery) && status == Status::Success);
    if (byLast) {
        return {results.back()};
    }
    std::vector<Moment> turns = status == Status::Running ? results : turnsOf(moment);
    if (node.type == NodeType::TryCatch && status == Status::Failure) {
        turns.pop_back(); // What the handler returns makes no difference.
    }
    const auto anyGave = [&](Status given) { return std::ranges::find(turns, given, &Moment::status) != turns.end(); };
    if (node.type == NodeType::Foreign && !anyGave(status)) {
        return {results.back()};
    }
    const bool bySkips = node.type == NodeType::Parallel && status == Status::Success && !anyGave(status);
    std::erase_if(turns, [&](const Moment& turn) { return turn.status() != (bySkips ? Status::Skipped : status); });
    return turns;
}

void Inquiry::collectCauses(const Moment& moment, std::vector<Moment>& causes) {
    const std::vector<Moment> turns = decidingTurns(moment);
    for (const Moment& turn : turns) {
        collectCauses(turn, causes);
    }
    if (turns.empty()) {
        causes.push_back(moment);
    }
}

std::vector<Moment> Inquiry::causesOf(const Moment& moment) {
    std::vector<Moment> causes;
    collectCauses(moment, causes);
    return causes;
}

} // namespace botscope
