// A server on loopback that speaks as BehaviorTree.CPP's Groot2 port does, with the replies that a test gives it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <thread>
#include <vector>

namespace botscope::test {

using Frames = std::vector<std::string>;

class GrootPort {
public:
    /// It is called on the port's thread, with a request's type and its payload.
    using Handler = std::function<Frames(const std::string& header, const std::string& payload)>;

    /// With port 0 it finds a free one whose next is free too.
    explicit GrootPort(Handler handler, std::uint16_t port = 0);
    GrootPort(const GrootPort&) = delete;
    GrootPort& operator=(const GrootPort&) = delete;
    ~GrootPort();

    std::uint16_t port() const { return port_; }
    std::string address() const { return "127.0.0.1:" + std::to_string(port_); }
    /// Publishes that the node's hook has been reached. Only one thread may call it.
    void announce(int uid);

private:
    struct Sockets;

    void serve(const std::stop_token& stop, const Handler& handler);

    std::unique_ptr<Sockets> sockets_;
    std::uint16_t port_ = 0;
    std::jthread thread_;
};

} // namespace botscope::test
