#include "core/recording/chunk_store.h"

#include "core/base/output_files.h"
#include "core/file_type/file_type.h"

#include <zstd.h>

#include <algorithm>

namespace botscope {
namespace {

/// The line ends and the end-of-file mark show when a transfer has treated the file as text.
constexpr std::size_t fileHeaderSize = recordingMark.size() + sizeof(std::uint32_t);
constexpr std::string_view chunkMarker = "BSCK";
constexpr std::size_t chunkHeaderSize = 29;
/// The lowest that keeps a battle of 10,000 bots under 6 bytes a bot and tick.
constexpr int compressionLevel = 3;

std::uint32_t shortHash(std::string_view bytes) {
    return static_cast<std::uint32_t>(hashOf(bytes).value);
}

std::optional<ChunkInfo> parseHeader(std::string_view bytes, std::uint64_t offset) {
    ByteReader in(bytes);
    const std::string_view marker = in.raw(chunkMarker.size());
    const auto type = static_cast<ChunkType>(in.fixed<std::uint8_t>());
    const std::uint64_t first = in.fixed<std::uint32_t>();
    const std::uint64_t count = in.fixed<std::uint32_t>();
    const auto size = in.fixed<std::uint32_t>();
    const Hash payloadHash{in.fixed<std::uint64_t>()};
    const std::uint32_t expected = shortHash(bytes.substr(0, in.offset()));
    if (in.fixed<std::uint32_t>() != expected || in.failed() || marker != chunkMarker || size > largestChunk ||
        first + count > static_cast<std::uint64_t>(lastPossibleTick.value) + 1) {
        return std::nullopt;
    }
    return ChunkInfo{type,
                     Tick(static_cast<std::int32_t>(first)),
                     static_cast<int>(count),
                     offset,
                     static_cast<std::uint32_t>(chunkHeaderSize + size),
                     payloadHash};
}

bool isIntact(std::string_view packed, const ChunkInfo& expected) {
    return parseHeader(packed, expected.offset) == expected && packed.size() == expected.size &&
           hashOf(packed.substr(chunkHeaderSize)) == expected.hash;
}

Errors tooLarge() {
    return fail(Message::tr("a chunk of the recording would exceed the limit of %1 MiB").arg(largestChunk / mebibyte));
}

Errors damaged(const ChunkInfo& chunk) {
    return fail(Message::tr("this part of the recording is damaged"), atByte(chunk.offset));
}

} // namespace

Bytes botrecHeader() {
    ByteWriter out;
    out.raw(recordingMark);
    out.fixed(botrecVersion);
    return out.take();
}

Bytes packChunk(ChunkType type, Tick first, int count, std::string_view payload) {
    Bytes compressed(ZSTD_compressBound(payload.size()), '\0');
    const std::size_t size =
        ZSTD_compress(compressed.data(), compressed.size(), payload.data(), payload.size(), compressionLevel);
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc(); // With a buffer of the bound's size, nothing else can go wrong.
    }
    compressed.resize(size);
    ByteWriter out;
    out.raw(chunkMarker);
    out.fixed(static_cast<std::uint8_t>(type));
    out.fixed(static_cast<std::uint32_t>(first.value));
    out.fixed(static_cast<std::uint32_t>(count));
    out.fixed(static_cast<std::uint32_t>(size));
    out.fixed(hashOf(compressed).value);
    out.fixed(shortHash(out.bytes()));
    out.raw(compressed);
    return out.take();
}

ChunkStore::ChunkStore() : size_(fileHeaderSize) {}

Result<std::unique_ptr<ChunkStore>> ChunkStore::create(const Path& path) {
    auto writer = beginGrowingFile(path, botrecHeader());
    RETURN_IF_FAILED(writer);
    auto store = std::make_unique<ChunkStore>();
    store->path_ = path;
    store->writer_ = std::move(*writer);
    // A reader of our own would keep a pipe open after its real reader has left, and writing would wait for ever.
    if (!isWrittenDirectly(path)) {
        auto reader = File::open(path, File::Mode::Read);
        RETURN_IF_FAILED(reader);
        store->reader_ = std::move(*reader);
    }
    return store;
}

Result<std::unique_ptr<ChunkStore>> ChunkStore::open(const Path& path) {
    if (isStream(path)) {
        return fail(Message::tr("a recording cannot be read from a pipe or a device; save it as a file first"));
    }
    auto reader = File::open(path, File::Mode::Read);
    RETURN_IF_FAILED(reader);
    const auto header = reader->read(fileHeaderSize);
    RETURN_IF_FAILED(header);
    if (header->empty()) {
        return fail(Message::tr("the file is empty"));
    }
    if (!recordingMark.starts_with(header->substr(0, recordingMark.size()))) {
        RETURN_IF_FAILED(requireKind(path, FileKind::Recording));
        return fail(Message::tr("this is not a Botscope recording"));
    }
    if (header->size() < fileHeaderSize) {
        return fail(Message::tr("the file is cut off inside its header"));
    }
    const auto version = ByteReader(std::string_view(*header).substr(recordingMark.size())).fixed<std::uint32_t>();
    if (version < 1 || version > botrecVersion) {
        return fail(
            Message::tr(
                "this recording has format version %1, but this Botscope reads up to version %2; use a newer one")
                .arg(version)
                .arg(botrecVersion));
    }
    auto store = std::make_unique<ChunkStore>();
    store->size_ = reader->size();
    store->path_ = path;
    store->reader_ = std::move(*reader);
    return store;
}

