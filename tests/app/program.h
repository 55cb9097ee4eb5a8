// Runs the real program, with no display.
#pragma once

#include "tests/support/support.h"

#include <QJsonDocument>
#include <QProcess>

namespace botscope::test {

struct Outcome {
    int status = 0;
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

inline QString programPath() {
    return QCoreApplication::applicationDirPath() + "/botscope";
}

inline void startProgram(QProcess& process, const Scratch& folder, const QString& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.qtPath(""));
    process.start(programPath(), QProcess::splitCommand(arguments));
}

inline Outcome outcomeOf(QProcess& process) {
    process.waitForFinished(120'000);
    const bool exited = process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

inline Outcome runProgram(const Scratch& folder, const QString& arguments) {
    QProcess process;
    startProgram(process, folder, arguments);
    return outcomeOf(process);
}

} // namespace botscope::test
