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

// Winsock has its own codes, and does not set errno.
#ifdef _WIN32
constexpr int addressInUse = WSAEADDRINUSE;

std::error_code lastSocketError() {
    return {WSAGetLastError(), std::system_category()};
}
#else
constexpr int addressInUse = EADDRINUSE;

std::error_code lastSocketError() {
    return {errno, std::system_category()};
}
#endif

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

/// ENet doubles its wait after each loss, as if the line were congested. On one that is only lossy, a few unlucky tries
/// then use up all its patience, and one unlucky fragment holds a message up for many seconds. Tells whether anything
/// still waits to be acknowledged.
bool retryAtASteadyPace(ENetPeer& peer) {
    // The other side may be busy with a large snapshot for that long.
    constexpr enet_uint32 leastSlackMilliseconds = 100;
    ENetList* sent = &peer.sentReliableCommands;
    for (ENetListIterator node = enet_list_begin(sent); node != enet_list_end(sent); node = enet_list_next(node)) {
        reinterpret_cast<ENetOutgoingCommand*>(node)->roundTripTimeout =
            peer.roundTripTime + std::max(4 * peer.roundTripTimeVariance, leastSlackMilliseconds);
    }
    peer.nextTimeout = peer.host->serviceTime;
    return !enet_list_empty(sent);
}

} // namespace

struct Endpoint::Socket {
    std::unique_ptr<ENetHost, decltype(&enet_host_destroy)> host;

    explicit Socket(ENetHost* made) : host(made, enet_host_destroy) { host->mtu = largestDatagram; }

    ENetPeer* operator[](PeerId peer) const { return host->peers + peer.index(); }

    /// Gives the next event by that time, or one of the type NONE.
    ENetEvent service(NetClock::time_point until) const {
        using namespace std::chrono_literals;
        ENetEvent event{};
        // ENet looks for what to send again only when it is woken, so it is while anything is under way.
        for (auto wait = 0ms; enet_host_service(host.get(), &event, static_cast<enet_uint32>(wait.count())) >= 0;) {
            bool underWay = false;
            for (ENetPeer& peer : std::span(host->peers, host->peerCount)) {
                underWay = retryAtASteadyPace(peer) || underWay;
            }
            const auto left = std::chrono::ceil<std::chrono::milliseconds>(until - NetClock::now());
            if (event.type != ENET_EVENT_TYPE_NONE || left <= 0ms) {
                break;
            }
            wait = underWay ? std::min(left, 5ms) : left;
        }
        return event;
    }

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
        const std::error_code cause = lastSocketError();
        if (cause.value() == addressInUse) {
            return fail(Message::tr("port %1 is in use; choose another, or 0 for any").arg(address.port));
        }
        return fail(Message::tr("cannot listen on %1: %2").arg(address.text()).arg(cause.message()));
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
        const std::error_code cause = lastSocketError();
        return fail(Message::tr("cannot open a socket: %1").arg(cause.message()));
    }
    auto socket = std::make_unique<Socket>(host);
    host->maximumPacketSize = largestMessage;
    host->maximumWaitingData = largestMessage;
    if (ENetPeer* peer = enet_host_connect(host, &*resolved, channels, greeting)) {
        peer->mtu = largestDatagram;
        peer->roundTripTime = 1; // ENet guesses half a second, which makes a lost greeting cost that long.
    }
    return Endpoint(std::move(socket));
}

std::optional<Endpoint::Arrival> Endpoint::poll(NetClock::time_point until) {
    const ENetEvent event = socket_->service(until);
    if (event.type == ENET_EVENT_TYPE_NONE) {
        return std::nullopt;
    }
    Arrival arrival{Arrival::Kind::Disconnected, PeerId(event.peer - socket_->host->peers), event.data};
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
        arrival.kind = Arrival::Kind::Connected;
        tune(*event.peer);
    } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
        arrival.kind = Arrival::Kind::Message;
        event.peer->earliestTimeout = 0; // To ENet only an acknowledgement is a sign of life, but so is this.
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

void Endpoint::sendWithRetries(PeerId peer, std::string_view message) {
    socket_->send(peer, snapshotChannel, message, ENET_PACKET_FLAG_RELIABLE);
}

bool Endpoint::isRetrying(PeerId peer) const {
    return !enet_list_empty(&(*socket_)[peer]->sentReliableCommands);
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
