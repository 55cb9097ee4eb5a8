// The workspace for many runs and their statistics.
#pragma once

#include "app/window/workspace.h"
#include "widgets/experiment/experiment_view.h"

namespace botscope {

class ExperimentWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit ExperimentWorkspace(const WorkspaceContext& context)
        : Workspace({.name = "experiment",
                     .choice = {"experimentWorkspace", tr("Experiment"), nullptr, Qt::CTRL | Qt::Key_6},
                     .hasTransport = false},
                    context),
          view_(context.session, context.dialogs) {
        connect(&experiment(), &Experiment::opened, this, &Workspace::bringUp);
    }

    QWidget& page() override { return view_; }
    void testFairness() {
        bringUp();
        view_.testFairness();
    }
    Experiment& experiment() { return view_.experiment(); }

private:
    ExperimentView view_;
};

} // namespace botscope
