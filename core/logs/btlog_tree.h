// The start of a .btlog: its tree, with one copy of each subtree, and the number that the log has for each node.
#pragma once

#include "core/base/diagnostic.h"
#include "core/behavior/tree_source.h"

#include <memory>

namespace botscope {

struct BtLogTree {
    std::shared_ptr<const TreeSource> source;
    /// In the order of the compiled tree's nodes.
    std::vector<std::uint16_t> uids;
};

Result<BtLogTree> readBtLogTree(std::string_view xml, const std::string& name);

} // namespace botscope
