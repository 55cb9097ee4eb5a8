// The container of a recording: a header, then checksummed, compressed chunks, appended one after another.
#pragma once

#include "core/base/bytes.h"
#include "core/base/files.h"
#include "core/base/tick.h"

#include <mutex>
#include <optional>

namespace botscope {

constexpr std::uint32_t botrecVersion = 1;
/// Of one chunk, before and after compression.
constexpr std::size_t largestChunk = 512 * mebibyte;

enum class ChunkType : std::uint8_t { Scene = 1, Frames, Summary, Keyframe, End, Notes };

struct ChunkInfo {
    ChunkType type = ChunkType::End;
    Tick first;
    /// How many ticks it covers.
    int count = 0;
    /// Where its header starts, and the size of header and payload together.
    std::uint64_t offset = 0;
    std::uint32_t size = 0;

    Tick last() const { return first + (count - 1); }
};

/// By its extension, or else by its first bytes.
bool isRecordingFile(const Path& path);

/// What a file starts with.
Bytes botrecHeader();
/// A chunk as it stands in a file.
Bytes packChunk(ChunkType type, Tick first, int count, std::string_view payload);

/// In memory or in a file. Any thread may use it.
class ChunkStore {
public:
    struct Contents {
        std::vector<ChunkInfo> chunks;
        /// Where each damaged stretch starts.
        std::vector<std::uint64_t> damage;
    };

    /// Empty, in memory.
    ChunkStore();
    static Result<std::unique_ptr<ChunkStore>> create(const Path& path);
    static Result<std::unique_ptr<ChunkStore>> open(const Path& path);

    /// Lists the whole chunks of an opened file, verifying each. A cut-off last one is left out.
    Result<Contents> scan() const;

    Result<ChunkInfo> append(ChunkType type, Tick first, int count, std::string_view payload);
    /// Takes a chunk of another store as it is.
    Result<ChunkInfo> appendPacked(ChunkInfo info, Bytes packed);
    /// Lets an opened file be appended to, unless it has been changed or replaced since.
    Result<void> reopenForAppending();
    Result<Bytes> readPacked(const ChunkInfo& chunk) const;
    Result<Bytes> readPayload(const ChunkInfo& chunk) const;
    std::uint64_t size() const;

private:
    Result<Bytes> read(std::uint64_t offset, std::size_t count) const;
    std::uint64_t findNextMarker(std::uint64_t from) const;

    mutable std::mutex mutex_;
    std::uint64_t size_ = 0;
    /// Without a file: the chunks, each with its offset. One growing buffer would be copied whole as it grew.
    std::vector<std::pair<std::uint64_t, Bytes>> memory_;
    Path path_;
    std::filesystem::file_time_type openedAt_;
    /// After a failed write the file may end in part of a chunk, so nothing more is added.
    Diagnostics failure_;
    std::optional<File> writer_;
    mutable std::optional<File> reader_;
};

} // namespace botscope
