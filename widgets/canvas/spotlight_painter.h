// Draws what an explanation points at: the candidates of its choices, lines of sight, and things that it names.
#pragma once

#include "widgets/canvas/sketch.h"
#include "widgets/session/spotlight.h"

namespace botscope {

/// Each is coloured and sized by its score. One that is ruled out is a cross, and the winner has a ring.
void paintCandidates(Sketch& sketch, const Frame& frame, std::span<const Ranking> choices,
                     std::optional<OptionPlace> hovered);
/// Solid as far as sight reaches, and dashed from there. The wall in the way stands out.
void paintSight(Sketch& sketch, const SightReport& sight);
void paintThings(Sketch& sketch, const Frame& frame, std::span<const Thing> things);

/// The candidate that is nearest to a place, if one is within reach.
std::optional<OptionPlace> candidateNear(const Frame& frame, std::span<const Ranking> choices, Vec2 place,
                                         double reach);
/// Where a candidate is now. Nothing if it has no place.
std::optional<Vec2> placeOfCandidate(const RankedOption& option, const Frame& frame);

} // namespace botscope
