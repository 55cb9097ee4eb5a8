#include "core/groot/link.h"

#include "core/base/files.h"

#include <zmq_addon.hpp>

namespace botscope::groot {
namespace {

using SteadyClock = std::chrono::steady_clock;

/// Empty if no message waits.
std::vector<std::string> takeFrames(zmq::socket_t& socket) {
    std::vector<zmq::message_t> parts;
    std::vector<std::string> frames;
    try {
        std::ignore = zmq::recv_multipart(socket, std::back_inserter(parts), zmq::recv_flags::dontwait);
    } catch (const zmq::error_t&) {
        return frames; // A signal has come between. The message is still there.
    }
    std::ranges::transform(parts, std::back_inserter(frames), &zmq::message_t::to_string);
    return frames;
}

/// A socket, and a second one on which ZeroMQ reports how its connection fares.
class WatchedSocket {
public:
    zmq::socket_t socket;
    Link::Stage stage = Link::Stage::Calling;

    /// No two of one context may have the same number.
    WatchedSocket(zmq::context_t& context, zmq::socket_type type, const Address& address, int number)
        : socket(context, type), events_(context, zmq::socket_type::pair) {
        constexpr int mostWaiting = 100;
        const std::string channel = "inproc://events-" + std::to_string(number);
        zmq_socket_monitor(socket.handle(), channel.c_str(),
                           ZMQ_EVENT_CONNECTED | ZMQ_EVENT_HANDSHAKE_SUCCEEDED | ZMQ_EVENT_DISCONNECTED);
        events_.set(zmq::sockopt::linger, 0);
        events_.connect(channel);
        socket.set(zmq::sockopt::linger, 0);
        socket.set(zmq::sockopt::rcvhwm, mostWaiting);
        socket.set(zmq::sockopt::maxmsgsize, static_cast<std::int64_t>(largestReplyMebibytes * mebibyte));
        socket.set(zmq::sockopt::ipv6, address.host.starts_with('['));
        if (type == zmq::socket_type::sub) {
            socket.set(zmq::sockopt::subscribe, "");
        }
        socket.connect("tcp://" + address.text());
    }
    WatchedSocket(const WatchedSocket&) = delete;
    WatchedSocket& operator=(const WatchedSocket&) = delete;
    /// ZeroMQ would wait for ever to report to a socket that is closed.
    ~WatchedSocket() { zmq_socket_monitor(socket.handle(), nullptr, 0); }

    void takeEvents() {
        for (auto frames = takeFrames(events_); !frames.empty() && stage != Link::Stage::Closed;
             frames = takeFrames(events_)) {
            std::uint16_t event = 0;
            std::memcpy(&event, frames.front().data(), sizeof event);
            if (event == ZMQ_EVENT_DISCONNECTED) {
                stage = Link::Stage::Closed;
            } else {
                stage = event == ZMQ_EVENT_CONNECTED ? Link::Stage::Connected : Link::Stage::Greeted;
            }
        }
    }

private:
    zmq::socket_t events_;
};

} // namespace

/// A DEALER speaks to the program's REP socket as a REQ does, but need not wait for one reply before the next request.
struct Link::Sockets {
    explicit Sockets(Address target)
        : address(std::move(target)), requests(context, zmq::socket_type::dealer, address, 0) {}

    Address address;
    zmq::context_t context;
    WatchedSocket requests;
    int unanswered = 0;
    int subscriptions = 0;
    std::optional<WatchedSocket> announcements;
    std::optional<SteadyClock::time_point> subscribedAt;
};

Link::Link(std::unique_ptr<Sockets> sockets) : sockets_(std::move(sockets)) {}
Link::Link(Link&& other) noexcept = default;
Link& Link::operator=(Link&& other) noexcept = default;
Link::~Link() = default;

Result<Link> Link::open(const Address& address) {
    try {
        return Link(std::make_unique<Sockets>(address));
    } catch (const zmq::error_t& problem) {
        return fail(Message::tr("cannot connect to %1: %2").arg(address.text()).arg(problem.what()));
    }
}

Link::Stage Link::stage() const {
    return sockets_->requests.stage;
}

void Link::send(const std::string& header, std::optional<std::string_view> payload) {
    std::vector<zmq::const_buffer> parts{zmq::const_buffer(), zmq::buffer(header)};
    if (payload) {
        parts.push_back(zmq::buffer(*payload));
    }
    ++sockets_->unanswered;
    try {
        std::ignore = zmq::send_multipart(sockets_->requests.socket, parts, zmq::send_flags::dontwait);
    } catch (const zmq::error_t&) {
        sockets_->requests.stage = Stage::Closed;
    }
}

std::optional<std::vector<std::string>> Link::receive(std::chrono::milliseconds patience) {
    WatchedSocket& requests = sockets_->requests;
    zmq_pollitem_t wanted{requests.socket.handle(), 0, ZMQ_POLLIN, 0};
    zmq_poll(&wanted, 1, static_cast<long>(patience.count()));
    requests.takeEvents();
    for (auto frames = takeFrames(requests.socket); !frames.empty(); frames = takeFrames(requests.socket)) {
        --sockets_->unanswered;
        if (sockets_->unanswered <= 0) {
            sockets_->unanswered = 0;
            frames.erase(frames.begin()); // The empty frame that stands before every reply.
            return frames;
        }
    }
    return std::nullopt;
}

bool Link::subscribe() {
    // The program learns of the subscription a moment after the greeting.
    constexpr std::chrono::milliseconds settling{100};
    std::optional<WatchedSocket>& announcements = sockets_->announcements;
    try {
        if (!announcements || announcements->stage == Stage::Closed) {
            const Address next{sockets_->address.host, static_cast<std::uint16_t>(sockets_->address.port + 1)};
            announcements.emplace(sockets_->context, zmq::socket_type::sub, next, ++sockets_->subscriptions);
            sockets_->subscribedAt.reset();
        }
    } catch (const zmq::error_t&) {
        return false;
    }
    announcements->takeEvents();
    if (announcements->stage == Stage::Greeted && !sockets_->subscribedAt) {
        sockets_->subscribedAt = SteadyClock::now();
    }
    return sockets_->subscribedAt && SteadyClock::now() - *sockets_->subscribedAt >= settling;
}

std::vector<std::uint16_t> Link::takeArrivals() {
    constexpr int mostAtOnce = 10'000;
    std::vector<std::uint16_t> uids;
    for (int i = 0; i < mostAtOnce && sockets_->announcements; ++i) {
        const std::vector<std::string> frames = takeFrames(sockets_->announcements->socket);
        if (frames.empty()) {
            break;
        }
        if (const auto uid = parseArrival(frames)) {
            uids.push_back(*uid);
        }
    }
    return uids;
}

} // namespace botscope::groot
