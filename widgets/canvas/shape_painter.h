// Draws the shapes in a frame's layers, such as what an agent can see, where it is going and what it remembers.
#pragma once

#include "widgets/canvas/sketch.h"
#include "widgets/canvas/world_picture.h"

namespace botscope {

enum class Depth : std::uint8_t { BeneathEntities, AboveEntities };

/// The layers at that depth which are switched on. The picture must have a frame.
void paintLayers(Sketch& sketch, const WorldPicture& picture, Depth depth);

} // namespace botscope
