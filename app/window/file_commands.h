// The File menu: new, open, save and export, with their dialogs.
#pragma once

#include "widgets/canvas/world_canvas.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/session/document_guard.h"
#include "widgets/timeline/timeline_panel.h"

#include <QToolBar>

namespace botscope {

class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Session& session, WorldCanvas& canvas, TimelinePanel& timeline, FileDialogs& dialogs);

    void addTo(QMenu& menu, QToolBar& toolBar);
    /// Asks first if that would drop unsaved work.
    void open(const Path& path);
    DocumentGuard& guard() { return guard_; }

Q_SIGNALS:
    void newWindowWanted();
    void treeWanted(const botscope::Path& path);

private:
    void addSamples(QMenu& menu);
    void addExports(QMenu& menu, QToolBar& toolBar);
    void newWorld();
    void chooseAndOpen();
    void importTiled(const Path& path);
    void exportTiled();
    void saveRecording();
    void exportData();

    QString baseName() const;

    Session& session_;
    WorldCanvas& canvas_;
    TimelinePanel& timeline_;
    FileDialogs& dialogs_;
    DocumentGuard guard_;
};

} // namespace botscope
