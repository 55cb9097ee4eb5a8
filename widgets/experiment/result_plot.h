// A batch's distributions: the scores of each variant, beside the paired differences or the course of a sweep. It
// also draws the progress of a tuning.
#pragma once

#include "core/experiment/summary.h"
#include "widgets/common/image_export.h"

#include <QWidget>

class QCustomPlot;

namespace botscope {

struct Colours;
struct TuningReport;

class ResultPlot : public QWidget {
    Q_OBJECT

public:
    explicit ResultPlot(QWidget* parent = nullptr);

    void showResults(const ExperimentPlan& plan, const Summary& summary, const Colours& colours);
    static Drawing drawing(const ExperimentPlan& plan, const Summary& summary);
    // In tuning_plot.cpp.
    void showTuning(const TuningReport& report, const Colours& colours);
    /// The tuning must be done.
    static Drawing drawing(const TuningReport& report);

private:
    void clear(const Colours& colours);
    static Drawing drawingOf(const QString& title, const std::function<void(ResultPlot&, const Colours&)>& fill);

    QCustomPlot* plot_;
};

} // namespace botscope
