#include "widgets/tree/tree_layout.h"

namespace botscope {
namespace {

constexpr double rowHeight = TreeLayout::boxHeight + 5;
constexpr double columnGap = 18;

struct Placer {
    const Tree& tree;
    const std::vector<bool>& expanded;
    const std::function<double(NodeId)>& widthOf;
    TreeLayout layout;
    double nextRow = 0;

    /// Gives the y of the node's middle. Each subtree has rows of its own, so no two boxes can overlap.
    /// `clearOf` is the right edge of what is stacked above the node, which its children must keep away from.
    double place(NodeId node, std::size_t parent, double left, double clearOf) {
        const std::size_t own = layout.boxes.size();
        const std::vector<NodeId> children = tree.childrenOf(node);
        const bool open = !children.empty() && expanded[node.index()];
        const double right = left + widthOf(node);
        layout.boxes.push_back({node, {}, parent, !children.empty() && !open});
        double middle = nextRow;
        if (open && children.size() == 1) {
            // A decorator or a subtree sits on top of its only child, which saves a column in a narrow panel.
            nextRow += rowHeight;
            middle = place(children.front(), own, left, std::max(right, clearOf)) - rowHeight;
        } else if (open) {
            const double column = std::max(right, clearOf) + columnGap;
            const double first = place(children.front(), own, column, 0);
            double last = first;
            for (const NodeId child : std::span(children).subspan(1)) {
                last = place(child, own, column, 0);
            }
            middle = (first + last) / 2;
        } else {
            nextRow += rowHeight;
        }
        const Rect rect{{left, middle - TreeLayout::boxHeight / 2}, {right, middle + TreeLayout::boxHeight / 2}};
        layout.boxes[own].rect = rect;
        layout.bounds = layout.bounds.including(rect.min).including(rect.max);
        return middle;
    }
};

} // namespace

TreeLayout TreeLayout::of(const Tree& tree, const std::vector<bool>& expanded,
                          const std::function<double(NodeId)>& widthOf) {
    Placer placer{tree, expanded, widthOf};
    placer.place(Tree::root, 0, 0, 0);
    return std::move(placer.layout);
}

const TreeLayout::Box* TreeLayout::boxAt(Vec2 point) const {
    const auto found = std::ranges::find_if(boxes, [&](const Box& box) { return box.rect.contains(point); });
    return found == boxes.end() ? nullptr : &*found;
}

const TreeLayout::Box* TreeLayout::boxOf(NodeId node) const {
    const auto found = std::ranges::find(boxes, node, &Box::node);
    return found == boxes.end() ? nullptr : &*found;
}

} // namespace botscope
