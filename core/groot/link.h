// The two ZeroMQ sockets to a program's Groot2 port: one for requests, and one on which it announces its hooks. It
// belongs to one thread.
#pragma once

#include "core/groot/protocol.h"

#include <chrono>

namespace botscope::groot {

class Link {
public:
    /// How far the connection for requests has come. A closed one stays closed.
    enum class Stage : std::uint8_t { Calling, Connected, Greeted, Closed };

    static Result<Link> open(const Address& address);
    Link(Link&& other) noexcept;
    Link& operator=(Link&& other) noexcept;
    ~Link();

    Stage stage() const;
    /// It never waits. Several requests may be under way.
    void send(const std::string& header, std::optional<std::string_view> payload);
    /// The frames of the reply to the latest request, if it comes within that time.
    std::optional<std::vector<std::string>> receive(std::chrono::milliseconds patience);

    /// Connects to the next port at the first call. Tells whether announcements would be heard by now.
    bool subscribe();
    /// The UIDs of the nodes whose hooks the program has reached since the last call.
    std::vector<std::uint16_t> takeArrivals();

private:
    struct Sockets;

    explicit Link(std::unique_ptr<Sockets> sockets);

    std::unique_ptr<Sockets> sockets_;
};

} // namespace botscope::groot
