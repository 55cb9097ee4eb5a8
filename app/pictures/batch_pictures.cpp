#include "app/cli/commands.h"
#include "app/pictures/offscreen.h"
#include "app/pictures/pictures.h"
#include "core/base/output_files.h"
#include "widgets/experiment/blame_view.h"
#include "widgets/experiment/experiment_report.h"
#include "widgets/experiment/heat_view.h"
#include "widgets/experiment/result_plot.h"

namespace botscope::cli {

Result<void> drawBatch(const Batch& batch, const Summary& summary, const ResultArguments& arguments) {
    const auto application = startWithoutDisplay();
    if (!arguments.plot.empty()) {
        RETURN_IF_FAILED(exportDrawing(ResultPlot::drawing(batch.plan, summary), pathFromUtf8(arguments.plot)));
    }
    if (!arguments.heat.empty()) {
        RETURN_IF_FAILED(
            exportDrawing(HeatView::drawing(batch, HeatView::usualSplitOf(batch)), pathFromUtf8(arguments.heat)));
    }
    if (!arguments.report.empty()) {
        RETURN_IF_FAILED(writeAtomically(pathFromUtf8(arguments.report), reportOn(batch, summary).bytes()));
    }
    return {};
}

Result<void> drawBlame(const Blame& blame, const Path& output) {
    const auto application = startWithoutDisplay();
    return exportDrawing(BlameView::drawing(blame), output);
}

Result<void> drawTuning(const TuningReport& report, const Path& output) {
    const auto application = startWithoutDisplay();
    return exportDrawing(ResultPlot::drawing(report), output);
}

} // namespace botscope::cli
