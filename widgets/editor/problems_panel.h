// Lists the map's errors and warnings as it is edited, and how far each team has to walk. A row leads to its object.
#pragma once

#include "widgets/session/session.h"

#include <QWidget>

class QListWidget;
class QTreeWidget;

namespace botscope {

class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Session& session, QWidget* parent = nullptr);

Q_SIGNALS:
    void objectChosen(const botscope::Rect& bounds);

private:
    void showProblems();
    void showDistances();
    void choose(const QVariant& object, const QVariant& gap = {});

    Session& session_;
    QListWidget* problems_;
    QTreeWidget* distances_;
};

} // namespace botscope
