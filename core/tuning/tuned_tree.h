// The tree's file with a setting as its defaults. All other text stays as it was written.
#pragma once

#include "core/tuning/tuning_plan.h"

namespace botscope {

/// It also has the parameters that the experiment sets, so that it is the tree that was measured.
Result<std::string> tunedTreeText(const TuningPlan& plan, const Setting& setting);

/// In the encoding of the file that the tree came from.
Result<void> saveTunedTree(const TuningPlan& plan, const Setting& setting, const Path& file, Diagnostics& warnings);

} // namespace botscope
