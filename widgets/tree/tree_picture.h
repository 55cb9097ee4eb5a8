// Draws a laid-out tree with each node's status in one tick, on screen or in an export.
#pragma once

#include "core/sim/frame.h"
#include "widgets/common/image_export.h"
#include "widgets/common/theme.h"
#include "widgets/common/viewport.h"
#include "widgets/tree/tree_layout.h"

namespace botscope {

struct TreePicture {
    std::shared_ptr<const Tree> tree;
    TreeLayout layout;
    /// One for each node; idle where it was not ticked.
    std::vector<Status> statuses;
    NodeId action;
    NodeId selected;
    Colours colours;

    /// Takes the tree, the statuses and the action. It still has to be laid out.
    void show(const Frame& frame, AgentId agent);
    void layOut(const std::vector<bool>& expanded);
    void paint(QPainter& painter, const Viewport& view) const;
};

/// The whole tree, with a caption and a legend. Without a size it is as large as it needs to be.
Drawing treeDrawing(const Frame& frame, AgentId agent, const Colours& colours, std::optional<QSize> size);

} // namespace botscope
