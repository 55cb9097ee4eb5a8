// Text for people, kept as a pattern and its arguments so that the window can translate it.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace botscope {

/// Puts messages into a language. This base class gives English, with numbers that ignore the locale.
class Language {
public:
    virtual ~Language() = default;
    virtual std::string translate(const std::string& pattern) const { return pattern; }
    /// `digits` is a number as it would stand in a file.
    virtual std::string localiseNumber(const std::string& digits) const { return digits; }
    /// A name that leads to something. `target` is what was given to `Message::link`.
    virtual std::string link(const std::string& name, std::uint64_t /*target*/) const { return name; }
};

class Message {
public:
    Message() = default;

    /// A pattern with the placeholders %1 to %9. Qt's lupdate finds these calls by the function's name.
    static Message tr(std::string_view pattern) { return {Kind::Pattern, std::string(pattern)}; }
    /// A pattern that was stored. Empty stays empty.
    static Message fromPattern(std::string_view pattern) {
        return pattern.empty() ? Message() : Message(Kind::Pattern, std::string(pattern));
    }
    /// Text that is never translated: a name, a path, a script.
    static Message verbatim(std::string_view text) { return {Kind::Verbatim, std::string(text)}; }
    static Message number(double value);
    /// The parts with ", " between them.
    static Message list(const std::vector<Message>& parts);
    static Message list(const std::vector<std::string>& names);

    /// A name that the window lets the user follow.
    static Message link(Message name, std::uint64_t target);

    Message arg(Message argument) &&;
    Message arg(std::string_view text) &&;
    Message arg(double value) &&;
    Message arg(std::integral auto value) && { return std::move(*this).arg(std::to_string(value)); }

    bool empty() const { return text_.empty() && arguments_.empty(); }
    /// The untranslated text, placeholders unfilled.
    const std::string& pattern() const { return text_; }
    std::string text(const Language& language = {}) const;

    bool operator==(const Message&) const = default;

private:
    enum class Kind : std::uint8_t { Verbatim, Pattern, Number, List, Link };

    Message(Kind kind, std::string text) : kind_(kind), text_(std::move(text)) {}
    /// Within another message, a name must not break the line or turn the rest of it round.
    std::string textAsPart(const Language& language) const;
    std::string fill(const std::string& translated, const Language& language) const;

    Kind kind_ = Kind::Verbatim;
    std::string text_;
    std::vector<Message> arguments_;
};

} // namespace botscope
