#include "core/net/endpoint.h"

#include "core/base/files.h"

#include <enet/enet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <span>
#include <utility>

namespace botscope {

namespace {

constexpr enet_uint8 reliableChannel = 0;
constexpr enet_uint8 snapshotChannel = 1;
constexpr std::size_t channels = 2;
constexpr std::size_t largestMessage = mostSceneMebibytes * mebibyte;

Result<ENetAddress> resolve(const Address& address) {
    static const bool ready = enet_initialize() == 0;
    ENetAddress resolved{0, address.port};
    if (!ready || enet_address_set_host(&resolved, address.host.c_str()) != 0) {
        return fail(
            Message::tr("\"%1\" is not an IPv4 address, nor the name of a host that has one").arg(address.host));
    }
    return resolved;
}

void tune(ENetPeer& peer) {
    constexpr enet_uint32 patienceMilliseconds = 4000;
    peer.mtu = std::min<enet_uint32>(peer.mtu, largestDatagram);
    // Left alone, ENet gives up early on a lossy link, and drops snapshots whenever the round trip wavers.
    enet_peer_timeout(&peer, 1, patienceMilliseconds, patienceMilliseconds);
    peer.packetThrottleDeceleration = 0;
}

} // namespace

struct Endpoint::Socket {
    std::unique_ptr<ENetHost, decltype(&enet_host_destroy)> host;

    explicit Socket(ENetHost* made) : host(made, enet_host_destroy) { host->mtu = largestDatagram; }

    ENetPeer* operator[](PeerId peer) const { return host->peers + peer.index(); }

    void send(PeerId peer, enet_uint8 channel, std::string_view message, enet_uint32 flags) const {
        // ENet has one limit for both directions, and it is meant for what arrives.
        const std::size_t limit = std::exchange(host->maximumPacketSize, largestMessage);
        ENetPacket* packet = enet_packet_create(message.data(), message.size(), flags);
        if (packet != nullptr && enet_peer_send((*this)[peer], channel, packet) != 0) {
            enet_packet_destroy(packet);
        }
        host->maximumPacketSize = limit;
    }
};

Endpoint::Endpoint(std::unique_ptr<Socket> socket) : socket_(std::move(socket)) {}
Endpoint::Endpoint(Endpoint&& other) noexcept = default;
Endpoint& Endpoint::operator=(Endpoint&& other) noexcept = default;
Endpoint::~Endpoint() = default;

Result<Endpoint> Endpoint::listen(const Address& address, std::size_t peers) {
    constexpr std::size_t longestRequest = 256;
    const auto resolved = resolve(address);
    if (!resolved) {
        return fail(resolved);
    }
    ENetHost* host = enet_host_create(&*resolved, peers, channels, 0, 0);
    if (host == nullptr) {
        const int cause = errno;
        return fail(cause == EADDRINUSE
                        ? Message::tr("port %1 is in use; choose another, or 0 for any").arg(address.port)
                        : Message::tr("cannot listen on %1: %2")
                              .arg(address.text())
                              .arg(std::generic_category().message(cause)));
    }
    host->maximumPacketSize = longestRequest;
    host->maximumWaitingData = 16 * longestRequest;
    return Endpoint(std::make_unique<Socket>(host));
}

Result<Endpoint> Endpoint::connect(const Address& address, std::uint32_t greeting) {
    const auto resolved = resolve(address);
    if (!resolved) {
        return fail(resolved);
    }
    ENetHost* host = enet_host_create(nullptr, 1, channels, 0, 0);
    if (host == nullptr) {
        return fail(Message::tr("cannot open a socket: %1").arg(std::generic_category().message(errno)));
    }
    auto socket = std::make_unique<Socket>(host);
    host->maximumPacketSize = largestMessage;
    host->maximumWaitingData = largestMessage;
    if (ENetPeer* peer = enet_host_connect(host, &*resolved, channels, greeting)) {
        constexpr enet_uint32 firstRetryMilliseconds = 100;
        peer->mtu = largestDatagram;
        peer->roundTripTime = firstRetryMilliseconds;
    }
    return Endpoint(std::move(socket));
}

std::optional<Endpoint::Arrival> Endpoint::poll(NetClock::time_point until) {
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(until - NetClock::now()).count();
    ENetEvent event{};
    if (enet_host_service(socket_->host.get(), &event, static_cast<enet_uint32>(std::max<std::int64_t>(wait, 0))) <=
        0) {
        return std::nullopt;
    }
    Arrival arrival{Arrival::Kind::Disconnected, PeerId(event.peer - socket_->host->peers), event.data};
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
        arrival.kind = Arrival::Kind::Connected;
        tune(*event.peer);
    } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
        arrival.kind = Arrival::Kind::Message;
        arrival.message.assign(event.packet->data, event.packet->data + event.packet->dataLength);
        enet_packet_destroy(event.packet);
    }
    return arrival;
}

void Endpoint::sendReliably(PeerId peer, std::string_view message) {
    socket_->send(peer, reliableChannel, message, ENET_PACKET_FLAG_RELIABLE);
}

void Endpoint::send(PeerId peer, std::string_view message) {
    // After 65,535 of them ENet sends one reliably, by itself.
    socket_->send(peer, snapshotChannel, message, ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
}

void Endpoint::dismiss(PeerId peer, std::uint32_t farewell) {
    enet_peer_disconnect((*socket_)[peer], farewell);
}

void Endpoint::close(std::uint32_t farewell) {
    using namespace std::chrono_literals;
    const std::span peers(socket_->host->peers, socket_->host->peerCount);
    for (ENetPeer& peer : peers) {
        enet_peer_disconnect(&peer, farewell);
    }
    const auto isLeaving = [](const ENetPeer& peer) { return peer.state == ENET_PEER_STATE_DISCONNECTING; };
    for (const auto end = NetClock::now() + 400ms; NetClock::now() < end && std::ranges::any_of(peers, isLeaving);) {
        poll(NetClock::now() + 5ms);
    }
}

std::uint16_t Endpoint::port() const {
    return socket_->host->address.port;
}

Address Endpoint::addressOf(PeerId peer) const {
    std::array<char, 64> digits{};
    const ENetAddress& address = (*socket_)[peer]->address;
    enet_address_get_host_ip(&address, digits.data(), digits.size());
    return {digits.data(), address.port};
}

double Endpoint::roundTripMilliseconds(PeerId peer) const {
    return (*socket_)[peer]->roundTripTime;
}

Endpoint::WireBytes Endpoint::takeWireBytes() {
    constexpr std::uint64_t udpAndIpHeaders = 28;
    ENetHost& host = *socket_->host;
    return {std::exchange(host.totalSentData, 0) + udpAndIpHeaders * std::exchange(host.totalSentPackets, 0),
            std::exchange(host.totalReceivedData, 0) + udpAndIpHeaders * std::exchange(host.totalReceivedPackets, 0)};
}

} // namespace botscope
