#include "tests/support/groot_port.h"

#include <zmq_addon.hpp>

namespace botscope::test {

struct GrootPort::Sockets {
    explicit Sockets(std::uint16_t wanted) {
        replies.set(zmq::sockopt::linger, 0);
        news.set(zmq::sockopt::linger, 0);
        replies.bind("tcp://127.0.0.1:" + (wanted == 0 ? "*" : std::to_string(wanted)));
        const std::string bound = replies.get(zmq::sockopt::last_endpoint);
        port = static_cast<std::uint16_t>(std::stoi(bound.substr(bound.rfind(':') + 1)));
        news.bind("tcp://127.0.0.1:" + std::to_string(port + 1));
    }

    zmq::context_t context;
    zmq::socket_t replies{context, zmq::socket_type::rep};
    zmq::socket_t news{context, zmq::socket_type::pub};
    std::uint16_t port = 0;
};

GrootPort::GrootPort(Handler handler, std::uint16_t port) {
    constexpr int mostTries = 100;
    for (int tries = 1; !sockets_; ++tries) {
        try {
            sockets_ = std::make_unique<Sockets>(port);
        } catch (const zmq::error_t&) {
            if (tries == mostTries) {
                throw;
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }
    port_ = sockets_->port;
    thread_ = std::jthread([this, handler = std::move(handler)](const std::stop_token& stop) { serve(stop, handler); });
}

GrootPort::~GrootPort() = default;

void GrootPort::serve(const std::stop_token& stop, const Handler& handler) {
    while (!stop.stop_requested()) {
        zmq_pollitem_t wanted{sockets_->replies.handle(), 0, ZMQ_POLLIN, 0};
        if (zmq_poll(&wanted, 1, 10) <= 0) {
            continue;
        }
        zmq::multipart_t request(sockets_->replies);
        const std::string header = request.popstr();
        zmq::multipart_t reply;
        for (const std::string& frame : handler(header, request.empty() ? "" : request.popstr())) {
            reply.addstr(frame);
        }
        reply.send(sockets_->replies);
    }
}

void GrootPort::announce(int uid) {
    zmq::multipart_t message;
    message.addstr(std::string("\x02N\0\0\0\0", 6));
    message.addstr(std::to_string(uid));
    message.send(sockets_->news);
}

} // namespace botscope::test
