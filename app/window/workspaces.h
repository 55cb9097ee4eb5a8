// The window's layouts, one for each kind of work, so that it is never a wall of docks.
#pragma once

#include <QActionGroup>
#include <QDockWidget>
#include <QMainWindow>

#include <array>

namespace botscope {

enum class Workspace : std::uint8_t { Edit, Navigate, Debug, Trees, Compare, Experiment, Start };

/// Whether it has the canvas in its middle.
constexpr bool showsWorld(Workspace workspace) {
    return workspace != Workspace::Trees && workspace != Workspace::Experiment && workspace != Workspace::Start;
}

/// Each remembers how the user has arranged it.
class Workspaces : public QObject {
    Q_OBJECT

public:
    struct DockSpec {
        const char* name = nullptr;
        QString title;
        Qt::DockWidgetArea area = Qt::LeftDockWidgetArea;
        /// The workspaces that show it until the user decides otherwise.
        QList<Workspace> usedIn;
        /// The dock that it shares its place with, as a tab. Of those that are shown, the first added is in front.
        QDockWidget* behind = nullptr;
    };

    explicit Workspaces(QMainWindow* window);

    QDockWidget* add(const DockSpec& spec, QWidget* content);
    /// Once all docks are added.
    void restore();
    void save();

    Workspace current() const { return current_; }
    void show(Workspace workspace);
    /// Goes back to the last one that shows the world.
    void showWorld() { show(world_); }
    /// Brings a dock to the front, in the first workspace that has it unless it is on show already.
    void reveal(QDockWidget* dock);
    void reset();

    QList<QAction*> choices() const { return choices_.actions(); }
    QList<QAction*> dockToggles() const;

Q_SIGNALS:
    /// Before its docks are arranged.
    void changing(botscope::Workspace workspace);
    void changed(botscope::Workspace workspace);

private:
    void arrange();
    void makeRoomForTab(QDockWidget* dock);
    int widthOfLeftTabs() const;

    QMainWindow* window_;
    QList<std::pair<QDockWidget*, DockSpec>> docks_;
    QActionGroup choices_;
    QByteArray pristine_;
    Workspace current_ = Workspace::Debug;
    Workspace world_ = current_;
};

} // namespace botscope
