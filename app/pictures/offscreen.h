// Fonts and QCustomPlot need an application object, but no display.
#pragma once

#include <QApplication>
#include <QLocale>

#include <array>
#include <memory>

namespace botscope::cli {

struct OffscreenApplication {
    std::string program = "botscope";
    std::array<char*, 2> argv{program.data(), nullptr};
    int argc = 1;
    QApplication application{argc, argv.data()};
};

inline std::unique_ptr<OffscreenApplication> startWithoutDisplay() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_SCALE_FACTOR");
    // Qt remarks on runtime folders.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    auto started = std::make_unique<OffscreenApplication>();
    QLocale::setDefault(QLocale::c());
    return started;
}

} // namespace botscope::cli
