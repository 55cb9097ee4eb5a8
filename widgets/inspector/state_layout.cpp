#include "widgets/inspector/state_layout.h"

#include "core/geometry/maths.h"

#include <QLineF>

namespace botscope {
namespace {

/// Where a line from the middle of a box towards a point leaves the box.
QPointF edgeTowards(const QRectF& box, QPointF point) {
    constexpr double gap = 2;
    const QPointF way = point - box.center();
    const double share =
        std::max(std::abs(way.x()) / (box.width() / 2 + gap), std::abs(way.y()) / (box.height() / 2 + gap));
    return share > 1 ? box.center() + way / share : point;
}

/// It bends to its left, so that the arrows there and back keep apart. `earlier` counts those between the same boxes.
QPainterPath arrowBetween(const QRectF& from, const QRectF& to, int earlier) {
    constexpr double firstBend = 24;
    constexpr double furtherBend = 38;
    const double bend = firstBend + furtherBend * earlier;
    QPainterPath path;
    if (from == to) {
        const QPointF top(from.center().x(), from.top() - 2);
        path.moveTo(top - QPointF(12, 0));
        path.cubicTo(top + QPointF(-bend, -bend), top + QPointF(bend, -bend), top + QPointF(12, 0));
        return path;
    }
    const QLineF left = QLineF(from.center(), to.center()).normalVector().unitVector();
    const QPointF control = (from.center() + to.center()) / 2 + QPointF(left.dx(), left.dy()) * bend;
    path.moveTo(edgeTowards(from, control));
    path.quadTo(control, edgeTowards(to, control));
    return path;
}

} // namespace

StateLayout StateLayout::of(const Tree& tree, NodeId machine, const QRectF& area, QSizeF boxSize) {
    std::vector<NodeId> owners = tree.childrenOf(machine, NodeType::State);
    if (!tree.childrenOf(machine, NodeType::Transition).empty()) {
        owners.emplace_back();
    }
    StateLayout layout;
    std::map<NodeId, QRectF> rects;
    const QSizeF room = (area.size() - boxSize) / 2;
    for (const NodeId owner : owners) {
        const Vec2 way = owners.size() > 1 ? direction(halfTurn + fullTurn * static_cast<double>(layout.boxes.size()) /
                                                                      static_cast<double>(owners.size()))
                                           : Vec2();
        QRectF rect({}, boxSize);
        rect.moveCenter(area.center() + QPointF(way.x * room.width(), way.y * room.height()));
        layout.boxes.push_back({owner, rect});
        rects[owner] = rect;
    }
    std::map<std::pair<NodeId, NodeId>, int> counts;
    for (const NodeId owner : owners) {
        for (const NodeId transition : tree.childrenOf(owner.valid() ? owner : machine, NodeType::Transition)) {
            if (const NodeId target = tree[transition].target; target.valid()) {
                int& earlier = counts[{owner, target}];
                layout.arrows.push_back({transition, arrowBetween(rects[owner], rects[target], earlier)});
                ++earlier;
            }
        }
    }
    std::ranges::sort(layout.arrows, {}, &Arrow::transition);
    return layout;
}

NodeId StateLayout::nodeAt(QPointF point, double reach) const {
    for (const Box& box : boxes) {
        if (box.rect.contains(point)) {
            return box.state;
        }
    }
    for (const Arrow& arrow : arrows) {
        if (QLineF(arrow.path.pointAtPercent(0.5), point).length() <= reach) {
            return arrow.transition;
        }
    }
    return {};
}

} // namespace botscope
