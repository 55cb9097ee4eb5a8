// Draws what does not move: the ground, walls and markers.
#pragma once

#include "core/map/symmetry.h"
#include "widgets/canvas/map_shapes.h"
#include "widgets/canvas/sketch.h"

namespace botscope {

/// The grid's lines lie on multiples of `step` metres; 0 draws none.
void paintGround(Sketch& sketch, const Rect& bounds, double step = 1);
/// The axis or the centre that edits are mirrored in.
void paintMirror(Sketch& sketch, const Rect& bounds, Symmetry symmetry);
/// During a run the markers of items and enemies are left out, since the frame shows where those are.
void paintObjects(Sketch& sketch, const MapShapes& shapes, bool duringRun, const std::set<ObjectId>& hidden = {});
/// Reserves the room of the markers' names, which an earlier sketch has drawn.
void claimNames(Sketch& sketch, const MapShapes& shapes);

/// Markers that are not part of the map.
void paintFaintly(Sketch& sketch, std::span<const Marker> markers);

/// Frames the objects.
void paintSelection(Sketch& sketch, const MapShapes& shapes, const std::set<ObjectId>& selected);
void paintObject(Sketch& sketch, const MapObject& object, std::span<const Polygon> solids);
/// A bar of a round length, in the bottom left corner.
void paintScale(Sketch& sketch, double unitsPerMetre);

// Shared with the painter of frames, so that a thing looks the same in the editor and in a run.
void paintToken(Sketch& sketch, Vec2 at, const QColor& colour);
void paintFlag(Sketch& sketch, Vec2 at, const QColor& colour, TeamId owner);
/// `levels` are the image, and then copies of it that are each half as large.
void paintImage(Sketch& sketch, const Rect& bounds, const QList<QImage>& levels, double opacity);
void paintCrate(Sketch& sketch, Vec2 at, const QColor& colour);

} // namespace botscope
