// The command line that runs an experiment again.
#pragma once

#include "core/experiment/plan.h"
#include "core/run/reproduction.h"

namespace botscope {

Reproduction reproductionOf(const ExperimentPlan& plan);

} // namespace botscope
