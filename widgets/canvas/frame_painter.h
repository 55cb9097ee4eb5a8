// Draws the truth of a frame: entities, events and totals.
#pragma once

#include "widgets/canvas/sketch.h"
#include "widgets/canvas/world_picture.h"

namespace botscope {

/// Pixels around an entity that its bars and label may take.
constexpr double entityReach = 60;
/// With more bodies than this in view, each is a plain dot: antialiased discs cost about 8 microseconds each.
constexpr std::size_t mostDetailedBodies = 250;

/// That of its team, or else of its kind.
QColor colourOf(const Entity& entity, const Scene& scene, const Colours& colours);

/// An agent that is the only one needs no name.
void paintEntities(Sketch& sketch, const Frame& frame, AgentId selected, bool withNames);
/// The bodies of another run that stand elsewhere, as outlines. A dotted line ties the selected agent to its ghost.
void paintGhosts(Sketch& sketch, const Frame& frame, const Frame& rival, AgentId selected);
void paintEvents(Sketch& sketch, const Frame& frame, std::span<const RecentEvent> events);
/// In the top left corner.
void paintTotals(Sketch& sketch, const Frame& frame);

} // namespace botscope
