#include "widgets/session/run_files.h"

#include "widgets/common/data_folder.h"
#include "widgets/common/qt_text.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

struct RunFile {
    explicit RunFile(QString file) : path(std::move(file)), lock(path + u".lock"_s) { lock.setStaleLockTime(0); }

    QString path;
    /// Held by the program that writes the file.
    QLockFile lock;
};

} // namespace

QString runFolder() {
    return dataFolder() + u"/runs"_s;
}

std::shared_ptr<Recording> makeTemporaryRecording() {
    QDir().mkpath(runFolder());
    auto file =
        std::make_shared<RunFile>(runFolder() + u'/' + QUuid::createUuid().toString(QUuid::Id128) + u".botrec"_s);
    auto store = file->lock.tryLock(0) ? ChunkStore::create(toPath(file->path)) : fail(Message());
    if (!store) {
        QFile::remove(file->path);
        return std::make_shared<Recording>();
    }
    return {new Recording(std::move(*store)), [file](const Recording* recording) {
                delete recording;
                QFile::remove(file->path);
            }};
}

QFileInfoList interruptedRuns() {
    constexpr int mostKept = 3;
    constexpr int daysKept = 7;
    QFileInfoList kept;
    for (const QFileInfo& file : QDir(runFolder()).entryInfoList({u"*.botrec"_s}, QDir::Files, QDir::Time)) {
        RunFile orphan(file.filePath());
        if (!orphan.lock.tryLock(0)) {
            continue;
        }
        if (kept.size() < mostKept && std::cmp_greater(file.size(), botrecHeader().size()) &&
            file.lastModified().daysTo(QDateTime::currentDateTime()) <= daysKept) {
            kept << file;
        } else {
            QFile::remove(file.filePath());
        }
    }
    return kept;
}

} // namespace botscope
