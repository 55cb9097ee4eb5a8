#include "core/groot/protocol.h"

#include "core/base/encoding.h"
#include "core/json/json.h"

#include <utility>

namespace botscope::groot {
namespace {

constexpr std::uint8_t protocolVersion = 2;
constexpr std::size_t requestHeaderBytes = 6;
constexpr std::size_t publisherBytes = 16;

/// Stops at MessagePack that would take too much stack or time to read.
class SizeCheck : public Json::json_sax_t {
public:
    static constexpr std::size_t mostValues = 1'000'000;
    static constexpr std::size_t mostMembers = 5000;

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
    bool string(string_t& /*value*/) override { return count(); }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool key(string_t& /*name*/) override { return true; }
    bool start_object(std::size_t members) override { return members <= mostMembers && enter(); }
    bool end_object() override { return leave(); }
    bool start_array(std::size_t /*elements*/) override { return enter(); }
    bool end_array() override { return leave(); }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*problem*/) override {
        return false;
    }

private:
    bool count() {
        ++values_;
        return values_ <= mostValues;
    }
    bool enter() {
        ++depth_;
        return depth_ <= deepestJson && count();
    }
    bool leave() {
        --depth_;
        return true;
    }

    std::size_t values_ = 0;
    int depth_ = 0;
};

std::variant<Value, std::string> valueOf(const Json& json) {
    if (json.is_boolean()) {
        return Value::boolean(json.get<bool>());
    }
    if (json.is_number()) {
        return Value::number(json.get<double>());
    }
    if (json.is_null()) {
        return Value();
    }
    const auto isNumber = [&](const char* key) { return json.contains(key) && json[key].is_number(); };
    if (json.is_object() && isNumber("x") && isNumber("y") && json.size() == 2 + json.count("__type")) {
        return Value::point({json["x"].get<double>(), json["y"].get<double>()});
    }
    std::string text = json.is_string() ? decodeText(json.get_ref<const std::string&>()) : toJsonText(json);
    if (std::size_t size = Lexicon::longestMadeText; text.size() > size) {
        while (size > 0 && continuesCharacter(text[size])) {
            --size;
        }
        text.replace(size, std::string::npos, "…");
    }
    return text;
}

const char* wordFor(Status forced) {
    if (!isFinished(forced)) {
        return "SKIPPED";
    }
    return forced == Status::Success ? "SUCCESS" : "FAILURE";
}

} // namespace

Result<Address> Address::parse(std::string_view text) {
    text = trimmed(text);
    const std::size_t colon = text.ends_with(']') ? std::string_view::npos : text.rfind(':');
    const std::string host(text.substr(0, colon));
    const auto port = colon == std::string_view::npos ? usualPort : parseInteger(text.substr(colon + 1)).value_or(0);
    const bool isBracketed = host.starts_with('[') && host.ends_with(']');
    const auto fits = [&](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view(isBracketed ? "[]:." : "-._").contains(letter);
    };
    // Breakpoints use the next port too.
    if (host.empty() || !std::ranges::all_of(host, fits) || port < 1 ||
        port >= std::numeric_limits<std::uint16_t>::max()) {
        return fail(Message::tr("\"%1\" is no address such as 127.0.0.1:1667").arg(text));
    }
    return Address{host, static_cast<std::uint16_t>(port)};
}

std::string headerOf(Request request, std::uint32_t id) {
    ByteWriter out;
    out.fixed(protocolVersion);
    out.fixed(static_cast<std::uint8_t>(request));
    out.fixed(id);
    return out.take();
}

Result<Reply> parseReply(std::vector<std::string> frames, std::string_view header) {
    constexpr std::size_t longestReason = 200;
    frames.resize(2);
    if (frames[0] == "error") {
        return Reply{.refusal = frames[1].substr(0, longestReason)};
    }
    if (frames[0].size() != requestHeaderBytes + publisherBytes) {
        return fail(Message::tr("the header of its reply has %1 bytes, and not %2")
                        .arg(frames[0].size())
                        .arg(requestHeaderBytes + publisherBytes));
    }
    if (const auto version = static_cast<std::uint8_t>(frames[0].front()); version != protocolVersion) {
        return fail(Message::tr("it speaks version %1 of the protocol, and Botscope version %2")
                        .arg(version)
                        .arg(protocolVersion));
    }
    // Only the type is compared. Replies come in order, so the number tells nothing more.
    if (frames[0][1] != header[1]) {
        return fail(Message::tr("its reply answers another request"));
    }
    return Reply{frames[0].substr(requestHeaderBytes), std::move(frames[1])};
}

