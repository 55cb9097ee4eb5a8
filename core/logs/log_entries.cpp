#include "core/logs/log_entries.h"

#include "core/base/text.h"
#include "core/explain/condition_facts.h"
#include "core/geometry/maths.h"

namespace botscope::log_entries {

namespace {

constexpr double largestAmount = 1e9;
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

bool isSpecialNumber(element json) {
    return json.is_object() && object(json).size() == 1 && json["number"].is_string();
}

bool isAnyNumber(element json) {
    return json.is_number() || isSpecialNumber(json);
}

LogLine::Entry entryOf(element json, double most = mostTableEntries) {
    if (json.is_number()) {
        return {{}, wholeIn(json, most)};
    }
    return {json.get_string()};
}

Status statusOf(element json) {
    if (json.is_bool()) {
        return json.get_bool() ? Status::Success : Status::Failure;
    }
    const auto status = json.is_number() ? static_cast<Status>(wholeIn(json, statusNames.words.size() - 1))
                                         : statusNames.find(json.get_string());
    if (!status) {
        refuse();
    }
    return *status;
}

/// As it was logged, with infinities and NaNs bare again.
std::string spelled(element json) {
    std::string text = simdjson::minify(json);
    for (const std::string_view word : {"inf", "-inf", "nan"}) {
        const std::string wrapped = R"({"number":")" + std::string(word) + "\"}";
        std::string bare;
        std::size_t from = 0;
        for (std::size_t at = text.find(wrapped); at != std::string::npos; at = text.find(wrapped, from)) {
            bare.append(text, from, at - from).append(word);
            from = at + wrapped.size();
        }
        text = bare.append(text, from);
    }
    return text;
}

/// Nothing unless the value is a point of exactly two numbers.
std::optional<Vec2> flatPointOf(element json) {
    element x;
    element y;
    if (json.is_array() && array(json).size() == 2) {
        x = json.at(0);
        y = json.at(1);
    } else if (!json.is_object() || object(json).size() != 2 || json["x"].get(x) != simdjson::SUCCESS ||
               json["y"].get(y) != simdjson::SUCCESS) {
        return std::nullopt;
    }
    // An export spells a point's infinities as texts.
    const auto isCoordinate = [](element one) {
        const std::string_view word = one.is_string() ? one.get_string().value() : "";
        return isAnyNumber(one) || word == "inf" || word == "-inf" || word == "nan";
    };
    if (!isCoordinate(x) || !isCoordinate(y)) {
        return std::nullopt;
    }
    return Vec2{anyNumberOf(x), anyNumberOf(y)};
}

/// The first of the highest that is not rejected.
std::optional<std::size_t> bestOf(std::span<const LogLine::Option> options) {
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < options.size(); ++i) {
        const LogLine::Option& option = options[i];
        if (!option.rejected && !std::isnan(option.score) && (!best || option.score > options[*best].score)) {
            best = i;
        }
    }
    return best;
}

} // namespace

void refuse() {
    throw simdjson::simdjson_error(simdjson::INCORRECT_TYPE);
}

double numberIn(element json, double least, double most) {
    const double number = json.get_double();
    if (number < least || number > most) {
        throw OutOfRange(least, most);
    }
    return number;
}

double amountOf(element json) {
    return numberIn(json, -largestAmount, largestAmount);
}

double anyNumberOf(element json) {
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
    return notANumber;
}

void Reader::skip(std::string_view key, element json, const Message& detail) {
    warnings_.addSkipped(key, spelled(json), detail);
}

void Reader::warnOfUnknown(std::string_view key, std::string_view within) {
    const std::string subject = std::string(within) + "/" + std::string(key);
    if (within.empty()) {
        warnings_.add(
            Message::tr("\"%1\" is no key of a log, and is left out; a game's own go into \"values\"").arg(key),
            subject);
    } else {
        warnings_.add(Message::tr("\"%1\" is no key in \"%2\", and is left out").arg(key).arg(within), subject);
    }
}

