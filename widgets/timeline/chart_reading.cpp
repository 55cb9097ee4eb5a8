// Reads all that an exported picture of the charts shows.
#include "core/analysis/agent_lookup.h"
#include "widgets/timeline/chart.h"

namespace botscope {

Result<ChartPicture> ChartPicture::read(const Request& request) {
    auto data = ChartData::plan(*request.scene, request.names, request.agents, request.rival != nullptr);
    RETURN_IF_FAILED(data);
    SeriesReader reader(request.recording);
    SeriesReader rivalReader(request.rival);
    data->fill(reader, request.rival ? &rivalReader : nullptr, request.ticks,
               std::min(request.width, largestImageSide));

    Lanes lanes{.scene = request.scene,
                .marks = marksOf(*request.recording),
                .agent = request.agents.front().agent(),
                .clock = request.recording->clock()};
    for (const auto& [recording, story] :
         {std::pair(request.recording, &lanes.story), std::pair(request.rival, &lanes.rivalStory)}) {
        if (recording) {
            *story = std::make_shared<const Story>(Story::read(*recording, {request.ticks, request.stop},
                                                               findCounterpart(*recording, request.agents.front())));
            lanes.actionColours.add(*recording);
        }
    }
    return ChartPicture{std::move(*data), std::move(lanes), request.ticks};
}

} // namespace botscope
