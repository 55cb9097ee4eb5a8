// A line above the canvas that says when the run cannot start, is outdated, has ended, or is a recording, and what has
// become of that recording's file.
#pragma once

#include "widgets/session/session.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace botscope {

class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(Session& session, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString describeRecording() const;
    void refresh();

    Session& session_;
    QLabel* text_;
    QPushButton* reopen_;
    QPushButton* restart_;
};

} // namespace botscope
