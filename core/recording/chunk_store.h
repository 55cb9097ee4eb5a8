// The container of a recording: a header, then checksummed, compressed chunks, appended one after another.
#pragma once

#include "core/base/bytes.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/tick.h"

#include <mutex>
#include <optional>

namespace botscope {

constexpr std::uint32_t botrecVersion = 2;
/// Of one chunk, before and after compression.
constexpr std::size_t largestChunk = 512 * mebibyte;

/// A reader skips the types that it does not know. A branch of a version 1 recording keeps that one's chunks.
enum class ChunkType : std::uint8_t {
    Scene = 1,
    Version1Frames,
    Version1Summary,
    Keyframe,
    End,
    Notes,
    Frames,
    Summary,
    Times
};

constexpr bool holdsFrames(ChunkType type) {
    return type == ChunkType::Frames || type == ChunkType::Version1Frames;
}

struct ChunkInfo {
    ChunkType type = ChunkType::End;
    Tick first;
    /// How many ticks it covers.
    int count = 0;
    /// Where its header starts, and the size of header and payload together.
    std::uint64_t offset = 0;
    std::uint32_t size = 0;
    /// Of the compressed payload. It tells this chunk from one that has since been written in its place.
    Hash hash;

    Tick last() const { return first + (count - 1); }
    bool operator==(const ChunkInfo&) const = default;
};

/// What a file starts with.
Bytes botrecHeader();
/// A chunk as it stands in a file.
Bytes packChunk(ChunkType type, Tick first, int count, std::string_view payload);

/// What other programs have done to a file since it was opened.
enum class FileChange : std::uint8_t {
    None,
    /// More has been added to its end.
    Grown,
    /// Another file has taken its name, or none has it. What was opened can still be read.
    Replaced,
    Removed,
    /// Its own bytes have changed, so what was opened is gone.
    Overwritten,
};

/// In memory or in a file. Any thread may use it.
class ChunkStore {
public:
    /// A stretch of a file that fails its checksums.
    struct Damage {
        std::uint64_t offset = 0;
        /// Those in it whose headers can still be read.
        std::vector<ChunkInfo> chunks;
        /// Whether it may have held others.
        bool hidesChunks = false;
    };

    struct Contents {
        std::vector<ChunkInfo> chunks;
        std::vector<Damage> damage;
    };

    /// Empty, in memory.
    ChunkStore();
    /// Takes the place of an old file, unless that is still being written. What goes into a pipe cannot be read back.
    static Result<std::unique_ptr<ChunkStore>> create(const Path& path);
    static Result<std::unique_ptr<ChunkStore>> open(const Path& path);

    /// Lists the whole chunks of an opened file, verifying each. A cut-off last one is left out.
    Result<Contents> scan();

    Result<ChunkInfo> append(ChunkType type, Tick first, int count, std::string_view payload);
    /// Takes a chunk of another store as it is.
    Result<ChunkInfo> appendPacked(Bytes packed);
    /// Adds the last chunk of a run, and lets other programs record to the path. Fails if the file is no longer there.
    Result<void> finish();
    /// Lets an opened file be appended to, unless it has been changed or replaced since.
    Result<void> reopenForAppending();
    Result<Bytes> readPacked(const ChunkInfo& chunk) const;
    Result<Bytes> readPayload(const ChunkInfo& chunk) const;
    std::uint64_t size() const;
    /// Empty in memory.
    const Path& path() const { return path_; }
    FileChange fileChange() const;

private:
    Result<Bytes> read(std::uint64_t offset, std::size_t count) const;
    std::uint64_t findNextMarker(std::uint64_t from) const;

    mutable std::mutex mutex_;
    std::uint64_t size_ = 0;
    /// Without a file: the chunks, each with its offset. One growing buffer would be copied whole as it grew.
    std::vector<std::pair<std::uint64_t, Bytes>> memory_;
    Path path_;
    /// The newest chunk of frames. While that stands in its place, the file holds the same run.
    std::optional<ChunkInfo> lastFrames_;
    /// After a failed write the file may end in part of a chunk, so nothing more is added.
    Diagnostics failure_;
    std::optional<File> writer_;
    mutable std::optional<File> reader_;
};

} // namespace botscope
