// The tree editor's place in the window: its files, its menus, and standing in for the map editor while it is on show.
#pragma once

#include "app/window/workspaces.h"
#include "widgets/session/document_guard.h"
#include "widgets/session/session.h"
#include "widgets/tree_editor/tree_editor.h"

namespace botscope {

class TreeCommands : public QObject {
    Q_OBJECT

public:
    TreeCommands(Session& session, TreeEditor& editor, FileDialogs& dialogs, Workspaces& workspaces);

    /// Beside the map's own commands, which must be there.
    void addToFileMenu(QMenu& menu, QToolBar& toolBar);
    void addMenus(QMenuBar& bar, QMenu& view);
    /// These, and all in their menus, give way while the tree editor is on show.
    void standInFor(const QList<QAction*>& actions);

    /// Shows the editor with a file or a shipped tree, after asking about unsaved work. One that is open already stays
    /// as it is. Tells whether it is now on show.
    bool open(const std::string& nameOrPath);
    /// As `open`, for the tree of a run. If its file is gone or has changed since, it opens a copy of what ran.
    bool openRecorded(const TreeSource& source, const GameType* game);
    void show();
    DocumentGuard& guard() { return guard_; }
    bool active() const { return active_; }

Q_SIGNALS:
    void activeChanged(bool active);

private:
    void setActive(bool active);

    bool isOpen(const std::string& nameOrPath) const;
    bool openFor(const GameType& game, const std::string& nameOrPath);
    void recover(const Path& copy, const Path& origin, const std::function<void()>& done);
    QMenu* makeShippedMenu(QWidget* parent);
    void loadModels();
    void exportModels();

    Session& session_;
    TreeEditor& editor_;
    FileDialogs& dialogs_;
    Workspaces& workspaces_;
    DocumentGuard guard_;
    QList<QAction*> own_;
    QList<QAction*> displaced_;
    bool active_ = false;
    /// Whether the world is out of sight, for this editor or for another page.
    bool displacing_ = false;
    /// Until something is opened, showing the editor brings the run's tree.
    bool unused_ = true;
};

} // namespace botscope
