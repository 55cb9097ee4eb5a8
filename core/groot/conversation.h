// Requests and replies on one connection to a program, with all that can go wrong on the way.
#pragma once

#include "core/groot/link.h"

#include <functional>
#include <stop_token>

namespace botscope::groot {

/// Why a request has no reply.
struct Trouble {
    enum class Kind : std::uint8_t {
        NobodyListens,
        /// Something has taken the connection, and has not answered in time.
        Silent,
        /// The connection has been closed.
        Gone,
        /// The reply is from another publisher than the one before.
        Restarted,
        /// It makes no sense to ask again.
        Fatal,
        /// The user has left.
        Stopped,
    };

    Kind kind = Kind::Fatal;
    Message text;

    static Trouble malformed(const Diagnostics& errors);
};

template <class T>
using Answer = std::expected<T, Trouble>;

/// Leaves a function that gives an Answer, with the trouble of `answer` if that has one.
#define RETURN_IF_TROUBLED(answer)                                                                                     \
    do {                                                                                                               \
        if (const auto& triedAnswer = (answer); !triedAnswer) {                                                        \
            return std::unexpected(triedAnswer.error());                                                               \
        }                                                                                                              \
    } while (false)

struct Patience {
    /// A reply that takes longer is slow.
    std::chrono::milliseconds slow{500};
    /// By then it is given up, and a new connection is tried.
    std::chrono::milliseconds silent{4000};
};

class Conversation {
public:
    /// It is called while a reply is slow, with what the trouble will be if none comes.
    using SlowHandler = std::function<void(const Trouble&)>;

    Conversation(Link link, Address address, Patience patience, std::stop_token stop, SlowHandler onSlow);

    Link& link() { return link_; }
    /// That of the first reply. Empty before it.
    const std::string& publisher() const { return publisher_; }

    Answer<Reply> ask(Request request, std::optional<std::string_view> payload = {});
    /// Gives the payload, and takes a refusal for fatal.
    Answer<std::string> require(Request request, std::optional<std::string_view> payload = {});
    /// Without waiting for the reply.
    void tell(Request request, std::string_view payload);
    /// From now on it no longer heeds the stop, but waits only briefly.
    void beginToLeave();

private:
    Trouble troubleOfStage() const;

    Link link_;
    Address address_;
    Patience patience_;
    std::stop_token stop_;
    SlowHandler onSlow_;
    std::uint32_t requests_ = 0;
    std::string publisher_;
};

} // namespace botscope::groot
