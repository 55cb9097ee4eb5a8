// What one tick of one tree did: each node's result in the order that they came about, and each change of a value.
//
// With the blackboard as it stands after the tick, undoing the writes gives the exact values that any node read.
#pragma once

#include "core/base/id.h"
#include "core/behavior/leaf_host.h"

#include <algorithm>
#include <span>
#include <vector>

namespace botscope {

/// Depth-first from the root, through each subtree instance.
using NodeId = Id<struct NodeTag, std::uint16_t>;
/// A place in a blackboard.
using Slot = Id<struct SlotTag, std::uint16_t>;

/// The first five are BehaviorTree.CPP's codes. Halted stands only in traces.
enum class Status : std::uint8_t { Idle, Running, Success, Failure, Skipped, Halted };

Message nameOf(Status status);

constexpr bool isFinished(Status status) {
    return status == Status::Success || status == Status::Failure;
}

/// What the runtime itself notes on a step. Recordings store these numbers.
enum class Remark : std::uint8_t {
    /// The precondition of that name gave the result.
    FailureIf = 224,
    SuccessIf,
    SkipIf,
    While,
    /// The node is written wrongly, and its label says how.
    Faulty,
    /// A key gave a port a value that it cannot take.
    BadPort,
    /// A script changed a key that did not exist.
    MissingKey,
    /// The condition of an IfThenElse or a WhileDoElse was skipped.
    SkippedCondition,
    /// A dry run gave the result in place of a node that Botscope could have run.
    Forced,
    /// No result: a loop has taken its next item. It stands before the child's steps, so that these see the write.
    NextItem,
    /// The debugger made an attached program take this result, without running the node.
    Hooked,
    // An override gave the result. The step has the values of NoteRole::Overridden.
    /// The node is held back, or the state that it leads to.
    HeldBack,
    /// It stood in the way of the forced node.
    PassedOver,
    /// It has failed, but is forced or guards the forced node.
    TakenAsTrue,
};

struct Step {
    NodeId node;
    Status status = Status::Idle;
    /// Counted from 1, one of the remarks that the leaf declares, or else a Remark; 0 for none.
    std::uint8_t note = 0;

    bool has(Remark remark) const { return note == static_cast<std::uint8_t>(remark); }
    /// Whether it is what the node returned.
    bool isResult() const { return status != Status::Halted && !has(Remark::NextItem); }

    bool operator==(const Step&) const = default;
};

struct Write {
    /// The index of the step that wrote.
    std::uint32_t step = 0;
    Slot slot;
    Value before;

    bool operator==(const Write&) const = default;
};

/// What a value on a step is for. Recordings store these numbers.
enum class NoteRole : std::uint8_t {
    /// The step's note tells of it.
    Carried,
    /// The node has chosen as it did before, and the choice is stored at an earlier tick. The value is a point: x is
    /// that tick, and y the choice's topic.
    StoredChoice,
    // The next are faults of the tree or of a plugin, which only show while it runs.
    /// The value is the number of the node that has the score.
    ScoreIsNoNumber,
    /// The value is the limit.
    TooManyCandidates,
    TooManyCandidatesInTick,
    TooManyPaths,
    /// The value is the port's number.
    UnusablePort,
    /// The value is the key's name.
    UnknownKey,
    UnnamedSense,
    ReadOnlyKey,
    /// The value is the word.
    UnknownKind,
    /// The value is the limit on numbers.
    BadShape,
    /// The value is the exception's message.
    Exception,
    // These are no faults.
    /// A log's node has compared two numbers. There are four such values: a name, its value, an operator and a limit.
    Compared,
    /// An override has acted on the node. The value is a point: x is the override's node, and y its last tick.
    Overridden,
};

constexpr bool isFault(NoteRole role) {
    return role >= NoteRole::ScoreIsNoNumber && role <= NoteRole::Exception;
}

/// A value that a step's note carries, such as the distance that was too far. A text on a step without a note is the
/// reason itself.
struct NoteValue {
    /// The index of that step.
    std::uint32_t step = 0;
    Value value;
    NoteRole role = NoteRole::Carried;

    bool operator==(const NoteValue&) const = default;
};

/// A node's step comes after those of its children.
struct Trace {
    std::vector<Step> steps;
    std::vector<Write> writes;
    std::vector<NoteValue> noteValues;
    /// The letters of the long texts that scripts and leaves have made. Like those texts, it outlasts the tick.
    Texts texts;
    /// Whether a fault is among the note values.
    bool hasFault = false;

    void clear() {
        hasFault = false;
        steps.clear();
        writes.clear();
        noteValues.clear();
    }
    /// Attaches a value to the step that is being made.
    void note(const Value& value, NoteRole role) {
        noteValues.push_back({static_cast<std::uint32_t>(steps.size()), value, role});
        hasFault = hasFault || isFault(role);
    }
    /// Forgets the texts that are no longer on the blackboard. To be called between ticks.
    void dropUnusedTexts(std::span<const Value> values);
};

/// Counts the writes of the keys that a node watches, since writing the same value again is an update too.
struct WriteCounters {
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    /// For each slot, its counter among the cells, or none. Empty if no key is watched.
    std::span<const std::uint32_t> cellOf;
    double* cells = nullptr;
};

/// One agent's values, as its tree reads and writes them.
class Blackboard {
public:
    /// Changes are logged if there is a trace. Without a host, scripts read the world's answers where they stand.
    explicit Blackboard(std::span<Value> values, Trace* trace = nullptr, WriteCounters counters = {},
                        LeafHost* host = nullptr)
        : values_(values), trace_(trace), counters_(counters), host_(host) {}

    LeafHost* host() const { return host_; }

    const Value& operator[](Slot slot) const { return values_[slot.index()]; }
    std::span<const Value> values() const { return values_; }

    void set(Slot slot, const Value& value) {
        Value& held = values_[slot.index()];
        if (trace_ != nullptr && held != value) {
            trace_->writes.push_back({static_cast<std::uint32_t>(trace_->steps.size()), slot, held});
        }
        held = value;
        if (!counters_.cellOf.empty() && counters_.cellOf[slot.index()] != WriteCounters::none) {
            ++counters_.cells[counters_.cellOf[slot.index()]];
        }
    }

    /// Puts an answer of the world, or a score, into the key that is kept for it. This is no write, so an explanation
    /// finds it there at every step of the tick.
    void post(Slot slot, const Value& value) { values_[slot.index()] = value; }

    /// Attaches a value to the step that is being made.
    void note(const Value& value, NoteRole role = NoteRole::Carried) {
        if (trace_ != nullptr) {
            trace_->note(value, role);
        }
    }

    /// How many values the tick has attached so far.
    std::size_t noteCount() const { return trace_ != nullptr ? trace_->noteValues.size() : 0; }
    /// Takes back the carried values that came after so many.
    void dropCarriedAfter(std::size_t count) {
        if (trace_ != nullptr) {
            std::vector<NoteValue>& all = trace_->noteValues;
            const auto later = std::span(all).subspan(count);
            all.resize(all.size() - std::ranges::remove(later, NoteRole::Carried, &NoteValue::role).size());
        }
    }

    /// Where the letters of long texts are kept. Null without a trace.
    Texts* madeTexts() const { return trace_ != nullptr ? &trace_->texts : nullptr; }

private:
    std::span<Value> values_;
    Trace* trace_;
    WriteCounters counters_;
    LeafHost* host_;
};

} // namespace botscope
