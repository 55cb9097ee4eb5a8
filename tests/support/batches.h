// Plans and plays experiments that a test counts on.
#pragma once

#include "core/experiment/batch.h"
#include "tests/support/support.h"

namespace botscope::test {

inline ExperimentPlan planOf(const ExperimentRequest& request) {
    Diagnostics warnings;
    return must(ExperimentPlan::of(request, warnings));
}

inline Batch done(const ExperimentPlan& plan, Shard shard = {}, int jobs = 2) {
    Batch batch{plan, shard};
    runBatch(batch, jobs, {}, [] {});
    return batch;
}

} // namespace botscope::test
