// Saving the run, and exporting pictures, films, tables and reports of it.
#pragma once

#include "app/window/export_subjects.h"
#include "widgets/canvas/world_canvas.h"
#include "widgets/session/run_guard.h"
#include "widgets/timeline/timeline_panel.h"
#include "widgets/tree/tree_view.h"

#include <QAction>

namespace botscope {

class ExportCommands : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* saveRecording = nullptr;
        QAction* image = nullptr;
        QAction* animation = nullptr;
        QAction* report = nullptr;
        QAction* world = nullptr;
        QAction* charts = nullptr;
        QAction* tree = nullptr;
        QAction* data = nullptr;
    };

    /// `baseName` gives what the names of files start with.
    ExportCommands(Session& session, const ExportSubjects::Views& views, FileDialogs& dialogs, RunGuard& runGuard,
                   std::function<QString()> baseName);

    const Actions& actions() const { return actions_; }

private:
    void makeActions();
    void enableActions();
    /// The selected range, or else the whole run.
    TickRange range() const;
    void openDialog(bool animating);
    void saveAnimation(const Animation& animation, const Path& path);
    void exportReport();
    void exportData();

    Session& session_;
    ExportSubjects::Views views_;
    ExportSubjects subjects_;
    FileDialogs& dialogs_;
    RunGuard& runGuard_;
    std::function<QString()> baseName_;
    Actions actions_;
    ProgressTask working_;
};

} // namespace botscope
