#include "core/recording/chunk_store.h"

#include "core/base/hash.h"

#include <zstd.h>

#include <algorithm>

namespace botscope {
namespace {

/// The line ends and the end-of-file mark show when a transfer has treated the file as text.
constexpr std::string_view fileMarker = "BOTREC\r\n\x1A\n";
constexpr std::size_t fileHeaderSize = fileMarker.size() + sizeof(std::uint32_t);
constexpr std::string_view chunkMarker = "BSCK";
constexpr std::size_t chunkHeaderSize = 29;
constexpr int compressionLevel = 1;

struct ChunkHeader {
    ChunkInfo info;
    Hash payloadHash;
};

std::uint32_t shortHash(std::string_view bytes) {
    return static_cast<std::uint32_t>(hashOf(bytes).value);
}

std::optional<ChunkHeader> parseHeader(std::string_view bytes, std::uint64_t offset) {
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
    return ChunkHeader{{type, Tick(static_cast<std::int32_t>(first)), static_cast<int>(count), offset,
                        static_cast<std::uint32_t>(chunkHeaderSize + size)},
                       payloadHash};
}

bool isIntact(std::string_view packed) {
    const auto header = parseHeader(packed, 0);
    return header && header->info.size == packed.size() &&
           hashOf(packed.substr(chunkHeaderSize)) == header->payloadHash;
}

Errors damaged(const ChunkInfo& chunk) {
    return fail(Message::tr("this part of the recording is damaged"), atByte(chunk.offset));
}

} // namespace

bool isRecordingFile(const Path& path) {
    if (extensionOf(path) == ".botrec") {
        return true;
    }
    // Looking into a pipe would use its bytes up.
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        return false;
    }
    auto file = File::open(path, File::Mode::Read);
    return file && file->read(fileMarker.size()).value_or("") == fileMarker;
}

Bytes botrecHeader() {
    ByteWriter out;
    out.raw(fileMarker);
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
    auto writer = File::open(path, File::Mode::Create);
    if (const auto written = writer ? writer->write(botrecHeader()) : fail(writer); !written) {
        return fail(written);
    }
    auto reader = File::open(path, File::Mode::Read);
    if (!reader) {
        return fail(reader);
    }
    auto store = std::make_unique<ChunkStore>();
    store->writer_ = std::move(*writer);
    store->reader_ = std::move(*reader);
    return store;
}

Result<std::unique_ptr<ChunkStore>> ChunkStore::open(const Path& path) {
    auto reader = File::open(path, File::Mode::Read);
    const auto header = reader ? reader->read(fileHeaderSize) : fail(reader);
    if (!header) {
        return fail(header);
    }
    if (header->empty()) {
        return fail(Message::tr("the file is empty"));
    }
    if (!fileMarker.starts_with(header->substr(0, fileMarker.size()))) {
        return fail(Message::tr("this is not a Botscope recording"));
    }
    if (header->size() < fileHeaderSize) {
        return fail(Message::tr("the file is cut off inside its header"));
    }
    const auto version = ByteReader(std::string_view(*header).substr(fileMarker.size())).fixed<std::uint32_t>();
    if (version != botrecVersion) {
        return fail(
            Message::tr(
                "this recording has format version %1, but this Botscope reads up to version %2; use a newer one")
                .arg(version)
                .arg(botrecVersion));
    }
    std::error_code problem;
    auto store = std::make_unique<ChunkStore>();
    store->size_ = std::filesystem::file_size(path, problem);
    if (problem) {
        return fail(Message::tr("cannot be read: %1").arg(problem.message()));
    }
    store->path_ = path;
    store->openedAt_ = std::filesystem::last_write_time(path, problem);
    store->reader_ = std::move(*reader);
    return store;
}

Result<void> ChunkStore::reopenForAppending() {
    const std::scoped_lock lock(mutex_);
    if (writer_ || !reader_) {
        return {};
    }
    std::error_code ignored;
    if (std::filesystem::file_size(path_, ignored) != size_ ||
        std::filesystem::last_write_time(path_, ignored) != openedAt_) {
        return Errors(inFile({error(Message::tr("the file has changed since it was opened"))}, toUtf8(path_)));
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

Result<ChunkStore::Contents> ChunkStore::scan() const {
    Contents contents;
    bool inDamage = false;
    for (std::uint64_t offset = fileHeaderSize; offset + chunkHeaderSize <= size();) {
        const auto start = read(offset, chunkHeaderSize);
        if (!start) {
            return fail(start);
        }
        const auto header = parseHeader(*start, offset);
        if (header && offset + header->info.size > size()) {
            break;
        }
        const bool intact = header && readPacked(header->info);
        if (intact) {
            contents.chunks.push_back(header->info);
        } else if (!inDamage) {
            contents.damage.push_back(offset);
        }
        inDamage = !intact;
        offset = header ? offset + header->info.size : findNextMarker(offset + 1);
    }
    return contents;
}

Result<ChunkInfo> ChunkStore::append(ChunkType type, Tick first, int count, std::string_view payload) {
    if (payload.size() > largestChunk) {
        return fail(
            Message::tr("a chunk of the recording would exceed the limit of %1 MiB").arg(largestChunk / mebibyte));
    }
    return appendPacked({type, first, count}, packChunk(type, first, count, payload));
}

Result<ChunkInfo> ChunkStore::appendPacked(ChunkInfo info, Bytes packed) {
    const std::scoped_lock lock(mutex_);
    info.offset = size_;
    info.size = static_cast<std::uint32_t>(packed.size());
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
    return info;
}

Result<Bytes> ChunkStore::read(std::uint64_t offset, std::size_t count) const {
    const std::scoped_lock lock(mutex_);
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
    return packed && !isIntact(*packed) ? damaged(chunk) : std::move(packed);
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
