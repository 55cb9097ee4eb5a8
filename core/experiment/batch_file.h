// A batch as JSON, which holds all that it takes to resume it, merge it and reproduce any run; and as CSV.
#pragma once

#include "core/base/files.h"
#include "core/experiment/batch.h"
#include "core/experiment/statistics.h"

#include <nlohmann/json_fwd.hpp>

namespace botscope {

constexpr int batchVersion = 1;

/// Without `whole`, only the runs and their summary. The same batch always gives the same text. The paths of
/// recordings are relative to `folder`.
std::string formatBatch(const Batch& batch, bool whole, const Path& folder = {});
std::string formatBatchTable(const Batch& batch);
/// Writes CSV if the name ends in .csv, and else JSON.
Result<void> saveBatch(const Batch& batch, const Path& path);

Result<Batch> parseBatch(std::string_view text);
Result<Batch> loadBatch(const Path& path);

/// {"mean", "low", "high"}, with null for what is not known.
nlohmann::ordered_json jsonOf(const Estimate& estimate);

} // namespace botscope
