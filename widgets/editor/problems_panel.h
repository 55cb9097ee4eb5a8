// Lists the session's errors and warnings. A row leads to its object.
#pragma once

#include "widgets/session/session.h"

#include <QListWidget>

namespace botscope {

class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Session& session, QWidget* parent = nullptr);

Q_SIGNALS:
    void objectChosen(const botscope::Rect& bounds);

private:
    void refresh();
    void choose(int row);

    Session& session_;
    Diagnostics problems_;
};

} // namespace botscope
