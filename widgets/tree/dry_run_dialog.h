// Ticks any tree by hand, with leaves and blackboard values that the user sets, and explains each tick.
#pragma once

#include "core/explain/dry_run.h"

#include <QDialog>

class QLabel;

namespace botscope {

class FileDialogs;
class KeyMockModel;
class LeafMockModel;
class TreeGraph;
class WhyView;

class DryRunDialog : public QDialog {
    Q_OBJECT

public:
    explicit DryRunDialog(std::shared_ptr<const TreeSource> source, QWidget* parent = nullptr);

    /// Keeps the mocks and the tick, so that an edit of the tree shows its effect at once.
    void setSource(std::shared_ptr<const TreeSource> source);
    const Mocks& mocks() const { return mocks_; }
    void setMocks(Mocks mocks);

private:
    QWidget* makeToolBar();
    QWidget* makeTables();
    /// Going back is running again from the start.
    void goTo(Tick tick);
    void rerun();
    void showRun();
    void explainTick();
    void pick(NodeId node);
    void openMocks();
    void saveMocks();

    std::shared_ptr<const TreeSource> source_;
    Vocabulary vocabulary_;
    Mocks mocks_;
    Tick tick_;
    /// Null if the tree does not compile.
    std::shared_ptr<DryRun> run_;
    Diagnostics fileWarnings_;
    /// Where BehaviorTree.CPP would differ with these mocks.
    Diagnostics differences_;

    FileDialogs* files_;
    LeafMockModel* leaves_;
    KeyMockModel* keys_;
    TreeGraph* graph_;
    WhyView* why_;
    QLabel* status_;
    QLabel* remarks_;
    QList<QAction*> backward_;
    QList<QAction*> forward_;
};

} // namespace botscope
