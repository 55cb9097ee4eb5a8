#include "core/behavior/value.h"

#include "core/base/text.h"

#include <array>
#include <bit>
#include <set>

namespace botscope {
namespace {

// Carried bytes fill the low 60 bits of x and of y. The top four make each a finite negative number, which no hash is.
constexpr std::uint64_t carriedMark = 0xCULL << 60U;
/// From here up a byte is never UTF-8, so it starts the three that refer to a text of the lexicon.
constexpr unsigned firstReference = 0xF8;
constexpr std::size_t referenceBytes = 3;

using Carried = std::array<std::uint64_t, 2>;

bool isCarried(const Value& text) {
    return text.x < 0;
}

std::uint64_t hashOf(const Value& text) {
    constexpr double largest = 0xFFFFFFFFU;
    const auto half = [&](double part) { return part >= 0 && part <= largest ? static_cast<std::uint64_t>(part) : 0; };
    return half(text.x) << 32U | half(text.y);
}

std::string referenceTo(const Value& text) {
    const std::uint64_t hash = hashOf(text);
    return {static_cast<char>(firstReference | (hash >> 16U & 7U)), static_cast<char>(hash >> 8U),
            static_cast<char>(hash)};
}

/// x takes the low half of each byte, and y the high half.
Value pack(std::string_view bytes) {
    Carried bits{carriedMark, carriedMark};
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const std::uint64_t byte = static_cast<unsigned char>(bytes[i]);
        bits[0] |= (byte & 0xFU) << 4 * i;
        bits[1] |= (byte >> 4U) << 4 * i;
    }
    return {ValueType::Text, std::bit_cast<double>(bits[0]), std::bit_cast<double>(bits[1])};
}

std::string unpack(const Value& text) {
    const Carried bits{std::bit_cast<std::uint64_t>(text.x), std::bit_cast<std::uint64_t>(text.y)};
    std::string bytes;
    for (std::size_t i = 0; i < Lexicon::carriedBytes; ++i) {
        bytes += static_cast<char>((bits[0] >> 4 * i & 0xFU) | (bits[1] >> 4 * i & 0xFU) << 4U);
    }
    return bytes;
}

bool startsReference(char byte) {
    return static_cast<unsigned char>(byte) >= firstReference;
}

} // namespace

struct Lexicon::Table {
    std::map<std::uint64_t, std::string> letters;
    /// The hash that each reference stands for. Of texts that would share one, the first has it.
    std::map<std::string, std::uint64_t, std::less<>> references;
    std::map<std::string, double, std::less<>> enums;

    /// The longest text that has a reference and starts `rest`. Null if there is none.
    const std::string* longestPrefix(std::string_view rest) const {
        const std::string* longest = nullptr;
        Value prefix = Value::text("");
        for (std::size_t size = 1; size <= rest.size(); ++size) {
            prefix = Value::text(rest.substr(size - 1, 1), hashOf(prefix));
            const auto found = letters.find(hashOf(prefix));
            if (size > referenceBytes && found != letters.end() && references.at(referenceTo(prefix)) == found->first) {
                longest = &found->second;
            }
        }
        return longest;
    }
};

TextKey keyOfText(const Value& text) {
    return isCarried(text) ? TextKey() : TextKey::ofHash(hashOf(text));
}

std::optional<Value> parseTruthWord(std::string_view text) {
    if (equalsIgnoringCase(text, "true") || equalsIgnoringCase(text, "false")) {
        return Value::boolean(equalsIgnoringCase(text, "true"));
    }
    return std::nullopt;
}

Lexicon::Lexicon() : table_(std::make_shared<Table>()) {}

Lexicon::Lexicon(const Lexicon& other)
    : table_(std::make_shared<Table>(*other.table_)), texts_(other.texts_), namer_(other.namer_) {}

Lexicon::Lexicon(std::shared_ptr<Table> table, std::shared_ptr<const Texts> texts, std::shared_ptr<const Namer> namer)
    : table_(std::move(table)), texts_(std::move(texts)), namer_(std::move(namer)) {}

Lexicon& Lexicon::operator=(const Lexicon& other) {
    if (this != &other) {
        table_ = std::make_shared<Table>(*other.table_);
        texts_ = other.texts_;
        namer_ = other.namer_;
    }
    return *this;
}

std::shared_ptr<const Lexicon> Lexicon::view() const {
    return std::make_shared<const Lexicon>(with(nullptr));
}

Lexicon Lexicon::with(std::shared_ptr<const Texts> texts, std::shared_ptr<const Namer> namer) const {
    return {table_, std::move(texts), std::move(namer)};
}

Value Lexicon::add(std::string_view letters) {
    const Value text = Value::text(letters);
    table_->letters.try_emplace(hashOf(text), letters);
    table_->references.try_emplace(referenceTo(text), hashOf(text));
    return text;
}

Value Lexicon::addLiteral(std::string_view letters) {
    if (const auto number = parseNumber(letters)) {
        return Value::number(*number);
    }
    const auto truth = parseTruthWord(letters);
    return truth ? *truth : add(letters);
}

void Lexicon::addListItems() {
    std::set<std::string_view> items;
    for (const auto& [hash, letters] : table_->letters) {
        for (const std::string_view item : split(letters, ';')) {
            items.insert(trimmed(item));
        }
    }
    for (const std::string_view item : items) {
        add(item);
    }
}

void Lexicon::addEnum(const std::string& name, double number) {
    table_->enums[name] = number;
}