FileChange ChunkStore::fileChange() const {
    std::unique_lock lock(mutex_);
    if (!reader_) {
        return FileChange::None;
    }
    const std::optional<ChunkInfo> last = lastFrames_;
    const std::uint64_t known = size_;
    const std::uint64_t now = reader_->size();
    lock.unlock();
    if (now < known || (last && parseHeader(read(last->offset, chunkHeaderSize).value_or(""), last->offset) != last)) {
        return FileChange::Overwritten;
    }
    if (!reader_->isAt(path_)) {
        std::error_code ignored;
        return std::filesystem::exists(path_, ignored) ? FileChange::Replaced : FileChange::Removed;
    }
    return now > known ? FileChange::Grown : FileChange::None;
}

Result<void> ChunkStore::finish() {
    RETURN_IF_FAILED(append(ChunkType::End, Tick(), 0, {}));
    if (writer_) {
        writer_->unlock();
    }
    if (fileChange() != FileChange::None) {
        return failIn(path_, Message::tr("another program moved, removed or changed the file during the recording"));
    }
    return {};
}

Result<void> ChunkStore::reopenForAppending() {
    if (fileChange() != FileChange::None) {
        return failIn(path_, Message::tr("the file has changed since it was opened"));
    }
    const std::scoped_lock lock(mutex_);
    if (writer_ || !reader_) {
        return {};
    }
    auto writer = File::open(path_, File::Mode::Append);
    if (!writer) {
        return fail(writer);
    }
    writer_ = std::move(*writer);
    return {};
}

std::uint64_t ChunkStore::findNextMarker(std::uint64_t from) const {
    constexpr std::size_t window = 4096;
    for (; from < size(); from += window) {
        const Bytes bytes = read(from, window + chunkMarker.size() - 1).value_or("");
        if (const std::size_t found = bytes.find(chunkMarker); found != Bytes::npos) {
            return from + found;
        }
    }
    return size();
}

Result<ChunkStore::Contents> ChunkStore::scan() {
    Contents contents;
    bool inDamage = false;
    for (std::uint64_t offset = fileHeaderSize; offset + chunkHeaderSize <= size();) {
        const auto start = read(offset, chunkHeaderSize);
        RETURN_IF_FAILED(start);
        const auto header = parseHeader(*start, offset);
        if (header && offset + header->size > size()) {
            break;
        }
        const bool intact = header && readPacked(*header);
        if (!intact && !inDamage) {
            contents.damage.push_back({offset});
        }
        if (intact) {
            contents.chunks.push_back(*header);
        } else if (header) {
            contents.damage.back().chunks.push_back(*header);
        } else {
            contents.damage.back().hidesChunks = true;
        }
        if (intact && holdsFrames(header->type)) {
            lastFrames_ = header;
        }
        inDamage = !intact;
        offset = header ? offset + header->size : findNextMarker(offset + 1);
    }
    return contents;
}

Result<ChunkInfo> ChunkStore::append(ChunkType type, Tick first, int count, std::string_view payload) {
    if (payload.size() > largestChunk) {
        return tooLarge();
    }
    return appendPacked(packChunk(type, first, count, payload));
}

Result<ChunkInfo> ChunkStore::appendPacked(Bytes packed) {
    const std::scoped_lock lock(mutex_);
    const auto header = parseHeader(packed, size_);
    if (!header) {
        return tooLarge();
    }
    const ChunkInfo& info = *header;
    if (!failure_.empty()) {
        return Errors(failure_);
    }
    if (!writer_) {
        memory_.emplace_back(size_, std::move(packed));
    } else if (const auto written = writer_->write(packed); !written) {
        failure_ = written.error();
        return fail(written);
    }
    size_ += info.size;
    if (holdsFrames(info.type)) {
        lastFrames_ = info;
    }
    return info;
}

Result<Bytes> ChunkStore::read(std::uint64_t offset, std::size_t count) const {
    const std::scoped_lock lock(mutex_);
    if (writer_ && !reader_) {
        return failIn(path_,
                      Message::tr("a recording cannot be read from a pipe or a device; save it as a file first"));
    }
    if (!reader_) {
        return std::ranges::lower_bound(memory_, offset, {}, [](const auto& chunk) { return chunk.first; })->second;
    }
    if (const auto moved = reader_->seek(offset); !moved) {
        return fail(moved);
    }
    return reader_->read(count);
}

Result<Bytes> ChunkStore::readPacked(const ChunkInfo& chunk) const {
    auto packed = read(chunk.offset, chunk.size);
    if (packed && !isIntact(*packed, chunk)) {
        // Only chunks that were whole are asked for again.
        return failIn(path_, Message::tr("the file has been overwritten since it was opened, so that run is gone"));
    }
    return packed;
}

Result<Bytes> ChunkStore::readPayload(const ChunkInfo& chunk) const {
    const auto packed = readPacked(chunk);
    if (!packed) {
        return fail(packed);
    }
    const std::string_view compressed = std::string_view(*packed).substr(chunkHeaderSize);
    const auto size = ZSTD_getFrameContentSize(compressed.data(), compressed.size());
    if (size > largestChunk) { // The library's error codes are larger still.
        return damaged(chunk);
    }
    Bytes payload(size, '\0');
    if (ZSTD_decompress(payload.data(), payload.size(), compressed.data(), compressed.size()) != size) {
        return damaged(chunk);
    }
    return payload;
}

std::uint64_t ChunkStore::size() const {
    const std::scoped_lock lock(mutex_);
    return size_;
}

} // namespace botscope
