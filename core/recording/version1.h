// Reads what format version 1 stored. It knew only the things and events of Survival and Domination, and so had no
// tables. This is the one place outside the games that names those.
#pragma once

#include "core/base/bytes.h"
#include "core/frame/frame.h"
#include "core/frame/frame_parts.h"

namespace botscope::version1 {

struct Sight {
    /// Metres; 0 if the agents have none.
    double range = 0;
    /// The whole width of the cone, in degrees.
    double angle = fullTurn;
};

/// Gives a scene the tables that version 1 took for granted. Its game, origin and labels must be set.
void addTables(Scene& scene, Sight sight = {});

/// As botscope::decodeFrames.
std::optional<std::vector<FramePtr>> decodeFrames(std::string_view bytes, const std::shared_ptr<const Scene>& scene,
                                                  Tick first, int count, FrameParts parts);

/// Gives the summary as `summarise` writes it now.
Bytes upgradeSummary(std::string_view summary, const Scene& scene);

} // namespace botscope::version1
