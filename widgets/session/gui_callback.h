// A callback that any thread may call, for an object of the GUI thread that may be gone by then.
#pragma once

#include <QCoreApplication>
#include <QPointer>

#include <functional>

namespace botscope {

template <class Receiver>
std::function<void()> guiCallback(Receiver* receiver, void (Receiver::*method)()) {
    const auto call = [alive = QPointer<Receiver>(receiver), method] {
        if (alive) {
            (alive.data()->*method)();
        }
    };
    return [call] { QMetaObject::invokeMethod(QCoreApplication::instance(), call, Qt::QueuedConnection); };
}

} // namespace botscope
