// All that one search did, step by step.
#pragma once

#include "core/nav/search_graph.h"

namespace botscope {

/// Costs are in cells.
struct SearchEvent {
    enum class Kind : std::uint8_t { Opened, Improved, Expanded };

    Kind kind = Kind::Opened;
    /// The start and the goal have the two numbers after the graph's own nodes.
    NavNodeId node;
    NavNodeId parent;
    NavPoint at;
    /// The cost from the start, the estimate of the rest, and the priority that the method makes of the two.
    float g = 0;
    float h = 0;
    float f = 0;
};

using SearchLog = std::vector<SearchEvent>;

} // namespace botscope