LogLine::Id Reader::idOf(element json) {
    if (json.is_null()) {
        return {};
    }
    if (json.is_string() && json.get_string_length() > 0) {
        return {json.get_string()};
    }
    if (json.is_uint64()) {
        return {keep(std::to_string(json.get_uint64().value())), true};
    }
    if (json.is_int64()) {
        return {keep(std::to_string(json.get_int64().value())), true};
    }
    constexpr double largestExact = 0x1p53;
    return {keep(std::to_string(wholeIn(json, largestExact))), true};
}

std::string_view Reader::nameOf(element json) {
    return json.is_number() ? keep(simdjson::minify(json)) : json.get_string().value();
}

LogLine::OwnPlace Reader::ownPlaceOf(element json) {
    LogLine::OwnPlace place;
    const auto add = [&](element number) {
        if (place.count == place.numbers.size()) {
            refuse();
        }
        // JavaScript prints a NaN as null.
        place.numbers[place.count] = number.is_null() ? notANumber : anyNumberOf(number);
        ++place.count;
    };
    if (json.is_array()) {
        for (const element number : array(json)) {
            add(number);
        }
    } else {
        add(json["x"]);
        for (const char* axis : {"y", "z"}) {
            if (element number; json[axis].get(number) == simdjson::SUCCESS) {
                add(number);
            }
        }
    }
    if (place.count < 2) {
        refuse();
    }
    if (place.count == 3 && !dialect_.namesGround) {
        warnings_.add(Message::tr("a point has three numbers, and the third is taken for its height; say \"ground\": "
                                  "\"xz\" in the header if that is y, and else \"xy\""));
    }
    return place;
}

Vec2 Reader::groundOf(const LogLine::OwnPlace& place) const {
    const std::size_t second = place.count == 3 && dialect_.axes.groundIsXz ? 2 : 1;
    return dialect_.axes.toWorld({place.numbers[0], place.numbers[second]});
}

Vec2 Reader::pointOf(element json) {
    const Vec2 point = groundOf(ownPlaceOf(json));
    if (!(std::abs(point.x) <= largestAmount && std::abs(point.y) <= largestAmount)) {
        throw OutOfRange(-largestAmount, largestAmount);
    }
    return point;
}

LogLine::Datum Reader::datumOf(element json) {
    if (json.is_number()) {
        constexpr double largestExact = 0x1p53;
        const double number = json.get_double();
        // Such a number is a handle or a hash, and every digit counts.
        if (std::abs(number) > largestExact && json.type() != simdjson::dom::element_type::DOUBLE &&
            !dialect_.hasTables) {
            return {{}, keep(simdjson::minify(json))};
        }
        return {Value::number(number)};
    }
    if (json.is_bool()) {
        return {Value::boolean(json.get_bool())};
    }
    if (json.is_string()) {
        return {{}, json.get_string().value()};
    }
    if (json.is_null()) {
        return {};
    }
    if (isSpecialNumber(json)) {
        return {Value::number(anyNumberOf(json))};
    }
    if (const auto point = flatPointOf(json)) {
        return {Value::point(*point)};
    }
    if (element hash; json.is_object() && object(json).size() == 1 && json["hash"].get(hash) == simdjson::SUCCESS) {
        if (const auto halves = flatPointOf(hash)) {
            return {{ValueType::Text, halves->x, halves->y}};
        }
    }
    return {{}, keep(spelled(json))};
}

LogLine::Numbers Reader::numbersOf(std::string_view key, element json) {
    LogLine::Numbers numbers;
    forEachMember(key, json,
                  [&](std::string_view name, element value) { numbers.emplace_back(name, anyNumberOf(value)); });
    return numbers;
}

