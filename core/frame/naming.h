// What things are called, and where they are.
#pragma once

#include "core/frame/frame.h"

namespace botscope {

/// The name that the map or the roster gives it, or else one such as "house 12" or "runner 44".
Message nameOf(Thing thing, const Frame& frame);

/// Nothing if the frame and its map lack it.
std::optional<Vec2> placeOf(Thing thing, const Frame& frame);

/// Its name, or else its kind and its id. A checkpoint has its place in the order instead, as on the map.
Message titleOf(const MapObject& object, const Map& map);

/// The map's marker of that kind that is nearest to a place, if one is within reach. Else null.
const MapObject* markerNear(const Map& map, std::string_view kind, Vec2 place, double reach);

/// The entity that a user means by a number or a name, in any letter case.
Result<EntityId> findEntity(const Frame& frame, std::string_view numberOrName);

/// Names things as they were when an agent thought in a frame.
class FrameNamer final : public Namer {
public:
    /// The agent sensed the bodies where the tick before left them. `before` gives that frame, or null, when it is
    /// needed.
    FrameNamer(FramePtr frame, AgentId agent, std::function<FramePtr()> before)
        : frame_(std::move(frame)), agent_(agent), before_(std::move(before)) {}

    Message nameOf(Thing thing) const override { return Message::link(botscope::nameOf(thing, *frame_), thing.value); }
    Thing thingAt(Vec2 own) const override;

private:
    FramePtr frame_;
    AgentId agent_;
    std::function<FramePtr()> before_;
};

} // namespace botscope
