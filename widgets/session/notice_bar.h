// A line above the canvas that gives the status of the run's source, or says that the run cannot start, is outdated or
// has ended.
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
    void act();
    /// Empty if there is nothing to say.
    QString describe() const;
    QString describeRun(const Run& run) const;
    void refresh();

    Session& session_;
    QLabel* text_;
    QPushButton* reopen_;
    QPushButton* action_;
};

} // namespace botscope
