// Reduces a picture to the 256 colours that a GIF has room for.
#pragma once

#include <QRgb>

#include <cstdint>
#include <span>
#include <vector>

namespace botscope {

struct IndexedPixels {
    /// Stands for a pixel that is to stay as it is.
    static constexpr std::uint8_t unchanged = 0;

    /// 256 at most. The entry of `unchanged` is of no use.
    std::vector<QRgb> palette;
    std::vector<std::uint8_t> indices;

    /// A pixel of 0 is unchanged; all others are opaque. Up to 255 colours are kept exactly.
    static IndexedPixels of(std::span<const QRgb> pixels);
};

} // namespace botscope
