// The workspace for many runs and their statistics.
#pragma once

#include "app/window/workspace.h"
#include "widgets/experiment/experiment_view.h"

namespace botscope {

class ExperimentWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit ExperimentWorkspace(const WorkspaceContext& context)
        : Workspace({"experiment", {"experimentWorkspace", tr("Experiment"), nullptr, Qt::CTRL | Qt::Key_6}}, context),
          view_(context.session, context.dialogs) {
        connect(&experiment(), &Experiment::opened, this, &Workspace::bringUp);
    }

    QWidget& page() override { return view_; }
    Experiment& experiment() { return view_.experiment(); }

private:
    ExperimentView view_;
};

} // namespace botscope
