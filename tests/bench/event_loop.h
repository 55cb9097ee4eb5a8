// Lets the window work while a benchmark waits.
#pragma once

#include <QCoreApplication>
#include <QEventLoop>
#include <QTimer>

#include <thread>

namespace botscope::bench {

inline void runEventsFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

inline void runUntil(const auto& condition) {
    while (!condition()) {
        QCoreApplication::processEvents();
        std::this_thread::sleep_for(std::chrono::microseconds(50));
    }
}

} // namespace botscope::bench
