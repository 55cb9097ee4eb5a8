// Serves the frames that it is shown to spectators, from a thread of its own. They cannot change or delay anything.
#pragma once

#include "core/net/endpoint.h"
#include "core/net/feed.h"

#include <mutex>
#include <thread>

namespace botscope {

constexpr std::size_t mostSpectators = 64;

struct HostOptions {
    Address address;
    /// Empty lets anyone in.
    std::string code;
    std::size_t seats = mostSpectators;
};

struct HostReport {
    /// Those who have the scene.
    std::vector<LinkQuality> spectators;
    /// To all of them together.
    Traffic traffic;
    /// Whether all who have joined have the last frame and state that were shown.
    bool delivered = false;
    /// Why the present scene cannot be served, if it cannot.
    Message problem;
};

class Host {
public:
    static Result<std::unique_ptr<Host>> open(const HostOptions& options);

    Host(HostOptions options, Endpoint endpoint);

    const Address& address() const { return options_.address; }
    /// Each frame that the run passes, so that no event is missed. Any other than the next is a leap.
    void show(FramePtr frame);
    /// The frames that follow are of another run.
    void beginRun();
    void setState(HostState state);
    HostReport report() const;

private:
    struct Seat {
        bool admitted = false;
        NetClock::time_point heard;
        /// The scene that is on its way, or has arrived.
        std::optional<SceneNumber> scene;
        bool hasScene = false;
        int lossPercent = 0;
        Feed::Reader reader;
        /// The snapshots that were sent with retries and are not acknowledged yet, the oldest first.
        std::deque<Serial> underWay;
    };

    void serve(const std::stop_token& stop);
    void receive(const Endpoint::Arrival& arrival);
    void admit(PeerId peer, Seat& seat, const Hello& hello);
    void acknowledge(Seat& seat, const Acknowledgement& message);
    void dismiss(PeerId peer, Farewell farewell);
    void publish();
    void adopt(const std::shared_ptr<const Scene>& scene, std::uint64_t run);
    void sendTo(PeerId peer, Seat& seat);
    void sendSnapshot(PeerId peer, Seat& seat);
    void updateReport();

    HostOptions options_;

    mutable std::mutex mutex_;
    News news_;
    HostState state_ = HostState::Playing;
    std::uint64_t run_;
    /// Whether something has been shown since the last snapshot.
    bool fresh_ = false;
    std::set<AgentId> subscriptions_;
    HostReport report_;

    // The thread's own.
    Endpoint endpoint_;
    std::map<PeerId, Seat> seats_;
    Feed feed_;
    /// The snapshot that first had what was shown last.
    std::uint64_t lastChange_ = 0;
    std::shared_ptr<const Scene> scene_;
    SceneMessage sceneMessage_;
    Traffic traffic_;
    std::jthread thread_;
};

} // namespace botscope
