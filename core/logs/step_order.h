// Completes the steps that another program reports, into the order in which calls return.
#pragma once

#include "core/behavior/tree.h"

namespace botscope {

/// Puts the step after all those of the nodes below its own, and before those of the nodes that come after that.
void insertStep(const Tree& tree, std::vector<Step>& steps, Step step);
/// For steps in no order, at most one of each node.
void sortSteps(const Tree& tree, std::vector<Step>& steps);

} // namespace botscope
