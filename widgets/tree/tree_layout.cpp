#include "widgets/tree/tree_layout.h"

namespace botscope {
namespace {

struct Placer {
    const TreeOutline& outline;
    const std::vector<bool>& expanded;
    double height;
    const std::function<double(NodeId)>& widthOf;
    std::vector<TreeLayout::Box> boxes;
    double nextRow = 0;

    /// Adds the node's box, and gives the children that are shown.
    std::vector<NodeId> open(NodeId node, std::size_t parent) {
        const bool shut = !expanded[node.index()];
        boxes.push_back({node, {}, parent, shut && outline.hasChildren(node)});
        return shut ? std::vector<NodeId>() : outline.childrenOf(node);
    }

    /// Gives the y of the node's middle. Each subtree has rows of its own, so no two boxes can overlap.
    /// `clearOf` is the right edge of what is stacked above the node, which its children must keep away from.
    double placeInRows(NodeId node, std::size_t parent, double left, double clearOf) {
        constexpr double columnGap = 18;
        constexpr double indent = 20;
        const double rowHeight = height + 5;
        const std::size_t own = boxes.size();
        const std::vector<NodeId> children = open(node, parent);
        const double right = left + widthOf(node);
        double middle = nextRow;
        if (children.size() == 1) {
            // An only child hangs below its parent, indented as in an outline, which saves a column in a narrow panel.
            nextRow += rowHeight;
            middle = placeInRows(children.front(), own, left + indent, std::max(right, clearOf)) - rowHeight;
        } else if (!children.empty()) {
            const double column = std::max(right, clearOf) + columnGap;
            const double first = placeInRows(children.front(), own, column, 0);
            double last = first;
            for (const NodeId child : std::span(children).subspan(1)) {
                last = placeInRows(child, own, column, 0);
            }
            middle = (first + last) / 2;
        } else {
            nextRow += rowHeight;
        }
        boxes[own].rect = {{left, middle - height / 2}, {right, middle + height / 2}};
        return middle;
    }

    struct Extent {
        double left = 0;
        double right = 0;
    };

    /// Reingold and Tilford's method. Gives the subtree's extent at each of its depths, about the middle of its root.
    /// Each box is left relative to its parent's middle.
    std::vector<Extent> placeInLevels(NodeId node, std::size_t parent) {
        constexpr double gap = 10;
        const std::size_t own = boxes.size();
        std::vector<Extent> below;
        std::vector<std::pair<std::size_t, double>> shifts;
        for (const NodeId child : open(node, parent)) {
            const std::size_t box = boxes.size();
            const std::vector<Extent> next = placeInLevels(child, own);
            double shift = 0;
            for (std::size_t depth = 0; depth < std::min(below.size(), next.size()); ++depth) {
                shift = std::max(shift, below[depth].right + gap - next[depth].left);
            }
            for (std::size_t depth = 0; depth < next.size(); ++depth) {
                if (depth == below.size()) {
                    below.push_back({next[depth].left + shift});
                }
                below[depth].right = next[depth].right + shift;
            }
            shifts.emplace_back(box, shift);
        }
        const double middle = shifts.empty() ? 0 : shifts.back().second / 2;
        for (const auto& [box, shift] : shifts) {
            move(box, {shift - middle, height + 30});
        }
        const double half = widthOf(node) / 2;
        boxes[own].rect = {{-half, -height / 2}, {half, height / 2}};
        std::vector<Extent> extents{{-half, half}};
        for (const Extent& extent : below) {
            extents.push_back({extent.left - middle, extent.right - middle});
        }
        return extents;
    }

    void move(std::size_t box, Vec2 by) { boxes[box].rect = {boxes[box].rect.min + by, boxes[box].rect.max + by}; }
};

} // namespace

TreeLayout TreeLayout::of(const TreeOutline& outline, const std::vector<bool>& expanded, TreeDirection direction,
                          double height, const std::function<double(NodeId)>& widthOf) {
    if (outline.entries.empty()) {
        return {direction};
    }
    Placer placer{outline, expanded, height, widthOf};
    if (direction == TreeDirection::LeftToRight) {
        placer.placeInRows(Tree::root, 0, 0, 0);
    } else {
        placer.placeInLevels(Tree::root, 0);
        for (std::size_t box = 1; box < placer.boxes.size(); ++box) {
            placer.move(box, placer.boxes[placer.boxes[box].parent].rect.centre());
        }
    }
    Rect bounds = placer.boxes.front().rect;
    for (const Box& box : placer.boxes) {
        bounds = bounds.including(box.rect.min).including(box.rect.max);
    }
    return {direction, std::move(placer.boxes), bounds};
}

const TreeLayout::Box* TreeLayout::boxAt(Vec2 point) const {
    const auto found = std::ranges::find_if(boxes, [&](const Box& box) { return box.rect.contains(point); });
    return found == boxes.end() ? nullptr : &*found;
}

const TreeLayout::Box* TreeLayout::boxOf(NodeId node) const {
    const auto found = std::ranges::lower_bound(boxes, node, {}, &Box::node);
    return found == boxes.end() || found->node != node ? nullptr : &*found;
}

} // namespace botscope
