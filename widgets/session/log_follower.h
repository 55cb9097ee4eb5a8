// Puts another program's log on show while it is read, and goes on reading as the file grows.
#pragma once

#include "widgets/session/session.h"

#include <mutex>
#include <thread>

namespace botscope {

/// It deletes itself when the session turns to something else.
class LogFollower : public QObject {
    Q_OBJECT

public:
    LogFollower(Session& session, Path file);

private:
    struct State {
        std::shared_ptr<Recording> recording;
        double share = 0;
        Diagnostics warnings;
        Diagnostics errors;
    };

    void read(const std::stop_token& stop);
    void poll();
    void followEdge();

    Session& session_;
    Path file_;
    std::shared_ptr<Recording> shown_;
    Tick last_;
    QTimer timer_;
    std::mutex mutex_;
    State state_;
    std::jthread thread_;
};

} // namespace botscope
