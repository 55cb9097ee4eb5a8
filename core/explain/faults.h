// Puts into words the faults that only show while a tree runs, such as a score that is not a number.
#pragma once

#include "core/explain/explanation.h"

namespace botscope {

/// The note value must be one of the thought's faults.
Message describeFault(const Tree& tree, const Thought& thought, const NoteValue& fault);

/// The same with the agent, the tick and the node's place in its file.
Diagnostic warnOfFault(const Tree& tree, const Thought& thought, const NoteValue& fault, Message agent);

/// The node that is to blame. None if the record is damaged.
NodeId culpritOf(const Tree& tree, std::span<const Step> steps, const NoteValue& fault);

} // namespace botscope
