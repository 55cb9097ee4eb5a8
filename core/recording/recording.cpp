#include "core/recording/recording.h"

#include "core/base/output_files.h"
#include "core/frame/naming.h"
#include "core/recording/frame_codec.h"
#include "core/recording/scene_codec.h"
#include "core/recording/summary.h"
#include "core/recording/version1.h"

#include <utility>
namespace botscope {
namespace {

constexpr std::size_t cachedBlocks = 4;

FramePtr frameIn(const auto& frames, Tick tick) {
    const bool holds = !frames.empty() && frames.front()->tick <= tick && tick <= frames.back()->tick;
    return holds ? frames[tick - frames.front()->tick] : nullptr;
}

using Keyframes = std::vector<std::shared_ptr<const Keyframe>>;

struct Payload {
    ChunkType type;
    Tick first;
    int count;
    Bytes bytes;
};

/// The chunks that store a run of frames after those of the scene `before`. The summary and the frames come last,
/// but for a second copy of a new scene: without its scene no frame can be read, so one damaged spot must not take it.
std::vector<Payload> payloadsFor(std::span<const FramePtr> frames, const Keyframes& keyframes,
                                 const std::shared_ptr<const Scene>& before, const Clock& clock,
                                 const Pacing& pace = {}) {
    const Tick first = frames.front()->tick;
    const auto count = static_cast<int>(frames.size());
    std::vector<Payload> payloads;
    if (frames.front()->scene != before) {
        payloads.push_back({ChunkType::Scene, first, count, encodeScene(*frames.front()->scene)});
    }
    for (const auto& keyframe : keyframes) {
        if (frameIn(frames, keyframe->tick)) {
            payloads.push_back({ChunkType::Keyframe, keyframe->tick, 1, keyframe->state});
        }
    }
    if (Bytes times = clock.encode(frames); !times.empty()) {
        payloads.push_back({ChunkType::Times, first, count, std::move(times)});
    }
    payloads.push_back({ChunkType::Summary, first, count, summarise(frames)});
    payloads.push_back({ChunkType::Frames, first, count, encodeFrames(frames, {}, pace)});
    if (payloads.front().type == ChunkType::Scene) {
        payloads.push_back(payloads.front());
    }
    return payloads;
}

ChunkInfo firstOfType(std::span<const ChunkInfo> chunks, ChunkType type) {
    return *std::ranges::find(chunks, type, &ChunkInfo::type);
}

/// Whether traces of the one are traces of the other, with the same meaning.
bool thinksAlike(const Scene& a, const Tree* one, const Scene& b, const Tree* other) {
    if (one == nullptr || other == nullptr) {
        return false;
    }
    // A log's further keys come after those that the nodes read.
    const bool haveSameSlots = one->keys == other->keys || b.hasGrownFrom(a);
    return one == other || (a.rules == b.rules && one->source->text == other->source->text && haveSameSlots &&
                            one->nodes.size() == other->nodes.size());
}

/// Leaves out the values whose slots mean something else to the later tree, as after a change of team.
void keepSharedValues(Thought& thought, const Tree& own, const Tree& later) {
    if (&own != &later) {
        const auto shared = std::ranges::mismatch(own.keys, later.keys).in1 - own.keys.begin();
        thought.values.resize(std::min<std::size_t>(thought.values.size(), shared));
    }
}

} // namespace

Recording::Recording() : Recording(std::make_unique<ChunkStore>()) {}

Recording::Recording(std::unique_ptr<ChunkStore> store) : store_(std::move(store)) {}

Result<std::shared_ptr<Recording>> Recording::create(const Path& path) {
    auto store = ChunkStore::create(path);
    if (!store) {
        return fail(store);
    }
    return std::make_shared<Recording>(std::move(*store));
}

Tick Recording::firstTick() const {
    const std::scoped_lock lock(mutex_);
    return blocks_.empty() ? loose_.front()->tick : blocks_.front().frames.first;
}

Tick Recording::lastTick() const {
    const std::scoped_lock lock(mutex_);
    return loose_.empty() ? blocks_.back().frames.last() : loose_.back()->tick;
}

std::vector<TickRange> Recording::gapsIn(TickRange range) const {
    const std::scoped_lock lock(mutex_);
    std::vector<TickRange> gaps;
    const auto note = [&](Tick from, Tick to) {
        const TickRange gap{std::max(from, range.from), std::min(to, range.to)};
        if (gap.from > gap.to) {
            return;
        }
        if (!gaps.empty() && gaps.back().to + 1 == gap.from) {
            gaps.back().to = gap.to;
        } else {
            gaps.push_back(gap);
        }
    };
    std::optional<Tick> next;
    if (covered_) {
        next = covered_->from;
    }
    for (const Block& block : blocks_) {
        const ChunkInfo& frames = block.frames;
        note(next.value_or(frames.first), unreadable_.contains(frames.first) ? frames.last() : frames.first - 1);
        next = frames.last() + 1;
    }
    if (next && !loose_.empty()) {
        note(*next, loose_.front()->tick - 1);
    }
    if (covered_) {
        note(*next, covered_->to);
    }
    return gaps;
}

Result<void> Recording::checkReads() const {
    const std::scoped_lock lock(mutex_);
    if (!readFailure_.empty()) {
        return Errors(readFailure_);
    }
    return {};
}

void Recording::noteFailure(const Diagnostics& errors) const {
    const std::scoped_lock lock(mutex_);
    if (readFailure_.empty()) {
        readFailure_ = inFile(errors, toUtf8(file()));
    }
}

FramePtr Recording::frameAtHand(Tick tick) const {
    const std::scoped_lock lock(mutex_);
    watched_ = true;
    FramePtr found = frameIn(loose_, tick);
    for (auto block = cache_.begin(); block != cache_.end() && !found; ++block) {
        found = frameIn(*block, tick);
        if (found) {
            std::rotate(cache_.begin(), block, block + 1);
        }
    }
    return found;
}

FramePtr Recording::frame(Tick tick) const {
    if (FramePtr found = frameAtHand(tick)) {
        return found;
    }
    const Stretch holding = stretch(tick, tick);
    if (holding.blocks.empty()) {
        return frameIn(holding.loose, tick);
    }
    std::vector<FramePtr> frames = decode(holding.blocks.front());
    if (frames.empty()) {
        return nullptr;
    }
    FramePtr found = frameIn(frames, tick);
    const std::scoped_lock lock(mutex_);
    cache_.push_front(std::move(frames));
    cache_.resize(std::min(cache_.size(), cachedBlocks));
    return found;
}

Result<FramePtr> Recording::requireFrame(std::int64_t tick) const {
    if (tick < firstTick().value || tick > lastTick().value) {
        return fail(Message::tr("there is no tick %1; the recording runs from %2 to %3")
                        .arg(tick)
                        .arg(firstTick().value)
                        .arg(lastTick().value));
    }
    if (FramePtr found = frame(Tick(static_cast<std::int32_t>(tick)))) {
        return found;
    }
    RETURN_IF_FAILED(checkReads());
    return fail(Message::tr("tick %1 lies in a damaged part of the recording, or was not recorded").arg(tick));
}

History Recording::historyOf(const Frame& frame, AgentId agent) const {
    return [this, scene = frame.scene, tree = frame.treeOf(agent), agent](Tick tick) -> std::optional<Thought> {
        const FramePtr earlier = this->frame(tick);
        if (!earlier || !thinksAlike(*earlier->scene, earlier->treeOf(agent), *scene, tree)) {
            return std::nullopt;
        }
        auto thought = thoughtOf(earlier, agent);
        if (thought) {
            keepSharedValues(*thought, *earlier->treeOf(agent), *tree);
        }
        return thought;
    };
}

FramePtr Recording::lastThinking(const FramePtr& frame, AgentId agent) const {
    const Mind* mind = frame->mindOf(agent);
    FramePtr holder = mind != nullptr && mind->sinceThought > 0 ? this->frame(frame->tick - mind->sinceThought) : frame;
    if (!holder || !thinksAlike(*holder->scene, holder->treeOf(agent), *frame->scene, frame->treeOf(agent))) {
        return frame;
    }
    return holder;
}

std::optional<Thought> Recording::thoughtOf(const FramePtr& frame, AgentId agent) const {
    const FramePtr holder = lastThinking(frame, agent);
    auto thought = holder->thoughtOf(agent);
    if (thought) {
        keepSharedValues(*thought, *holder->treeOf(agent), *frame->treeOf(agent));
        thought->namer = std::make_shared<const FrameNamer>(
            holder, agent, [this, tick = holder->tick] { return this->frame(tick - 1); });
        thought->stored = historyOf(*frame, agent);
    }
    return thought;
}

std::optional<Keyframe> Recording::keyframeAtOrBefore(Tick tick) const {
    std::unique_lock lock(mutex_);
    const auto later = std::ranges::upper_bound(looseKeyframes_, tick, {}, &Keyframe::tick);
    if (later != looseKeyframes_.begin()) {
        return **std::prev(later);
    }
    const auto found = std::find_if(chunks_.rbegin(), chunks_.rend(), [&](const ChunkInfo& one) {
        return one.type == ChunkType::Keyframe && one.first <= tick;
    });
    if (found == chunks_.rend()) {
        return std::nullopt;
    }
    const ChunkInfo chunk = *found;
    lock.unlock();
    auto state = store_->readPayload(chunk);
    if (!state) {
        noteFailure(state.error());
        return std::nullopt;
    }
    return Keyframe{chunk.first, std::move(*state)};
}

std::vector<Recording::Segment> Recording::segments() const {
    const std::scoped_lock lock(mutex_);
    std::vector<Segment> found = scenes_;
    for (const FramePtr& frame : loose_) {
        if (found.empty() || found.back().scene != frame->scene) {
            found.push_back({frame->tick, frame->scene});
        }
    }
    return found;
}

Bookmarks Recording::bookmarks() const {
    const std::scoped_lock lock(mutex_);
    return bookmarks_;
}

Result<void> Recording::setBookmarks(Bookmarks bookmarks) {
    const std::string payload = encodeBookmarks(bookmarks);
    {
        const std::scoped_lock lock(mutex_);
        bookmarks_ = std::move(bookmarks);
    }
    if (cutShort_) {
        return fail(Message::tr("the file is cut short or still being written, so nothing can be added to it"));
    }
    const auto writable = store_->reopenForAppending();
    const auto chunk = writable ? store_->append(ChunkType::Notes, Tick(), 0, payload) : fail(writable);
    return chunk ? Result<void>() : fail(chunk);
}

Recording::Stretch Recording::stretch(Tick from, Tick to) const {
    const std::scoped_lock lock(mutex_);
    Stretch found;
    auto block = std::ranges::lower_bound(blocks_, from, {}, [](const Block& one) { return one.frames.last(); });
    for (; block != blocks_.end() && block->frames.first <= to; ++block) {
        found.blocks.push_back(*block);
    }
    std::ranges::copy_if(loose_, std::back_inserter(found.loose),
                         [&](const FramePtr& one) { return from <= one->tick && one->tick <= to; });
    return found;
}

std::vector<FramePtr> Recording::decode(const Block& block, FrameParts parts) const {
    const ChunkInfo& chunk = block.frames;
    const auto bytes = store_->readPayload(chunk);
    const auto decodeChunk = chunk.type == ChunkType::Version1Frames ? version1::decodeFrames : decodeFrames;
    if (!bytes) {
        noteFailure(bytes.error());
    } else if (auto frames = decodeChunk(*bytes, block.scene, chunk.first, chunk.count, parts)) {
        return std::move(*frames);
    } else {
        noteFailure(
            {error(Message::tr("ticks %1 to %2 cannot be decoded").arg(chunk.first.value).arg(chunk.last().value),
                   atByte(chunk.offset))});
    }
    const std::scoped_lock lock(mutex_);
    unreadable_.insert(chunk.first);
    return {};
}

std::optional<Bytes> Recording::summaryOf(const Block& block) const {
    if (!block.summary) {
        return std::nullopt;
    }
    auto bytes = store_->readPayload(*block.summary);
    if (!bytes) {
        return std::nullopt;
    }
    if (block.summary->type == ChunkType::Version1Summary) {
        return version1::upgradeSummary(*bytes, *block.scene);
    }
    return std::move(*bytes);
}

Diagnostics Recording::verify() const {
    for (const Block& block : stretch(Tick(), lastPossibleTick).blocks) {
        if (decode(block).empty()) {
            return checkReads().error();
        }
    }
    return damaged_ ? Diagnostics{error(Message::tr("the recording is damaged; its other parts still open"))}
                    : Diagnostics();
}

Result<void> Recording::saveCopy(const Path& path) const {
    std::unique_lock lock(mutex_);
    const std::vector<ChunkInfo> chunks = chunks_;
    const std::vector<FramePtr> loose(loose_.begin(), loose_.end());
    const Keyframes keyframes = looseKeyframes_;
    std::shared_ptr<const Scene> scene = lastStoredScene();
    const Bytes notes =
        bookmarks_.empty() ? Bytes() : packChunk(ChunkType::Notes, Tick(), 0, encodeBookmarks(bookmarks_));
    lock.unlock();

    RETURN_IF_FAILED(checkNotGrowing(path));
    return writeAtomically(path, [&](File& file) {
        Result<void> written = file.write(botrecHeader());
        for (auto chunk = chunks.begin(); chunk != chunks.end() && written; ++chunk) {
            const auto packed = store_->readPacked(*chunk);
            written = packed ? file.write(*packed) : fail(packed);
        }
        for (std::span rest(loose); !rest.empty() && written;) {
            OpenChunk open;
            while (open.count() < std::ssize(rest) && open.takes(*rest[open.count()])) {
                open.add(*rest[open.count()]);
            }
            Bytes packed;
            for (const Payload& payload : payloadsFor(rest.first(open.count()), keyframes, scene, clock_)) {
                packed += packChunk(payload.type, payload.first, payload.count, payload.bytes);
            }
            written = file.write(packed);
            scene = rest.front()->scene;
            rest = rest.subspan(open.count());
        }
        return written ? file.write(notes + packChunk(ChunkType::End, Tick(), 0, {})) : written;
    });
}

Result<void> Recording::copyFrom(const Recording& original, Tick last) {
    std::unique_lock lock(original.mutex_);
    const std::vector<ChunkInfo> chunks = original.chunks_;
    std::vector<Block> whole;
    std::ranges::copy_if(original.blocks_, std::back_inserter(whole),
                         [&](const Block& block) { return block.frames.last() <= last; });
    std::ranges::copy_if(original.scenes_, std::back_inserter(scenes_),
                         [&](const Segment& segment) { return segment.first <= last; });
    Bookmarks notes(original.bookmarks_.begin(), original.bookmarks_.upper_bound(last));
    lock.unlock();

    Tick next = whole.empty() ? original.firstTick() : whole.back().frames.last() + 1;
    std::map<std::uint64_t, ChunkInfo> moved;
    for (const ChunkInfo& chunk : chunks) {
        // A scene keeps the tick from which it applies, also where its first frames are lost.
        if (chunk.type == ChunkType::Scene ? chunk.first > last : chunk.first >= next) {
            continue;
        }
        auto packed = original.store_->readPacked(chunk);
        RETURN_IF_FAILED(packed);
        const auto stored = store_->appendPacked(std::move(*packed));
        RETURN_IF_FAILED(stored);
        chunks_.push_back(moved[chunk.offset] = *stored);
    }
    for (const Block& block : whole) {
        clock_.setRate(whole.front().scene->rate);
        for (Tick tick = block.frames.first; tick <= block.frames.last(); tick = tick + 1) {
            clock_.add(tick, original.clock_.secondsAt(tick));
        }
        blocks_.push_back({moved[block.frames.offset],
                           block.summary ? std::optional(moved[block.summary->offset]) : std::nullopt, block.scene});
    }

    // The rest is a part of a block, or not stored yet.
    OpenChunk open;
    for (; next <= last; next = next + 1) {
        const FramePtr copied = original.frame(next);
        if (!copied) {
            continue;
        }
        if (!open.takes(*copied)) {
            if (auto sealed = seal(std::exchange(open, {}).count()); !sealed) {
                return sealed;
            }
        }
        const auto keyframe = open.count() == 0 || next.value % ticksBetweenKeyframes == 0
                                  ? original.keyframeAtOrBefore(next)
                                  : std::nullopt;
        add(copied, keyframe && keyframe->tick == next ? std::optional(keyframe->state) : std::nullopt);
        open.add(*copied);
    }
    RETURN_IF_FAILED(original.checkReads());
    const auto sealed = open.count() > 0 ? seal(open.count()) : Result<void>();
    return sealed && !notes.empty() ? setBookmarks(std::move(notes)) : sealed;
}

void Recording::add(FramePtr frame, std::optional<Bytes> state) {
    const std::scoped_lock lock(mutex_);
    if (blocks_.empty() && loose_.empty()) {
        clock_.setRate(frame->scene->rate);
    }
    clock_.add(frame->tick, frame->seconds);
    if (state) {
        looseKeyframes_.push_back(std::make_shared<const Keyframe>(Keyframe{frame->tick, std::move(*state)}));
    }
    loose_.push_back(std::move(frame));
}

Result<void> Recording::seal(std::size_t count, const Pacing& pace) {
    std::unique_lock lock(mutex_);
    std::vector<FramePtr> frames(loose_.begin(), loose_.begin() + static_cast<std::ptrdiff_t>(count));
    const std::shared_ptr<const Scene> before = lastStoredScene();
    const Keyframes keyframes = looseKeyframes_;
    lock.unlock();

    std::vector<ChunkInfo> stored;
    for (const Payload& payload : payloadsFor(frames, keyframes, before, clock_, pace)) {
        const auto chunk = store_->append(payload.type, payload.first, payload.count, payload.bytes);
        if (!chunk) {
            return fail(chunk);
        }
        stored.push_back(*chunk);
    }
    lock.lock();
    chunks_.insert(chunks_.end(), stored.begin(), stored.end());
    if (frames.front()->scene != before) {
        scenes_.push_back({frames.front()->tick, frames.front()->scene});
    }
    blocks_.push_back(
        {firstOfType(stored, ChunkType::Frames), firstOfType(stored, ChunkType::Summary), frames.front()->scene});
    loose_.erase(loose_.begin(), loose_.begin() + static_cast<std::ptrdiff_t>(count));
    std::erase_if(looseKeyframes_, [&](const auto& keyframe) { return keyframe->tick <= frames.back()->tick; });
    // A live view is still looking at these frames.
    if (watched_) {
        cache_.push_front(std::move(frames));
        frames = cache_.size() > cachedBlocks ? std::move(cache_.back()) : std::vector<FramePtr>();
        cache_.resize(std::min(cache_.size(), cachedBlocks));
    }
    lock.unlock();
    return {};
}

} // namespace botscope
