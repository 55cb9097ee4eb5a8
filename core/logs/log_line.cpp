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
T wholeOf(element json, double most, double least = 0) {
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
        json.is_number() ? static_cast<Enum>(wholeOf(json, Count - 1)) : names.find(json.get_string());
    if (!choice) {
        refuse();
    }
    return *choice;
}

EntityId entityOf(element json) {
    return json.is_null() ? EntityId() : EntityId(wholeOf(json, 2 * mostLogAgents));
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

bool readBodyField(std::string_view key, element json, LogLine::Body& body) {
    if (key == "position") {
        body.position = pointOf(json);
    } else if (key == "heading") {
        body.heading = std::remainder(amountOf(json), fullTurn);
    } else if (key == "alive") {
        body.alive = json.get_bool().value();
    } else if (key == "radius") {
        body.radius = std::abs(amountOf(json));
    } else if (key == "health_share") {
        body.health = amountOf(json);
    } else if (key == "ammo_share") {
        body.ammo = amountOf(json);
    } else if (key == "aim") {
        body.aim = amountOf(json);
    } else if (key == "target") {
        body.target = entityOf(json);
    } else {
        return false;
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
                              node.is_string() ? NodeId::none : wholeOf(node, NodeId::none),
                              choiceOf(entry.at(1), statusNames),
                              hasNote ? wholeOf<std::uint8_t>(entry.at(2), 255) : std::uint8_t{0}});
    }
}

LogLine::Happening happeningOf(element json) {
    LogLine::Happening happening;
    const std::string_view kind = json.is_string() ? json.get_string() : json["kind"].get_string();
    happening.event.kind = eventNames.find(kind).value_or(EventKind::Other);
    happening.label = eventNames.find(kind) ? "" : kind;
    if (json.is_string()) {
        return happening;
    }
    for (const auto [key, value] : object(json)) {
        if (key == "actor" || key == "target") {
            (key == "actor" ? happening.event.actor : happening.event.target) = entityOf(value);
        } else if (key == "from" || key == "at") {
            (key == "from" ? happening.event.from : happening.event.at) = pointOf(value);
            happening.placed = true;
        } else if (key == "amount") {
            happening.event.amount = amountOf(value);
        } else if (key == "label") {
            happening.label = value.get_string();
        }
    }
    return happening;
}

LogLine::Thing thingOf(element json) {
    LogLine::Thing thing{entityOf(json["id"]).index()};
    for (const auto [key, value] : object(json)) {
        if (key == "kind") {
            thing.kind = choiceOf(value, entityNames);
        } else if (key == "team") {
            thing.team = value.is_null() ? Team::None : choiceOf(value, teamNames);
        } else if (key == "label") {
            thing.label = value.get_string().value();
        } else {
            readBodyField(key, value, thing.body);
        }
    }
    return thing;
}

Decision decisionOf(element json) {
    const auto node = [&](std::size_t i) { return NodeId(wholeOf(json.at(i), NodeId::none)); };
    const auto tick = [&](std::size_t i) { return Tick(wholeOf<int>(json.at(i), lastPossibleTick.value)); };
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
                {wholeOf<std::uint32_t>(write.at(0), 1e9), write.at(1).get_string(), datumOf(write.at(2))});
        }
    } else if (key == "path") {
        line.path.emplace();
        for (const element point : array(json)) {
            line.path->push_back(rounded(pointOf(point), hundredths));
        }
    } else if (key == "forces") {
        for (const element force : array(json)) {
            line.forces.push_back({static_cast<Behaviour>(wholeOf(force.at(2), behaviourCount - 1)), pointOf(force)});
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

void readField(std::string_view key, element json, LogLine& line) {
    if (key == "tick") {
        line.tick = Tick(wholeOf<int>(json, lastPossibleTick.value));
    } else if (key == "agent") {
        line.agent = wholeOf(json, mostLogAgents - 1);
    } else if (readBodyField(key, json, line.body) || readMindField(key, json, line)) {
        return;
    } else if (key == "events") {
        for (const element event : array(json)) {
            line.events.push_back(happeningOf(event));
        }
    } else if (key == "things") {
        for (const element thing : array(json)) {
            line.things.push_back(thingOf(thing));
        }
    } else if (key == "totals") {
        for (const auto [name, value] : object(json)) {
            line.totals.emplace_back(name, value.get_double());
        }
    } else if (key == "frame_ms") {
        line.timings.emplace()[Phase::Rules] = amountOf(json) * thousandths;
    } else if (key == "phase_us") {
        line.timings.emplace();
        for (std::size_t i = 0; i < phaseCount; ++i) {
            line.timings->microseconds[i] = amountOf(json.at(i));
        }
    } else {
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

Result<const LogLine*> LogLineParser::parse(std::string_view text) {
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
            if (!line.isHeader && (!json.is_null() || key == "target")) {
                readField(key, json, line);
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
