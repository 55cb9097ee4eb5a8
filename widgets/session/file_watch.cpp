#include "widgets/session/file_watch.h"

#include "widgets/common/qt_text.h"

#include <QFileInfo>

namespace botscope {

FileWatch::FileWatch(Document& document, QObject* parent) : QObject(parent), document_(document) {
    // Editors write in several steps, and often replace the file, which only its folder notices.
    constexpr int settlingMilliseconds = 150;
    settling_.setSingleShot(true);
    settling_.setInterval(settlingMilliseconds);
    const auto soon = [this] {
        if (!settling_.isActive()) {
            settling_.start();
        }
    };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, soon);
    connect(&settling_, &QTimer::timeout, this, &FileWatch::check);
    connect(&document, &Document::replaced, this, &FileWatch::follow);
    connect(&document, &Document::saved, this, &FileWatch::follow);
    connect(&document, &Document::edited, this, [this] { strandedAt_.reset(); });
}

FileWatch::Stamp FileWatch::stamp() const {
    std::error_code problem;
    const auto time = std::filesystem::last_write_time(document_.path(), problem);
    return problem ? Stamp() : std::pair(time, std::filesystem::file_size(document_.path(), problem));
}

void FileWatch::follow() {
    reading_.cancel();
    strandedAt_.reset();
    known_ = stamp();
    watchPaths();
}

void FileWatch::watchPaths() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.empty()) {
        watcher_.removePaths(watched);
    }
    const QFileInfo file(exactPath(document_.path()));
    for (const QString& path : {file.absoluteFilePath(), document_.path().empty() ? QString() : file.absolutePath()}) {
        if (!document_.path().empty() && QFileInfo::exists(path)) {
            watcher_.addPath(path);
        }
    }
}

void FileWatch::check() {
    if (const Stamp now = stamp(); std::exchange(known_, now) == now) {
        return;
    }
    watchPaths();
    if (!document_.modified() || strandedAt_) {
        reload();
    } else if (known_) {
        Q_EMIT conflicted();
    }
}

void FileWatch::reload() {
    QUndoStack& stack = document_.undoStack();
    reading_.start(document_.rereader(), [this, &stack, step = stack.index()](const Result<Document::Change>& change) {
        if (!change) {
            if (!document_.modified()) {
                strandedAt_ = stack.index();
            }
            stack.resetClean();
            Q_EMIT failed(change.error());
        } else if (stack.index() != step) {
            Q_EMIT conflicted();
        } else {
            (*change)();
            strandedAt_.reset();
            stack.setClean();
            Q_EMIT reloaded();
        }
    });
}

} // namespace botscope
