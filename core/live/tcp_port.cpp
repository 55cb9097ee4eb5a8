#include "core/live/tcp_port.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include <optional>

namespace botscope {

using boost::asio::ip::tcp;
using boost::system::error_code;

struct TcpPort::State {
    boost::asio::io_context context{1};
    tcp::acceptor acceptor{context};
    tcp::socket present{context};
    std::optional<tcp::socket> next;
    std::vector<char> piece = std::vector<char>(std::size_t{256} * 1024);

    /// Until there is something to read or to accept, or the time is up.
    void await(auto& socket, std::chrono::milliseconds patience) {
        socket.async_wait(tcp::socket::wait_read, [](const error_code&) {});
        context.restart();
        context.run_for(patience);
        error_code ignored;
        std::ignore = socket.cancel(ignored);
        context.restart();
        context.run();
    }
};

TcpPort::TcpPort(std::unique_ptr<State> state) : state_(std::move(state)) {}
TcpPort::TcpPort(TcpPort&& other) noexcept = default;
TcpPort::~TcpPort() = default;

Result<TcpPort> TcpPort::open(const std::string& address, std::uint16_t port) {
    error_code problem;
    const auto numbers = boost::asio::ip::make_address(address == "localhost" ? "127.0.0.1" : address, problem);
    if (problem) {
        return fail(Message::tr("\"%1\" is no address in numbers, such as 127.0.0.1").arg(address));
    }
    try {
        auto state = std::make_unique<State>();
        const tcp::endpoint endpoint(numbers, port);
        state->acceptor.open(endpoint.protocol());
#ifndef _WIN32
        // It can listen again at once after a restart. On Windows, this option would let two programs share the port.
        state->acceptor.set_option(tcp::acceptor::reuse_address(true));
#endif
        state->acceptor.bind(endpoint);
        state->acceptor.listen(mostQueued);
        state->acceptor.non_blocking(true);
        return TcpPort(std::move(state));
    } catch (const boost::system::system_error& failure) {
        return fail(
            Message::tr("cannot listen on %1, port %2: %3").arg(address).arg(port).arg(failure.code().message()));
    }
}

std::uint16_t TcpPort::port() const {
    error_code ignored;
    return state_->acceptor.local_endpoint(ignored).port();
}

bool TcpPort::hasNext(std::chrono::milliseconds patience) {
    const auto accept = [&] {
        error_code problem;
        if (tcp::socket socket = state_->acceptor.accept(problem); !problem) {
            state_->next = std::move(socket);
        }
    };
    if (!state_->next) {
        accept();
    }
    if (!state_->next && patience.count() > 0) {
        state_->await(state_->acceptor, patience);
        accept();
    }
    return state_->next.has_value();
}

void TcpPort::takeNext() {
    hangUp();
    if (auto next = std::exchange(state_->next, {})) {
        state_->present = std::move(*next);
        error_code ignored;
        std::ignore = state_->present.non_blocking(true, ignored);
        std::ignore = state_->present.set_option(tcp::no_delay(true), ignored);
    }
}

void TcpPort::hangUp() {
    error_code ignored;
    std::ignore = state_->present.close(ignored);
}

bool TcpPort::receive(std::string& bytes, std::chrono::milliseconds patience) {
    error_code problem;
    std::size_t count = state_->present.read_some(boost::asio::buffer(state_->piece), problem);
    if (problem == boost::asio::error::would_block) {
        state_->await(state_->present, patience);
        count = state_->present.read_some(boost::asio::buffer(state_->piece), problem);
    }
    bytes.append(state_->piece.data(), count);
    return !problem || problem == boost::asio::error::would_block;
}

void TcpPort::send(std::string_view bytes) {
    error_code problem;
    const std::size_t sent = state_->present.write_some(boost::asio::buffer(bytes), problem);
    // Any other failure shows when reading, after what the peer has sent before it left.
    if (problem == boost::asio::error::would_block || (!problem && sent < bytes.size())) {
        hangUp();
    }
}

} // namespace botscope
