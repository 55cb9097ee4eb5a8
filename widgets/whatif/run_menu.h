// The window's runs as a menu, which reaches them from every workspace.
#pragma once

#include "widgets/common/dynamic_menu.h"
#include "widgets/whatif/run_commands.h"

class QActionGroup;

namespace botscope {

class RunMenu : public DynamicMenu {
    Q_OBJECT

public:
    RunMenu(Runs& runs, const RunCommands::Actions& actions, QWidget* parent);

    /// For the status bar: it opens this menu, and shows while there is a run to turn to.
    QWidget* makeButton();

private:
    void listRuns();

    Runs& runs_;
    QActionGroup* entries_;
    /// Below the entries.
    QAction* separator_;
};

} // namespace botscope
