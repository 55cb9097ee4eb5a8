// Why an agent took its action, and why it did not take another, worked out from traces alone.
//
// Nothing here knows a game or a particular tree.
#pragma once

#include "core/behavior/decision.h"
#include "core/explain/ranking.h"

namespace botscope {

struct Thought;

/// The same agent's thought in an earlier tick, if it is on record and from the same tree.
using History = std::function<std::optional<Thought>(Tick)>;

/// One tick of one agent's tree.
struct Thought {
    Tick tick;
    std::vector<Step> steps;
    std::vector<Write> writes;
    /// The blackboard after the tick. Empty in a trace that has only statuses.
    std::vector<Value> values;
    Decision decision;
    std::vector<NoteValue> noteValues;
    /// The long texts among its values. Null if there are none.
    std::shared_ptr<const Texts> texts;
    /// Whether the agent came to life at the end of this tick, and so could not think in it.
    bool appears = false;
    std::vector<Choice> choices;
    std::vector<ChoiceOption> options;
    std::vector<ScorePart> scoreParts;
    /// Without it, things have only numbers and places only coordinates.
    std::shared_ptr<const Namer> namer;
    /// Finds the choices that its steps point to. It may be empty.
    History stored;
    /// Whether `values` were sampled near the tick, and so may not be what its nodes read.
    bool isSampled = false;

    /// The index of the node's last result in this tick; a halt is no result.
    std::optional<std::size_t> resultOf(NodeId node) const;
    /// The blackboard as a step found it.
    std::vector<Value> valuesBefore(std::size_t step) const;
};

/// The kinds of answer to "why not?".
enum class Verdict : std::uint8_t {
    /// It is running, or it ran and succeeded.
    Ran,
    /// It failed, or something did that it depends on.
    Failed,
    /// A branch of higher priority won.
    Outranked,
    /// A running sibling holds the parent, or a node above it is waiting.
    Held,
    /// A Switch or a condition chose another branch, or there was no more need of it.
    NotChosen,
    Skipped,
    SwitchedOff,
    Halted,
    /// The trace does not tell.
    Unknown,
};

/// A result that decided something.
struct Cause {
    NodeId node;
    Tick tick;
    Status status = Status::Idle;
};

struct Reason {
    /// The branch that this is about.
    NodeId node;
    /// The node in it that decided.
    NodeId cause;
    Message text;
    /// Set if the result stems from an earlier tick and has only been remembered since.
    std::optional<Tick> remembered;
    Verdict verdict = Verdict::Ran;
    /// All that decided, where it took several. The first is `cause`.
    std::vector<Cause> causes;
    /// The node that halted it, if it was halted.
    NodeId haltedBy;

    /// The text, with the tick if it is remembered.
    Message dated() const;
};

/// The state that a machine is in.
struct StateStay {
    /// A state that a log gives has no nodes.
    NodeId machine;
    NodeId state;
    Tick since;
    /// Both are none if it has been in its first state from the start.
    NodeId from;
    NodeId transition;
    /// "In Attack since tick 412, from Capture: enemy_distance was 38.2, at most 40".
    Message text;
    /// The names of `state` and `from`.
    std::string name;
    std::string before;
};

struct Explanation {
    Decision decision;
    /// "Evade, since tick 1204 (it interrupted Search house)".
    Message headline;
    /// What the action's leaf remarked, such as "waiting for a path".
    Message note;
    /// What it did about a solid body in its way, such as "slowed for Red 3". Empty if there was none.
    Message movement;
    /// From the root to the action.
    std::vector<NodeId> path;
    /// The conditions that let the action run.
    std::vector<Reason> because;
    /// The branches of higher priority, each with what stopped it.
    std::vector<Reason> passedOver;
    /// What was different when the action began, from the tick before.
    std::vector<Reason> changed;
    /// Of each machine that is running. Those on the way to the action come first, the outermost first.
    std::vector<StateStay> states;
    /// The innermost state on the way to the action, or else that of the first machine. None without a machine.
    NodeId state;
    /// The choices behind the action, remembered ones too.
    std::vector<Ranking> choices;
    /// Which of them gave the action its goal or its target, if one did.
    std::optional<std::size_t> goal;
    /// What went wrong in this tick, such as a score that was not a number.
    std::vector<Reason> faults;
    /// The unknown controls and decorators that had a part in this tick, each with what it is taken to do.
    std::vector<Reason> guesses;
    Tick tick;
    /// The name of the action, also of an agent without a tree. Empty if there is none.
    std::string action;
    /// Set if the agent did not think in this tick, so that the reasons are those of an earlier one.
    std::optional<Tick> thoughtAt;

    /// The sentence that says so. Empty if the agent thought in this tick.
    Message describeLastThought() const;
};

Explanation explain(const Tree& tree, const Thought& thought, const History& history);

/// Why a node is not running: it failed, was halted, or was not reached because of another.
Reason explainWhyNot(const Tree& tree, const Thought& thought, const History& history, NodeId node);

/// The choices that an answer to "why not?" rests on, or that the node has made itself, unless they are in `known`.
std::vector<Ranking> findChoicesBehind(const Tree& tree, const Thought& thought, const History& history,
                                       const Reason& answer, std::span<const Ranking> known);

/// Whether the node was running or succeeded in these steps. Being ticked and failing does not count.
bool ranIn(std::span<const Step> steps, NodeId node);

/// What a search for the last tick in which a node ran has found.
struct LastRun {
    std::optional<Tick> tick;
    /// Without a tick: how far back it looked.
    Tick searchedFrom;

    Message text() const;
};

/// Looks at `thought`, and then at one earlier tick after another. A recording has a faster way.
LastRun findLastRun(const Thought& thought, const History& history, NodeId node);

/// The explanation laid out as plain text.
std::string toText(const Explanation& explanation, const Tree& tree, const Language& language = {});
/// A choice as a table of plain text. It is dated if it lies before `now`.
std::string toText(const Ranking& ranking, Tick now, const Language& language = {});

} // namespace botscope
