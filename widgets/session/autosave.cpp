#include "widgets/session/autosave.h"

#include "core/base/output_files.h"
#include "widgets/common/data_folder.h"
#include "widgets/common/qt_text.h"

#include <QDir>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

constexpr int delayMilliseconds = 1000;

/// It holds the document's title on its first line, and then its path.
Path noteOf(Path copy) {
    return copy.replace_extension("origin");
}

/// It is held by the program that owns the copy, and goes stale only when that has gone.
std::shared_ptr<QLockFile> lockOf(Path copy) {
    auto lock = std::make_shared<QLockFile>(exactPath(copy.replace_extension("lock")));
    lock->setStaleLockTime(0);
    return lock;
}

void removeCopy(const Path& copy) {
    std::error_code ignored;
    std::filesystem::remove(copy, ignored);
    std::filesystem::remove(noteOf(copy), ignored);
}

} // namespace

void Autosave::Orphan::discard() const {
    removeCopy(copy);
}

Autosave::Autosave(Document& document, QString extension, QObject* parent)
    : QObject(parent), document_(document), extension_(std::move(extension)) {
    timer_.setSingleShot(true);
    timer_.setInterval(delayMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Autosave::review);
    connect(&document, &Document::fileStateChanged, this, &Autosave::review);
}

QString Autosave::folder() {
    return dataFolder() + u"/recovery"_s;
}

QList<Autosave::Orphan> Autosave::orphans() const {
    QList<Orphan> found;
    for (const QFileInfo& file : QDir(folder()).entryInfoList({u"*."_s + extension_}, QDir::Files, QDir::Time)) {
        const Path copy = toPath(file.filePath());
        if (auto lock = lockOf(copy); lock->tryLock(0)) {
            const QString note = toQtExactly(readText(noteOf(copy), mebibyte).value_or(""));
            found << Orphan{copy, toPath(note.section(u'\n', 1)), note.section(u'\n', 0, 0), file.lastModified(),
                            std::move(lock)};
        }
    }
    return found;
}

void Autosave::adopt(const Orphan& orphan) {
    forget();
    copy_ = orphan.copy;
    lock_ = orphan.lock;
    document_.undoStack().resetClean();
}

void Autosave::forget() {
    timer_.stop();
    if (lock_) {
        disk_.post([copy = copy_, lock = std::exchange(lock_, {})] { removeCopy(copy); });
    }
}

void Autosave::review() {
    if (!document_.modified()) {
        forget();
    } else if (!timer_.isActive()) {
        timer_.start();
    }
}

void Autosave::write() {
    if (!lock_) {
        copy_ = toPath(folder() + u'/' + QUuid::createUuid().toString(QUuid::Id128) + u'.' + extension_);
        lock_ = lockOf(copy_);
    }
    std::error_code ignored;
    const std::string note =
        document_.title().simplified().toStdString() + "\n" +
        (document_.path().empty() ? "" : toUtf8(std::filesystem::absolute(document_.path(), ignored)));
    disk_.post([this, note, bytes = document_.snapshot(), copy = copy_, lock = lock_] {
        QDir().mkpath(exactPath(copy.parent_path()));
        if (!lock->isLocked()) {
            lock->tryLock(0);
        }
        auto written = writeAtomically(noteOf(copy), note);
        if (written) {
            written = writeAtomically(copy, bytes());
        }
        // Said once, until it has worked again.
        const auto report = [this, written] {
            if (!std::exchange(failing_, !written) && !written) {
                Q_EMIT failed(written.error());
            }
        };
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    });
}

} // namespace botscope
