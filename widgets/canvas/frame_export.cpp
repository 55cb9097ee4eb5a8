#include "widgets/canvas/frame_export.h"

#include "core/base/numbered_frames.h"

namespace botscope {

Result<std::vector<Path>> exportFrames(FrameExport job, const Sweep& sweep) {
    if (extensionOf(job.path) != ".png") {
        return Errors(inFile({error(Message::tr("the name of numbered frames must end in .png"))}, toUtf8(job.path)));
    }
    const TickRange range{std::max(sweep.range.from, job.recording->firstTick()),
                          std::min(sweep.range.to, job.recording->lastTick())};
    WorldPicture& picture = job.picture;
    picture.layers = {};
    picture.shapes.reset();
    std::vector<Path> files;
    for (Tick tick = range.from; tick <= range.to && !sweep.stop.stop_requested(); tick = tick + job.every) {
        const auto frame = job.recording->requireFrame(tick.value);
        if (!frame) {
            return fail(frame);
        }
        if (!picture.shapes || picture.frame->scene != (*frame)->scene) {
            picture.shapes =
                std::make_shared<const MapShapes>(std::shared_ptr<const Map>((*frame)->scene, &(*frame)->scene->map));
        }
        picture.frame = *frame;
        picture.rival = job.rival ? job.rival->frame(tick) : nullptr;
        picture.events = recentEvents(*job.recording, **frame);
        if (job.rival) {
            RETURN_IF_FAILED(job.rival->checkReads());
        }
        Path file = numberedFrame(job.path, files.size());
        if (const auto written = exportDrawing(fitted(worldDrawing(picture, job.view), job.size), file); !written) {
            return fail(written);
        }
        files.push_back(std::move(file));
        if (sweep.progress) {
            *sweep.progress = static_cast<double>(tick - range.from + 1) / range.count();
        }
    }
    return files;
}

} // namespace botscope
