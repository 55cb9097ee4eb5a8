// Waits for games on a TCP port, and records each connection as a run. It works on a thread of its own.
#pragma once

#include "core/live/game_control.h"
#include "core/live/tcp_port.h"
#include "core/logs/json_log_reader.h"
#include "core/logs/log_recorder.h"

#include <mutex>
#include <thread>

namespace botscope {

constexpr std::uint16_t defaultGamePort = 7788;
constexpr std::size_t longestLiveLineMebibytes = 16;
/// It reads no faster. A game that sends more drops ticks.
constexpr std::size_t mostLiveMebibytesASecond = 64;

struct ListenOptions {
    std::string address = "127.0.0.1";
    /// 0 picks a free one.
    std::uint16_t port = defaultGamePort;
    /// It is called on the listener's thread.
    MakeRecording makeRecording;
    /// Whether it ends when the first game that has given a frame leaves.
    bool once = false;
};

struct ListenerReport {
    /// The runs that have begun since the last report, the oldest first.
    std::vector<std::shared_ptr<Recording>> begun;
    bool connected = false;
    /// Of the game that is connected.
    bool allowsControl = false;
    bool paused = false;
    /// Whether another connection waits for that game to leave.
    bool anotherWaits = false;
    /// Those of the game, and of the agent in focus.
    std::vector<Offer> offers;
    /// Over all connections.
    std::int64_t droppedTicks = 0;
    /// Of the present connection, or else of the last.
    Diagnostics warnings;
    /// The warnings of the connections that have ended since the last report.
    Diagnostics ended;
    /// What has made it give up, such as a full disk.
    Diagnostics errors;
    bool finished = false;
};

/// Any thread may use it.
class Listener {
public:
    static Result<std::unique_ptr<Listener>> open(ListenOptions options);

    /// "127.0.0.1:7788".
    const std::string& address() const { return address_; }
    /// The owner must ask at least once a second. Otherwise it is taken to hang, and a game that waits runs on.
    ListenerReport takeReport();
    void focusOn(AgentId agent);
    /// Changes what is asked of the game, now or when one connects. Only the breakpoints outlast a connection.
    void wish(const std::function<void(ControlWishes&)>& change);
    /// Completes the recording. The last report says so.
    void stop() { thread_ = {}; }

private:
    struct Connection;

    Listener(ListenOptions options, TcpPort port);

    void run(const std::stop_token& stop);
    /// Tells whether the connection has given a frame. An error is one of our own, and not the game's.
    Result<bool> serve(const std::stop_token& stop);
    /// False if the connection is over.
    bool read(Connection& connection);
    void answer(Connection& connection);
    void publish(Connection& connection, bool connected);

    ListenOptions options_;
    /// Only the thread uses it. It is closed when that ends.
    std::optional<TcpPort> port_;
    std::string address_;

    std::mutex mutex_;
    ListenerReport report_;
    ControlWishes wishes_;
    AgentId focus_;
    GameControl::Time attendedAt_ = std::chrono::steady_clock::now();

    std::jthread thread_;
};

} // namespace botscope
