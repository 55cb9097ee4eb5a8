// The File menu, and its commands for maps and for opening anything: new, open, recover and save, with their dialogs.
#pragma once

#include "widgets/common/dynamic_menu.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/session/document_guard.h"
#include "widgets/session/session.h"

namespace botscope {

class PreviewDialog;

class FileCommands : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* newWorld = nullptr;
        QAction* newMap = nullptr;
        QAction* newWindow = nullptr;
        QAction* open = nullptr;
        QAction* openRecent = nullptr;
        QAction* openSample = nullptr;
        QAction* tutorial = nullptr;
        QAction* recover = nullptr;
        QAction* openInterrupted = nullptr;
        QAction* loadPlugin = nullptr;
        QAction* save = nullptr;
        QAction* saveAs = nullptr;
        QAction* exportTiled = nullptr;
    };

    struct Sample {
        QAction* action = nullptr;
        MapPtr map;
    };

    FileCommands(Session& session, FileDialogs& dialogs);

    /// The window fills it, with these actions and those of others.
    DynamicMenu& menu() { return menu_; }
    const Actions& actions() const { return actions_; }
    const QList<Sample>& samples() const { return samples_; }

    /// Asks first if that would drop unsaved work.
    void open(const Path& path);
    DocumentGuard& guard() { return guard_; }
    /// What the names of exported files start with.
    QString baseName() const;

Q_SIGNALS:
    /// Its sample is on show.
    void tutorialOpened();
    /// An empty map is on show.
    void mapCreated();
    void resultsWanted(const botscope::Path& path);
    void newWindowWanted();
    void treeWanted(const botscope::Path& path);

private:
    void makeActions();
    QMenu* makeSampleMenu();
    QMenu* makeInterruptedRunMenu();
    void newMap();
    void newWorld();
    void chooseAndOpen();
    static QString importFailure(const Path& path);
    void importLayers(const Path& path);
    /// Shows the dialog, which deletes itself.
    void importWith(PreviewDialog* dialog, const Path& path);
    void openTutorial();
    void loadPlugin();
    void exportTiled();

    Session& session_;
    FileDialogs& dialogs_;
    DocumentGuard guard_;
    DynamicMenu menu_;
    Actions actions_;
    QList<Sample> samples_;
};

} // namespace botscope
