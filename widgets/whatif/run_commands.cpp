#include "widgets/whatif/run_commands.h"

#include "widgets/common/actions.h"

using namespace Qt::StringLiterals;

namespace botscope {

RunCommands::RunCommands(Session& session, FileDialogs& dialogs, RunGuard& guard, QObject* parent)
    : QObject(parent),
      session_(session),
      dialogs_(dialogs),
      actions_{.openRival =
                   makeAction(this, {"openRival", tr("Compare with a recording…"), "open"}, [this] { openRival(); }),
               .close = makeAction(this, {"dropRun", tr("&Close the run on show"), "delete", Qt::CTRL | Qt::Key_W},
                                   [&guard] { guard.closeShown(); }),
               .closeOthers = makeAction(this, {"closeOtherRuns", tr("Close the &other runs")},
                                         [&guard] { guard.closeOthers(); })} {
    connect(&session.runs(), &Runs::changed, this, &RunCommands::enable);
    enable();
}

void RunCommands::enable() {
    const Runs& runs = session_.runs();
    const bool showsOne = runs.shown() != nullptr;
    actions_.openRival->setEnabled(showsOne);
    actions_.close->setEnabled(showsOne);
    actions_.closeOthers->setEnabled(runs.hasOthers());
}

void RunCommands::openRival() {
    const Path path = dialogs_.askWhatToOpen(tr("Compare with"), tr("Recordings (*.botrec)"));
    if (!path.empty()) {
        session_.openRival(path);
    }
}

QString listedTitle(const Runs& runs, const Run& run) {
    if (runs.find(run.parent) == nullptr) {
        return run.title;
    }
    return u"↳ "_s + run.title;
}

} // namespace botscope
