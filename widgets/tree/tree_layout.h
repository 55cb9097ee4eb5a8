// Places a tree's boxes so that none overlap and priority reads in order.
#pragma once

#include "core/geometry/rect.h"
#include "widgets/tree/tree_outline.h"

namespace botscope {

enum class TreeDirection : std::uint8_t {
    /// One row for each leaf, which suits a narrow panel.
    LeftToRight,
    /// One row for each depth, with subtrees pushed together as far as their outlines allow.
    TopDown,
};

struct TreeLayout {
    struct Box {
        NodeId node;
        Rect rect;
        /// The index of its parent's box; the root's is its own.
        std::size_t parent = 0;
        /// Whether it has children that are not shown.
        bool collapsed = false;
    };

    TreeDirection direction = TreeDirection::LeftToRight;
    /// In the order of the nodes.
    std::vector<Box> boxes;
    Rect bounds;

    /// `expanded` has a flag for each node. All boxes are `height` high.
    static TreeLayout of(const TreeOutline& outline, const std::vector<bool>& expanded, TreeDirection direction,
                         double height, const std::function<double(NodeId)>& widthOf);

    /// Null if there is none.
    const Box* boxAt(Vec2 point) const;
    const Box* boxOf(NodeId node) const;
};

} // namespace botscope
