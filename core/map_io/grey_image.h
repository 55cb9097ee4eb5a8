// Reads PNG and PGM images as shades of grey.
#pragma once

#include "core/base/files.h"
#include "core/geometry/vec2.h"

#include <optional>

namespace botscope {

constexpr int longestImageSide = 8192;

struct GreyImage {
    static constexpr int white = 255;

    struct Pixel {
        /// Of a colour, the mean of its red, green and blue.
        std::uint8_t grey = 0;
        std::uint8_t opacity = white;
    };

    int width = 0;
    int height = 0;
    /// Row by row from the top left.
    std::vector<Pixel> pixels;
};

Result<GreyImage> parseGreyImage(std::string_view bytes);

/// From its header alone. Nothing if the file is missing or is no PNG.
std::optional<Vec2> sizeOfPng(const Path& path);

} // namespace botscope
