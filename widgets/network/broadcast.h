// Shows spectators whatever this window's cursor is on.
#pragma once

#include "core/net/host.h"
#include "widgets/session/playback.h"

namespace botscope {

class Broadcast : public QObject {
    Q_OBJECT

public:
    Broadcast(Playback& playback, std::unique_ptr<Host> host);

    const Host& host() const { return *host_; }

private:
    void showFrames();
    void showState();

    Playback& playback_;
    std::unique_ptr<Host> host_;
    std::weak_ptr<Recording> recording_;
    Tick shown_;
};

} // namespace botscope
