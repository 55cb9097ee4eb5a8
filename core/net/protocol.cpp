#include "core/net/protocol.h"

#include "core/base/text.h"

#include <zstd.h>

namespace botscope {

namespace {

enum class Type : std::uint8_t { Hello = 1, Acknowledgement, Scene, Snapshot };

ByteWriter begin(Type type) {
    ByteWriter out;
    out.fixed(static_cast<std::uint8_t>(type));
    return out;
}

ByteReader begin(Type type, std::string_view bytes) {
    ByteReader in(bytes);
    if (in.fixed<std::uint8_t>() != static_cast<std::uint8_t>(type)) {
        in.markFailed();
    }
    return in;
}

template <class T>
std::optional<T> ifWhole(const ByteReader& in, T message) {
    return !in.failed() && in.remaining() == 0 ? std::optional(std::move(message)) : std::nullopt;
}

void writeAgent(ByteWriter& out, AgentId agent) {
    out.varint(agent.valid() ? agent.index() + 1 : 0);
}

AgentId readAgent(ByteReader& in) {
    const std::uint64_t number = in.varint();
    return number > 0 && number <= AgentId::none ? AgentId(number - 1) : AgentId();
}

} // namespace

Result<Address> Address::parse(std::string_view text) {
    const auto parts = split(trimmed(text), ':');
    const std::int64_t port = parts.size() == 2 ? parseInteger(parts[1]).value_or(0) : defaultPort;
    if (parts.empty() || parts.size() > 2 || parts[0].empty() || port < 1 ||
        port > std::numeric_limits<std::uint16_t>::max()) {
        return fail(Message::tr("\"%1\" is not an address such as %2").arg(text).arg(Address().text()));
    }
    return Address{std::string(parts[0]), static_cast<std::uint16_t>(port)};
}

std::string Address::text() const {
    return host + ":" + std::to_string(port);
}

Message explainFarewell(std::uint32_t data, const Address& host) {
    switch (static_cast<Farewell>(data & 0xFFU)) {
    case Farewell::Closed:
        return Message::tr("the host at %1 has closed").arg(host.text());
    case Farewell::WrongProtocol:
        return Message::tr("the host at %1 speaks version %2 of the protocol, and this program version %3")
            .arg(host.text())
            .arg(data >> 8U)
            .arg(protocolVersion);
    case Farewell::WrongCode:
        return Message::tr("the join code for %1 is wrong or missing").arg(host.text());
    case Farewell::Full:
        return Message::tr("the host at %1 has as many spectators as it takes").arg(host.text());
    case Farewell::Malformed:
        return Message::tr("the host at %1 could not read what this program sent").arg(host.text());
    default:
        return Message::tr("the connection to %1 was lost").arg(host.text());
    }
}

Bytes encode(const Hello& message) {
    ByteWriter out = begin(Type::Hello);
    out.raw(message.code);
    return out.take();
}

Bytes encode(const Acknowledgement& message) {
    ByteWriter out = begin(Type::Acknowledgement);
    out.fixed(message.scene);
    out.varint(message.sequence ? *message.sequence + 1U : 0);
    writeAgent(out, message.subscription);
    out.fixed(message.lossPercent);
    return out.take();
}

Bytes encode(const SceneMessage& message) {
    ByteWriter out = begin(Type::Scene);
    out.fixed(message.number);
    out.fixed(message.run);
    out.raw(message.compressed);
    return out.take();
}

Bytes encode(const SnapshotMessage& message) {
    ByteWriter out = begin(Type::Snapshot);
    out.fixed(message.scene);
    out.fixed(message.sequence);
    out.fixed(message.age);
    out.block(message.bits);
    if (message.agent.valid()) {
        writeAgent(out, message.agent);
        out.raw(message.decisions);
    }
    return out.take();
}

std::optional<Hello> decodeHello(std::string_view bytes) {
    ByteReader in = begin(Type::Hello, bytes);
    Hello message{std::string(in.raw(std::min(in.remaining(), longestJoinCode)))};
    return ifWhole(in, std::move(message));
}

std::optional<Acknowledgement> decodeAcknowledgement(std::string_view bytes) {
    ByteReader in = begin(Type::Acknowledgement, bytes);
    Acknowledgement message{in.fixed<SceneNumber>()};
    if (const std::uint64_t sequence = in.varint(); sequence > 0) {
        message.sequence = static_cast<Serial>(sequence - 1);
    }
    message.subscription = readAgent(in);
    message.lossPercent = std::min<std::uint8_t>(in.fixed<std::uint8_t>(), 100);
    return ifWhole(in, message);
}

std::optional<SceneMessage> decodeSceneMessage(std::string_view bytes) {
    ByteReader in = begin(Type::Scene, bytes);
    SceneMessage message{in.fixed<SceneNumber>(), in.fixed<std::uint64_t>(), Bytes(in.raw(in.remaining()))};
    return ifWhole(in, std::move(message));
}

std::optional<SnapshotMessage> decodeSnapshotMessage(std::string_view bytes) {
    ByteReader in = begin(Type::Snapshot, bytes);
    SnapshotMessage message{in.fixed<SceneNumber>(), in.fixed<Serial>(), in.fixed<std::uint8_t>(), Bytes(in.block())};
    if (in.remaining() > 0) {
        message.agent = readAgent(in);
        message.decisions = in.raw(in.remaining());
    }
    return ifWhole(in, std::move(message));
}

Bytes compress(std::string_view bytes) {
    Bytes out(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 1);
    out.resize(ZSTD_isError(size) != 0 ? 0 : size);
    return out;
}

std::optional<Bytes> expand(std::string_view compressed, std::size_t limit) {
    const unsigned long long size = ZSTD_getFrameContentSize(compressed.data(), compressed.size());
    if (size > limit) { // So are the values that stand for errors.
        return std::nullopt;
    }
    Bytes out(size, '\0');
    const bool whole = ZSTD_decompress(out.data(), out.size(), compressed.data(), compressed.size()) == size;
    return whole ? std::optional(std::move(out)) : std::nullopt;
}

} // namespace botscope
