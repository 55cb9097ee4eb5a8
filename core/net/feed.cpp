#include "core/net/feed.h"

#include "core/net/decisions.h"

#include <algorithm>
#include <utility>

namespace botscope {

namespace {

/// Gives up the oldest ticks until the rest fit.
void limit(std::vector<SentEvent>& events, Tick& since) {
    if (events.size() > mostSnapshotEvents) {
        since = events[events.size() - mostSnapshotEvents - 1].tick;
        std::erase_if(events, [&](const SentEvent& sent) { return sent.tick <= since; });
    }
}

} // namespace

void News::add(FramePtr next, const std::set<AgentId>& subscriptions) {
    if (!frame || next->tick != frame->tick + 1 || next->scene != frame->scene) {
        *this = {.since = next->tick - 1};
    }
    frame = std::move(next);
    for (const Event& event : frame->events) {
        events.push_back(quantise(event, frame->tick));
    }
    limit(events, since);
    std::erase_if(minds, [&](const auto& one) { return !subscriptions.contains(one.first); });
    for (const AgentId agent : subscriptions) {
        std::vector<FramePtr>& own = minds[agent];
        if (FramePtr mind = cutOutMind(*frame, agent)) {
            own.erase(own.begin(), own.begin() + (own.size() == mostDecisions ? 1 : 0));
            own.push_back(std::move(mind));
        } else {
            own.clear();
        }
    }
}

News News::take() {
    return std::exchange(*this, {frame, frame ? frame->tick : Tick()});
}

void Feed::publish(News news, HostState state, SceneNumber scene) {
    if (std::exchange(scene_, scene) != scene) {
        history_.clear();
    }
    Snapshot snapshot = quantise(*news.frame);
    snapshot.state = state;
    snapshot.since = news.since;
    snapshot.events = std::move(news.events);
    history_.push_front({std::move(snapshot), std::move(news.minds)});
    history_.resize(std::min(history_.size(), snapshotHistory));
    packed_.clear();
    ++count_;
}

const std::pair<Bytes, BitCounts>& Feed::bitsFor(std::size_t age, std::size_t reach) {
    const auto [place, isNew] = packed_.try_emplace({age, reach});
    if (isNew) {
        Snapshot snapshot = history_.front().snapshot;
        for (std::size_t i = 1; i < reach && history_[i].snapshot.tick == snapshot.since; ++i) {
            const Snapshot& earlier = history_[i].snapshot;
            snapshot.events.insert(snapshot.events.begin(), earlier.events.begin(), earlier.events.end());
            snapshot.since = earlier.since;
            limit(snapshot.events, snapshot.since);
        }
        const Snapshot none;
        place->second.first = encodeSnapshot(snapshot, age > 0 ? history_[age].snapshot : none, place->second.second);
    }
    return place->second;
}

Bytes Feed::decisionsFor(const Reader& reader, std::size_t age, std::size_t reach) const {
    const auto mindsAt = [&](std::size_t index) {
        const auto own = history_[index].minds.find(reader.subscription);
        return own != history_[index].minds.end() ? std::span(own->second) : std::span<const FramePtr>();
    };
    std::vector<FramePtr> minds;
    Tick wanted = history_.front().snapshot.tick;
    for (std::size_t i = 0; i < reach && history_[i].snapshot.tick == wanted && minds.size() < mostDecisions; ++i) {
        const auto own = mindsAt(i).last(std::min(mindsAt(i).size(), mostDecisions - minds.size()));
        minds.insert(minds.begin(), own.begin(), own.end());
        wanted = wanted - static_cast<int>(own.size());
    }
    const bool hasBefore = age > 0 && count_ - 1 - age >= reader.subscribed && !mindsAt(age).empty();
    return minds.empty() ? Bytes() : encodeDecisions(minds, hasBefore ? mindsAt(age).back() : nullptr);
}

Bytes Feed::messageFor(const Reader& reader, Traffic& traffic) {
    const auto newest = static_cast<Serial>(count_ - 1);
    const std::size_t behind = reader.acknowledged ? static_cast<Serial>(newest - *reader.acknowledged) : 0U;
    const std::size_t age = behind < history_.size() ? behind : 0;
    // The snapshots whose events and decisions it may lack.
    const std::size_t reach = age > 0 ? age : std::clamp<std::uint64_t>(count_ - reader.joined, 1, history_.size());
    const auto& [bits, counts] = bitsFor(age, reach);
    SnapshotMessage message{scene_, newest, static_cast<std::uint8_t>(age), bits, {}, decisionsFor(reader, age, reach)};
    message.agent = message.decisions.empty() ? AgentId() : reader.subscription;
    Bytes bytes = encode(message);
    traffic.add(bytes.size(), counts, message.decisions.size());
    return bytes;
}

} // namespace botscope
