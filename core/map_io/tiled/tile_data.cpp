#include "core/map_io/tiled/tile_data.h"

#include "core/base/text.h"

#define ZLIB_CONST
#include <boost/beast/core/detail/base64.hpp>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <span>

namespace botscope::tiled {
namespace {

using Bytes = std::vector<unsigned char>;

Errors tooManyCells(std::size_t expected) {
    return fail(Message::tr("the data has more than the %1 cells that its width and height call for").arg(expected));
}

Result<Bytes> bytesOfBase64(std::string_view text) {
    namespace base64 = boost::beast::detail::base64;
    std::string letters(text);
    std::erase_if(letters,
                  [](char letter) { return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t'; });
    Bytes bytes(base64::decoded_size(letters.size() + 3));
    const auto [written, read] = base64::decode(bytes.data(), letters.data(), letters.size());
    if (letters.find_first_not_of('=', read) != std::string::npos) {
        return fail(Message::tr("the data is not base64 at its character %1").arg(read + 1));
    }
    bytes.resize(written);
    return bytes;
}

/// Gives how much of `room` it filled.
Result<std::size_t> inflateInto(std::span<unsigned char> room, const Bytes& packed) {
    constexpr int detectZlibOrGzip = 32;
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = room.data();
    stream.avail_out = static_cast<uInt>(room.size());
    int status = inflateInit2(&stream, MAX_WBITS + detectZlibOrGzip);
    if (status == Z_OK) {
        status = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }
    if (status != Z_STREAM_END && stream.avail_out != 0) {
        return fail(Message::tr("the compressed data is damaged or cut off"));
    }
    return room.size() - stream.avail_out;
}

Result<std::size_t> unzstdInto(std::span<unsigned char> room, const Bytes& packed) {
    const std::size_t size = ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        return room.size();
    }
    if (ZSTD_isError(size) != 0) {
        return fail(Message::tr("the compressed data is damaged or cut off"));
    }
    return size;
}

Result<std::vector<Gid>> gidsOf(std::span<const unsigned char> bytes, std::size_t count) {
    if (bytes.size() > count * sizeof(Gid)) {
        return tooManyCells(count);
    }
    if (bytes.size() < count * sizeof(Gid)) {
        return fail(wrongCellCount(bytes.size() / sizeof(Gid), count));
    }
    std::vector<Gid> gids(count);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        gids[i / sizeof(Gid)] |= Gid{bytes[i]} << (i % sizeof(Gid) * CHAR_BIT);
    }
    return gids;
}

} // namespace

Message wrongCellCount(std::size_t found, std::size_t expected) {
    return Message::tr("the data has %1 cells, but its width and height call for %2").arg(found).arg(expected);
}

Message notAGid(std::string_view text, std::size_t index) {
    constexpr std::size_t longestQuote = 20;
    return Message::tr("cell %1 has \"%2\", which is not the number of a tile")
        .arg(index + 1)
        .arg(text.substr(0, longestQuote));
}

Result<std::vector<Gid>> decodeCsv(std::string_view text, std::size_t count) {
    constexpr std::string_view separators = ", \t\r\n";
    std::vector<Gid> gids;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        const std::string_view word = text.substr(start, end - start);
        const auto gid = parseInteger(word);
        if (!gid || *gid < 0 || *gid > std::numeric_limits<Gid>::max()) {
            return fail(notAGid(word, gids.size()));
        }
        if (gids.size() == count) {
            return tooManyCells(count);
        }
        gids.push_back(static_cast<Gid>(*gid));
        start = text.find_first_not_of(separators, end);
    }
    if (gids.size() != count) {
        return fail(wrongCellCount(gids.size(), count));
    }
    return gids;
}

Result<std::vector<Gid>> decodeBase64(std::string_view text, std::string_view compression, std::size_t count) {
    const auto bytes = bytesOfBase64(text);
    RETURN_IF_FAILED(bytes);
    if (compression.empty()) {
        return gidsOf(*bytes, count);
    }
    if (compression != "zlib" && compression != "gzip" && compression != "zstd") {
        return fail(
            Message::tr("the compression \"%1\" is not known; the choices are zlib, gzip, zstd").arg(compression));
    }
    // The byte to spare shows data that goes on. Left unwritten, the room costs nothing if the data is short.
    const std::size_t size = count * sizeof(Gid) + 1;
    const auto memory = std::make_unique_for_overwrite<unsigned char[]>(size);
    const std::span room(memory.get(), size);
    const auto filled = compression == "zstd" ? unzstdInto(room, *bytes) : inflateInto(room, *bytes);
    RETURN_IF_FAILED(filled);
    return gidsOf(room.first(*filled), count);
}

} // namespace botscope::tiled
