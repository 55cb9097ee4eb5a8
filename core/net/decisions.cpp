#include "core/net/decisions.h"

#include "core/base/files.h"
#include "core/frame/fields.h"
#include "core/frame/frame_building.h"
#include "core/net/protocol.h"
#include "core/recording/frame_codec.h"

#include <algorithm>

namespace botscope {

namespace {

/// Into a frame that has no mind yet.
void copyMind(const Frame& from, const Mind& mind, Frame& to, std::size_t place) {
    MindDraft draft = draftOf(from, mind);
    to.minds.resize(place + 1);
    Fields<Mind>::each([](const Field&, auto& copy, const auto& own) { copy = own; }, to.minds[place], mind);
    storeLists(draft, to.minds[place], to);
    if (!draft.texts.empty()) {
        to.texts = std::make_shared<const Texts>(std::move(draft.texts));
    }
}

} // namespace

FramePtr cutOutMind(const Frame& frame, AgentId agent) {
    const Mind* mind = frame.mindOf(agent);
    if (mind == nullptr) {
        return nullptr;
    }
    Frame cutOut = Frame::at(frame.scene, frame.tick);
    cutOut.roster = std::make_shared<const Roster>(std::vector{*frame.memberOf(agent)});
    copyMind(frame, *mind, cutOut, 0);
    return std::make_shared<const Frame>(std::move(cutOut));
}

void pasteMind(const Frame& cutOut, Frame& frame) {
    const Member& agent = cutOut.members().front();
    const auto place = frame.placeOf(agent.id);
    if (place && frame.members()[*place].squad == agent.squad) {
        copyMind(cutOut, cutOut.minds.front(), frame, *place);
    }
}

Bytes encodeDecisions(std::span<const FramePtr> cutOuts, const FramePtr& before) {
    const Frame blank;
    ByteWriter out;
    out.varint(2 * cutOuts.size() + (before ? 1 : 0));
    out.raw(compress(encodeFrames(cutOuts, before ? *before : blank)));
    return out.take();
}

std::vector<FramePtr> decodeDecisions(std::string_view bytes, const std::shared_ptr<const Scene>& scene, AgentId agent,
                                      const FramePtr& before, Tick last) {
    ByteReader in(bytes);
    const std::uint64_t head = in.varint();
    const bool isChange = head % 2 == 1;
    const auto columns = expand(in.raw(in.remaining()), 8 * mebibyte);
    if (!columns || head / 2 > mostDecisions || (isChange && !before)) {
        return {};
    }
    const Frame blank;
    const auto count = static_cast<int>(head / 2);
    auto frames = decodeMinds(*columns, scene, isChange ? *before : blank, last - (count - 1), count)
                      .value_or(std::vector<FramePtr>());
    const bool whole = std::ranges::all_of(
        frames, [&](const FramePtr& frame) { return frame->members().size() == 1 && frame->mindOf(agent) != nullptr; });
    return whole ? frames : std::vector<FramePtr>();
}

} // namespace botscope
