// Writes a search as a trace for Posthoc, the pathfinding community's viewer: *.trace.json.
#pragma once

#include "core/nav/search_study.h"

namespace botscope {

/// Places and costs are in metres.
std::string posthocTrace(const SearchStudy& study);

} // namespace botscope
