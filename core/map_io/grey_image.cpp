#include "core/map_io/grey_image.h"

#include "core/base/bytes.h"
#include "core/base/text.h"

#include <boost/endian/conversion.hpp>
#include <png.h>

namespace botscope {
namespace {

constexpr std::string_view pngMark = "\x89PNG\r\n\x1A\n";

Result<GreyImage> blankImage(std::int64_t width, std::int64_t height) {
    if (std::min(width, height) < 1 || std::max(width, height) > longestImageSide) {
        return fail(Message::tr("it has %1 by %2 pixels, but an image must have from 1 to %3 along each side")
                        .arg(width)
                        .arg(height)
                        .arg(longestImageSide));
    }
    return GreyImage{static_cast<int>(width), static_cast<int>(height)};
}

/// libpng would correct the greys for the screen by these chunks, while a map means them as they are stored.
Bytes withoutColourChunks(std::string_view png) {
    constexpr std::size_t aroundData = 12;
    constexpr std::array<std::string_view, 4> ofColour{"gAMA", "sRGB", "iCCP", "cHRM"};
    Bytes kept(png.substr(0, pngMark.size()));
    png.remove_prefix(kept.size());
    while (png.size() >= aroundData) {
        const std::uint32_t dataSize = boost::endian::big_to_native(ByteReader(png).fixed<std::uint32_t>());
        const std::string_view chunk = png.substr(0, aroundData + dataSize);
        if (std::ranges::count(ofColour, chunk.substr(sizeof dataSize, 4)) == 0) {
            kept += chunk;
        }
        png.remove_prefix(chunk.size());
    }
    return kept;
}

Result<GreyImage> parsePng(std::string_view bytes) {
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, void (*)(png_image*)> reading(&png, png_image_free);
    const auto damaged = [&] {
        return fail(Message::tr("this PNG is damaged or cut off: %1").arg(std::string_view(std::data(png.message))));
    };
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) {
        return damaged();
    }
    auto image = blankImage(png.width, png.height);
    RETURN_IF_FAILED(image);
    // Without the flag, the greys of a file of 16 bits would be taken as linear light, and made brighter.
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    const bool hasColour = (png.format & PNG_FORMAT_FLAG_COLOR) != 0;
    png.format = hasColour ? PNG_FORMAT_RGBA : PNG_FORMAT_GA;
    image->pixels.resize(std::size_t{png.width} * png.height);
    std::vector<std::array<std::uint8_t, 4>> colours(hasColour ? image->pixels.size() : 0);
    static_assert(sizeof(GreyImage::Pixel) == 2);
    if (png_image_finish_read(&png, nullptr, hasColour ? static_cast<void*>(colours.data()) : image->pixels.data(), 0,
                              nullptr) == 0) {
        return damaged();
    }
    std::ranges::transform(colours, image->pixels.begin(), [](const auto& colour) {
        const auto [red, green, blue, opacity] = colour;
        return GreyImage::Pixel{static_cast<std::uint8_t>((red + green + blue) / 3), opacity};
    });
    return image;
}

/// The numbers of a PGM's header, and those of the pixels of one that is written as text.
class PgmWords {
public:
    explicit PgmWords(std::string_view bytes) : bytes_(bytes) {}

    /// Nothing at the end, or at a word that is no number.
    std::optional<std::int64_t> next() {
        while (at_ < bytes_.size() && (isSpace(bytes_[at_]) || bytes_[at_] == '#')) {
            at_ = bytes_[at_] == '#' ? std::min(bytes_.find_first_of("\r\n", at_), bytes_.size()) : at_ + 1;
        }
        const std::size_t begin = at_;
        while (at_ < bytes_.size() && !isSpace(bytes_[at_]) && bytes_[at_] != '#') {
            ++at_;
        }
        return parseInteger(bytes_.substr(begin, at_ - begin));
    }

    std::size_t offset() const { return at_; }

private:
    static bool isSpace(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

    std::string_view bytes_;
    /// Past the "P5".
    std::size_t at_ = 2;
};

Result<GreyImage> parsePgm(std::string_view bytes) {
    constexpr std::int64_t largestWhite = 65'535;
    PgmWords words(bytes);
    const auto width = words.next();
    const auto height = words.next();
    const auto white = words.next();
    if (!width || !height || !white || *white < 1 || *white > largestWhite) {
        return fail(
            Message::tr("a PGM's header needs its width, its height, and a white from 1 to %1").arg(largestWhite),
            atByte(words.offset()));
    }
    auto image = blankImage(*width, *height);
    RETURN_IF_FAILED(image);
    const auto count = static_cast<std::size_t>(*width * *height);
    const bool isText = bytes[1] == '2';
    const std::size_t bytesAPixel = *white > GreyImage::white && !isText ? 2 : 1;
    std::string_view raw = bytes.substr(std::min(words.offset() + 1, bytes.size()));
    // One byte of white space ends the header, but Windows makes two of a line break.
    raw.remove_prefix(bytes.substr(words.offset()).starts_with("\r\n") && raw.size() > count * bytesAPixel ? 1 : 0);
    if (raw.size() < count * bytesAPixel) {
        return fail(
            Message::tr("the file is cut off: it has too few bytes for its %1 by %2 pixels").arg(*width).arg(*height),
            atByte(bytes.size()));
    }
    std::vector<std::uint8_t> greys(*white + 1);
    for (std::size_t value = 0; value < greys.size(); ++value) {
        greys[value] = static_cast<std::uint8_t>((value * GreyImage::white + *white / 2) / *white);
    }
    image->pixels.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
        std::int64_t value = isText ? words.next().value_or(-1) : static_cast<std::uint8_t>(raw[i * bytesAPixel]);
        if (bytesAPixel == 2) {
            value = value * (GreyImage::white + 1) + static_cast<std::uint8_t>(raw[2 * i + 1]);
        }
        if (value < 0 || value > *white) {
            return fail(Message::tr("pixel %1 is missing, or is no number from 0 to %2").arg(i + 1).arg(*white),
                        atByte(isText ? words.offset() : bytes.size() - raw.size() + i * bytesAPixel));
        }
        image->pixels[i].grey = greys[value];
    }
    return image;
}

} // namespace

Result<GreyImage> parseGreyImage(std::string_view bytes) {
    if (bytes.starts_with("P2") || bytes.starts_with("P5")) {
        return parsePgm(bytes);
    }
    if (bytes.starts_with(pngMark.substr(0, 4))) {
        return parsePng(withoutColourChunks(bytes));
    }
    return fail(Message::tr("this is neither a PNG nor a PGM image"), atByte(0));
}

std::optional<Vec2> sizeOfPng(const Path& path) {
    constexpr std::size_t widthAt = 16;
    std::array<std::uint32_t, 2> sides{};
    const std::string header = peek(path, widthAt + sizeof sides);
    if (header.size() < widthAt + sizeof sides || !header.starts_with(pngMark)) {
        return std::nullopt;
    }
    std::memcpy(sides.data(), &header[widthAt], sizeof sides);
    return Vec2{static_cast<double>(boost::endian::big_to_native(sides[0])),
                static_cast<double>(boost::endian::big_to_native(sides[1]))};
}

} // namespace botscope
