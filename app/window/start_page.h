// What the window shows when it is started without a file: the samples, the recent files, and ways to begin.
#pragma once

#include "app/window/file_commands.h"
#include "core/base/files.h"

#include <QWidget>

class QGridLayout;
class QVBoxLayout;

namespace botscope {

class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(QWidget* parent = nullptr);

    /// Its buttons stand for these commands of the menus. The first of the lessons is the tutorial.
    void offer(const QList<QAction*>& lessons, const QList<FileCommands::Sample>& samples,
               const QList<QAction*>& beginnings);

Q_SIGNALS:
    void fileChosen(const botscope::Path& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QGridLayout* samples_;
    QVBoxLayout* learning_;
    QVBoxLayout* beginnings_;
    QVBoxLayout* recent_;
};

} // namespace botscope
