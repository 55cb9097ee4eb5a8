// Where the states and the arrows of a machine's diagram lie. It needs no window.
#pragma once

#include "core/behavior/tree.h"

#include <QPainterPath>

namespace botscope {

struct StateLayout {
    struct Box {
        /// None for the box that the machine's own transitions start from.
        NodeId state;
        QRectF rect;
    };

    struct Arrow {
        NodeId transition;
        /// From the edge of one box to that of the other.
        QPainterPath path;
    };

    std::vector<Box> boxes;
    std::vector<Arrow> arrows;

    /// The states stand clockwise on an ellipse, the first at the left. All boxes have that size.
    static StateLayout of(const Tree& tree, NodeId machine, const QRectF& area, QSizeF boxSize);

    /// The state at a point, or else the transition whose middle is within reach. None if there is neither.
    NodeId nodeAt(QPointF point, double reach) const;
};

} // namespace botscope
