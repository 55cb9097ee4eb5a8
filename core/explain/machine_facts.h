// Puts into words which state a machine is in, how it got there, and what keeps it from another.
#pragma once

#include "core/explain/condition_facts.h"
#include "core/explain/inquiry.h"

namespace botscope {

/// Nothing if the machine did not do its own work in that step.
std::optional<StateStay> findStay(Inquiry& inquiry, const Moment& machine);

/// Why a Transition that was tested held, or did not.
Message describeTransition(const Tree& tree, const Moment& transition, Stance stance);

/// As it stands in the tree: "ammo == 0", or "on success".
Message guardTextOf(const Tree& tree, NodeId transition);

/// A transition in one tick.
struct GuardValue {
    NodeId transition;
    /// Whether the machine tested it. If not, its condition is worked out from the values of the tick.
    bool tested = false;
    /// Nothing if that cannot be told.
    std::optional<bool> holds;
    /// What it read, or what it waits for.
    Message text;
};

/// All transitions of the machine and of its states, in the order of the tree.
std::vector<NodeId> transitionsOf(const Tree& tree, NodeId machine);
/// One for each of those. There are none if the machine did not do its own work in that step.
std::vector<GuardValue> findGuardValues(const Tree& tree, const Moment& machine);

/// The transitions of a shortest way from one state to another. It is empty if there is none.
std::vector<NodeId> findWay(const Tree& tree, NodeId from, NodeId to);

/// Why the machine is not in a state, or has not tested a transition.
Reason whyNotInMachine(Inquiry& inquiry, const Moment& machine, NodeId wanted);

} // namespace botscope
