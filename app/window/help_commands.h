// The Help menu, the tutorial's text, and the choice of language.
#pragma once

#include "app/window/dock.h"

#include <QObject>

class QAction;
class QMainWindow;
class QMenu;
class QTextBrowser;

namespace botscope {

class HelpCommands : public QObject {
    Q_OBJECT

public:
    explicit HelpCommands(QMainWindow* window);

    QAction* manualCommand() const { return manualCommand_; }
    /// What it does is up to the window.
    QAction* liveTutorialCommand() const { return liveTutorialCommand_; }
    void addTo(QMenu& help);
    void addLanguages(QMenu& view);
    Dock& tutorialDock() { return tutorialDock_; }
    /// `page` is a file of the manual.
    void showTutorial(const QString& page);

private:
    /// In a window of its own.
    void showManual(const QUrl& page);

    QMainWindow* window_;
    QAction* manualCommand_;
    QAction* liveTutorialCommand_;
    QTextBrowser* tutorial_;
    Dock tutorialDock_;
    /// Null until it is first wanted.
    QTextBrowser* manual_ = nullptr;
};

} // namespace botscope
