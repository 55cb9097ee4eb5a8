// Reads the parts of a log's line from simdjson's elements. It is slow to compile, so no header includes this.
#pragma once

#include "core/logs/log_line_parser.h"

#include <simdjson.h>

#include <deque>

namespace botscope::log_entries {

using simdjson::dom::array;
using simdjson::dom::element;
using simdjson::dom::object;

// Whatever has the wrong type or range throws. `Reader::attempt` catches it, and names the entry.
[[noreturn]] void refuse();

struct OutOfRange : simdjson::simdjson_error {
    OutOfRange(double low, double high) : simdjson_error(simdjson::NUMBER_OUT_OF_RANGE), least(low), most(high) {}

    double least;
    double most;
};

double numberIn(element json, double least, double most);
/// A number of a size that a world can have.
double amountOf(element json);
/// Also an infinity or a NaN.
double anyNumberOf(element json);

template <class T = std::size_t>
T wholeIn(element json, double most) {
    const double number = numberIn(json, 0, most);
    if (number != std::floor(number)) {
        refuse();
    }
    return static_cast<T>(number);
}

/// Reads the entries of one line.
class Reader {
public:
    /// `kept` holds the texts that the line refers to, and that the JSON does not have.
    Reader(const LogDialect& dialect, LogWarnings& warnings, std::deque<std::string>& kept)
        : dialect_(dialect), warnings_(warnings), kept_(kept) {}

    /// Calls `read`. If that refuses, it warns that the entry of that key is skipped.
    void attempt(std::string_view key, element json, const auto& read) {
        try {
            read();
        } catch (const OutOfRange& range) {
            skip(key, json, Message::tr("the number must be from %1 to %2").arg(range.least).arg(range.most));
        } catch (const simdjson::simdjson_error&) {
            skip(key, json, {});
        }
    }

    /// Calls `read(element)` for each of a list, or for one that stands alone.
    void forEach(std::string_view key, element json, const auto& read) {
        if (!json.is_array()) {
            read(json);
            return;
        }
        for (const element one : array(json)) {
            attempt(key, one, [&] { read(one); });
        }
    }

    /// Calls `read(name, element)` for each member of an object.
    void forEachMember(std::string_view key, element json, const auto& read) {
        for (const simdjson::dom::key_value_pair member : object(json)) {
            attempt(key, member.value, [&] { read(member.key, member.value); });
        }
    }

    /// `within` is the line's key whose entry has it, or empty for a key of the line.
    void warnOfUnknown(std::string_view key, std::string_view within = {});

    std::string_view keep(std::string text) { return kept_.emplace_back(std::move(text)); }
    LogLine::Id idOf(element json);
    /// A text, or a number as its digits.
    std::string_view nameOf(element json);
    Vec2 pointOf(element json);
    LogLine::Datum datumOf(element json);
    LogLine::Numbers numbersOf(std::string_view key, element json);

    /// False if a body has no such key.
    bool readBody(std::string_view key, element json, LogLine::Body& body);
    LogLine::Thing thingOf(element json);
    LogLine::Partial<Event> eventOf(element json);
    void readNodes(element json, LogLine& line);
    LogLine::State stateOf(element json);
    LogLine::Choice choiceOf(element json);
    LogLine::Drawing drawingOf(element json);

private:
    void skip(std::string_view key, element json, const Message& detail);
    LogLine::OwnPlace ownPlaceOf(element json);
    Vec2 groundOf(const LogLine::OwnPlace& place) const;
    template <class T>
    bool readMember(std::string_view key, element json, LogLine::Partial<T>& into);
    void readOutcome(element json, LogLine::Result& result, LogLine& line);
    void readRemark(element json, LogLine::Result& result, LogLine& line);
    LogLine::Option optionOf(element json);
    std::vector<double> numbersOfForm(Form form, element json);

    const LogDialect& dialect_;
    LogWarnings& warnings_;
    std::deque<std::string>& kept_;
};

} // namespace botscope::log_entries
