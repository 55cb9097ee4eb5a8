// Fills in the notes of leaves with the values of their tick.
#pragma once

#include "core/explain/inquiry.h"

namespace botscope {

/// What the step's leaf remarked, such as "no path leads to Mill". Empty if it did not, or if the values are not on
/// record.
Message noteOf(const Tree& tree, const Moment& moment);

} // namespace botscope
