#include "core/logs/log_line.h"

#include "core/geometry/maths.h"
#include "core/logs/log_header.h"

#include <simdjson.h>

#include <utility>

namespace botscope {

namespace {

using simdjson::dom::array;
using simdjson::dom::element;
using simdjson::dom::object;

// Whatever has the wrong type or range throws, and the parser names the key that it was reading.
[[noreturn]] void refuse() {
    throw simdjson::simdjson_error(simdjson::INCORRECT_TYPE);
}

struct OutOfRange : simdjson::simdjson_error {
    OutOfRange(double low, double high) : simdjson_error(simdjson::NUMBER_OUT_OF_RANGE), least(low), most(high) {}

    double least;
    double most;
};

template <class T = std::size_t>
T wholeIn(element json, double most, double least = 0) {
    const double number = json.get_double();
    if (number < least || number > most) {
        throw OutOfRange(least, most);
    }
    if (number != std::floor(number)) {
        refuse();
    }
    return static_cast<T>(number);
}

double amountOf(element json) {
    constexpr double largest = 1e9;
    const double number = json.get_double();
    if (std::abs(number) > largest) {
        throw OutOfRange(-largest, largest);
    }
    return number;
}

Vec2 pointOf(element json) {
    return {amountOf(json.at(0)), amountOf(json.at(1))};
}

template <class Enum, std::size_t Count>
Enum choiceOf(element json, const Names<Enum, Count>& names) {
    const std::optional<Enum> choice =
        json.is_number() ? static_cast<Enum>(wholeIn(json, Count - 1)) : names.find(json.get_string());
    if (!choice) {
        refuse();
    }
    return *choice;
}

EntityId idOf(element json) {
    return json.is_null() ? EntityId() : EntityId(wholeIn(json, largestEntityId));
}

LogLine::Entry entryOf(element json) {
    if (json.is_number()) {
        return {{}, wholeIn(json, mostTableEntries)};
    }
    return {json.get_string()};
}

/// JSON has no numbers for these.
double specialNumberOf(element json) {
    if (json.is_number()) {
        return json.get_double();
    }
    const std::string_view word = json.is_object() ? json["number"].get_string() : json.get_string();
    if (word == "inf" || word == "-inf") {
        return word == "inf" ? infinity : -infinity;
    }
    if (word != "nan") {
        refuse();
    }
    return std::numeric_limits<double>::quiet_NaN();
}

LogLine::Datum datumOf(element json) {
    if (json.is_number()) {
        return {Value::number(json.get_double())};
    }
    if (json.is_bool()) {
        return {Value::boolean(json.get_bool())};
    }
    if (json.is_string()) {
        return {{}, json.get_string().value()};
    }
    if (json.is_array()) {
        return {Value::point({specialNumberOf(json.at(0)), specialNumberOf(json.at(1))})};
    }
    if (json.is_null()) {
        return {};
    }
    if (element hash; json["hash"].get(hash) == simdjson::SUCCESS) {
        return {{ValueType::Text, hash.at(0).get_double(), hash.at(1).get_double()}};
    }
    return {Value::number(specialNumberOf(json))};
}

template <class T>
bool readMember(std::string_view key, element json, LogLine::Partial<T>& into) {
    std::uint32_t bit = 1;
    bool found = false;
    const auto read = [&]<class Member>(const Field& field, Member& member) {
        if (field.name == key) {
            found = true;
            into.given |= bit;
            if constexpr (std::is_same_v<Member, KindId> || std::is_same_v<Member, EventKindId>) {
                into.kind = entryOf(json);
            } else if constexpr (std::is_same_v<Member, TeamId>) {
                into.team = json.is_null() ? LogLine::Entry() : entryOf(json);
            } else if constexpr (std::is_same_v<Member, Label>) {
                into.label = json.get_string();
            } else if constexpr (std::is_same_v<Member, EntityId>) {
                member = idOf(json);
            } else if constexpr (std::is_same_v<Member, Vec2>) {
                member = pointOf(json);
            } else if constexpr (std::is_same_v<Member, bool>) {
                member = json.get_bool();
            } else {
                member = amountOf(json);
            }
        }
        bit <<= 1U;
    };
    Fields<T>::each(read, into.known);
    return found;
}

bool readBodyField(std::string_view key, element json, LogLine::Body& body, bool hasTables) {
    if (hasTables && key == "name") {
        body.name = json.get_string().value();
        return true;
    }
    if (hasTables && key == "gone") {
        body.gone = json.get_bool();
        return true;
    }
    const auto* meter = std::ranges::find(meterKeys, key, &MeterKey::key);
    if (!readMember(meter != meterKeys.end() ? meter->field : key, json, body)) {
        return false;
    }
    if (key == "heading") {
        body.known.heading = std::remainder(body.known.heading, fullTurn);
    } else if (key == "radius") {
        body.known.radius = std::abs(body.known.radius);
    }
    return true;
}

void readNodes(element json, LogLine& line) {
    line.hasNodes = true;
    line.ordered = json.is_array();
    if (!line.ordered) {
        for (const auto [name, status] : object(json)) {
            line.nodes.push_back({name, 0, choiceOf(status, statusNames)});
        }
        return;
    }
    for (const element entry : array(json)) {
        const element node = entry.at(0);
        const bool hasNote = array(entry).size() > 2;
        line.nodes.push_back({node.is_string() ? node.get_string().value() : "",
                              node.is_string() ? NodeId::none : wholeIn(node, NodeId::none),
                              choiceOf(entry.at(1), statusNames),
                              hasNote ? wholeIn<std::uint8_t>(entry.at(2), 255) : std::uint8_t{0}});
    }
}

LogLine::Partial<Event> eventOf(element json) {
    LogLine::Partial<Event> event;
    event.kind.key = json.is_string() ? json.get_string() : json["kind"].get_string();
    if (json.is_object()) {
        for (const auto [key, value] : object(json)) {
            readMember(key, value, event);
        }
    }
    return event;
}

LogLine::Thing thingOf(element json, bool hasTables) {
    LogLine::Thing thing{{}, idOf(json["id"])};
    for (const auto [key, value] : object(json)) {
        readBodyField(key, value, thing, hasTables);
    }
    return thing;
}

/// The numbers of all elements, one after the other.
template <class T>
void readNumbers(element json, std::vector<T>& list) {
    const array numbers = json;
    list.clear();
    for (auto next = numbers.begin(); next != numbers.end();) {
        const auto read = [&]<class Number>(const Field&, Number& number) {
            if (next == numbers.end()) {
                refuse();
            }
            if constexpr (std::is_same_v<Number, double>) {
                number = specialNumberOf(*next);
            } else {
                setWhole(number, (*next).get_uint64());
            }
            ++next;
        };
        forEachNumber(read, {}, list.emplace_back());
    }
}

/// The keys that a line has only under a header with tables.
bool readExportedField(std::string_view key, element json, LogLine& line) {
    bool found = true;
    if (key == "time") {
        line.seconds = amountOf(json);
    } else if (key == "squad") {
        line.squad = wholeIn(json, SquadId::none - 1);
    } else if (key == "intent") {
        line.intent = static_cast<Intent>(wholeIn(json, static_cast<int>(Intent::Moves)));
    } else if (key == "texts") {
        for (const element text : array(json)) {
            line.texts.push_back(text.get_string());
        }
    } else {
        found = false;
    }
    const auto read = [&](const ListField& list, auto& elements) {
        if (isLoggedAsNumbers(list.group) && list.field.name == key) {
            readNumbers(json, elements);
            line.givenLists.set(static_cast<std::size_t>(list.group));
            found = true;
        }
    };
    forEachMindList(read, line.lists);
    return found;
}

Decision decisionOf(element json) {
    const auto node = [&](std::size_t i) { return NodeId(wholeIn(json.at(i), NodeId::none)); };
    const auto tick = [&](std::size_t i) { return Tick(wholeIn<int>(json.at(i), lastPossibleTick.value)); };
    return {node(0), tick(1), tick(2), node(3), json.at(4).get_bool(), json.at(5).get_bool()};
}

bool readMindField(std::string_view key, element json, LogLine& line) {
    if (key == "nodes") {
        readNodes(json, line);
    } else if (key == "values") {
        for (const auto [name, value] : object(json)) {
            line.values.emplace_back(name, datumOf(value));
        }
    } else if (key == "writes") {
        for (const element write : array(json)) {
            line.writes.push_back(
                {wholeIn<std::uint32_t>(write.at(0), 1e9), write.at(1).get_string(), datumOf(write.at(2))});
        }
    } else if (key == "path") {
        line.path.emplace();
        for (const element point : array(json)) {
            line.path->push_back(rounded(pointOf(point), hundredths));
        }
    } else if (key == "forces") {
        for (const element force : array(json)) {
            line.forces.push_back({static_cast<Behaviour>(wholeIn(force.at(2), behaviourCount - 1)), pointOf(force)});
        }
    } else if (key == "inventory") {
        line.inventory.emplace();
        for (const element thing : array(json)) {
            line.inventory->emplace_back(thing.at(0).get_string(), amountOf(thing.at(1)));
        }
    } else if (key == "decision") {
        line.decision = decisionOf(json);
    } else if (key == "mind") {
        line.hasMind = json.get_bool();
    } else {
        return false;
    }
    return true;
}

/// Flattened, since a call for each number and each comparison of keys slows an import.
[[gnu::flatten]] void readField(std::string_view key, element json, LogLine& line, bool hasTables) {
    const bool isOfBody = hasTables || (key != "kind" && key != "team" && key != "label");
    if (key == "tick") {
        line.tick = Tick(wholeIn<int>(json, lastPossibleTick.value));
    } else if (key == "agent") {
        line.agent = wholeIn(json, hasTables ? largestEntityId : mostLogAgents - 1);
    } else if (readMindField(key, json, line) || (isOfBody && readBodyField(key, json, line.body, hasTables))) {
        return;
    } else if (key == "events") {
        for (const element event : array(json)) {
            line.events.push_back(eventOf(event));
        }
    } else if (key == "things") {
        for (const element thing : array(json)) {
            line.things.push_back(thingOf(thing, hasTables));
        }
    } else if (key == "totals") {
        for (const auto [name, value] : object(json)) {
            line.totals.emplace_back(name, value.get_double());
        }
    } else if (key == "frame_ms") {
        line.tickTime = amountOf(json) * thousandths;
    } else if (key == "phase_us") {
        line.phaseTimes.emplace();
        for (const element time : array(json)) {
            line.phaseTimes->push_back(amountOf(time));
        }
    } else if (!hasTables || !readExportedField(key, json, line)) {
        line.strangeKey = key;
    }
}

Message cannotBe(std::string_view key, element json) {
    constexpr std::size_t longestQuote = 60;
    return Message::tr("\"%1\" cannot be %2").arg(key).arg(simdjson::minify(json).substr(0, longestQuote));
}

/// JSON has no inf and no nan, but most languages print them. They become {"number": "inf"} and so on.
std::string withSpecialNumbersSpelled(std::string_view text) {
    std::string spelled;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size();) {
        const std::size_t end = std::min(text.find_first_of(",:[]{} \"\\", i), text.size());
        const std::string word = quoted ? "" : lowerCase(text.substr(i, end - i));
        const std::string_view size = std::string_view(word).substr(word.starts_with('-') ? 1 : 0);
        if (size == "inf" || size == "infinity" || size == "nan") {
            spelled += R"({"number":")" + (size == "nan" ? "nan" : word.substr(0, word.find('f') + 1)) + "\"}";
            i = end;
            continue;
        }
        const std::size_t count = end > i ? end - i : (text[i] == '\\' ? 2 : 1);
        quoted = quoted != (text[i] == '"');
        spelled += text.substr(i, count);
        i += count;
    }
    return spelled;
}

