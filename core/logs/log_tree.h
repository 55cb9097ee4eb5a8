// The trees that a log gives: as BehaviorTree.CPP's XML, or as nested objects.
#pragma once

#include "core/behavior/tree.h"

#include <nlohmann/json_fwd.hpp>

namespace botscope {

/// A text is taken to be XML already.
Result<std::string> treeXmlOf(const nlohmann::ordered_json& tree);

/// `json` is the text of such a tree. It opens no file.
Result<std::shared_ptr<const Tree>> compileLogTree(std::string_view json, const std::string& name);

// The tree editor opens the file that a tree came from, and those that it includes. So a tree that a connection has
// sent must name none.
Result<void> checkLiveTree(std::string_view json);
std::string liveOriginOf(std::string_view name);

} // namespace botscope
