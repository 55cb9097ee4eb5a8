#include "core/net/spectator_source.h"

#include "core/recording/finished_source.h"

#include <cassert>

namespace botscope {

SpectatorSource::SpectatorSource(const SpectatorOptions& options) : host_(options.host.text()), spectator_(options) {}

void SpectatorSource::poll() {
    if (!stopped_) {
        report_ = spectator_.report();
    }
}

void SpectatorSource::stop() {
    stopped_ = true;
    spectator_.stop();
}

std::optional<Tick> SpectatorSource::edge() const {
    if (finished()) {
        return std::nullopt;
    }
    return report_.tick;
}

Message SpectatorSource::status() const {
    if (stopped_) {
        return Message::tr("This is what was seen of %1.").arg(host_);
    }
    if (report_.state == LinkState::Connecting) {
        return Message::tr("Connecting to %1…").arg(host_);
    }
    if (report_.state == LinkState::Watching) {
        return describeHost();
    }
    assert(!report_.problem.empty());
    const Message cause = report_.problem.front().message();
    if (report_.state == LinkState::Failed) {
        return Message::tr("Not connected: %1.").arg(cause);
    }
    return Message::tr("Not connected: %1. Trying again…").arg(cause);
}

Message SpectatorSource::describeHost() const {
    if (report_.hostState == HostState::Playing) {
        return Message::tr("Watching %1.").arg(host_);
    }
    if (report_.hostState == HostState::Paused) {
        return Message::tr("Watching %1. The host has paused at tick %2.").arg(host_).arg(report_.tick.value);
    }
    return Message::tr("Watching %1. The run has ended at tick %2.").arg(host_).arg(report_.tick.value);
}

Diagnostics SpectatorSource::problems() const {
    return report_.state == LinkState::Failed ? report_.problem : Diagnostics();
}

Message SpectatorSource::whyNoBranch() const {
    return report_.recording ? whyNoBranchOf(*report_.recording) : Message();
}

} // namespace botscope
