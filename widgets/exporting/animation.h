// Writes a range of steps, such as ticks, as a film or as numbered images.
#pragma once

#include "widgets/common/image_export.h"
#include "widgets/exporting/progress_task.h"

namespace botscope {

struct Animation {
    /// Draws one step. It is called with ascending steps, on any thread.
    using Painter = std::function<Result<Drawing>(int step)>;

    static constexpr double usualPicturesASecond = 20;

    Painter drawStep;
    /// Each drawing is fitted to it.
    QSize size;
    /// Both are included.
    int from = 0;
    int to = 0;
    /// How fast a film runs.
    double stepsASecond = 1;
    /// The steps from one picture to the next. By default that is 1 for numbered images, and for a film what comes
    /// nearest to the usual rate of pictures.
    std::optional<int> every;
    /// How long a film rests on its last step.
    double restSeconds = 0;
};

/// By the extension: a .gif, an .mp4 or a .webm, or for "walk.png" the files walk-00000.png, walk-00001.png and so on.
/// It gives the files that it wrote, and can run on any thread.
Result<std::vector<Path>> exportAnimation(const Animation& animation, const Path& path, const Progress& progress = {});

} // namespace botscope