Result<std::vector<StatusChange>> parseChanges(std::string_view payload) {
    if (payload.size() % StatusChange::bytes != 0) {
        return fail(Message::tr("its transitions have %1 bytes, which is no multiple of %2")
                        .arg(payload.size())
                        .arg(StatusChange::bytes));
    }
    return StatusChange::readAll(payload);
}

Result<std::vector<std::uint16_t>> parseRunning(std::string_view payload) {
    constexpr std::size_t bytesOfStatus = 3;
    if (payload.size() % bytesOfStatus != 0) {
        return fail(Message::tr("its statuses have %1 bytes, which is no multiple of %2")
                        .arg(payload.size())
                        .arg(bytesOfStatus));
    }
    std::vector<std::uint16_t> running;
    for (ByteReader in(payload); in.remaining() > 0;) {
        const auto uid = in.fixed<std::uint16_t>();
        if (in.fixed<std::uint8_t>() == static_cast<std::uint8_t>(Status::Running)) {
            running.push_back(uid);
        }
    }
    return running;
}

Result<BlackboardSample> parseBlackboards(std::string_view payload, std::span<const BtLogTree::Blackboard> boards) {
    constexpr std::size_t longestName = 1000;
    SizeCheck check;
    if (!Json::sax_parse(payload, &check, Json::input_format_t::msgpack)) {
        return fail(Message::tr("it is no MessagePack, or has more than %1 values, %2 keys in one object or %3 levels")
                        .arg(SizeCheck::mostValues)
                        .arg(SizeCheck::mostMembers)
                        .arg(deepestJson));
    }
    const Json all = Json::from_msgpack(payload, true, false);
    std::map<std::string, const Json*> entries;
    const auto add = [&](const std::string& board, const std::string& prefix) {
        const auto found = all.find(board);
        if (found == all.end() || !found->is_object()) {
            return;
        }
        for (const auto& entry : found->items()) {
            const std::string key = decodeText(entry.key().substr(0, longestName));
            // The program may keep a blackboard above the main tree's, which it calls ROOT.
            if (const auto [known, isNew] = entries.emplace(prefix + key, &entry.value());
                !isNew && *known->second != entry.value()) {
                entries.emplace("@" + key, &entry.value());
            }
        }
    };
    for (const BtLogTree::Blackboard& board : boards) {
        add(board.name, board.prefix);
    }
    add("ROOT", "");
    BlackboardSample sample;
    for (const auto& [key, json] : entries) {
        sample.emplace_back(key, valueOf(*json));
    }
    return sample;
}

std::optional<std::uint16_t> parseArrival(std::span<const std::string> frames) {
    const bool isArrival = frames.size() == 2 && frames[0].size() >= requestHeaderBytes && frames[0][1] == 'N';
    const auto uid = isArrival ? parseInteger(frames[1]) : std::nullopt;
    return uid && std::in_range<std::uint16_t>(*uid) ? std::optional(static_cast<std::uint16_t>(*uid)) : std::nullopt;
}

std::vector<ListedHook> parseHooks(std::string_view payload) {
    const Json list = parseJson(payload).value_or(Json());
    std::vector<ListedHook> hooks;
    for (const Json& one : list) {
        JsonFields fields(one);
        const double uid = fields.number("uid");
        const int position = fields.number("position", 0) == 0 ? 0 : 1;
        if (!fields.failed() && uid >= 0 && uid <= std::numeric_limits<std::uint16_t>::max()) {
            hooks.push_back({static_cast<std::uint16_t>(uid), position});
        }
    }
    return hooks;
}

std::string insertionOf(std::uint16_t uid, NodeHook hook) {
    constexpr std::array results{Status::Idle, Status::Success, Status::Failure};
    return toJsonText({{"enabled", true},
                       {"uid", uid},
                       {"mode", hook == NodeHook::Break ? 0 : 1},
                       {"once", false},
                       {"desired_status", wordFor(results[static_cast<std::size_t>(hook)])},
                       {"position", 0}});
}

std::string removalOf(std::uint16_t uid, int position) {
    return toJsonText({{"uid", uid}, {"position", position}});
}

std::string unlockingOf(std::uint16_t uid, Status forced) {
    return toJsonText(
        {{"uid", uid}, {"position", 0}, {"desired_status", wordFor(forced)}, {"remove_when_done", false}});
}

} // namespace botscope::groot
