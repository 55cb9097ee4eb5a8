// The main window. It only wires a session to the canvas, the docks and the menus.
#pragma once

#include "app/window/file_commands.h"
#include "app/window/nav_commands.h"
#include "app/window/workspaces.h"

namespace botscope {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return *session_; }
    NavLab& navLab() { return navigation_->lab(); }
    /// Opens the file, or without one the first sample.
    void start(const Path& path = {});

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeMiddle();
    void addDocks();
    void addMenus();
    void addViewMenuTail(QMenu& view);
    void addStatusBar();
    void showTitle();

    Session* session_;
    WorldCanvas* canvas_;
    TimelinePanel* timeline_;
    FileDialogs* dialogs_;
    FileCommands* files_;
    NavCommands* navigation_;
    Workspaces* workspaces_;
};

} // namespace botscope
