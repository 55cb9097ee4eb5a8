// The main window. It only wires a session to the canvas, the docks and the menus.
#pragma once

#include "app/window/file_commands.h"

#include <QMainWindow>

namespace botscope {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return *session_; }
    /// Opens the file, or without one the first sample.
    void start(const Path& path = {});

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addDocks();
    void addMenus();
    void addViewMenuTail(QMenu& view);
    void addStatusBar();
    QDockWidget* addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    void showTitle();

    Session* session_;
    WorldCanvas* canvas_;
    TimelinePanel* timeline_;
    FileCommands* files_;
    QList<QDockWidget*> docks_;
    QByteArray defaultLayout_;
};

} // namespace botscope
