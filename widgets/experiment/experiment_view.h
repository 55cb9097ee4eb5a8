// The Experiment workspace: the form, and the results as words, plots, heat maps and a table of runs.
#pragma once

#include "widgets/experiment/experiment.h"
#include "widgets/experiment/experiment_form.h"

class QProgressBar;
class QPushButton;
class QTabWidget;
class QTableView;

namespace botscope {

class BlameView;
class FigureTable;
class HeatView;
class ResultPlot;
class TrialModel;
class TuningView;

class ExperimentView : public QWidget {
    Q_OBJECT

public:
    ExperimentView(Session& session, FileDialogs& dialogs, QWidget* parent = nullptr);

    Experiment& experiment() { return experiment_; }

    /// Starts playing the open map against itself.
    void testFairness();

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeSide();
    QWidget* makeResults();
    void startOrCancel();
    void showState();
    void showProgress(std::size_t done, std::size_t total);
    void showResults();
    void showSides();
    void start();
    void saveResults();
    void saveReport();

    FileDialogs& dialogs_;
    Experiment experiment_;
    ExperimentForm* form_;
    QPushButton* start_;
    QPushButton* export_;
    QProgressBar* progress_;
    QLabel* verdict_;
    FigureTable* figures_;
    QTabWidget* pictures_;
    ResultPlot* plot_;
    HeatView* heat_;
    QLabel* sidesNote_;
    FigureTable* holdings_;
    HeatView* heatBySide_;
    BlameView* blame_;
    TrialModel* trials_;
    QTableView* trialTable_;
    QWidget* results_;
    /// It takes the place of the verdict and the results, from when a tuning starts until a batch does.
    TuningView* tuning_;
};

} // namespace botscope