template <class T>
bool Reader::readMember(std::string_view key, element json, LogLine::Partial<T>& into) {
    std::uint32_t bit = 1;
    bool found = false;
    const auto read = [&]<class Member>(const Field& field, Member& member) {
        if (field.name == key) {
            found = true;
            if constexpr (std::is_same_v<Member, KindId> || std::is_same_v<Member, EventKindId>) {
                into.kind = entryOf(json);
            } else if constexpr (std::is_same_v<Member, TeamId>) {
                into.team = json.is_null() ? LogLine::Entry() : LogLine::Entry{nameOf(json)};
            } else if constexpr (std::is_same_v<Member, Label>) {
                into.label = json.get_string();
            } else if constexpr (std::is_same_v<Member, EntityId>) {
                (key == "actor" ? into.actor : into.target) = idOf(json);
            } else if constexpr (std::is_same_v<Member, Vec2>) {
                member = pointOf(json);
            } else if constexpr (std::is_same_v<Member, bool>) {
                member = json.get_bool();
            } else {
                member = amountOf(json);
            }
            into.given |= bit;
        }
        bit <<= 1U;
    };
    Fields<T>::each(read, into.known);
    return found;
}

bool Reader::readBody(std::string_view key, element json, LogLine::Body& body) {
    if (key == "position") {
        const LogLine::OwnPlace place = ownPlaceOf(json);
        const Vec2 ground = groundOf(place);
        const bool isFinite = std::isfinite(ground.x) && std::isfinite(ground.y);
        if (isFinite && std::max(std::abs(ground.x), std::abs(ground.y)) > largestAmount) {
            throw OutOfRange(-largestAmount, largestAmount);
        }
        body.ownPlace = place;
        body.known.position = ground;
        body.given |= LogLine::Body::bitOf("position");
        return true;
    }
    if (key == "name") {
        body.name = nameOf(json);
        return true;
    }
    if (key == "gone") {
        body.gone = json.get_bool();
        return true;
    }
    if (key == "key" && dialect_.hasTables) {
        body.key = json.get_string();
        return true;
    }
    const auto* meter = std::ranges::find(meterKeys, key, &MeterKey::key);
    if (!readMember(meter != meterKeys.end() ? meter->field : key, json, body)) {
        return false;
    }
    if (key == "heading") {
        body.known.heading = std::remainder(dialect_.axes.headingToWorld(body.known.heading), fullTurn);
    } else if (key == "radius") {
        body.known.radius = std::abs(body.known.radius) / dialect_.axes.unitsPerMetre;
    }
    return true;
}

LogLine::Thing Reader::thingOf(element json) {
    LogLine::Thing thing{{}, idOf(json["id"])};
    if (thing.id.letters.empty()) {
        refuse();
    }
    forEachMember("things", json, [&](std::string_view key, element value) {
        const bool isAbsent = value.is_null() && key != "target" && key != "team";
        if (key != "id" && !isAbsent && !readBody(key, value, thing)) {
            warnOfUnknown(key, "things");
        }
    });
    return thing;
}

LogLine::Partial<Event> Reader::eventOf(element json) {
    LogLine::Partial<Event> event;
    event.kind.key = json.is_string() ? json.get_string() : json["kind"].get_string();
    if (json.is_object()) {
        forEachMember("events", json, [&](std::string_view key, element value) {
            if (!value.is_null() && !readMember(key, value, event)) {
                warnOfUnknown(key, "events");
            }
        });
    }
    return event;
}

/// A reason, a test, or the number of a leaf's note.
void Reader::readRemark(element json, LogLine::Result& result, LogLine& line) {
    if (json.is_string()) {
        result.reason = json.get_string();
    } else if (json.is_array()) {
        if (array(json).size() != LogLine::testSize || !json.at(0).is_string() ||
            !comparisonOf(json.at(2).get_string())) {
            refuse();
        }
        const auto first = static_cast<std::uint32_t>(line.tests.size());
        for (const element part : array(json)) {
            line.tests.push_back(datumOf(part));
        }
        result.test = first;
    } else if (json.is_object()) {
        readOutcome(json, result, line);
    } else if (!json.is_null()) {
        result.note = wholeIn<std::uint8_t>(json, std::numeric_limits<std::uint8_t>::max());
    }
}