std::optional<double> Lexicon::enumNamed(std::string_view name) const {
    const auto found = table_->enums.find(name);
    return found != table_->enums.end() ? std::optional(found->second) : std::nullopt;
}

std::string_view Lexicon::lettersOf(const Value& text) const {
    const auto found = isCarried(text) ? table_->letters.end() : table_->letters.find(hashOf(text));
    return found == table_->letters.end() ? std::string_view() : found->second;
}

Value Lexicon::make(std::string_view letters) const {
    const Value hashed = Value::text(letters);
    if (table_->letters.contains(hashOf(hashed))) {
        return hashed;
    }
    std::string bytes;
    for (std::string_view rest = letters; !rest.empty() && bytes.size() <= carriedBytes;) {
        // A short text refers to nothing, so that it means the same in any tree.
        const std::string* known = letters.size() > carriedBytes ? table_->longestPrefix(rest) : nullptr;
        if (known != nullptr) {
            bytes += referenceTo(Value::text(*known));
            rest.remove_prefix(known->size());
        } else if (startsReference(rest.front()) || rest.front() == '\0') {
            return hashed;
        } else {
            bytes += rest.front();
            rest.remove_prefix(1);
        }
    }
    return bytes.size() <= carriedBytes ? pack(bytes) : hashed;
}

Value Lexicon::make(std::string_view letters, Texts& kept) const {
    const Value text = make(letters);
    if (!isCarried(text) && !table_->letters.contains(hashOf(text))) {
        kept.addByHash(letters);
    }
    return text;
}

std::optional<std::string> Lexicon::spell(const Value& value) const {
    switch (value.type) {
    case ValueType::Unset:
    case ValueType::Thing:
        return std::nullopt;
    case ValueType::Bool:
        return value.isTrue() ? "true" : "false";
    case ValueType::Number:
        return formatNumber(value.x);
    case ValueType::Point:
        return formatNumber(value.x) + ";" + formatNumber(value.y);
    case ValueType::Text:
        break;
    }
    if (!isCarried(value)) {
        if (const auto found = table_->letters.find(hashOf(value)); found != table_->letters.end()) {
            return found->second;
        }
        const std::string* kept = texts_ ? texts_->find(keyOfText(value)) : nullptr;
        return kept != nullptr ? std::optional(*kept) : std::nullopt;
    }
    const std::string bytes = unpack(value);
    std::string letters;
    for (std::size_t i = 0; i < bytes.size() && bytes[i] != '\0'; ++i) {
        if (!startsReference(bytes[i])) {
            letters += bytes[i];
            continue;
        }
        const auto found = table_->references.find(std::string_view(bytes).substr(i, referenceBytes));
        if (found == table_->references.end()) {
            return std::nullopt;
        }
        letters += table_->letters.at(found->second);
        i += referenceBytes - 1;
    }
    return letters;
}

Value Lexicon::join(const Value& first, const Value& second, Texts* kept) const {
    const auto tail = spell(second);
    if (!tail || first.type == ValueType::Unset) {
        return {};
    }
    if (const auto head = spell(first)) {
        const std::string letters = *head + *tail;
        return kept != nullptr && letters.size() <= longestMadeText ? make(letters, *kept) : make(letters);
    }
    if (isCarried(first)) {
        return {};
    }
    // What is kept is no part of the state, so it must have no say in the result.
    const std::string* head = kept != nullptr ? kept->find(keyOfText(first)) : nullptr;
    if (head != nullptr && head->size() + tail->size() <= longestMadeText) {
        kept->addByHash(*head + *tail);
    }
    return Value::text(*tail, hashOf(first));
}

Value Lexicon::adopt(const Value& value, const Lexicon& other) const {
    const auto letters = value.type == ValueType::Text ? other.spell(value) : std::nullopt;
    return letters ? make(*letters) : value;
}

std::optional<double> Lexicon::numberIn(const Value& value) const {
    if (value.isNumeric()) {
        return value.x;
    }
    const auto letters = value.type == ValueType::Text ? spell(value) : std::nullopt;
    if (!letters) {
        return std::nullopt;
    }
    if (const auto number = enumNamed(*letters)) {
        return number;
    }
    const auto truth = parseTruthWord(*letters);
    return truth ? truth->x : parseNumber(*letters);
}

Message Lexicon::describePoint(Vec2 exact, Vec2 shown) const {
    Message place = Message::tr("(%1, %2)").arg(shown.x).arg(shown.y);
    const Thing thing = namer_ ? namer_->thingAt(exact) : Thing();
    return thing.empty() ? place : Message::tr("%1 %2").arg(namer_->nameOf(thing)).arg(std::move(place));
}

Message Lexicon::describe(const Value& value, double steps) const {
    const auto shown = [&](double number) { return steps > 0 ? rounded(number, steps) : number; };
    switch (value.type) {
    case ValueType::Bool:
        return value.isTrue() ? Message::tr("true") : Message::tr("false");
    case ValueType::Number:
        return value.x == infinity ? Message::tr("infinite") : Message::number(shown(value.x));
    case ValueType::Point:
        return describePoint(value.asPoint(), {shown(value.x), shown(value.y)});
    case ValueType::Thing:
        return namer_ ? namer_->nameOf(value.asThing()) : Message::tr("number %1").arg(value.asThing().id());
    case ValueType::Text:
        if (const auto letters = spell(value)) {
            return Message::tr("'%1'").arg(*letters);
        }
        return Message::tr("a text too long to show");
    case ValueType::Unset:
        break;
    }
    return Message::tr("not set");
}

} // namespace botscope
