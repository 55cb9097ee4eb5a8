// Loads the plugins that the user names. Nothing that is read from a file ever leads here.
#pragma once

#include "core/base/files.h"
#include "core/behavior/vocabulary.h"

namespace botscope {

/// `loaded` with the file's leaves after them.
Result<PluginLeaves> loadPlugin(const Path& file, PluginLeaves loaded);
Result<PluginLeaves> loadPlugins(std::span<const std::string> files);

} // namespace botscope
