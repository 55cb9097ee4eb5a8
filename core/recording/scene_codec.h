// Stores a scene as JSON, with its map, its trees' sources and the descriptions of their leaves, so that a recording
// can be viewed and explained without the game that made it.
#pragma once

#include "core/frame/scene.h"

namespace botscope {

std::string encodeScene(const Scene& scene);

/// The trees that it gives can be explained, but not ticked.
Result<std::shared_ptr<const Scene>> decodeScene(std::string_view text);

} // namespace botscope
