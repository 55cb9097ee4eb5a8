// The main window. It only wires a session to the canvas, the docks and the menus.
#pragma once

#include "app/window/canvas_commands.h"
#include "app/window/file_commands.h"
#include "app/window/tree_commands.h"
#include "app/window/workspaces.h"
#include "widgets/experiment/experiment_view.h"
#include "widgets/timeline/timeline_panel.h"
#include "widgets/whatif/run_commands.h"

namespace botscope {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return *session_; }
    MapEditor& editor() { return *editor_; }
    TreeEditor& treeEditor() { return *treeEditor_; }
    TreeCommands& trees() { return *trees_; }
    NavLab& navLab() { return navigation_->lab(); }
    /// Opens the file, or without one the first sample, and offers to recover what a killed program left.
    void start(const Path& path = {}, bool onStartPage = false);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    static constexpr auto darkKey = "window/dark";

    QWidget* makeMiddle();
    QWidget* stackPages(QWidget* middle);
    void addDocks();
    void addDebugDocks(QDockWidget* leftTabs);
    QWidget* makeWhatIfPanel();
    void addRunMenu();
    QToolBar* addToolBarAt(Qt::ToolBarArea area, const char* name, const QString& title);
    void addMenus();
    void addViewMenuTail(QMenu& view);
    void fillStartPage();
    void addStatusBar();
    void say(const QString& report);
    void showTitle();
    std::vector<Path> filesInUse() const;

    Session* session_;
    MapEditor* editor_;
    WorldCanvas* canvas_;
    TimelinePanel* timeline_;
    FileDialogs* dialogs_;
    FileCommands* files_;
    NavCommands* navigation_;
    CanvasCommands* tools_;
    Workspaces* workspaces_;
    TreeEditor* treeEditor_;
    TreeCommands* trees_;
    ExperimentView* experiments_;
    RunCommands* runCommands_;
};

} // namespace botscope
