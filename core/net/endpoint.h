// One end of ENet's connections over UDP. It belongs to one thread at a time.
#pragma once

#include "core/net/protocol.h"

#include <chrono>
#include <memory>

namespace botscope {

using PeerId = Id<struct PeerTag>;
using NetClock = std::chrono::steady_clock;

/// No datagram is longer.
constexpr std::size_t largestDatagram = 1180;

class Endpoint {
public:
    struct Arrival {
        enum class Kind : std::uint8_t { Connected, Message, Disconnected };

        Kind kind = Kind::Message;
        PeerId peer;
        /// The greeting, or the farewell.
        std::uint32_t data = 0;
        Bytes message;
    };

    /// Takes only short messages. Port 0 picks a free one.
    static Result<Endpoint> listen(const Address& address, std::size_t peers);
    /// Its one peer is number 0. Looking a name up may take a while.
    static Result<Endpoint> connect(const Address& address, std::uint32_t greeting);

    Endpoint(Endpoint&& other) noexcept;
    Endpoint& operator=(Endpoint&& other) noexcept;
    ~Endpoint();

    /// Sends what is waiting, and gives the next thing that arrives by then.
    std::optional<Arrival> poll(NetClock::time_point until);
    /// It arrives, and in order.
    void sendReliably(PeerId peer, std::string_view message);
    /// It may be lost, and is dropped if a later one has overtaken it.
    void send(PeerId peer, std::string_view message);
    /// As `send`, but its lost datagrams are sent again, and later messages wait for it.
    void sendWithRetries(PeerId peer, std::string_view message);
    /// Whether anything that must arrive has not been acknowledged yet.
    bool isRetrying(PeerId peer) const;
    /// Nothing more arrives from the peer but its disconnection.
    void dismiss(PeerId peer, std::uint32_t farewell);
    /// Dismisses all, and waits a moment for them to hear it.
    void close(std::uint32_t farewell);

    std::uint16_t port() const;
    Address addressOf(PeerId peer) const;
    double roundTripMilliseconds(PeerId peer) const;
    /// Both ways since the last call, with the headers of ENet, UDP and IP.
    struct WireBytes {
        std::uint64_t sent = 0;
        std::uint64_t received = 0;
    };
    WireBytes takeWireBytes();

private:
    struct Socket;

    explicit Endpoint(std::unique_ptr<Socket> socket);

    std::unique_ptr<Socket> socket_;
};

} // namespace botscope
