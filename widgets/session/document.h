// A file that is being edited: what saving, autosave and reloading need to know, whatever it holds.
#pragma once

#include "core/base/files.h"

#include <QUndoStack>

namespace botscope {

class Document : public QObject {
    Q_OBJECT

public:
    /// Work that may run on any thread.
    using Writer = std::function<std::string()>;
    /// What such work has read, to be taken over on the GUI thread.
    using Change = std::function<void()>;
    using Reader = std::function<Result<Change>()>;

    explicit Document(QObject* parent = nullptr);

    /// Where it came from or was saved; empty for a new one.
    const Path& path() const { return path_; }
    bool modified() const { return !undoStack_.isClean(); }
    QUndoStack& undoStack() { return undoStack_; }
    Result<void> saveAs(const Path& path);

    virtual QString title() const = 0;
    /// Whether saving can write to the path without asking.
    virtual bool hasOwnFile() const { return !path_.empty(); }
    /// Gives the bytes of its file, as it is now.
    virtual Writer snapshot() const = 0;
    /// Reads its file again. The change is one undo step.
    virtual Reader rereader() = 0;

Q_SIGNALS:
    /// After an edit, an undo or a redo.
    void edited();
    /// Another file has taken its place.
    void replaced();
    void saved();
    /// The path, or whether it is modified.
    void fileStateChanged();

protected:
    /// Forgets the undo steps.
    void startAfresh(Path path);
    virtual Result<void> write(const Path& path) const = 0;

private:
    Path path_;
    QUndoStack undoStack_;
};

} // namespace botscope
