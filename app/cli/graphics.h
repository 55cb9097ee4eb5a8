// All that the command line needs Qt for. The full program hands it in; a program without Qt hands in null.
#pragma once

#include "core/base/files.h"
#include "core/behavior/vocabulary.h"
#include "core/experiment/summary.h"

#include <functional>

namespace botscope {
struct Blame;
struct TuningReport;
} // namespace botscope

namespace botscope::cli {

struct ExportSubject;
struct ResultArguments;

inline Result<void> checkReportName(const Path& path) {
    if (extensionOf(path) != ".html" && extensionOf(path) != ".htm") {
        return failIn(path, Message::tr("the name of a report must end in .html"));
    }
    return {};
}

struct Graphics {
    /// Returns when the window is closed. The path may be empty.
    std::function<Result<void>(const Path& file, const PluginLeaves& plugins)> openWindow;
    /// Draws a chart, the world, a tree or a report, and gives the files that it wrote.
    std::function<Result<std::vector<Path>>(const ExportSubject&, const Path& output, Diagnostics& warnings)>
        drawRecording;
    /// Draws the files of --plot, --heat and --report.
    std::function<Result<void>(const Batch&, const Summary&, const ResultArguments&)> drawBatch;
    std::function<Result<void>(const Blame&, const Path& output)> drawBlame;
    std::function<Result<void>(const TuningReport&, const Path& output)> drawTuning;
};

} // namespace botscope::cli
