// Watches a host from a thread of its own, records what it sees, and reconnects when the connection is lost.
#pragma once

#include "core/net/endpoint.h"
#include "core/net/receiver.h"

#include <mutex>
#include <thread>

namespace botscope {

struct SpectatorOptions {
    Address host;
    std::string code;
    /// Called on the spectator's thread, once for each recording that it begins.
    RecordingMaker makeRecording = [] { return std::make_shared<Recording>(); };
    /// How long one attempt to connect may take.
    std::chrono::milliseconds patience{5000};
};

enum class LinkState : std::uint8_t {
    Connecting,
    Watching,
    /// It has been watching, and keeps trying to get back.
    Lost,
    /// The same, after the host has said that it closes.
    Closed,
    /// It has given up.
    Failed,
};

struct SpectatorReport {
    LinkState state = LinkState::Connecting;
    /// Why it is not watching.
    Diagnostics problem;
    /// The newest; null before the first snapshot.
    std::shared_ptr<Recording> recording;
    /// Where the host stands in that, and what it does.
    Tick tick;
    HostState hostState = HostState::Playing;
    LinkQuality link;
    Traffic traffic;
};

class Spectator {
public:
    explicit Spectator(SpectatorOptions options);

    /// Asks for that agent's decisions from now on; none for no one's. The only agent of a game is always asked for.
    void subscribe(AgentId agent) { subscription_ = agent; }
    SpectatorReport report() const;
    /// Leaves, and completes the recording.
    void stop();

private:
    void watch(const std::stop_token& stop);
    /// One connection, to its end. Gives the farewell; an error is a reason to give up.
    Result<std::uint32_t> attend(Endpoint& endpoint, const std::stop_token& stop);
    Result<void> take(std::string_view message, Receiver& receiver);
    void publish();

    SpectatorOptions options_;
    std::atomic<AgentId> subscription_;
    mutable std::mutex mutex_;
    SpectatorReport published_;

    // The thread's own.
    SpectatorReport report_;
    SnapshotInterpolator interpolator_;
    std::jthread thread_;
};

} // namespace botscope
