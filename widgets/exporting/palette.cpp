#include "widgets/exporting/palette.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_map>

namespace botscope {
namespace {

struct UsedColour {
    QRgb colour = 0;
    float count = 0;
    /// The nearest entry of the palette so far, and the square of the distance to it.
    std::uint8_t entry = 0;
    int error = std::numeric_limits<int>::max();
};

int squaredDistance(QRgb one, QRgb other) {
    const int red = qRed(one) - qRed(other);
    const int green = qGreen(one) - qGreen(other);
    const int blue = qBlue(one) - qBlue(other);
    return red * red + green * green + blue * blue;
}

/// Takes the colour that is served worst, again and again. A colour weighs more the more pixels have it, but less than
/// in proportion, so that large areas come out exactly and a small dot still keeps its hue.
std::vector<QRgb> choosePalette(std::vector<UsedColour>& used) {
    constexpr std::size_t mostEntries = 256;
    std::vector<QRgb> palette{0};
    const auto needOf = [](const UsedColour& one) { return static_cast<float>(one.error) * std::sqrt(one.count); };
    while (palette.size() < mostEntries && !used.empty()) {
        const UsedColour worst = std::ranges::max(used, {}, needOf);
        if (worst.error == 0) {
            break;
        }
        for (UsedColour& one : used) {
            if (const int error = squaredDistance(one.colour, worst.colour); error < one.error) {
                one.error = error;
                one.entry = static_cast<std::uint8_t>(palette.size());
            }
        }
        palette.push_back(worst.colour);
    }
    return palette;
}

} // namespace

IndexedPixels IndexedPixels::of(std::span<const QRgb> pixels) {
    std::vector<UsedColour> used;
    std::unordered_map<QRgb, std::uint32_t> places;
    std::vector<std::uint32_t> placeOfPixel(pixels.size());
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        if (pixels[i] == 0) {
            continue;
        }
        const auto [place, isNew] = places.try_emplace(pixels[i], static_cast<std::uint32_t>(used.size()));
        if (isNew) {
            used.push_back({pixels[i]});
        }
        placeOfPixel[i] = place->second;
        ++used[place->second].count;
    }
    IndexedPixels reduced{choosePalette(used), std::vector<std::uint8_t>(pixels.size())};
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        reduced.indices[i] = pixels[i] == 0 ? unchanged : used[placeOfPixel[i]].entry;
    }
    return reduced;
}

} // namespace botscope
