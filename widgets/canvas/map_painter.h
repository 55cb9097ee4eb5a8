// Draws what does not move: the ground, the quadtree, walls and markers.
#pragma once

#include "widgets/canvas/map_shapes.h"
#include "widgets/canvas/sketch.h"

namespace botscope {

void paintGround(Sketch& sketch, const Rect& bounds);
/// During a run the markers of items and enemies are left out, since the frame shows where those are.
void paintObjects(Sketch& sketch, const MapShapes& shapes, bool duringRun);
void paintObject(Sketch& sketch, const MapObject& object, std::span<const Polygon> solids);
/// A bar of a round length, in the bottom left corner.
void paintScale(Sketch& sketch);

// Shared with the painter of frames, so that a thing looks the same in the editor and in a run.
void paintItem(Sketch& sketch, Vec2 at);
void paintDominationPoint(Sketch& sketch, Vec2 at, Team owner);
void paintResupply(Sketch& sketch, Vec2 at);

} // namespace botscope
