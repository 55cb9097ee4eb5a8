#include "widgets/session/run_guard.h"

#include "widgets/common/qt_text.h"

#include <QAbstractButton>
#include <QMessageBox>
#include <QPointer>

using namespace Qt::StringLiterals;

namespace botscope {

namespace {

bool wasAttached(const Run& run) {
    const FramePtr first = run.recording->frame(run.recording->firstTick());
    return first && first->scene->origin == Origin::GrootPort && run.recording->lastTick() > first->tick;
}

} // namespace

bool RunGuard::holdsWork(const Run& run) const {
    return !run.isSaved() &&
           (run.fork || wasAttached(run) || !run.recording->bookmarks().empty() || runs_.hasBranches(run.id));
}

Path RunGuard::askWhereToSave(const Recording& recording, const QString& baseName) {
    return dialogs_.askWhereToSave(tr("Save the recording"), baseName, {{tr("Botscope recording"), u"botrec"_s}},
                                   recording.file());
}

void RunGuard::saveShown(const QString& baseName) {
    if (runs_.shown() == nullptr) {
        return;
    }
    const Run run = *runs_.shown(); // The list may change while the dialog is open.
    const Path path = askWhereToSave(*run.recording, baseName);
    if (path.empty()) {
        return;
    }
    const auto markSaved = [runs = QPointer(&runs_), id = run.id, bookmarks = run.recording->bookmarks()] {
        if (runs) {
            runs->markSaved(id, bookmarks);
        }
    };
    dialogs_.writeInBackground(
        path, [recording = run.recording, path] { return recording->saveCopy(path); }, markSaved);
}

/// It waits for the write, since the run must stay if that fails.
bool RunGuard::saveNow(RunId id) {
    if (runs_.find(id) == nullptr) {
        return true;
    }
    const Run run = *runs_.find(id);
    const Path path = askWhereToSave(*run.recording, run.baseName());
    if (path.empty() || !dialogs_.report(run.recording->saveCopy(path), path)) {
        return false;
    }
    runs_.markSaved(id, run.recording->bookmarks());
    return true;
}

RunGuard::Answer RunGuard::ask(RunId id, bool othersFollow) {
    const Run* run = runs_.find(id);
    if (run == nullptr) {
        return Answer::Drop;
    }
    QString text = tr("The branch “%1” has not been saved. Save it?");
    if (wasAttached(*run)) {
        text = tr("The run “%1” has not been saved, and cannot be repeated. Save it?");
    } else if (!run->recording->bookmarks().empty()) {
        text = tr("The run “%1” has bookmarks that have not been saved. Save it?");
    } else if (runs_.hasBranches(id)) {
        text = tr("The run “%1” has branches, and has not been saved. Save it?");
    }
    QMessageBox question(QMessageBox::Warning, tr("Unsaved run"), text.arg(run->title),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, dialogs_.window());
    question.setTextFormat(Qt::PlainText);
    if (othersFollow) {
        question.addButton(QMessageBox::NoToAll);
        question.button(QMessageBox::NoToAll)->setText(tr("Discard &all runs"));
    }
    const int answer = question.exec();
    if (answer == QMessageBox::NoToAll) {
        return Answer::DropAll;
    }
    if (answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveNow(id))) {
        return Answer::Drop;
    }
    return Answer::Keep;
}

bool RunGuard::mayDropAllBut(RunId kept) {
    std::vector<RunId> atStake;
    for (const Run& run : runs_.all()) {
        if (run.id != kept && holdsWork(run)) {
            atStake.push_back(run.id);
        }
    }
    for (const RunId id : atStake) {
        const Answer answer = ask(id, id != atStake.back());
        if (answer != Answer::Drop) {
            return answer == Answer::DropAll;
        }
    }
    return true;
}

bool RunGuard::mayDropAll() {
    return mayDropAllBut({});
}

void RunGuard::closeShown() {
    const Run* run = runs_.shown();
    if (run == nullptr) {
        return;
    }
    const RunId id = run->id;
    if (!holdsWork(*run) || ask(id, false) == Answer::Drop) {
        runs_.close(id);
    }
}

void RunGuard::closeOthers() {
    const RunId kept = runs_.shown() != nullptr ? runs_.shown()->id : RunId();
    std::vector<RunId> others;
    for (const Run& run : runs_.all()) {
        if (run.id != kept) {
            others.push_back(run.id);
        }
    }
    if (!mayDropAllBut(kept)) {
        return;
    }
    for (const RunId id : others) {
        runs_.close(id);
    }
}

} // namespace botscope
