#include "widgets/session/document_guard.h"

#include "widgets/common/qt_text.h"

#include <QPushButton>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace botscope {

DocumentGuard::DocumentGuard(Document& document, FileDialogs& dialogs, FileDialogs::FileType type, Recoverer recover,
                             QObject* parent)
    : QObject(parent),
      document_(document),
      dialogs_(dialogs),
      type_(std::move(type)),
      recover_(std::move(recover)),
      autosave_(document, type_.extension),
      watch_(document) {
    connect(&autosave_, &Autosave::failed, this, [this](const Diagnostics& errors) {
        dialogs_.showError(tr("Autosave is not working, so save %1 yourself.").arg(document_.title()), errors);
    });
    connect(&watch_, &FileWatch::conflicted, this, &DocumentGuard::askAboutConflict);
    connect(&watch_, &FileWatch::reloaded, this, [this] {
        dialogs_.say(tr("Reloaded %1, which another program changed. Undo takes that back.").arg(document_.title()));
    });
    connect(&watch_, &FileWatch::failed, this, [this](const Diagnostics& errors) {
        dialogs_.say(tr("Not reloaded: %1").arg(toQt(errors.front().message())));
    });
}

void DocumentGuard::finishTyping() const {
    if (QWidget* field = dialogs_.window()->focusWidget(); field != nullptr && field->hasFocus()) {
        field->clearFocus();
        field->setFocus();
    }
}

bool DocumentGuard::save() {
    finishTyping();
    const Path path = document_.path();
    return document_.hasOwnFile() ? dialogs_.report(document_.saveAs(path), path) : saveAs();
}

bool DocumentGuard::saveAs() {
    const Path path =
        dialogs_.askWhereToSave(tr("Save %1").arg(document_.title()), baseName(), {type_}, document_.path());
    return !path.empty() && dialogs_.report(document_.saveAs(path), path);
}

bool DocumentGuard::mayDrop() {
    finishTyping();
    if (!document_.modified()) {
        return true;
    }
    QMessageBox question(QMessageBox::Warning, tr("Unsaved changes"),
                         tr("Save the changes to %1?").arg(document_.title()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, dialogs_.window());
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void DocumentGuard::offerRecovery() {
    for (const Autosave::Orphan& orphan : autosave_.orphans()) {
        QMessageBox question(QMessageBox::Question, tr("Recover unsaved work"),
                             tr("Botscope ended with unsaved changes to %1, last made on %2.")
                                 .arg(orphan.title, QLocale().toString(orphan.written, QLocale::ShortFormat)),
                             QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, dialogs_.window());
        question.setTextFormat(Qt::PlainText);
        question.button(QMessageBox::Open)->setText(tr("&Recover"));
        question.button(QMessageBox::Discard)->setText(tr("&Delete them"));
        question.button(QMessageBox::Cancel)->setText(tr("&Later"));
        question.setDefaultButton(QMessageBox::Open);
        const int answer = question.exec();
        if (answer == QMessageBox::Discard) {
            orphan.discard();
        } else if (answer == QMessageBox::Open) {
            if (mayDrop()) {
                recover_(orphan.copy, orphan.origin, [this, orphan] { autosave_.adopt(orphan); });
            }
            return;
        }
    }
}

void DocumentGuard::askAboutConflict() {
    if (conflict_) {
        return;
    }
    conflict_ = new QMessageBox(
        QMessageBox::Question, tr("The file has changed"),
        tr("Another program has changed %1, and you have unsaved changes to it. Reloading can be undone.")
            .arg(document_.title()),
        QMessageBox::Yes | QMessageBox::No, dialogs_.window());
    conflict_->setTextFormat(Qt::PlainText);
    conflict_->button(QMessageBox::Yes)->setText(tr("&Reload"));
    conflict_->button(QMessageBox::No)->setText(tr("&Keep mine"));
    conflict_->setDefaultButton(QMessageBox::No);
    conflict_->setAttribute(Qt::WA_DeleteOnClose);
    connect(conflict_->button(QMessageBox::Yes), &QAbstractButton::clicked, &watch_, &FileWatch::reload);
    conflict_->open();
}

QString DocumentGuard::baseName() const {
    return document_.path().empty() ? document_.title().replace(QRegularExpression(uR"([/\\:*?"<>|])"_s), u"-"_s)
                                    : exactPath(document_.path().stem());
}

} // namespace botscope
