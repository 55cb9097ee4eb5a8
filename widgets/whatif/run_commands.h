// The commands on the list of runs, which its panel and its menu share.
#pragma once

#include "widgets/session/run_guard.h"
#include "widgets/session/session.h"

class QAction;

namespace botscope {

class RunCommands : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* openRival = nullptr;
        QAction* close = nullptr;
        QAction* closeOthers = nullptr;
    };

    RunCommands(Session& session, FileDialogs& dialogs, RunGuard& guard, QObject* parent);

    const Actions& actions() const { return actions_; }

private:
    void openRival();
    void enable();

    Session& session_;
    FileDialogs& dialogs_;
    Actions actions_;
};

/// The run's title, marked if it is a branch of another in the list.
QString listedTitle(const Runs& runs, const Run& run);

} // namespace botscope
