// Damages recordings in a known place.
#pragma once

#include "core/recording/chunk_store.h"
#include "tests/support/support.h"

namespace botscope::test {

/// The chunks of the file that are of this type and cover this tick.
inline std::vector<ChunkInfo> chunksAt(const Path& file, ChunkType type, int tick) {
    std::vector<ChunkInfo> chunks = must(must(ChunkStore::open(file))->scan()).chunks;
    std::erase_if(chunks, [&](const ChunkInfo& chunk) {
        return chunk.type != type || Tick(tick) < chunk.first || Tick(tick) > chunk.last();
    });
    return chunks;
}

/// The file's bytes, with the last of each such chunk changed.
inline Bytes damaged(const Path& file, ChunkType type, int tick) {
    Bytes bytes = must(readBytes(file, 100 * mebibyte));
    for (const ChunkInfo& chunk : chunksAt(file, type, tick)) {
        bytes[chunk.offset + chunk.size - 1] ^= 1;
    }
    return bytes;
}

} // namespace botscope::test
