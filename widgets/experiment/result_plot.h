// A batch's distributions: the scores of each variant, beside the paired differences or the course of a sweep.
#pragma once

#include "core/experiment/summary.h"
#include "widgets/common/image_export.h"

#include <QWidget>

class QCustomPlot;

namespace botscope {

struct Colours;

class ResultPlot : public QWidget {
    Q_OBJECT

public:
    explicit ResultPlot(QWidget* parent = nullptr);

    void showResults(const ExperimentPlan& plan, const Summary& summary, const Colours& colours);
    static Drawing drawing(const ExperimentPlan& plan, const Summary& summary);

private:
    QCustomPlot* plot_;
};

} // namespace botscope
