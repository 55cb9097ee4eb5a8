// The Experiment workspace: the form, and the results as words, plots, heat maps and a table of runs.
#pragma once

#include "widgets/experiment/experiment.h"
#include "widgets/experiment/experiment_form.h"

class QProgressBar;
class QPushButton;
class QStandardItemModel;
class QTableView;

namespace botscope {

class HeatView;
class ResultPlot;
class TrialModel;

class ExperimentView : public QWidget {
    Q_OBJECT

public:
    ExperimentView(Session& session, FileDialogs& dialogs, QWidget* parent = nullptr);

    Experiment& experiment() { return experiment_; }

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeSide();
    QWidget* makeResults();
    void startOrCancel();
    void showState();
    void showResults();
    void showFigures();
    void saveResults();

    FileDialogs& dialogs_;
    Experiment experiment_;
    ExperimentForm* form_;
    QPushButton* start_;
    QPushButton* export_;
    QProgressBar* progress_;
    QLabel* verdict_;
    QStandardItemModel* figures_;
    QTableView* figureTable_;
    ResultPlot* plot_;
    HeatView* heat_;
    TrialModel* trials_;
    QTableView* trialTable_;
    QWidget* results_;
};

} // namespace botscope
