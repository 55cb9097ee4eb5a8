// Finds the results that brought another about, in its own tick and in earlier ones.
#pragma once

#include "core/explain/explanation.h"

namespace botscope {

/// A thought's steps, nested as the calls were that made them.
class Visits {
public:
    Visits(const Tree& tree, Thought thought);

    const Thought& thought() const { return thought_; }

private:
    friend class Moment;
    static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

    struct Visit {
        std::size_t parent = none;
        /// The first step that was made during it.
        std::size_t first = 0;
        /// Whether the node has had an earlier step in this tick, and so started anew in it.
        bool again = false;
    };

    Thought thought_;
    std::vector<Visit> visits_;
    std::map<NodeId, std::size_t> lastSteps_;
    std::map<NodeId, std::size_t> lastResults_;
};

using VisitsPtr = std::shared_ptr<const Visits>;

/// One step of one thought.
class Moment {
public:
    /// The node's last result in that tick; and its last step, which may be a halt.
    static std::optional<Moment> resultOf(const VisitsPtr& in, NodeId node);
    static std::optional<Moment> lastStepOf(const VisitsPtr& in, NodeId node);

    /// The step must exist.
    static Moment at(VisitsPtr in, std::size_t index) { return {std::move(in), index}; }

    const Thought& thought() const { return in_->thought_; }
    const Step& step() const { return thought().steps[index_]; }
    NodeId node() const { return step().node; }
    Status status() const { return step().status; }
    Tick tick() const { return thought().tick; }
    Cause asCause() const { return {node(), tick(), status()}; }

    /// The step during which this one was made.
    std::optional<Moment> parent() const;
    /// The results that its children gave during it, in order.
    std::vector<Moment> results() const;
    bool restarted() const { return in_->visits_[index_].again; }
    /// Whether its `_while` has halted it in this step.
    bool haltedItself() const;

    /// Its place among the thought's steps.
    std::size_t index() const { return index_; }
    const VisitsPtr& visits() const { return in_; }

    /// The values that its note carries, or that it has in another role.
    std::vector<Value> noteValues(NoteRole role = NoteRole::Carried) const;
    /// It can spell the texts among the values of this tick, and name things.
    Lexicon lexicon(const Tree& tree) const { return tree.lexicon.with(thought().texts, thought().namer); }

    bool hasValues() const { return !thought().values.empty(); }
    /// The blackboard as the node found it, and as it left it.
    std::vector<Value> valuesAtStart() const { return thought().valuesBefore(in_->visits_[index_].first); }
    std::vector<Value> valuesAtEnd() const { return thought().valuesBefore(index_ + 1); }

private:
    Moment(VisitsPtr in, std::size_t index) : in_(std::move(in)), index_(index) {}

    VisitsPtr in_;
    std::size_t index_;
};

class Inquiry {
public:
    /// The tree and the history must outlive it.
    Inquiry(const Tree& tree, const History& history) : tree_(tree), history_(history) {}

    const Tree& tree() const { return tree_; }
    /// Null if it is not on record.
    VisitsPtr recall(Tick tick);

    /// The latest result of each child since the node started, in the order of the children: those of this step, and
    /// those that the node only remembers.
    std::vector<Moment> turnsOf(const Moment& moment);
    /// The step in which the node started, if that is on record.
    std::optional<Moment> startOf(Moment moment);
    /// The steps of the leaves, timers and preconditions that brought this result about. There is at least one.
    std::vector<Moment> causesOf(const Moment& moment);

private:
    /// An earlier step since the node started. It leaps over the ticks in which one leaf below it kept running.
    std::optional<Moment> earlier(const Moment& moment);
    std::optional<Moment> lastVisitBefore(const Moment& moment);
    Moment endOfTurn(Moment running, Tick over);
    std::vector<Moment> decidingTurns(const Moment& moment);
    void collectCauses(const Moment& moment, std::vector<Moment>& causes);

    const Tree& tree_;
    const History& history_;
    /// Whether the latest lookup found nothing.
    bool lost_ = false;
    int lookups_ = 0;
};

/// The deepest step below a running one that is running too.
Moment tipOf(Moment running);

/// The precondition that gave the step's result, if one did.
std::optional<Hook> hookOf(const Step& step);
/// Whether the runtime has noted that the node's own work did not decide.
bool isOverruled(const Step& step);

} // namespace botscope
