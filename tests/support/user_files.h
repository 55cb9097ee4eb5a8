// Keeps tests and benchmarks away from the user's own settings and data, on every system.
#pragma once

#include <QSettings>

namespace botscope::test {

/// From now on, this process keeps its settings, live runs and autosaves in the folder.
inline void keepUserFilesIn(const QString& folder) {
    // The native format is the registry on Windows and the preferences on macOS, and neither can be moved.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder + "/settings");
    qputenv("BOTSCOPE_DATA_DIR", (folder + "/data").toLocal8Bit());
}

} // namespace botscope::test
