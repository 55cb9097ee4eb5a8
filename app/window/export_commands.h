// Saving the run, and exporting pictures and tables of it.
#pragma once

#include "widgets/canvas/world_canvas.h"
#include "widgets/common/export_dialog.h"
#include "widgets/session/run_guard.h"
#include "widgets/timeline/timeline_panel.h"
#include "widgets/tree/tree_view.h"

#include <QAction>

namespace botscope {

class ExportCommands : public QObject {
    Q_OBJECT

public:
    struct Views {
        WorldCanvas& canvas;
        TimelinePanel& timeline;
        TreeView& tree;
    };

    struct Actions {
        QAction* saveRecording = nullptr;
        QAction* image = nullptr;
        QAction* world = nullptr;
        QAction* charts = nullptr;
        QAction* tree = nullptr;
        QAction* data = nullptr;
    };

    /// `baseName` gives what the names of files start with.
    ExportCommands(Session& session, const Views& views, FileDialogs& dialogs, RunGuard& runGuard,
                   std::function<QString()> baseName);

    const Actions& actions() const { return actions_; }

private:
    void makeActions();
    void enableActions();
    /// The world as it is shown or whole, laid out for the size.
    Viewport worldView(bool whole, std::optional<QSize> size) const;
    Drawing windowDrawing() const;
    /// The selected range, or else the whole run.
    TickRange range() const;
    void exportImage();
    void saveFrames(const Viewport& view, QSize size, int every);
    void exportData();

    Session& session_;
    Views views_;
    FileDialogs& dialogs_;
    RunGuard& runGuard_;
    std::function<QString()> baseName_;
    Actions actions_;
    BackgroundTask writingFrames_;
};

} // namespace botscope
