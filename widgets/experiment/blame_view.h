// Which nodes are to blame for an experiment's worst runs: as a ranking, on the tree, and run by run.
#pragma once

#include "core/avert/blame.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/experiment/experiment.h"

class QComboBox;
class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace botscope {

class TreeGraph;

class BlameView : public QWidget {
    Q_OBJECT

public:
    BlameView(Experiment& experiment, Session& session, FileDialogs& dialogs, QWidget* parent = nullptr);

    /// The blame must have a tree.
    static Drawing drawing(const Blame& blame);

protected:
    void changeEvent(QEvent* event) override;

private:
    void startOrStop();
    void adoptBatch();
    void take(Blame blame);
    void showState();
    void debugRun(int row);

    Experiment& experiment_;
    Session& session_;
    FileDialogs& dialogs_;
    /// The results that the blame is of.
    std::shared_ptr<const Batch> batch_;
    Blame blame_;
    QComboBox* variant_;
    QSpinBox* runCount_;
    QPushButton* start_;
    QPushButton* export_;
    QProgressBar* progress_;
    QLabel* headline_;
    QListWidget* nodes_;
    QListWidget* runs_;
    TreeGraph* graph_;
    QWidget* findings_;
    BackgroundTask searching_;
};

} // namespace botscope
