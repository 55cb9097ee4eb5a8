// Completes the steps that another program reports, into the order in which calls return.
#pragma once

#include "core/behavior/tree.h"

namespace botscope {

/// Puts the step after all those of the nodes below its own, and before those of the nodes that come after that.
void insertStep(const Tree& tree, std::vector<Step>& steps, Step step);
/// For steps in no order, at most one of each node.
void sortSteps(const Tree& tree, std::vector<Step>& steps);

/// Infers what a log may leave out: the result of a parent where that follows, that a node which is no longer reported
/// has been halted, and that in a tick without a report all goes on.
/// `running` holds the nodes that the last tick left running, and is brought up to date.
void completeSteps(const Tree& tree, std::vector<Step>& steps, std::vector<NodeId>& running, bool reported);

} // namespace botscope
