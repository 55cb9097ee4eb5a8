// Sees to it that no work on a document is lost: it saves, asks before dropping, autosaves, recovers and reloads.
#pragma once

#include "widgets/common/file_dialogs.h"
#include "widgets/session/autosave.h"
#include "widgets/session/file_watch.h"

#include <QMessageBox>
#include <QPointer>

namespace botscope {

class DocumentGuard : public QObject {
    Q_OBJECT

public:
    /// Reads `copy` into the document, with `origin` as its path, and then calls `done`.
    using Recoverer = std::function<void(const Path& copy, const Path& origin, const std::function<void()>& done)>;

    DocumentGuard(Document& document, FileDialogs& dialogs, FileDialogs::FileType type, Recoverer recover,
                  QObject* parent = nullptr);

    /// Each tells whether the document was saved.
    bool save();
    bool saveAs();
    /// Offers to save unsaved work. False if the user would rather keep working on it.
    bool mayDrop();
    /// The window closes, with the user's consent.
    void close() { autosave_.forget(); }

    bool canRecover() const { return !autosave_.orphans().empty(); }
    /// Offers the work that killed programs left, the newest first, until the user takes some.
    void offerRecovery();
    /// For a file made from it: without an extension, and without what a file's name cannot hold.
    QString baseName() const;

private:
    /// A field takes over what was typed into it when it loses the focus.
    void finishTyping() const;
    void askAboutConflict();

    Document& document_;
    FileDialogs& dialogs_;
    FileDialogs::FileType type_;
    Recoverer recover_;
    Autosave autosave_;
    FileWatch watch_;
    QPointer<QMessageBox> conflict_;
};

} // namespace botscope
