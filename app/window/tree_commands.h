// Opens and guards the tree editor's file, and loads and exports node types.
#pragma once

#include "app/window/workspace.h"
#include "widgets/session/document_guard.h"
#include "widgets/session/session.h"
#include "widgets/tree_editor/tree_editor.h"

namespace botscope {

class TreeCommands : public QObject {
    Q_OBJECT

public:
    /// `workspace` is the editor's.
    TreeCommands(Session& session, TreeEditor& editor, FileDialogs& dialogs, Workspace& workspace);

    /// Shows the editor with a file or a shipped tree, after asking about unsaved work. One that is open already stays
    /// as it is. Tells whether it is now on show.
    bool open(const std::string& nameOrPath);
    /// As `open`, but always afresh, and with the name taken as one of this game's trees.
    bool openFor(const GameType& game, const std::string& nameOrPath);
    /// As `open`, for the tree of a run. If its file is gone or has changed since, it opens a copy of what ran.
    bool openRecorded(const TreeSource& source, const GameType* game);
    void openNew();
    /// The one that the options name for the first team. It is for a window that has no run.
    void openTreeOfOptions();
    /// Whether the editor has only what the run has put there, untouched. Another of the run's trees may replace that.
    bool followsRun() const { return isOfRun_ && editor_.document().undoStack().count() == 0; }
    void show();
    void loadModels();
    void exportModels();

    DocumentGuard& guard() { return guard_; }
    bool active() const { return workspace_.active(); }

private:
    bool isOpen(const std::string& nameOrPath) const;
    void recover(const Path& copy, const Path& origin, const std::function<void()>& done);

    Session& session_;
    TreeEditor& editor_;
    FileDialogs& dialogs_;
    Workspace& workspace_;
    DocumentGuard guard_;
    bool isOfRun_ = true;
};

} // namespace botscope
