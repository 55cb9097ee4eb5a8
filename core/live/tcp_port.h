// A TCP port that serves one connection at a time. It belongs to one thread.
#pragma once

#include "core/base/diagnostic.h"

#include <chrono>
#include <memory>

namespace botscope {

class TcpPort {
public:
    /// So many more connections wait in the system's queue, besides the one that is served and the next.
    static constexpr int mostQueued = 8;

    /// `address` is in numbers. Port 0 picks a free one.
    static Result<TcpPort> open(const std::string& address, std::uint16_t port);
    TcpPort(TcpPort&& other) noexcept;
    ~TcpPort();

    std::uint16_t port() const;

    /// Whether a connection waits for its turn, or comes within that time.
    bool hasNext(std::chrono::milliseconds patience = {});
    /// Ends the present connection, and turns to the one that waits.
    void takeNext();
    void hangUp();

    /// Appends what arrives within that time. False once the connection has ended.
    bool receive(std::string& bytes, std::chrono::milliseconds patience);
    /// It never waits. A peer that does not read is hung up on when the system's buffer is full.
    void send(std::string_view bytes);

private:
    struct State;

    explicit TcpPort(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace botscope
