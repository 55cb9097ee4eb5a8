// What a host has to tell: its last few snapshots, and from them the message for a spectator who has an earlier one.
#pragma once

#include "core/net/protocol.h"
#include "core/net/traffic.h"

#include <deque>
#include <map>
#include <set>

namespace botscope {

/// What has been shown since the last snapshot.
struct News {
    FramePtr frame;
    /// `events` are all events after this tick.
    Tick since;
    std::vector<SentEvent> events;
    /// The cut-out minds of the last few frames.
    std::map<AgentId, std::vector<FramePtr>> minds;

    /// A frame that does not follow the last one starts afresh.
    void add(FramePtr next, const std::set<AgentId>& subscriptions);
    /// Gives what it holds, and keeps the frame.
    News take();
};

class Feed {
public:
    /// What one spectator is known to have.
    struct Reader {
        std::optional<Serial> acknowledged;
        AgentId subscription;
        /// Counted as `count`: the first snapshot that it was sent at all, and the first with these decisions.
        std::uint64_t joined = 0;
        std::uint64_t subscribed = 0;
    };

    /// Makes the next snapshot. One of another scene drops the earlier ones.
    void publish(News news, HostState state, SceneNumber scene);
    /// How many it has made, which is also the number of the next.
    std::uint64_t count() const { return count_; }
    /// Of the newest snapshot.
    Bytes messageFor(const Reader& reader, Traffic& traffic);

private:
    struct Entry {
        Snapshot snapshot;
        std::map<AgentId, std::vector<FramePtr>> minds;
    };

    const std::pair<Bytes, BitCounts>& bitsFor(std::size_t age, std::size_t reach);
    Bytes decisionsFor(const Reader& reader, std::size_t age, std::size_t reach) const;

    /// The newest first, so that an index is an age.
    std::deque<Entry> history_;
    std::uint64_t count_ = 0;
    SceneNumber scene_ = 0;
    /// Spectators with the same baseline share their bits.
    std::map<std::pair<std::size_t, std::size_t>, std::pair<Bytes, BitCounts>> packed_;
};

} // namespace botscope
