// Why an agent does or does not see something, worked out from a recording's frames and map.
#pragma once

#include "core/geometry/segment.h"
#include "core/recording/recording.h"

namespace botscope {

struct SightReport {
    EntityId entity;
    /// The tick whose senses this is about.
    Tick tick;
    /// Nothing if the run does not say how the agent sees.
    std::optional<bool> seen;
    /// "it is behind a wall of Mill, and would be in sight 3.2 m to the side".
    Message reason;
    /// As a link.
    Message name;
    /// From the agent's eye to the entity. Nothing if one of them is not there.
    std::optional<Segment> ray;
    /// The first wall in the way.
    std::optional<Segment> wall;
    /// How far along the ray sight gets: to its end, to a wall, to the end of the range, or nowhere outside the cone.
    Vec2 reach;

    /// "It does not see Blue 7: ...".
    Message text() const;
};

/// An agent senses at the start of a tick, so the bodies count where the tick before left them. The frame must have the
/// agent.
SightReport explainSight(const Recording& recording, const FramePtr& frame, AgentId agent, EntityId entity);

/// Of the entities that the agent's leaves were busy with just before its present action began, those that it then lost
/// sight of.
std::vector<SightReport> findLostSight(const Recording& recording, const Frame& frame, AgentId agent);

} // namespace botscope
