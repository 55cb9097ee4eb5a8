// Runs the real program, with no display.
#pragma once

#include "tests/support/support.h"

#include <QJsonDocument>
#include <QProcess>

namespace botscope::test {

struct ProgramRun {
    int status = 0;
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

inline QString programPath(const QString& name = "botscope") {
    return QCoreApplication::applicationDirPath() + "/" + name;
}

inline void startProgram(QProcess& process, const Scratch& folder, const QString& arguments,
                         const QString& program = programPath()) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.qtPath(""));
    process.start(program, QProcess::splitCommand(arguments));
}

inline ProgramRun outcomeOf(QProcess& process) {
    process.waitForFinished(120'000);
    const bool exited = process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

inline ProgramRun runProgram(const Scratch& folder, const QString& arguments, const QString& program = programPath()) {
    QProcess process;
    startProgram(process, folder, arguments, program);
    return outcomeOf(process);
}

} // namespace botscope::test
