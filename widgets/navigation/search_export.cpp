#include "widgets/navigation/search_export.h"

namespace botscope {

Drawing SearchExport::draw(std::size_t step) const {
    const auto drawSide = [&](NavLab::Side side) {
        const auto& study = lab.outcomes[side].study;
        const auto moment = study ? std::make_shared<const SearchMoment>(study, step) : nullptr;
        WorldPicture picture = world;
        if (lab.setup.comparing) {
            picture.frame.reset();
        }
        picture.layers = lab.layersOf(side, moment);
        Drawing drawing = worldDrawing(std::move(picture), view);
        return withCaption ? botscope::withCaption(std::move(drawing), moment ? describeStep(*moment) : QString(),
                                                   world.colours)
                           : drawing;
    };
    return lab.setup.comparing ? sideBySide(drawSide(NavLab::Main), drawSide(NavLab::Rival)) : drawSide(NavLab::Main);
}

} // namespace botscope
