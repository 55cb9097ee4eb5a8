// Guesses the role of each layer, and says why.
#pragma once

#include "core/map_io/tiled/document.h"
#include "core/map_io/tiled/tiled_import.h"

namespace botscope::tiled {

/// With `trustShapes`, plain shapes count as solid even beside layers that say what is.
std::vector<TiledLayer> guessRoles(const Document& document, bool trustShapes);

} // namespace botscope::tiled
