// Runs "botscope host" on a free port of loopback, for m.botmap in a folder.
#pragma once

#include "tests/support/program.h"

#include <QRegularExpression>

namespace botscope::test {

struct Hosting {
    Hosting(const Scratch& folder, const QString& options, const QString& program = programPath()) {
        startProgram(process, folder, "host m.botmap --port 0 --json " + options, program);
        QRegularExpressionMatch said;
        for (QString text; !said.hasMatch() && process.state() != QProcess::NotRunning; process.waitForReadyRead(50)) {
            said = QRegularExpression(R"(127\.0\.0\.1:(\d+))").match(text += process.readAllStandardError());
        }
        port = said.captured(1).toUShort();
    }
    ~Hosting() {
        process.kill();
        process.waitForFinished();
    }

    QProcess process;
    quint16 port = 0;
};

} // namespace botscope::test
