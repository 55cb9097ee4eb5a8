#include "core/recording/frame_codec.h"

#include "core/frame/frame_building.h"
#include "core/recording/chunk_store.h"
#include "core/recording/frame_layout.h"

namespace botscope {

namespace {

/// Those in which the frames have anything.
Groups<ColumnWriter> groupsFor(std::span<const FramePtr> frames) {
    Groups<ColumnWriter> groups;
    const auto use = [&](Group group, bool hasAny) {
        if (hasAny && !groups[group]) {
            groups[group].emplace(columnCountOf(group));
        }
    };
    for (const FramePtr& frame : frames) {
        use(Group::Clock, frame->seconds != frame->scene->rate.secondsAt(frame->tick));
        use(Group::Roster, frame->roster != nullptr);
        use(Group::Texts, frame->texts != nullptr);
        use(Group::Minds, !frame->minds.empty());
        forEachFrameList([&](const ListField& list, const auto& own) { use(list.group, !own.empty()); }, *frame);
        forEachMindList([&](const ListField& list, const auto& own) { use(list.group, !own.elements.empty()); },
                        *frame);
    }
    return groups;
}

/// It skips the groups that a later version has added.
std::optional<Groups<ColumnReader>> readGroups(std::string_view bytes, FrameParts parts) {
    Groups<ColumnReader> groups;
    ByteReader in(bytes);
    for (std::uint64_t left = in.varint(); left > 0 && !in.failed(); --left) {
        const std::uint64_t tag = in.varint();
        const std::string_view columns = in.block();
        if (tag >= groupCount || !isWanted(static_cast<Group>(tag), parts)) {
            continue;
        }
        const auto group = static_cast<Group>(tag);
        if (groups[group]) {
            return std::nullopt;
        }
        groups[group].emplace(columns, columnCountOf(group));
    }
    if (in.failed()) {
        return std::nullopt;
    }
    return groups;
}

struct Decoding {
    std::shared_ptr<const Scene> scene;
    Tick first;
    int count = 0;
    FrameParts parts;
    std::size_t budget = largestChunk;
};

std::optional<std::vector<FramePtr>> decodeGroups(std::string_view bytes, const Frame& start, const Decoding& wanted,
                                                  const std::function<bool(const Frame&)>& isSound) {
    auto groups = readGroups(bytes, wanted.parts);
    if (!groups || wanted.count > mostFramesInAChunk) {
        return std::nullopt;
    }
    FrameLayout layout(*groups, wanted.budget);
    std::vector<FramePtr> frames;
    for (int i = 0; i < wanted.count; ++i) {
        Frame frame = Frame::at(wanted.scene, wanted.first + i);
        layout.frame(frame, frames.empty() ? start : *frames.back());
        if (layout.refused() || !isSound(frame)) {
            return std::nullopt;
        }
        frames.push_back(std::make_shared<const Frame>(std::move(frame)));
    }
    if (std::ranges::any_of(*groups, [](const auto& group) { return group && group->failed(); })) {
        return std::nullopt;
    }
    return frames;
}

} // namespace

int framesPerChunk(const Frame& first) {
    constexpr std::size_t entitiesPerChunk = 32'768;
    // A chunk's first frame is stored whole, so with fewer than these the encoder would mostly repeat itself.
    constexpr std::size_t fewest = 20;
    const std::size_t wanted =
        std::clamp<std::size_t>(entitiesPerChunk / (first.entities.size() + 1), fewest, mostFramesInAChunk);

    // Whatever the teams and trees, a chunk must stay well within what a reader will unfold.
    constexpr std::size_t allowanceForLists = 128;
    std::size_t bytesPerFrame = (first.entities.size() + 1) * sizeof(Entity);
    for (const std::uint32_t place : first.agents()) {
        const Squad& squad = first.scene->squad(first.members()[place].squad);
        bytesPerFrame += sizeof(Mind) + allowanceForLists + squad.keys().size() * sizeof(Value) +
                         (squad.tree ? squad.tree->nodes.size() : 0) * sizeof(Step);
    }
    return static_cast<int>(std::clamp<std::size_t>(largestChunk / 3 / bytesPerFrame, 1, wanted));
}

bool OpenChunk::takes(const Frame& frame) const {
    return count_ == 0 ||
           (frame.scene == scene_ && count_ < capacity_ && bytes_ + unfoldedBytes(frame) <= largestChunk / 3);
}

void OpenChunk::add(const Frame& frame) {
    if (count_++ == 0) {
        scene_ = frame.scene;
        capacity_ = framesPerChunk(frame);
    }
    bytes_ += unfoldedBytes(frame);
}

Bytes encodeFrames(std::span<const FramePtr> frames, const Frame& start, const Pacing& pace) {
    Groups<ColumnWriter> groups = groupsFor(frames);
    FrameLayout layout(groups, std::numeric_limits<std::size_t>::max());
    const Frame* before = &start;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (pace) {
            pace(i);
        }
        layout.frame(*frames[i], *before);
        before = frames[i].get();
    }
    if (pace) {
        pace(frames.size());
    }
    ByteWriter out;
    out.varint(std::ranges::count_if(groups, [](const auto& group) { return group.has_value(); }));
    for (std::size_t tag = 0; tag < groupCount; ++tag) {
        if (auto& group = groups[static_cast<Group>(tag)]) {
            out.varint(tag);
            out.block(group->finish());
        }
    }
    return out.take();
}

std::optional<std::vector<FramePtr>> decodeFrames(std::string_view bytes, const std::shared_ptr<const Scene>& scene,
                                                  Tick first, int count, FrameParts parts) {
    return decodeGroups(bytes, {}, {scene, first, count, parts},
                        [parts](const Frame& frame) { return fitsScene(frame, parts); });
}

std::optional<std::vector<FramePtr>> decodeMinds(std::string_view bytes, const std::shared_ptr<const Scene>& scene,
                                                 const Frame& before, Tick first, int count) {
    return decodeGroups(bytes, before, {scene, first, count, {.entities = false}, 8 * mebibyte}, mindsFitScene);
}

} // namespace botscope
