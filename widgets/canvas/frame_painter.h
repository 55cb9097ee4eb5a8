// Draws the truth of a frame: bodies, items, points, events and totals.
#pragma once

#include "widgets/canvas/sketch.h"
#include "widgets/canvas/world_picture.h"

namespace botscope {

void paintEntities(Sketch& sketch, const Frame& frame, AgentId selected);
/// The bodies of another run that stand elsewhere, as outlines. A dotted line ties the selected agent to its ghost.
void paintGhosts(Sketch& sketch, const Frame& frame, const Frame& rival, AgentId selected);
void paintEvents(Sketch& sketch, const Frame& frame, std::span<const RecentEvent> events);
/// In the top left corner.
void paintTotals(Sketch& sketch, const Frame& frame);

} // namespace botscope
