// Puts what a host sends on show in a session, until the user turns to something else.
#pragma once

#include "core/net/spectator.h"
#include "widgets/session/session.h"

namespace botscope {

class Viewer : public QObject {
    Q_OBJECT

public:
    Viewer(Session& session, const Address& host, const std::string& code);

    const SpectatorReport& report() const { return report_; }
    /// In a sentence.
    QString status() const;
    /// What it saw stays on show, as a recording.
    void leave();

Q_SIGNALS:
    /// It has failed, or has been left.
    void ended();

private:
    void poll();
    void followOrRelease();

    Session& session_;
    QString name_;
    Spectator spectator_;
    SpectatorReport report_;
    int runs_ = 0;
    QTimer timer_;
};

} // namespace botscope
