#include "widgets/exporting/animation.h"

#include "core/base/numbered_frames.h"
#include "widgets/exporting/film.h"

namespace botscope {
namespace {

Result<Drawing> drawingAt(const Animation& animation, std::int64_t offset, const Progress& progress) {
    if (progress.stop.stop_requested()) {
        return cancelled();
    }
    const int step = static_cast<int>(std::min<std::int64_t>(animation.from + offset, animation.to));
    *progress.share = (step - animation.from + 1.0) / (animation.to - animation.from + 1.0);
    const auto drawing = animation.drawStep(step);
    RETURN_IF_FAILED(drawing);
    return fitted(*drawing, animation.size);
}

Result<std::vector<Path>> exportNumbered(const Animation& animation, const Path& path, const Progress& progress) {
    std::vector<Path> files;
    for (std::int64_t offset = 0; animation.from + offset <= animation.to; offset += animation.every.value_or(1)) {
        const auto drawing = drawingAt(animation, offset, progress);
        RETURN_IF_FAILED(drawing);
        files.push_back(numberedFrame(path, files.size()));
        RETURN_IF_FAILED(exportDrawing(*drawing, files.back()));
    }
    return files;
}

Film filmOf(const Animation& animation, double briefestPicture, const Progress& progress) {
    const double usual = std::round(animation.stepsASecond / Animation::usualPicturesASecond);
    const double least = std::ceil(animation.stepsASecond * briefestPicture);
    const double every = std::max({animation.every ? *animation.every : usual, least, 1.0});
    const double steps = animation.to - animation.from + animation.restSeconds * animation.stepsASecond;
    const auto pictureAt = [&animation, &progress, every](int picture) -> Result<QImage> {
        const auto drawing = drawingAt(animation, std::llround(picture * every), progress);
        RETURN_IF_FAILED(drawing);
        return toImage(*drawing);
    };
    return {animation.size, static_cast<int>(std::ceil(steps / every)) + 1,
            std::max(every / animation.stepsASecond, briefestPicture), pictureAt};
}

} // namespace

Result<std::vector<Path>> exportAnimation(const Animation& animation, const Path& path, const Progress& progress) {
    constexpr double briefestVideoPicture = 1.0 / 120;
    assert(animation.from <= animation.to && animation.stepsASecond > 0);
    RETURN_IF_FAILED(inFile(checkImageSize(animation.size), toUtf8(path)));
    const std::string extension = extensionOf(path);
    if (extension == ".png") {
        return exportNumbered(animation, path, progress);
    }
    if (extension == ".gif") {
        RETURN_IF_FAILED(writeGif(filmOf(animation, briefestGifPicture, progress), path));
    } else if (extension == ".mp4" || extension == ".webm") {
        RETURN_IF_FAILED(writeVideo(filmOf(animation, briefestVideoPicture, progress), path));
    } else {
        return failIn(
            path,
            Message::tr("the name of numbered frames must end in .png, and that of a film in .gif, .mp4 or .webm"));
    }
    return std::vector{path};
}

} // namespace botscope
