// Lays a tree out from left to right, one row for each visible leaf, so that priority reads from the top down.
#pragma once

#include "core/behavior/tree.h"
#include "core/geometry/rect.h"

namespace botscope {

struct TreeLayout {
    static constexpr double boxHeight = 22;

    struct Box {
        NodeId node;
        Rect rect;
        /// The index of its parent's box; the root's is its own.
        std::size_t parent = 0;
        /// Whether it has children that are not shown.
        bool collapsed = false;
    };

    /// In the order of the nodes.
    std::vector<Box> boxes;
    Rect bounds;

    /// `expanded` has a flag for each node.
    static TreeLayout of(const Tree& tree, const std::vector<bool>& expanded,
                         const std::function<double(NodeId)>& widthOf);

    /// Null if there is none.
    const Box* boxAt(Vec2 point) const;
    const Box* boxOf(NodeId node) const;
};

} // namespace botscope
