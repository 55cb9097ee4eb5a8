// What the window shows when it is started without a file: the samples, the recent files, and ways to begin.
#pragma once

#include "core/base/files.h"

#include <QWidget>

class QVBoxLayout;

namespace botscope {

class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(QWidget* parent = nullptr);

    /// Its buttons stand for these commands of the menus.
    void offer(QAction* tutorial, const QList<QAction*>& samples, const QList<QAction*>& beginnings);

Q_SIGNALS:
    void fileChosen(const botscope::Path& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QVBoxLayout* samples_;
    QVBoxLayout* beginnings_;
    QVBoxLayout* recent_;
};

} // namespace botscope
