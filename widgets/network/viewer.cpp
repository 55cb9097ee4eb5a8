#include "widgets/network/viewer.h"

#include "widgets/common/qt_text.h"
#include "widgets/session/run_files.h"

#include <QPointer>

namespace botscope {

Viewer::Viewer(Session& session, const Address& host, const std::string& code)
    : session_(session), name_(toQt(host.text())), spectator_({host, code, makeTemporaryRecording}) {
    const auto subscribe = [this] { spectator_.subscribe(session_.selection().agent()); };
    connect(&session.selection(), &Selection::agentChanged, this, subscribe);
    subscribe();
    connect(&session.playback(), &Playback::recordingChanged, this, &Viewer::followOrRelease);
    connect(&timer_, &QTimer::timeout, this, &Viewer::poll);
    timer_.start(1000 / snapshotsPerSecond / 2);
}

QString Viewer::status() const {
    switch (report_.state) {
    case LinkState::Connecting:
        return tr("Connecting to %1…").arg(name_);
    case LinkState::Watching:
        break;
    case LinkState::Failed:
        return capitalised(toQt(report_.problem));
    default:
        return tr("%1. Trying again…").arg(capitalised(toQt(report_.problem)));
    }
    if (report_.hostState == HostState::Playing) {
        return tr("Watching %1.").arg(name_);
    }
    return (report_.hostState == HostState::Paused ? tr("Watching %1. The host has paused at tick %2.")
                                                   : tr("Watching %1. The run has ended at tick %2."))
        .arg(name_, QString::number(report_.tick.value));
}

void Viewer::followOrRelease() {
    Playback& playback = session_.playback();
    if (timer_.isActive() && report_.recording && playback.recording() == report_.recording) {
        playback.setLiveEdge([self = QPointer(this)] { return self ? self->report_.tick : lastPossibleTick; });
    }
}

void Viewer::poll() {
    if (runs_ > 0 && session_.recordingFile() != toPath(name_)) {
        leave();
        return;
    }
    const auto before = report_.recording;
    report_ = spectator_.report();
    if (report_.recording != before) {
        session_.showForeign({report_.recording, nullptr, tr("%1, run %2").arg(name_).arg(++runs_)}, name_);
        session_.playback().followEdge();
    }
    if (report_.state == LinkState::Failed) {
        leave();
    } else if (runs_ > 0) {
        session_.setBanner(status());
        session_.playback().noteGrowth();
    }
}

void Viewer::leave() {
    timer_.stop();
    spectator_.stop();
    if (runs_ > 0 && session_.recordingFile() == toPath(name_)) {
        session_.playback().setLiveEdge({});
        session_.setBanner(tr("This is what was seen of %1.").arg(name_));
    }
    Q_EMIT ended();
}

} // namespace botscope