/// Keeps the room that its lists have.
void reset(LogLine& line) {
    const auto emptied = [](auto& list) {
        list.clear();
        return std::move(list);
    };
    line = {.nodes = emptied(line.nodes),
            .values = emptied(line.values),
            .writes = emptied(line.writes),
            .forces = emptied(line.forces)};
}

} // namespace

struct LogLineParser::State {
    simdjson::dom::parser parser;
    std::string padded;
    LogLine line;
};

LogLineParser::LogLineParser() : state_(std::make_unique<State>()) {}
LogLineParser::~LogLineParser() = default;

Result<const LogLine*> LogLineParser::parse(std::string_view text, bool hasTables) {
    LogLine& line = state_->line;
    object fields;
    const auto parseInto = [&](std::string_view json) {
        state_->padded.assign(json).append(simdjson::SIMDJSON_PADDING, ' ');
        return state_->parser.parse(state_->padded.data(), json.size(), false).get(fields);
    };
    if (const auto fault = parseInto(text);
        fault != simdjson::SUCCESS && parseInto(withSpecialNumbersSpelled(text)) != simdjson::SUCCESS) {
        return fail(fault == simdjson::UTF8_ERROR ? Message::tr("it is not UTF-8")
                                                  : Message::tr("it is not one JSON object"));
    }
    reset(line);
    line.isHeader =
        fields.size() > 0 && fields.begin().key() != "tick" && fields["format"].error() == simdjson::SUCCESS;
    for (const auto [key, json] : fields) {
        try {
            if (!line.isHeader && (!json.is_null() || key == "target" || (hasTables && key == "team"))) {
                readField(key, json, line, hasTables);
            }
        } catch (const OutOfRange& range) {
            return fail(Message::tr("%1: the number must be from %2 to %3")
                            .arg(cannotBe(key, json))
                            .arg(range.least)
                            .arg(range.most));
        } catch (const simdjson::simdjson_error&) {
            return fail(cannotBe(key, json));
        }
    }
    if (!line.isHeader && !line.tick) {
        return fail(Message::tr("it has no \"tick\""));
    }
    return &line;
}

} // namespace botscope
