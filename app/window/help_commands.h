// The Help menu, and the choice of language.
#pragma once

#include <QObject>

class QMainWindow;
class QMenu;

namespace botscope {

class HelpCommands : public QObject {
    Q_OBJECT

public:
    explicit HelpCommands(QMainWindow* window);

    void addTo(QMenu& help);
    void addLanguages(QMenu& view);
    /// A page of the manual, such as "tutorial.md", in a window of its own.
    void showManual(const QString& page);

private:
    QMainWindow* window_;
};

} // namespace botscope
