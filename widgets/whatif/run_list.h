// The window's runs: which is on show, and which it is compared with.
#pragma once

#include "widgets/whatif/run_commands.h"

class QComboBox;
class QListWidget;

namespace botscope {

class RunList : public QWidget {
    Q_OBJECT

public:
    RunList(Runs& runs, const RunCommands::Actions& actions, QWidget* parent = nullptr);

private:
    void refresh();

    Runs& runs_;
    QListWidget* list_;
    QComboBox* rival_;
};

} // namespace botscope
