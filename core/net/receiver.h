// Reads a host's messages, checks them against limits, and keeps what later ones refer to.
#pragma once

#include "core/net/decisions.h"
#include "core/net/protocol.h"
#include "core/net/snapshot_interpolator.h"
#include "core/net/traffic.h"

#include <bitset>
#include <deque>

namespace botscope {

class Receiver {
public:
    /// Null for a scene, and for a snapshot that has come too late to be of use. It holds until the next call.
    Result<const Sighting*> read(std::string_view message, Traffic& traffic);
    /// Nothing before the first scene.
    std::optional<Acknowledgement> acknowledgement(AgentId subscription) const;

private:
    Result<void> readScene(const SceneMessage& message);
    Result<const Sighting*> readSnapshot(const SnapshotMessage& message, BitCounts& counts);

    SceneNumber number_ = 0;
    std::uint64_t run_ = 0;
    std::shared_ptr<const Scene> scene_;
    /// The newest first.
    std::deque<std::pair<Serial, Sighting>> history_;
    /// Which of the last snapshots are missing, the newest in bit 0.
    std::bitset<snapshotHistory> missing_;
    std::size_t expected_ = 0;
};

} // namespace botscope
