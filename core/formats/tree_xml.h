// Reads tree files in BehaviorTree.CPP's XML.
#pragma once

#include "core/base/files.h"
#include "core/behavior/tree_source.h"

namespace botscope {

constexpr std::size_t largestTreeFile = 16 * mebibyte;

/// `origin` names the text in diagnostics.
Result<std::shared_ptr<const TreeSource>> parseTreeXml(std::string text, const std::string& origin,
                                                       Diagnostics& warnings);

Result<std::shared_ptr<const TreeSource>> loadTreeXml(const Path& path, Diagnostics& warnings);

} // namespace botscope
