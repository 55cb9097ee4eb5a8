// What one tick of one tree did: each node's result in the order that they came about, and each change of a value.
//
// With the blackboard as it stands after the tick, undoing the writes gives the exact values that any node read.
#pragma once

#include "core/base/id.h"
#include "core/behavior/value.h"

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

struct Step {
    NodeId node;
    Status status = Status::Idle;
    /// Counted from 1, one of the remarks that the leaf declares; 0 for none.
    std::uint8_t note = 0;

    bool operator==(const Step&) const = default;
};

struct Write {
    /// The index of the step that wrote.
    std::uint32_t step = 0;
    Slot slot;
    Value before;

    bool operator==(const Write&) const = default;
};

/// A node's step comes after those of its children.
struct Trace {
    std::vector<Step> steps;
    std::vector<Write> writes;

    void clear() {
        steps.clear();
        writes.clear();
    }
};

/// One agent's values, as its tree reads and writes them.
class Blackboard {
public:
    /// Changes are logged if there is a trace.
    explicit Blackboard(std::span<Value> values, Trace* trace = nullptr) : values_(values), trace_(trace) {}

    const Value& operator[](Slot slot) const { return values_[slot.index()]; }
    std::span<const Value> values() const { return values_; }

    void set(Slot slot, const Value& value) {
        Value& held = values_[slot.index()];
        if (trace_ != nullptr && held != value) {
            trace_->writes.push_back({static_cast<std::uint32_t>(trace_->steps.size()), slot, held});
        }
        held = value;
    }

private:
    std::span<Value> values_;
    Trace* trace_;
};

} // namespace botscope
