// The Help menu, and the choice of language.
#pragma once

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
    void addTo(QMenu& help);
    void addLanguages(QMenu& view);
    /// A page of the manual, such as "tutorial.md", in a window of its own.
    void showManual(const QString& page);

private:
    QMainWindow* window_;
    QAction* manualCommand_;
    /// Null until it is first wanted.
    QTextBrowser* manual_ = nullptr;
};

} // namespace botscope
