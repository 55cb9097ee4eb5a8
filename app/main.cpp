// Runs a subcommand, or opens the window.

#include "app/cli/command_line.h"
#include "app/window/main_window.h"
#include "widgets/common/languages.h"

#include <QApplication>

namespace {

/// Qt aborts when it finds no display, so that case is told first.
bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

botscope::Result<void> openWindow(char** argv, const botscope::Path& file, const botscope::PluginLeaves& plugins) {
    using namespace botscope;
    if (!hasDisplay()) {
        return fail(
            Message::tr("there is no display for the window; \"botscope --help\" lists the commands that need none"));
    }
    int onlyTheProgram = 1;
    const QApplication application(onlyTheProgram, argv);
    QApplication::setOrganizationName("Botscope");
    QApplication::setApplicationName("Botscope");
    QApplication::setApplicationVersion(BOTSCOPE_VERSION);
    QApplication::setDesktopFileName("org.botscope.Botscope");
    installLanguage(chosenLanguage());
    MainWindow window;
    window.session().setOptions({.plugins = plugins});
    window.show();
    window.start(file, true);
    QApplication::exec();
    return {};
}

} // namespace

int main(int argc, char** argv) {
    return botscope::cli::runCommandLine(argc, argv, std::bind_front(openWindow, argv));
}
