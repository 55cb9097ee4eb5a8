// Turns counts of how often nodes ran into the looks of a tree's picture.
#pragma once

#include "core/analysis/node_counts.h"
#include "widgets/tree/tree_picture.h"

namespace botscope {

/// Gives a caption.
QString showCounts(TreePicture& picture, std::span<const NodeCount> counts, TickRange range,
                   const Recording& recording);

} // namespace botscope