/// A status, or an object that may have one.
void Reader::readOutcome(element json, LogLine::Result& result, LogLine& line) {
    if (!json.is_object()) {
        result.status = statusOf(json);
        return;
    }
    for (const auto [key, value] : object(json)) {
        if (key == "status") {
            result.status = statusOf(value);
        } else if ((key == "reason" || key == "test") && !value.is_object()) {
            attempt("nodes", value, [&, remark = value] { readRemark(remark, result, line); });
        } else {
            warnOfUnknown(key, "nodes");
        }
    }
}

void Reader::readNodes(element json, LogLine& line) {
    line.ordered = json.is_array();
    if (!line.ordered) {
        forEachMember("nodes", json, [&](std::string_view name, element outcome) {
            LogLine::Result result{{name}};
            readOutcome(outcome, result, line);
            line.nodes.push_back(result);
        });
    } else {
        forEach("nodes", json, [&](element entry) {
            const array parts = entry;
            if (parts.size() < 2) {
                refuse();
            }
            auto part = parts.begin();
            LogLine::Result result{entryOf(*part, NodeId::none)};
            ++part;
            readOutcome(*part, result, line);
            for (++part; part != parts.end(); ++part) {
                attempt("nodes", *part, [&] { readRemark(*part, result, line); });
            }
            line.nodes.push_back(result);
        });
    }
    line.hasNodes = true;
}

LogLine::State Reader::stateOf(element json) {
    LogLine::State state{nameOf(json.is_object() ? json["name"].value() : json)};
    if (json.is_object()) {
        forEachMember("state", json, [&](std::string_view key, element value) {
            if (key == "because" && !value.is_null()) {
                state.because = value.get_string();
            } else if (key != "name" && key != "because") {
                warnOfUnknown(key, "state");
            }
        });
    }
    return state;
}

LogLine::Option Reader::optionOf(element json) {
    LogLine::Option option{.score = notANumber};
    bool hasScore = false;
    forEachMember("options", json, [&](std::string_view key, element value) {
        if (value.is_null()) {
            return;
        }
        if (key == "name") {
            option.name = nameOf(value);
        } else if (key == "at") {
            option.at = pointOf(value);
        } else if (key == "score") {
            option.score = anyNumberOf(value);
            hasScore = true;
        } else if (key == "parts" && value.is_array()) {
            forEach(key, value, [&](element part) {
                const bool isPair = part.is_array();
                option.parts.emplace_back(nameOf(isPair ? part.at(0) : part["name"]),
                                          anyNumberOf(isPair ? part.at(1) : part["value"]));
            });
        } else if (key == "parts") {
            option.parts = numbersOf(key, value);
        } else if (key == "rejected" && value.is_bool()) {
            option.rejected = value.get_bool() ? std::optional<std::string_view>("") : std::nullopt;
        } else if (key == "rejected") {
            option.rejected = value.get_string_length() > 0 ? std::optional(value.get_string().value()) : std::nullopt;
        } else {
            warnOfUnknown(key, "options");
        }
    });
    if (!hasScore && !option.parts.empty()) {
        option.score = 0;
        for (const auto& [name, part] : option.parts) {
            option.score += part;
        }
    }
    if (option.name.empty() && option.at) {
        const Vec2 own = rounded(dialect_.axes.toOwn(*option.at), hundredths);
        option.name = keep("(" + formatNumber(own.x) + ", " + formatNumber(own.y) + ")");
    }
    if (option.name.empty()) {
        refuse();
    }
    return option;
}

