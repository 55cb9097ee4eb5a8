// Sees to it that no work on a run is lost: it saves runs, and asks before bookmarks or branches are dropped.
#pragma once

#include "widgets/common/file_dialogs.h"
#include "widgets/session/runs.h"

#include <QCoreApplication>

namespace botscope {

class RunGuard {
    Q_DECLARE_TR_FUNCTIONS(RunGuard)

public:
    RunGuard(Runs& runs, FileDialogs& dialogs) : runs_(runs), dialogs_(dialogs) {}

    /// Asks for a file, and writes the run on show to it in the background.
    void saveShown(const QString& baseName);
    /// Closes the run on show, unless the user would rather keep it.
    void closeShown();
    void closeOthers();
    /// For closing the window. False if the user would rather keep working.
    bool mayDropAll();

private:
    enum class Answer : std::uint8_t { Drop, DropAll, Keep };

    /// Whether it is unsaved, and is a branch or an attached program's, or has bookmarks or branches.
    bool holdsWork(const Run& run) const;
    /// When many runs go at once, an unsaved branch is asked about too: the user has not pointed at it.
    bool mayDropAllBut(RunId kept);
    Answer ask(RunId id, bool othersFollow);
    Path askWhereToSave(const Recording& recording, const QString& baseName);
    bool saveNow(RunId id);

    Runs& runs_;
    FileDialogs& dialogs_;
};

} // namespace botscope
