// Says why the selected agent takes its action in the shown frame, and why not the node that the user asks about.
#pragma once

#include "widgets/session/session.h"

#include <QTextBrowser>

namespace botscope {

class WhyPanel : public QTextBrowser {
    Q_OBJECT

public:
    explicit WhyPanel(Session& session, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    QString compose() const;
    void follow(const QUrl& link);

    Session& session_;
    QString html_;
};

} // namespace botscope
