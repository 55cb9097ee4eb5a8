// What has gone over a connection so far. Rates come from two readings.
#pragma once

#include "core/net/snapshot_codec.h"

namespace botscope {

struct Traffic {
    std::uint64_t snapshots = 0;
    /// Of the snapshots' messages.
    std::uint64_t payloadBytes = 0;
    /// From host to spectator, with scenes and all headers down to IP.
    std::uint64_t wireBytes = 0;
    BitCounts bits;

    /// What `counts` and the decisions leave of the message is its header.
    void add(std::size_t messageBytes, BitCounts counts, std::size_t decisionBytes) {
        counts[BitUse::Decisions] = 8 * decisionBytes;
        counts[BitUse::Header] += 8 * messageBytes - counts.total();
        ++snapshots;
        payloadBytes += messageBytes;
        bits += counts;
    }
};

struct LinkQuality {
    std::string address;
    double roundTripMilliseconds = 0;
    /// Of the last 64 snapshots.
    int lossPercent = 0;
    AgentId subscription;
};

} // namespace botscope
