// What was different in the tick of a decision, from the tick before.
#pragma once

#include "core/explain/inquiry.h"

namespace botscope {

/// `explanation` is that of `after`. Only what has a part in it counts, since much else changes in any tick.
std::vector<Reason> findChanges(const Tree& tree, const Thought& before, const Thought& after,
                                const Explanation& explanation);

} // namespace botscope
