// Opens a recording: lists its scenes and blocks, and tells what damage has taken.

#include "core/recording/gaps.h"
#include "core/recording/recording.h"
#include "core/recording/scene_codec.h"

namespace botscope {
namespace {

/// From the first tick to the last that any chunk speaks of, whole or not. There is at least one such chunk.
TickRange coveredBy(const ChunkStore::Contents& contents) {
    TickRange covered{lastPossibleTick, Tick()};
    const auto include = [&](const ChunkInfo& chunk) {
        if (chunk.count > 0) {
            // A scene's count is that of the run in which it was first written, which a branch may cut short.
            const Tick last = chunk.type == ChunkType::Scene ? chunk.first : chunk.last();
            covered = {std::min(covered.from, chunk.first), std::max(covered.to, last)};
        }
    };
    std::ranges::for_each(contents.chunks, include);
    for (const ChunkStore::Damage& damage : contents.damage) {
        std::ranges::for_each(damage.chunks, include);
    }
    return covered;
}

} // namespace

Result<std::shared_ptr<Recording>> Recording::open(const Path& path, Diagnostics& warnings) {
    return namingFile(toUtf8(path), warnings, [&](Diagnostics& own) -> Result<std::shared_ptr<Recording>> {
        auto store = ChunkStore::open(path);
        RETURN_IF_FAILED(store);
        const auto contents = (*store)->scan();
        RETURN_IF_FAILED(contents);
        auto recording = std::make_shared<Recording>(std::move(*store));
        RETURN_IF_FAILED(recording->index(*contents, own));
        return recording;
    });
}

Result<Recording::Scenes> Recording::readScenes(const ChunkStore::Contents& contents) const {
    Scenes scenes;
    for (const ChunkInfo& chunk : contents.chunks) {
        if (chunk.type != ChunkType::Scene || scenes.contains(chunk.first)) {
            continue;
        }
        const auto text = store_->readPayload(chunk);
        RETURN_IF_FAILED(text);
        const auto decoded = decodeScene(*text);
        if (!decoded) {
            return fail(Message::tr("its map and trees cannot be read: %1").arg(decoded.error().front().message()),
                        atByte(chunk.offset));
        }
        scenes[chunk.first] = *decoded;
    }

    // Where both copies of a scene are lost, its frames must not be read with the trees and rules of the one before.
    const auto noteLostScene = [&](const ChunkInfo& chunk) {
        const bool isExtraKeyframe =
            chunk.type == ChunkType::Keyframe && chunk.first.value % ticksBetweenKeyframes != 0;
        if (chunk.type == ChunkType::Scene || isExtraKeyframe) {
            scenes.try_emplace(chunk.first);
        }
    };
    for (const ChunkStore::Damage& damage : contents.damage) {
        std::ranges::for_each(damage.chunks, noteLostScene);
    }
    if (!contents.damage.empty()) {
        std::ranges::for_each(contents.chunks, noteLostScene);
    }
    return scenes;
}

Result<void> Recording::index(const ChunkStore::Contents& contents, Diagnostics& warnings) {
    const auto scenes = readScenes(contents);
    RETURN_IF_FAILED(scenes);
    std::optional<ChunkInfo> summary;
    std::optional<ChunkInfo> times;
    cutShort_ = true;
    for (const ChunkInfo& chunk : contents.chunks) {
        if (chunk.type == ChunkType::End) {
            cutShort_ = false;
            continue;
        }
        if (chunk.type == ChunkType::Notes) {
            bookmarks_ = decodeBookmarks(store_->readPayload(chunk).value_or(""));
            continue;
        }
        const auto later = scenes->upper_bound(chunk.first);
        const auto scene = later == scenes->begin() ? nullptr : std::prev(later)->second;
        if (!scene) {
            continue;
        }
        if (chunk.type == ChunkType::Summary || chunk.type == ChunkType::Version1Summary) {
            summary = chunk;
        } else if (chunk.type == ChunkType::Times) {
            times = chunk;
        } else if (holdsFrames(chunk.type) && chunk.count > 0 &&
                   (blocks_.empty() || chunk.first > blocks_.back().frames.last())) {
            blocks_.push_back({chunk, summary && summary->first == chunk.first ? summary : std::nullopt, scene});
            const bool hasTimes = times && times->first == chunk.first;
            clock_.setRate(blocks_.front().scene->rate);
            clock_.decode(hasTimes ? store_->readPayload(*times).value_or("") : "", chunk.first, chunk.last());
        }
        chunks_.push_back(chunk);
    }
    damaged_ = !contents.damage.empty();
    if (blocks_.empty() && damaged_) {
        return fail(Message::tr("the recording is damaged, and none of its frames can be read"),
                    atByte(contents.damage.front().offset));
    }
    if (blocks_.empty()) {
        return fail(Message::tr("the file is cut off before its first frame"));
    }
    for (const auto& [first, scene] : *scenes) {
        if (scene && first <= lastTick()) {
            scenes_.push_back({first, scene});
        }
    }
    if (damaged_) {
        covered_ = coveredBy(contents);
    }
    reportLosses(contents.damage, warnings);
    return {};
}

void Recording::reportLosses(std::span<const ChunkStore::Damage> damage, Diagnostics& warnings) const {
    const std::vector<TickRange> gaps = gapsIn();
    std::set<Tick> explained;
    for (const ChunkStore::Damage& stretch : damage) {
        const auto after = std::ranges::upper_bound(blocks_, stretch.offset, {},
                                                    [](const Block& block) { return block.frames.offset; });
        const Tick from = after == blocks_.begin() ? covered_->from : std::prev(after)->frames.last() + 1;
        const auto lost = std::ranges::lower_bound(gaps, from, {}, &TickRange::from);
        Message said = Message::tr("the recording is damaged here, near tick %1").arg(from.value);
        if (lost != gaps.end() && lost->from == from) {
            explained.insert(from);
            said = Message::tr("the recording is damaged here: ticks %1 to %2 are lost")
                       .arg(from.value)
                       .arg(lost->to.value);
            if (stretch.hidesChunks && after != blocks_.begin() && after != blocks_.end()) {
                said = Message::tr("%1; if a tree or a rule was changed in them, later ticks may be explained with the "
                                   "old one")
                           .arg(std::move(said));
            }
        }
        warnings.push_back(warning(std::move(said), atByte(stretch.offset)));
    }
    std::vector<TickRange> others = gaps;
    std::erase_if(others, [&](TickRange gap) { return explained.contains(gap.from); });
    append(warnings, warningsOf(others));
    if (cutShort_) {
        warnings.push_back(
            warning(Message::tr("the recording is cut short; it is whole up to tick %1").arg(lastTick().value)));
    }
}

} // namespace botscope
