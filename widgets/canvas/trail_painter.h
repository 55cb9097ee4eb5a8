// Draws where agents went, coloured by what they were doing.
#pragma once

#include "core/analysis/trails.h"
#include "widgets/canvas/legend.h"
#include "widgets/common/action_colours.h"

namespace botscope {

struct TrailPicture {
    Trails trails;
    /// The part of them that is shown.
    TickRange ticks;
    /// None stands for all.
    AgentId only;
    ActionColours colours;

    /// Reads the trails of those ticks.
    static TrailPicture read(const Recording& recording, const Sweep& sweep, AgentId only);

    /// The selected agent's stands out.
    void paint(Sketch& sketch, AgentId selected) const;
    /// The actions that it shows.
    Legend legend() const;
};

/// The ticks of so many seconds up to a frame.
TickRange ticksBefore(const Frame& frame, double seconds, const Clock& clock);

} // namespace botscope
