// Saving the run, and exporting pictures and tables of it.
#pragma once

#include "widgets/canvas/world_canvas.h"
#include "widgets/common/export_dialog.h"
#include "widgets/session/run_guard.h"
#include "widgets/timeline/timeline_panel.h"
#include "widgets/tree/tree_view.h"

#include <QMenu>
#include <QToolBar>

namespace botscope {

class ExportCommands : public QObject {
    Q_OBJECT

public:
    struct Views {
        WorldCanvas& canvas;
        TimelinePanel& timeline;
        TreeView& tree;
    };

    /// `baseName` gives what the names of files start with.
    ExportCommands(Session& session, const Views& views, FileDialogs& dialogs, RunGuard& runGuard,
                   std::function<QString()> baseName);

    void addTo(QMenu& menu, QToolBar& toolBar);

private:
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
    BackgroundTask writingFrames_;
};

} // namespace botscope
