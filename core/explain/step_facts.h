// Puts into words why a node returned what it did.
#pragma once

#include "core/explain/condition_facts.h"
#include "core/explain/notes.h"

namespace botscope {

/// "fact: detail", or the fact alone if there is no detail.
Message withDetail(Message fact, Message detail);

/// What an override has done to the step. Empty if none has touched it.
Message describeOverride(const Tree& tree, const Moment& moment);

/// Why a step that is its own cause came out as it did. `subject` is the node that the reader has in mind.
Message describeCause(const Tree& tree, const Moment& moment, Stance stance, NodeId subject);

/// What a script read at the start of the step; empty if the trace has no values that agree with `truth`.
Message describeScript(const Tree& tree, const Script& script, const Moment& moment, bool truth, Stance stance);

/// What a Switch's variable was, and if `wanted` is a child with a case that did not match, what that needs.
Message describeSwitch(const Tree& tree, const Moment& moment, NodeId wanted);

/// One reason that holds all the causes of a result. It is dated if they lie before `now`.
Reason reasonFor(Inquiry& inquiry, const Moment& moment, Stance stance, Tick now, NodeId subject);

} // namespace botscope
