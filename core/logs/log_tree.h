// The trees that a log gives: as BehaviorTree.CPP's XML, or as nested objects.
#pragma once

#include "core/behavior/tree.h"

#include <nlohmann/json_fwd.hpp>

namespace botscope {

/// A text is taken to be XML already.
Result<std::string> treeXmlOf(const nlohmann::ordered_json& tree);

/// `json` is the text of such a tree. It opens no file.
Result<std::shared_ptr<const Tree>> compileLogTree(std::string_view json, const std::string& name);

} // namespace botscope
