// Where the window keeps its live runs and its copies of unsaved work.
#pragma once

#include <QStandardPaths>
#include <QString>

namespace botscope {

/// BOTSCOPE_DATA_DIR, or else "botscope" in the user's data folder.
inline QString dataFolder() {
    const QString users = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return qEnvironmentVariable("BOTSCOPE_DATA_DIR", users + QStringLiteral("/botscope"));
}

} // namespace botscope
