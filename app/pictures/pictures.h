// The pictures that subcommands draw, with the window's own painters. The full program hands them in as its Graphics.
#pragma once

#include "app/cli/graphics.h"

namespace botscope::cli {

Result<std::vector<Path>> drawRecording(const ExportSubject& subject, const Path& output, Diagnostics& warnings);
Result<void> drawBatch(const Batch& batch, const Summary& summary, const ResultArguments& arguments);
Result<void> drawBlame(const Blame& blame, const Path& output);
Result<void> drawTuning(const TuningReport& report, const Path& output);

} // namespace botscope::cli
