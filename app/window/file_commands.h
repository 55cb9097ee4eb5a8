// The File menu: new, open, recover and save, with their dialogs.
#pragma once

#include "widgets/common/file_dialogs.h"
#include "widgets/session/document_guard.h"
#include "widgets/session/run_guard.h"
#include "widgets/session/session.h"

#include <QToolBar>

namespace botscope {

class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Session& session, FileDialogs& dialogs);

    void addTo(QMenu& menu, QToolBar& toolBar);
    /// Asks first if that would drop unsaved work.
    void open(const Path& path);
    DocumentGuard& guard() { return guard_; }
    RunGuard& runGuard() { return runGuard_; }
    /// What the names of exported files start with.
    QString baseName() const;

Q_SIGNALS:
    /// Its sample is on show.
    void tutorialOpened();
    void resultsWanted(const botscope::Path& path);
    void newWindowWanted();
    void treeWanted(const botscope::Path& path);

private:
    void addSamples(QMenu& menu);
    void addInterruptedRuns(QMenu& menu);
    void newWorld();
    void chooseAndOpen();
    void importTiled(const Path& path);
    void openTutorial();
    void loadPlugin();
    void exportTiled();

    Session& session_;
    FileDialogs& dialogs_;
    DocumentGuard guard_;
    RunGuard runGuard_;
};

} // namespace botscope
