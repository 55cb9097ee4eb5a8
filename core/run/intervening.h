// Goes on with a run: from the scene of a recording, and with changes.
#pragma once

#include "core/sim/simulation.h"

namespace botscope {

/// What this build runs for a scene that was recorded, perhaps by another.
Result<Scenario> scenarioOf(const Scene& recorded, const PluginLeaves& plugins);
/// Names the plugin that the scene's trees need and that is not loaded, if there is one.
Result<void> checkPlugins(const Scene& recorded, const PluginLeaves& plugins);

/// Whether that node of a recorded tree can take its runner-up. The recording's own leaves do not tell.
bool offersRunnerUp(const Scene& recorded, const Tree& tree, NodeId node);

/// A simulation that stands where `before` does, in a new scene that has the changes.
Result<std::unique_ptr<Simulation>> intervene(const Simulation& before, std::vector<Intervention> changes, int workers);

} // namespace botscope
