// Writes a GIF. Each picture holds only the pixels that differ from the one before, with a palette of its own.
#include "core/base/output_files.h"
#include "widgets/exporting/film.h"
#include "widgets/exporting/palette.h"

#include <gif_lib.h>

#include <bit>

namespace botscope {
namespace {

/// All of it if there is no picture before, and one pixel if nothing has changed.
QRect changedArea(const QImage& now, const QImage& before) {
    if (before.isNull()) {
        return now.rect();
    }
    QRect area;
    for (int y = 0; y < now.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(now.constScanLine(y)), now.width());
        const std::span old(reinterpret_cast<const QRgb*>(before.constScanLine(y)), now.width());
        if (const auto left = std::ranges::mismatch(row, old).in1; left != row.end()) {
            const auto right = std::mismatch(row.rbegin(), row.rend(), old.rbegin()).first.base();
            area |= QRect(static_cast<int>(left - row.begin()), y, static_cast<int>(right - left), 1);
        }
    }
    return area.isEmpty() ? QRect(0, 0, 1, 1) : area;
}

IndexedPixels changedPixels(const QImage& now, const QImage& before, const QRect& area) {
    std::vector<QRgb> pixels;
    pixels.reserve(static_cast<std::size_t>(area.width()) * area.height());
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(now.constScanLine(y));
        const auto* old = before.isNull() ? nullptr : reinterpret_cast<const QRgb*>(before.constScanLine(y));
        for (int x = area.left(); x <= area.right(); ++x) {
            pixels.push_back(old != nullptr && old[x] == row[x] ? 0 : row[x]);
        }
    }
    return IndexedPixels::of(pixels);
}

/// Encodes into memory, from where the bytes are taken picture by picture.
class GifEncoder {
public:
    explicit GifEncoder(QSize size) : gif_(EGifOpen(this, collect, nullptr)) {
        if (gif_ == nullptr) {
            throw std::bad_alloc();
        }
        constexpr int bitsOfColour = 8;
        constexpr std::string_view looping = "NETSCAPE2.0";
        constexpr std::array<std::uint8_t, 3> endlessly{1, 0, 0};
        EGifSetGifVersion(gif_, true);
        check(EGifPutScreenDesc(gif_, size.width(), size.height(), bitsOfColour, 0, nullptr));
        check(EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(gif_, looping.size(), looping.data()));
        check(EGifPutExtensionBlock(gif_, endlessly.size(), endlessly.data()));
        check(EGifPutExtensionTrailer(gif_));
    }
    GifEncoder(const GifEncoder&) = delete;
    GifEncoder& operator=(const GifEncoder&) = delete;
    ~GifEncoder() { finish(); }

    void add(const QImage& picture, int hundredthsOfSecond) {
        const QRect area = changedArea(picture, before_);
        IndexedPixels pixels = changedPixels(picture, before_, area);
        std::vector<GifColorType> colours(std::bit_ceil(std::max<std::size_t>(pixels.palette.size(), 2)));
        std::ranges::transform(pixels.palette, colours.begin(), [](QRgb colour) {
            return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                                static_cast<GifByteType>(qBlue(colour))};
        });
        const ColorMapObject palette{static_cast<int>(colours.size()), std::countr_zero(colours.size()), false,
                                     colours.data()};
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredthsOfSecond, IndexedPixels::unchanged};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
        check(EGifPutImageDesc(gif_, area.left(), area.top(), area.width(), area.height(), false, &palette));
        check(EGifPutLine(gif_, pixels.indices.data(), static_cast<int>(pixels.indices.size())));
        before_ = picture;
    }

    void finish() {
        if (gif_ != nullptr) {
            check(EGifCloseFile(std::exchange(gif_, nullptr), nullptr));
        }
    }

    Result<void> flushTo(File& file) {
        if (failed_) {
            return fail(Message::tr("there is not enough memory for an image of this size"));
        }
        return file.write(std::exchange(bytes_, {}));
    }

private:
    static int collect(GifFileType* gif, const GifByteType* bytes, int count) {
        static_cast<GifEncoder*>(gif->UserData)->bytes_.append(bytes, bytes + count);
        return count;
    }

    void check(int status) { failed_ = failed_ || status != GIF_OK; }

    std::string bytes_;
    bool failed_ = false;
    QImage before_;
    GifFileType* gif_;
};

} // namespace

Result<void> writeGif(const Film& film, const Path& path) {
    assert(film.secondsEach >= briefestGifPicture);
    // The file counts in hundredths of a second. Rounding each picture's start keeps the errors from adding up.
    const auto startOf = [&](int picture) { return std::llround(picture * film.secondsEach * 100); };
    return writeAtomically(path, [&](File& file) -> Result<void> {
        constexpr long long longestDelay = 65'535;
        GifEncoder encoder(film.size);
        for (int i = 0; i < film.pictures; ++i) {
            const auto picture = film.pictureAt(i);
            RETURN_IF_FAILED(picture);
            assert(picture->size() == film.size && picture->format() == QImage::Format_RGB32);
            encoder.add(*picture, static_cast<int>(std::min(startOf(i + 1) - startOf(i), longestDelay)));
            RETURN_IF_FAILED(encoder.flushTo(file));
        }
        encoder.finish();
        return encoder.flushTo(file);
    });
}

} // namespace botscope
