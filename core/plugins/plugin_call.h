// Ticks a plugin's leaf, and answers what it asks of Botscope meanwhile.
#pragma once

#include "core/behavior/leaf.h"
#include "include/botscope/plugin.h"

namespace botscope {

/// What the `code` of a plugin's leaf points to.
struct PluginCode {
    plugin::Status (*tick)(const plugin::Context&) = nullptr;
    std::shared_ptr<void> library;
};

/// The notes that every such leaf has after its own.
std::vector<Note> pluginFaults();
Status tickPluginLeaf(LeafCall& call);

} // namespace botscope
