// Draws one agent's side of a frame: what it can see, where it is going, what pushes it, and what it believes.
//
// The frame must hold that agent's mind.
#pragma once

#include "core/frame/frame.h"
#include "widgets/canvas/map_shapes.h"
#include "widgets/canvas/sketch.h"

namespace botscope {

/// The cone, cut off where walls block it.
void paintSight(Sketch& sketch, const Frame& frame, AgentId agent, const MapShapes& shapes);
void paintPath(Sketch& sketch, const Frame& frame, AgentId agent);
/// With a legend in the top right corner.
void paintForces(Sketch& sketch, const Frame& frame, AgentId agent);
void paintBeliefs(Sketch& sketch, const Frame& frame, AgentId agent);

} // namespace botscope
