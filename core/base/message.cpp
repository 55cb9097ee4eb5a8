#include "core/base/message.h"

#include "core/base/printable.h"
#include "core/base/text.h"

namespace botscope {

Message Message::number(double value) {
    return {Kind::Number, formatNumber(value)};
}

Message Message::list(const std::vector<Message>& parts) {
    Message message(Kind::List, {});
    message.arguments_ = parts;
    return message;
}

Message Message::list(const std::vector<std::string>& names) {
    Message message(Kind::List, {});
    for (const std::string& name : names) {
        message.arguments_.push_back(verbatim(name));
    }
    return message;
}

Message Message::link(Message name, std::uint64_t target) {
    return Message(Kind::Link, std::to_string(target)).arg(std::move(name));
}

Message Message::arg(Message argument) && {
    arguments_.push_back(std::move(argument));
    return std::move(*this);
}

Message Message::arg(std::string_view text) && {
    return std::move(*this).arg(verbatim(text));
}

Message Message::arg(double value) && {
    return std::move(*this).arg(number(value));
}

std::string Message::text(const Language& language) const {
    switch (kind_) {
    case Kind::Verbatim:
        return text_;
    case Kind::Number:
        return language.localiseNumber(text_);
    case Kind::Pattern:
        return fill(language.translate(text_), language);
    case Kind::Link:
        return language.link(arguments_.front().textAsPart(language), std::stoull(text_));
    case Kind::List:
        break;
    }
    std::string joined;
    for (const Message& part : arguments_) {
        joined += joined.empty() ? "" : ", ";
        joined += part.textAsPart(language);
    }
    return joined;
}

std::string Message::textAsPart(const Language& language) const {
    return kind_ == Kind::Verbatim ? printableName(text_) : text(language);
}

// One pass, so that a "%2" inside a user's name is not taken for a placeholder.
std::string Message::fill(const std::string& translated, const Language& language) const {
    std::string filled;
    for (std::size_t i = 0; i < translated.size(); ++i) {
        const auto argument = static_cast<std::size_t>(translated[i + 1] - '1');
        if (translated[i] == '%' && argument < arguments_.size()) {
            filled += arguments_[argument].textAsPart(language);
            ++i;
        } else {
            filled += translated[i];
        }
    }
    return filled;
}

} // namespace botscope
