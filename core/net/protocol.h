// The messages between a host and a spectator. docs/networking.md gives their layout.
#pragma once

#include "core/base/bytes.h"
#include "core/base/diagnostic.h"

#include <optional>

namespace botscope {

constexpr std::uint32_t protocolVersion = 3;
/// What a spectator connects with: "BS", then its version.
constexpr std::uint32_t greetingOf(std::uint32_t version) {
    return 0x4253'0000U | version;
}

constexpr std::uint16_t defaultPort = 47'800;
constexpr std::size_t longestJoinCode = 64;
/// Of a scene before compression.
constexpr std::size_t mostSceneMebibytes = 64;

/// Why a host ends a connection. It sends its version with this, in the bits above the lowest eight.
enum class Farewell : std::uint8_t { Lost, Closed, WrongProtocol, WrongCode, Full, Malformed, Silent };

struct Address {
    std::string host = "127.0.0.1";
    std::uint16_t port = defaultPort;

    /// "host:port", or only the host.
    static Result<Address> parse(std::string_view text);
    std::string text() const;
};

/// What to tell the spectator.
Message explainFarewell(std::uint32_t data, const Address& host);

/// Numbers the snapshots of a host, and wraps round.
using Serial = std::uint16_t;
constexpr bool isNewer(Serial one, Serial other) {
    return static_cast<std::int16_t>(one - other) > 0;
}
/// Numbers the scenes that a host has shown, and wraps round.
using SceneNumber = std::uint8_t;

struct Hello {
    std::string code;
};

struct Acknowledgement {
    /// The scene that the spectator has.
    SceneNumber scene = 0;
    /// Its newest snapshot of that scene.
    std::optional<Serial> sequence;
    /// Whose decisions it wants.
    AgentId subscription;
    std::uint8_t lossPercent = 0;
};

struct SceneMessage {
    SceneNumber number = 0;
    /// The same for all scenes of one run.
    std::uint64_t run = 0;
    Bytes compressed;
};

struct SnapshotMessage {
    SceneNumber scene = 0;
    Serial sequence = 0;
    /// How many snapshots older its baseline is; 0 for a full one.
    std::uint8_t age = 0;
    Bytes bits;
    /// Whose decisions follow; none if there are none.
    AgentId agent;
    Bytes decisions;
};

Bytes encode(const Hello& message);
Bytes encode(const Acknowledgement& message);
Bytes encode(const SceneMessage& message);
Bytes encode(const SnapshotMessage& message);

// Each gives nothing for bytes that are not exactly that message.
std::optional<Hello> decodeHello(std::string_view bytes);
std::optional<Acknowledgement> decodeAcknowledgement(std::string_view bytes);
std::optional<SceneMessage> decodeSceneMessage(std::string_view bytes);
std::optional<SnapshotMessage> decodeSnapshotMessage(std::string_view bytes);

/// One zstd frame that states its size.
Bytes compress(std::string_view bytes);
std::optional<Bytes> expand(std::string_view compressed, std::size_t limit);

} // namespace botscope
