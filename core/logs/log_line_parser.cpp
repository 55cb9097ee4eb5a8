#include "core/logs/log_line_parser.h"

#include "core/base/text.h"
#include "core/logs/json_repair.h"
#include "core/logs/log_entries.h"

namespace botscope {

namespace log_entries {
namespace {

/// The numbers of all elements, one after the other.
template <class T>
std::vector<T> listOfNumbers(element json) {
    const array numbers = json;
    std::vector<T> list;
    for (auto next = numbers.begin(); next != numbers.end();) {
        const auto read = [&]<class Number>(const Field&, Number& number) {
            if (next == numbers.end()) {
                refuse();
            }
            if constexpr (std::is_same_v<Number, double>) {
                number = anyNumberOf(*next);
            } else {
                setWhole(number, (*next).get_uint64());
            }
            ++next;
        };
        forEachNumber(read, {}, list.emplace_back());
    }
    return list;
}

Decision decisionOf(element json) {
    const auto node = [&](std::size_t i) { return NodeId(wholeIn(json.at(i), NodeId::none)); };
    const auto tick = [&](std::size_t i) { return Tick(wholeIn<int>(json.at(i), lastPossibleTick.value)); };
    return {node(0), tick(1), tick(2), node(3), json.at(4).get_bool(), json.at(5).get_bool()};
}

// Each of these gives false if the key is none of its own.

bool readOfTick(std::string_view key, element json, LogLine& line) {
    constexpr double latestSecond = 1e13;
    if (key == "tick") {
        line.tick = Tick(wholeIn<int>(json, lastPossibleTick.value));
    } else if (key == "time") {
        line.seconds = numberIn(json, 0, latestSecond);
    } else if (key == "gap") {
        line.gap = wholeIn<int>(json, lastPossibleTick.value);
    } else if (key == "reset") {
        line.reset = json.get_bool();
    } else if (key == "end") {
        line.endsTick = json.get_bool();
    } else if (key == "waiting") {
        line.waits = json.get_bool();
    } else {
        return false;
    }
    return true;
}

bool readOfMind(std::string_view key, element json, LogLine& line, Reader& reader) {
    if (key == "nodes") {
        reader.readNodes(json, line);
    } else if (key == "values") {
        reader.forEachMember(key, json, [&](std::string_view name, element value) {
            line.values.emplace_back(name, reader.datumOf(value));
        });
    } else if (key == "state") {
        line.state = reader.stateOf(json);
    } else if (key == "tree") {
        line.tree = json.get_string().value();
    } else if (key == "choices") {
        std::vector<LogLine::Choice> choices;
        reader.forEach(key, json, [&](element one) { choices.push_back(reader.choiceOf(one)); });
        line.choices = std::move(choices);
    } else if (key == "draw") {
        std::vector<LogLine::Drawing> drawings;
        reader.forEach(key, json, [&](element one) { drawings.push_back(reader.drawingOf(one)); });
        if (!drawings.empty() || array(json).size() == 0) {
            line.drawings = std::move(drawings);
        }
    } else if (key == "path") {
        std::vector<Vec2> path;
        for (const element point : array(json)) {
            path.push_back(rounded(reader.pointOf(point), hundredths));
        }
        line.path = std::move(path);
    } else {
        return false;
    }
    return true;
}

/// The keys that exports have had from the first release on.
bool readOfExport(std::string_view key, element json, LogLine& line, Reader& reader) {
    if (key == "writes") {
        reader.forEach(key, json, [&](element write) {
            line.writes.push_back(
                {wholeIn<std::uint32_t>(write.at(0), 1e9), write.at(1).get_string(), reader.datumOf(write.at(2))});
        });
    } else if (key == "forces") {
        reader.forEach(key, json, [&](element force) {
            const auto behaviour = static_cast<Behaviour>(wholeIn(force.at(2), behaviourCount - 1));
            line.forces.push_back({behaviour, {amountOf(force.at(0)), amountOf(force.at(1))}});
        });
    } else if (key == "inventory") {
        line.inventory.emplace();
        reader.forEach(key, json, [&](element thing) {
            line.inventory->emplace_back(thing.at(0).get_string(), amountOf(thing.at(1)));
        });
    } else if (key == "decision") {
        line.decision = decisionOf(json);
    } else if (key == "mind") {
        line.hasMind = json.get_bool();
    } else {
        return false;
    }
    return true;
}

/// The keys that a line has only under a header with tables.
bool readOfTables(std::string_view key, element json, LogLine& line) {
    bool found = true;
    if (key == "squad") {
        line.squad = wholeIn(json, SquadId::none - 1);
    } else if (key == "intent") {
        line.intent = static_cast<Intent>(wholeIn(json, static_cast<int>(Intent::Moves)));
    } else if (key == "since_thought") {
        line.sinceThought = wholeIn<std::int32_t>(json, lastPossibleTick.value);
    } else if (key == "texts") {
        for (const element text : array(json)) {
            line.texts.push_back(text.get_string());
        }
    } else {
        found = false;
    }
    const auto read = [&]<class T>(const ListField& list, std::vector<T>& elements) {
        if (isLoggedAsNumbers(list.group) && list.field.name == key) {
            elements = listOfNumbers<T>(json);
            line.givenLists.set(static_cast<std::size_t>(list.group));
            found = true;
        }
    };
    forEachMindList(read, line.lists);
    return found;
}

bool readOfWorld(std::string_view key, element json, LogLine& line, Reader& reader) {
    if (key == "events") {
        reader.forEach(key, json, [&](element event) { line.events.push_back(reader.eventOf(event)); });
    } else if (key == "things") {
        reader.forEach(key, json, [&](element thing) { line.things.push_back(reader.thingOf(thing)); });
    } else if (key == "totals") {
        line.totals = reader.numbersOf(key, json);
    } else if (key == "offers") {
        line.offers = reader.numbersOf(key, json);
    } else if (key == "trees") {
        for (const auto [name, tree] : object(json)) {
            line.trees.emplace_back(name, reader.keep(simdjson::minify(tree)));
        }
    } else if (key == "frame_ms") {
        line.tickTime = amountOf(json) * thousandths;
    } else if (key == "phase_us") {
        std::vector<double> times;
        for (const element time : array(json)) {
            times.push_back(amountOf(time));
        }
        line.phaseTimes = std::move(times);
    } else {
        return false;
    }
    return true;
}

bool readField(std::string_view key, element json, LogLine& line, Reader& reader, bool hasTables) {
    if (key == "agent") {
        line.agent = reader.idOf(json);
        return true;
    }
    if (readOfTick(key, json, line)) {
        return true;
    }
    if (readOfMind(key, json, line, reader) || reader.readBody(key, json, line.body) ||
        readOfExport(key, json, line, reader) || (hasTables && readOfTables(key, json, line))) {
        line.describesAgent = true;
        return true;
    }
    return readOfWorld(key, json, line, reader);
}

/// Keeps the room that its lists have.
void reset(LogLine& line) {
    const auto emptied = [](auto& list) {
        list.clear();
        return std::move(list);
    };
    line = {.nodes = emptied(line.nodes),
            .tests = emptied(line.tests),
            .values = emptied(line.values),
            .writes = emptied(line.writes),
            .forces = emptied(line.forces)};
}

} // namespace
} // namespace log_entries

struct LogLineParser::State {
    simdjson::dom::parser parser;
    std::string padded;
    std::deque<std::string> kept;
    LogLine line;
};

LogLineParser::LogLineParser() : state_(std::make_unique<State>()) {}
LogLineParser::~LogLineParser() = default;

const LogLine* LogLineParser::parse(std::string_view text, const LogDialect& dialect, LogWarnings& warnings) {
    simdjson::dom::object fields;
    const auto parses = [&](std::string_view json) {
        state_->padded.assign(json).append(simdjson::SIMDJSON_PADDING, ' ');
        return state_->parser.parse(state_->padded.data(), json.size(), false).get(fields) == simdjson::SUCCESS;
    };
    std::vector<Message> losses;
    if (!text.starts_with('{') || (!parses(text) && !parses(repairedJson(text, losses)))) {
        return nullptr;
    }
    for (Message& loss : losses) {
        warnings.add(std::move(loss));
    }
    LogLine& line = state_->line;
    log_entries::reset(line);
    state_->kept.clear();
    const auto has = [&](const char* key) { return fields[key].error() == simdjson::SUCCESS; };
    line.isHeader = has("format") && !has("tick") && !has("time");
    if (line.isHeader) {
        return &line;
    }
    log_entries::Reader reader(dialect, warnings, state_->kept);
    for (const simdjson::dom::key_value_pair field : fields) {
        if (field.value.is_null() && field.key != "target" && field.key != "team") {
            continue;
        }
        const auto reads = [&](std::string_view key) {
            return log_entries::readField(key, field.value, line, reader, dialect.hasTables);
        };
        bool isRead = false;
        reader.attempt(field.key, field.value, [&] {
            if (!reads(field.key) && !reads(lowerCase(field.key))) {
                reader.warnOfUnknown(field.key);
            }
            isRead = true;
        });
        // Without its id, the rest of the line would be taken for agent 0's.
        if (!isRead && field.key == "agent") {
            line.isLost = true;
        }
    }
    return &line;
}

} // namespace botscope
