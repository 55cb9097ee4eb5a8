// Notices when another program changes a document's file.
#pragma once

#include "widgets/common/background_task.h"
#include "widgets/session/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace botscope {

/// A document without unsaved work is reloaded at once, as a step that can be undone.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(Document& document, QObject* parent = nullptr);

    /// Whatever the document holds.
    void reload();

Q_SIGNALS:
    void reloaded();
    /// The file has changed, and so has the document.
    void conflicted();
    /// The file is gone or unreadable. The document is as it was, and counts as unsaved.
    void failed(const botscope::Diagnostics& errors);

private:
    /// The time and the size; nothing for a missing file.
    using Stamp = std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    Stamp stamp() const;
    void follow();
    void watchPaths();
    void check();

    Document& document_;
    Stamp known_;
    /// The undo step at which the document counts as unsaved only because its file could not be read.
    std::optional<int> strandedAt_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
    BackgroundTask reading_;
};

} // namespace botscope
