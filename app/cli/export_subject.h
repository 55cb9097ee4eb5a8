// What "export" is to write, for its tables and for its pictures.
#pragma once

#include "app/cli/answer.h"
#include "app/cli/commands.h"

namespace botscope::cli {

/// The recordings, ticks and agents that the arguments name, looked up and checked.
struct ExportSubject {
    const ExportArguments& arguments;
    std::shared_ptr<Recording> recording;
    FramePtr frame;
    /// At least one. They need not be in the frame, unless the export shows only that.
    std::vector<Member> agents;
    TickRange range;
    /// Null if there is none.
    std::shared_ptr<Recording> rival;

    AgentId agent() const { return agents.front().agent(); }
    const Scene& scene() const { return *frame->scene; }
    /// The ticks that the export shows.
    TickRange shownTicks() const {
        const bool showsOneFrame = (arguments.what == "data" && arguments.tick) ||
                                   (arguments.what == "tree" && !arguments.heat) ||
                                   (arguments.what == "world" && !arguments.animates() && !arguments.trail);
        if (showsOneFrame) {
            return {frame->tick, frame->tick};
        }
        // Damage may have taken ticks at either end.
        return {Tick(arguments.from.value_or(0)), Tick(arguments.to.value_or(lastPossibleTick.value))};
    }
    std::vector<Evidence> evidence() const {
        std::vector<Evidence> all{
            {*recording, shownTicks(), arguments.what == "tree" || arguments.what == "report" || arguments.why}};
        if (rival) {
            all.push_back({*rival, shownTicks()});
        }
        return all;
    }
};

} // namespace botscope::cli
