#include "core/net/decisions.h"

#include "core/base/files.h"
#include "core/net/protocol.h"
#include "core/recording/frame_codec.h"

#include <algorithm>

namespace botscope {

namespace {

template <class T>
Slice<T> copied(const Pool<T>& from, Slice<T> slice, Pool<T>& to) {
    Slice<T> copy;
    for (const T& element : from[slice]) {
        to.extend(copy, element);
    }
    return copy;
}

Mind copied(const Frame& from, const Mind& mind, Frame& to) {
    return {mind.decision,
            copied(from.values, mind.values, to.values),
            copied(from.steps, mind.steps, to.steps),
            copied(from.writes, mind.writes, to.writes),
            copied(from.forces, mind.forces, to.forces),
            copied(from.points, mind.path, to.points),
            copied(from.points, mind.query, to.points),
            copied(from.beliefs, mind.beliefs, to.beliefs),
            copied(from.possessions, mind.inventory, to.possessions)};
}

} // namespace

FramePtr cutOutMind(const Frame& frame, AgentId agent) {
    const Mind* mind = frame.mindOf(agent);
    if (mind == nullptr) {
        return nullptr;
    }
    Frame cutOut{.tick = frame.tick};
    cutOut.minds.push_back(copied(frame, *mind, cutOut));
    return std::make_shared<const Frame>(std::move(cutOut));
}

void pasteMind(const Frame& cutOut, AgentId agent, Frame& frame) {
    frame.minds.resize(agent.index() + 1);
    frame.minds.back() = copied(cutOut, cutOut.minds.front(), frame);
}

Bytes encodeDecisions(std::span<const FramePtr> cutOuts, const FramePtr& before) {
    const Frame blank;
    ByteWriter out;
    out.varint(2 * cutOuts.size() + (before ? 1 : 0));
    out.raw(compress(encodeMinds(cutOuts, before ? *before : blank)));
    return out.take();
}

DecisionReader::DecisionReader(const Scene& scene) {
    std::size_t end = 0;
    for (const Squad& squad : scene.squads) {
        end += squad.size;
        solos_.emplace_back(
            end, std::make_shared<const Scene>(Scene{.squads = {{squad.team, 1, squad.tree}}, .labels = scene.labels}));
    }
}

std::vector<FramePtr> DecisionReader::read(std::string_view bytes, AgentId agent, const FramePtr& before,
                                           Tick last) const {
    ByteReader in(bytes);
    const std::uint64_t head = in.varint();
    const bool isChange = head % 2 == 1;
    const auto solo = std::ranges::find_if(solos_, [&](const auto& one) { return agent.index() < one.first; });
    const auto columns = expand(in.raw(in.remaining()), 8 * mebibyte);
    if (!columns || solo == solos_.end() || head / 2 > mostDecisions || (isChange && !before)) {
        return {};
    }
    const Frame blank;
    const auto count = static_cast<int>(head / 2);
    auto frames = decodeMinds(*columns, solo->second, isChange ? *before : blank, last - (count - 1), count)
                      .value_or(std::vector<FramePtr>());
    const bool whole = std::ranges::all_of(frames, [](const FramePtr& frame) { return frame->minds.size() == 1; });
    return whole ? frames : std::vector<FramePtr>();
}

} // namespace botscope
