#include "core/groot/conversation.h"

namespace botscope::groot {

Trouble Trouble::malformed(const Diagnostics& errors) {
    return {Kind::Fatal, Message::tr("the program's reply is malformed: %1").arg(errors.front().cause)};
}

Conversation::Conversation(Link link, Address address, Patience patience, std::stop_token stop, SlowHandler onSlow)
    : link_(std::move(link)),
      address_(std::move(address)),
      patience_(patience),
      stop_(std::move(stop)),
      onSlow_(std::move(onSlow)) {}

void Conversation::tell(Request request, std::string_view payload) {
    ++requests_;
    link_.send(headerOf(request, requests_), payload);
}

void Conversation::beginToLeave() {
    stop_ = {};
    patience_.silent = patience_.slow;
}

Trouble Conversation::troubleOfStage() const {
    using enum Trouble::Kind;
    switch (link_.stage()) {
    case Link::Stage::Calling:
        return {NobodyListens,
                Message::tr(
                    "nothing listens at %1; the program needs a Groot2Publisher, or in Nav2 enable_groot_monitoring")
                    .arg(address_.text())};
    case Link::Stage::Connected:
        return {Silent, Message::tr("%1 takes the connection and stays silent; it is frozen, or it is no Groot2 port")
                            .arg(address_.text())};
    case Link::Stage::Greeted:
        return {Silent, Message::tr("the program at %1 does not answer").arg(address_.text())};
    case Link::Stage::Closed:
        break;
    }
    if (publisher_.empty()) {
        return {
            Gone,
            Message::tr(
                "%1 has closed the connection without a reply; it is no Groot2 port, or its reply has more than %2 MiB")
                .arg(address_.text())
                .arg(largestReplyMebibytes)};
    }
    return {Gone, Message::tr("the program at %1 has left").arg(address_.text())};
}

Answer<Reply> Conversation::ask(Request request, std::optional<std::string_view> payload) {
    constexpr std::chrono::milliseconds betweenLooks{10};
    ++requests_;
    const std::string header = headerOf(request, requests_);
    link_.send(header, payload);
    const auto sent = std::chrono::steady_clock::now();
    auto frames = link_.receive(betweenLooks);
    for (; !frames; frames = link_.receive(betweenLooks)) {
        const auto waited = std::chrono::steady_clock::now() - sent;
        if (link_.stage() == Link::Stage::Closed || waited >= patience_.silent) {
            return std::unexpected(troubleOfStage());
        }
        // A program that answers is heard out, so that the last changes are not lost.
        if (stop_.stop_requested() && (publisher_.empty() || waited >= patience_.slow / 2)) {
            return std::unexpected(Trouble{Trouble::Kind::Stopped, troubleOfStage().text});
        }
        if (waited >= patience_.slow) {
            onSlow_(troubleOfStage());
        }
    }
    auto reply = parseReply(std::move(*frames), header);
    if (!reply) {
        return std::unexpected(Trouble::malformed(reply.error()));
    }
    if (publisher_.empty()) {
        publisher_ = reply->publisher;
    }
    if (!reply->refusal && reply->publisher != publisher_) {
        return std::unexpected(Trouble{Trouble::Kind::Restarted});
    }
    return std::move(*reply);
}

Answer<std::string> Conversation::require(Request request, std::optional<std::string_view> payload) {
    auto reply = ask(request, payload);
    RETURN_IF_TROUBLED(reply);
    if (reply->refusal) {
        return std::unexpected(Trouble{Trouble::Kind::Fatal, Message::tr("the program has refused the request '%1': %2")
                                                                 .arg(std::string(1, static_cast<char>(request)))
                                                                 .arg(*reply->refusal)});
    }
    return std::move(reply->payload);
}

} // namespace botscope::groot
