// Writes a range of frames as numbered images, for a video.
#pragma once

#include "core/analysis/sweep.h"
#include "widgets/canvas/world_picture.h"

namespace botscope {

struct FrameExport {
    std::shared_ptr<const Recording> recording;
    /// Null if there is none.
    std::shared_ptr<const Recording> rival;
    /// Gives the look of all; its frames and events are replaced.
    WorldPicture picture;
    Viewport view;
    /// That of the images. The view is magnified to it.
    QSize size;
    /// The ticks from one image to the next.
    int every = 1;
    /// "walk.png" gives walk-00000.png, walk-00001.png and so on.
    Path path;
};

/// On any thread. Gives the files that it wrote.
Result<std::vector<Path>> exportFrames(FrameExport job, const Sweep& sweep);

} // namespace botscope
