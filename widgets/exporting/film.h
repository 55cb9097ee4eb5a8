// Writes pictures that follow one another as a GIF, or through ffmpeg as a video.
#pragma once

#include "core/base/files.h"

#include <QImage>

#include <functional>

namespace botscope {

struct Film {
    QSize size;
    int pictures = 1;
    double secondsEach = 0.05;
    /// It is asked for each picture once, in order. An error ends the writing, and leaves an old file as it was.
    std::function<Result<QImage>(int)> pictureAt;
};

/// Browsers show a picture that is meant to last less than this for much longer.
constexpr double briefestGifPicture = 0.02;

/// It loops.
Result<void> writeGif(const Film& film, const Path& path);

/// Whether ffmpeg is installed.
bool canWriteVideo();
/// MP4 or WebM, by the extension.
Result<void> writeVideo(const Film& film, const Path& path);

} // namespace botscope
