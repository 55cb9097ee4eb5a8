// The original run and its branches: which is on show, and which it is compared with.
#pragma once

#include "widgets/common/file_dialogs.h"
#include "widgets/session/session.h"

class QComboBox;
class QListWidget;

namespace botscope {

class RunList : public QWidget {
    Q_OBJECT

public:
    RunList(Session& session, FileDialogs& dialogs, QWidget* parent = nullptr);

private:
    void refresh();
    void openRival();

    Session& session_;
    FileDialogs& dialogs_;
    QListWidget* list_;
    QComboBox* rival_;
    QAction* drop_;
    QAction* open_;
};

} // namespace botscope
