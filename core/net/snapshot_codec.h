// Packs a snapshot into bits, as its change from one that the reader has. docs/networking.md gives the layout.
#pragma once

#include "core/base/bytes.h"
#include "core/net/snapshot.h"

namespace botscope {

enum class BitUse : std::uint8_t {
    Header,
    Masks,
    Positions,
    Headings,
    Conditions,
    Identities,
    Totals,
    Events,
    Decisions
};
constexpr std::size_t bitUseCount = 9;
constexpr Names<BitUse, bitUseCount> bitUseNames{
    {"header", "masks", "positions", "headings", "conditions", "identities", "totals", "events", "decisions"}};

Message nameOf(BitUse use);

/// Where the bits of some snapshots went.
struct BitCounts {
    std::array<std::uint64_t, bitUseCount> bits{};

    std::uint64_t& operator[](BitUse use) { return bits[static_cast<std::size_t>(use)]; }
    BitCounts& operator+=(const BitCounts& more);
    std::uint64_t total() const;
};

/// An empty `baseline` gives a full snapshot.
Bytes encodeSnapshot(const Snapshot& snapshot, const Snapshot& baseline, BitCounts& counts);
/// Nothing if the bytes are malformed.
std::optional<Snapshot> decodeSnapshot(std::string_view bytes, const Snapshot& baseline, BitCounts& counts);

} // namespace botscope
