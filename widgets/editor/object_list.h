// Lists, finds, selects, hides and locks the map's objects.
#pragma once

#include "widgets/editor/object_list_model.h"

#include <QWidget>

class QTableView;

namespace botscope {

class ObjectList : public QWidget {
    Q_OBJECT

public:
    explicit ObjectList(Session& session, QWidget* parent = nullptr);

Q_SIGNALS:
    void objectChosen(const botscope::Rect& bounds);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void showSelection();
    void takeSelection();

    Session& session_;
    ObjectListModel model_;
    QTableView* table_;
    bool syncing_ = false;
};

} // namespace botscope
