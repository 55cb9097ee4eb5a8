// Draws the world at any tick of a recording, for an exported picture or an animation.
#pragma once

#include "widgets/canvas/world_picture.h"

namespace botscope {

/// It can be used on any one thread.
struct FrameExport {
    std::shared_ptr<const Recording> recording;
    /// Null if there is none.
    std::shared_ptr<const Recording> rival;
    /// Gives the look of all. Its frame, events and trails are replaced.
    WorldPicture picture;
    /// Without the caption.
    Viewport view;
    /// Whether the view moves with the picture's agent.
    bool follows = false;
    /// The ticks of the trails that go with a frame. Without it there are none.
    std::function<TickRange(const Frame&)> trailTicks;
    /// Whose trails; none stands for all.
    AgentId trailed;
    /// Whether a caption tells why the picture's agent acts as it does.
    bool withWhy = false;

    Result<Drawing> draw(int tick);
};

/// The agent's action and the reasons for it, in a few lines.
QString whyCaption(const Recording& recording, const FramePtr& frame, AgentId agent);

} // namespace botscope
