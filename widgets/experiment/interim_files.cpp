#include "widgets/experiment/interim_files.h"

#include "widgets/common/qt_text.h"
#include "widgets/session/run_files.h"

#include <QDateTime>
#include <QDir>

using namespace Qt::StringLiterals;

namespace botscope {

Path interimFileOf(const QString& kind, Hash fingerprint) {
    constexpr int keptDays = 30;
    const QDir folder(runFolder());
    for (const QFileInfo& old : folder.entryInfoList({kind + u"-*.json"_s})) {
        if (old.lastModified().daysTo(QDateTime::currentDateTime()) > keptDays) {
            QFile::remove(old.filePath());
        }
    }
    if (!folder.mkpath(u"."_s)) {
        return {};
    }
    return toPath(folder.filePath(u"%1-%2.json"_s.arg(kind, toQt(fingerprint.hex()))));
}

} // namespace botscope
