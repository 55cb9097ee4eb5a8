// Runs a subcommand, or opens the window.

#include "app/cli/command_line.h"
#include "app/pictures/pictures.h"
#include "app/window/main_window.h"
#include "widgets/common/languages.h"

#include <QApplication>

#include <iostream>

namespace {

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

/// For the time in which Qt connects to the display. It aborts if it cannot, and has no other way to say so.
void exitWithoutDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtFatalMsg) {
        std::cerr << message.toStdString() << '\n';
        return;
    }
    std::cerr << "botscope: error: the window cannot be opened on this display. Check DISPLAY or WAYLAND_DISPLAY; "
                 "Wayland also needs the package qt6-wayland. \"botscope --help\" lists the commands that need no "
                 "display\n";
    std::_Exit(1);
}

botscope::Result<void> openWindow(char** argv, const botscope::Path& file, const botscope::PluginLeaves& plugins) {
    using namespace botscope;
    if (!hasDisplay()) {
        return fail(
            Message::tr("there is no display for the window; \"botscope --help\" lists the commands that need none"));
    }
    int onlyTheProgram = 1;
    qInstallMessageHandler(exitWithoutDisplay);
    const QApplication application(onlyTheProgram, argv);
    qInstallMessageHandler(nullptr);
    QApplication::setOrganizationName("Botscope");
    QApplication::setApplicationName("Botscope");
    QApplication::setApplicationVersion(BOTSCOPE_VERSION);
    QApplication::setDesktopFileName("org.botscope.Botscope");
    const auto language = installLanguage(chosenLanguage());
    MainWindow window;
    window.session().setOptions({.plugins = plugins});
    window.show();
    window.start(file, true);
    QApplication::exec();
    return {};
}

} // namespace

int main(int argc, char** argv) {
    using namespace botscope::cli;
    const Graphics graphics{.openWindow = std::bind_front(openWindow, argv),
                            .drawRecording = drawRecording,
                            .drawBatch = drawBatch,
                            .drawBlame = drawBlame,
                            .drawTuning = drawTuning};
    return runCommandLine(argc, argv, &graphics);
}