LogLine::Choice Reader::choiceOf(element json) {
    LogLine::Choice choice;
    std::optional<element> chosen;
    std::vector<std::size_t> placesInLog;
    forEachMember("choices", json, [&](std::string_view key, element value) {
        if (key == "chosen") {
            chosen = value;
        } else if (value.is_null()) {
            return;
        } else if (key == "name") {
            choice.name = nameOf(value);
        } else if (key == "node") {
            choice.node = entryOf(value, NodeId::none);
        } else if (key == "options") {
            std::size_t count = 0;
            forEach(key, value, [&](element option) {
                ++count;
                choice.options.push_back(optionOf(option));
                placesInLog.push_back(count - 1);
            });
        } else {
            warnOfUnknown(key, "choices");
        }
    });
    if (!chosen || chosen->is_null()) {
        choice.chosen = bestOf(choice.options);
        return choice;
    }
    attempt("chosen", *chosen, [&] {
        const auto place = static_cast<std::size_t>(
            chosen->is_number()
                ? std::ranges::find(placesInLog, wholeIn(*chosen, largestAmount)) - placesInLog.begin()
                : std::ranges::find(choice.options, chosen->get_string().value(), &LogLine::Option::name) -
                      choice.options.begin());
        if (place == choice.options.size()) {
            refuse();
        }
        choice.chosen = place;
    });
    return choice;
}

std::vector<double> Reader::numbersOfForm(Form form, element json) {
    std::vector<double> numbers;
    const auto addPoint = [&](Vec2 point) { numbers.insert(numbers.end(), {point.x, point.y}); };
    const auto ground = [&](std::size_t first) {
        return dialect_.axes.toWorld({amountOf(json.at(first)), amountOf(json.at(first + 1))});
    };
    if (form == Form::Point || form == Form::Text) {
        addPoint(pointOf(json));
    } else if (form == Form::Box) {
        const Rect box = Rect::spanning(ground(0), ground(2));
        addPoint(box.min);
        addPoint(box.max);
    } else if (form == Form::Circle || form == Form::Cone) {
        addPoint(ground(0));
        numbers.push_back(std::abs(amountOf(json.at(2))) / dialect_.axes.unitsPerMetre);
        if (form == Form::Cone) {
            numbers.push_back(dialect_.axes.headingToWorld(amountOf(json.at(3))));
            numbers.push_back(amountOf(json.at(4)));
        }
    } else {
        for (const element point : array(json)) {
            addPoint(pointOf(point));
        }
    }
    const bool isFlat = form == Form::Box || form == Form::Circle || form == Form::Cone;
    if (!isDrawable(form, numbers.size()) || (isFlat && array(json).size() != numbers.size())) {
        refuse();
    }
    return numbers;
}

LogLine::Drawing Reader::drawingOf(element json) {
    // The place of a text has the key "at".
    constexpr Names<Form, 8> formNames{{"point", "line", "arrow", "circle", "cone", "box", "polygon", "at"}};
    LogLine::Drawing drawing;
    std::optional<bool> fill;
    for (const auto [key, value] : object(json)) {
        if (value.is_null()) {
            continue;
        }
        if (const auto form = formNames.find(key)) {
            if (!drawing.numbers.empty()) {
                refuse();
            }
            drawing.look.form = *form;
            drawing.numbers = numbersOfForm(*form, value);
        } else if (key == "text") {
            drawing.text = nameOf(value);
        } else if (key == "layer") {
            drawing.layer = nameOf(value);
        } else if (key == "fill") {
            fill = !value.is_bool() || value.get_bool();
        } else if (key == "node") {
            drawing.node = entryOf(value, NodeId::none);
        } else if (key == "seconds") {
            drawing.seconds = numberIn(value, 0, largestAmount);
        } else if (key == "color" || key == "colour") {
            attempt("color", value, [&, word = value] {
                const auto colour = parseColour(word.get_string());
                if (!colour) {
                    refuse();
                }
                drawing.look.colour = *colour;
            });
        } else {
            warnOfUnknown(key, "draw");
        }
    }
    if (drawing.numbers.empty() && !drawing.text.empty()) {
        refuse();
    }
    // A line that is not filled is drawn faintly.
    drawing.look.filled = fill.value_or(drawing.look.form == Form::Line);
    drawing.look.count = static_cast<std::uint32_t>(drawing.numbers.size());
    return drawing;
}

} // namespace botscope::log_entries
