// The tree that BehaviorTree.CPP puts into its logs and serves on its Groot2 port, with one copy of each subtree, and
// the number that the library has for each node.
#pragma once

#include "core/base/diagnostic.h"
#include "core/behavior/tree.h"

namespace botscope {

struct BtLogTree {
    /// That of the main tree, or of one call of a subtree.
    struct Blackboard {
        /// What the library calls it.
        std::string name;
        /// What its keys start with in the compiled tree.
        std::string prefix;
    };

    std::shared_ptr<const Tree> tree;
    /// In the order of the tree's nodes.
    std::vector<std::uint16_t> uids;
    /// The main tree's comes first.
    std::vector<Blackboard> blackboards;
};

Result<BtLogTree> readBtLogTree(std::string_view xml, const std::string& name, const Declarations& declarations);

/// For a tree that is only explained, and never run. `layout` fixes the order of the keys.
Result<std::shared_ptr<const Tree>> compileLoggedTree(std::shared_ptr<const TreeSource> source,
                                                      std::span<const std::string> layout = {});

} // namespace botscope
