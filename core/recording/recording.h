// Every frame of a run, in memory or in a .botrec file. One thread may add to it while others read.
#pragma once

#include "core/base/tick_range.h"
#include "core/frame/frame.h"
#include "core/frame/frame_parts.h"
#include "core/recording/bookmarks.h"
#include "core/recording/chunk_store.h"
#include "core/recording/clock.h"
#include "core/recording/frame_codec.h"

#include <deque>
#include <set>

namespace botscope {

/// There is one more at the first frame of each scene.
constexpr int ticksBetweenKeyframes = 10 * ticksPerSecond;

struct Keyframe {
    Tick tick;
    Bytes state;
};

class Recording {
public:
    /// A scene, and the tick from which it applies. That tick may lie in a gap.
    struct Segment {
        Tick first;
        std::shared_ptr<const Scene> scene;
    };

    /// A stored run of frames.
    struct Block {
        ChunkInfo frames;
        std::optional<ChunkInfo> summary;
        std::shared_ptr<const Scene> scene;
    };

    /// What a range of ticks holds, taken at one instant.
    struct Stretch {
        std::vector<Block> blocks;
        /// The newest frames, which are not in a block yet.
        std::vector<FramePtr> loose;
    };

    /// Empty, in memory.
    Recording();
    explicit Recording(std::unique_ptr<ChunkStore> store);
    /// Empty, and written to the file as it grows.
    static Result<std::shared_ptr<Recording>> create(const Path& path);
    /// A file that is cut short or partly damaged opens with a warning, if any of its frames are whole.
    static Result<std::shared_ptr<Recording>> open(const Path& path, Diagnostics& warnings);

    // Reading. A recording that has been opened or begun has at least one frame.

    Tick firstTick() const;
    Tick lastTick() const;
    const Clock& clock() const { return clock_; }
    /// The ticks of a range that it should have, but has not: those that never reached it, those that damage has taken,
    /// and those that a read has failed for. An answer that spans any must say so.
    std::vector<TickRange> gapsIn(TickRange range = {}) const;
    /// Fails once any read has, as when another program has overwritten the file. Reads give nothing then, so whoever
    /// has drawn an answer from them asks this before giving it.
    Result<void> checkReads() const;
    /// Whether the file was damaged when it was opened.
    bool damaged() const { return damaged_; }
    /// Whether the file ended before the run did.
    bool cutShort() const { return cutShort_; }
    /// Empty in memory.
    const Path& file() const { return store_->path(); }
    FileChange fileChange() const { return store_->fileChange(); }

    /// Null outside the recording, and in its gaps.
    FramePtr frame(Tick tick) const;
    /// As `frame`, with the reason if there is none.
    Result<FramePtr> requireFrame(std::int64_t tick) const;
    /// As `frame`, but null too if it would have to be decoded first.
    FramePtr frameAtHand(Tick tick) const;
    /// An agent's earlier thoughts, as far back as its tree and the rules were the same. It refers to this recording.
    History historyOf(const Frame& frame, AgentId agent) const;
    /// The frame itself, or the last one before it in which the agent thought.
    FramePtr lastThinking(const FramePtr& frame, AgentId agent) const;
    /// As Frame::thoughtOf, but it can name things and find its earlier choices. Of a tick in which the agent did not
    /// think, it is the last thought before. The recording must outlive it.
    std::optional<Thought> thoughtOf(const FramePtr& frame, AgentId agent) const;
    std::optional<Keyframe> keyframeAtOrBefore(Tick tick) const;

    std::vector<Segment> segments() const;
    Bookmarks bookmarks() const;
    /// They are added to its file. If that fails they are still held, and a copy has them.
    Result<void> setBookmarks(Bookmarks bookmarks);

    Stretch stretch(Tick from, Tick to) const;
    /// Empty if the read fails. It leaves the cache alone, for those who sweep through a whole run.
    std::vector<FramePtr> decode(const Block& block, FrameParts parts = {}) const;
    /// The block's frames as they are stored. Equal bytes in two recordings mean equal frames.
    Result<Bytes> packedFrames(const Block& block) const { return store_->readPacked(block.frames); }
    std::optional<Bytes> summaryOf(const Block& block) const;

    /// Decodes every frame, and gives an error if any part of the file cannot be read.
    Diagnostics verify() const;
    std::uint64_t bytes() const { return store_->size(); }
    /// Writes all that it holds now as a complete file.
    Result<void> saveCopy(const Path& path) const;

    // Writing, for the Recorder.

    /// Fills an empty recording with another's frames, keyframes and bookmarks up to a tick that it has.
    Result<void> copyFrom(const Recording& original, Tick last);
    /// The frame, and the state if it is a keyframe, can be read at once.
    void add(FramePtr frame, std::optional<Bytes> state);
    /// Compresses and stores the oldest `count` loose frames, which share a scene, with their keyframes.
    Result<void> seal(std::size_t count, const Pacing& pace = {});
    Result<void> markComplete() { return store_->finish(); }

private:
    /// Null for one that is known to be lost.
    using Scenes = std::map<Tick, std::shared_ptr<const Scene>>;

    // Opening, in recording_index.cpp.
    Result<void> index(const ChunkStore::Contents& contents, Diagnostics& warnings);
    Result<Scenes> readScenes(const ChunkStore::Contents& contents) const;
    void reportLosses(std::span<const ChunkStore::Damage> damage, Diagnostics& warnings) const;

    void noteFailure(const Diagnostics& errors) const;
    std::shared_ptr<const Scene> lastStoredScene() const { return scenes_.empty() ? nullptr : scenes_.back().scene; }

    std::unique_ptr<ChunkStore> store_;
    Clock clock_;
    bool damaged_ = false;
    bool cutShort_ = false;
    /// Of a damaged file, the ticks that its chunks are known to have covered, which tells of losses at either end.
    std::optional<TickRange> covered_;

    mutable std::mutex mutex_;
    /// Those that describe the blocks, in file order.
    std::vector<ChunkInfo> chunks_;
    std::vector<Block> blocks_;
    /// Those that are stored.
    std::vector<Segment> scenes_;
    /// Of the first read that failed, and the first ticks of all blocks for which one has.
    mutable Diagnostics readFailure_;
    mutable std::set<Tick> unreadable_;
    Bookmarks bookmarks_;
    std::deque<FramePtr> loose_;
    std::vector<std::shared_ptr<const Keyframe>> looseKeyframes_;
    /// The blocks read last, the latest first.
    mutable std::deque<std::vector<FramePtr>> cache_;
    /// Whether anyone has asked for a frame. If not, sealed frames are not worth keeping at hand.
    mutable bool watched_ = false;
};

} // namespace botscope
