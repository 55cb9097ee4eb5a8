// The main window. It holds a session and the workspaces, and puts their commands into its menus.
#pragma once

#include "app/window/compare_workspace.h"
#include "app/window/edit_workspace.h"
#include "app/window/experiment_workspace.h"
#include "app/window/export_commands.h"
#include "app/window/file_commands.h"
#include "app/window/help_commands.h"
#include "app/window/navigate_workspace.h"
#include "app/window/start_workspace.h"
#include "app/window/tree_workspace.h"
#include "app/window/window_title.h"
#include "app/window/workspace_switcher.h"
#include "app/window/world_page.h"
#include "widgets/common/theme.h"
#include "widgets/session/tree_watch.h"

namespace botscope {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    Session& session() { return session_; }
    MapEditor& editor() { return world_.editor(); }
    TreeEditor& treeEditor() { return trees_.page(); }
    TreeCommands& trees() { return trees_.commands(); }
    NavLab& navLab() { return world_.lab(); }
    /// Opens the file, or without one the first sample, and offers to recover what a killed program left.
    void start(const Path& path = {}, bool onStartPage = false);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    static constexpr auto darkKey = "window/dark";

    static Theme applyChosenTheme();
    void connectWorkspaces();
    void fillStartPage();
    void fillStatusBar();
    std::vector<Path> filesInUse();

    // In main_window_menus.cpp.
    void addMenus();
    void addFileMenu();
    void addViewMenu();
    void addRunMenu();

    /// It is applied first, so that the widgets are made in it.
    Theme firstTheme_;
    // Each refers only to those above it, and so is destroyed before them.
    Session session_;
    TreeWatch treeWatch_;
    FileDialogs dialogs_;
    RunGuard runGuard_;
    FileCommands files_;
    WorldPage world_;
    WorkspaceContext context_;
    DebugWorkspace debug_;
    EditWorkspace edit_;
    NavigateWorkspace navigate_;
    TreeWorkspace trees_;
    CompareWorkspace compare_;
    ExperimentWorkspace experiments_;
    StartWorkspace start_;
    HelpCommands help_;
    WorkspaceSwitcher switcher_;
    ExportCommands exports_;
    FixedToolBar toolBar_;
    WindowTitle title_;
};

} // namespace botscope
