#include "widgets/tree/tree_picture.h"

#include "widgets/common/qt_text.h"

#include <QApplication>
#include <QPainter>
#include <QPainterPath>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

constexpr double padding = 6;
constexpr double glyphWidth = 12;
constexpr double longestName = 220;

QFont nodeFont() {
    QFont font = QApplication::font();
    font.setPixelSize(12);
    font.setHintingPreference(QFont::PreferNoHinting); // So that widths hold at every zoom.
    return font;
}

/// A status has a sign as well as a colour.
QString signOf(Status status) {
    constexpr std::array signs{u'·', u'▶', u'✓', u'✗', u'»', u'■'};
    return {QChar(signs[static_cast<std::size_t>(status)])};
}

/// The usual marks of the literature: an arrow for a sequence, a question mark for a fallback.
QString markOf(const Node& node) {
    if (isSequence(node.type)) {
        return node.type == NodeType::Sequence ? u"→ "_s : u"↻→ "_s;
    }
    if (isFallback(node.type)) {
        return node.type == NodeType::Fallback ? u"? "_s : u"↻? "_s;
    }
    if (node.type == NodeType::Parallel) {
        return u"⇉ "_s;
    }
    if (node.role == NodeRole::Decorator) {
        return u"◇ "_s;
    }
    return node.role == NodeRole::SubTree ? u"▣ "_s : QString();
}

QString captionOf(const Tree& tree, NodeId node, const QFontMetricsF& metrics) {
    return markOf(tree[node]) + metrics.elidedText(toQt(tree.label(node).name), Qt::ElideRight, longestName);
}

QRectF toQRect(const Rect& rect) {
    return {rect.min.x, rect.min.y, rect.width(), rect.height()};
}

void paintLink(QPainter& painter, const Rect& from, const Rect& to) {
    if (from.min.x == to.min.x) {
        const double x = from.min.x + padding + glyphWidth / 2;
        painter.drawLine(QPointF(x, from.max.y), QPointF(x, to.min.y));
        return;
    }
    const QPointF start(from.max.x, from.centre().y);
    const QPointF end(to.min.x, to.centre().y);
    const double bend = end.x() - 1.5 * padding;
    painter.drawPolyline(QPolygonF{start, QPointF(bend, start.y()), QPointF(bend, end.y()), end});
}

} // namespace

void TreePicture::show(const Frame& frame, AgentId agent) {
    tree = frame.scene->squadOf(agent).tree;
    statuses.assign(tree->nodes.size(), Status::Idle);
    const Mind* mind = frame.mindOf(agent);
    action = mind != nullptr ? mind->decision.action : NodeId();
    if (mind != nullptr) {
        for (const Step& step : frame.steps[mind->steps]) {
            statuses[step.node.index()] = step.status;
        }
    }
}

void TreePicture::layOut(const std::vector<bool>& expanded) {
    const QFontMetricsF metrics(nodeFont());
    layout = TreeLayout::of(*tree, expanded, [&](NodeId node) {
        return std::ceil(metrics.horizontalAdvance(captionOf(*tree, node, metrics))) + glyphWidth + 2.5 * padding;
    });
}

void TreePicture::paint(QPainter& painter, const Viewport& view) const {
    painter.save();
    painter.fillRect(QRectF({}, view.size), colours.paper);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(view.toScreen(Vec2()));
    painter.scale(view.scale, view.scale);
    painter.setFont(nodeFont());
    const QFontMetricsF metrics(nodeFont());
    const auto isActive = [&](NodeId node) { return action.valid() && tree->isWithin(action, node); };
    for (const bool active : {false, true}) {
        painter.setPen(active ? QPen(colours.accent, 2) : QPen(mixed(colours.paper, colours.faint, 0.55), 1));
        for (const TreeLayout::Box& box : std::span(layout.boxes).subspan(1)) {
            if (isActive(box.node) == active) {
                paintLink(painter, layout.boxes[box.parent].rect, box.rect);
            }
        }
    }
    for (const TreeLayout::Box& box : layout.boxes) {
        if (!view.visible().touches(box.rect)) {
            continue;
        }
        const Status status = statuses[box.node.index()];
        const bool idle = status == Status::Idle;
        const QColor colour = colours.ofStatus(status);
        const QRectF rect = toQRect(box.rect);
        const double rounding = (*tree)[box.node].role == NodeRole::Condition ? TreeLayout::boxHeight / 2 : 3;
        painter.setPen(QPen(mixed(colours.paper, colour, isActive(box.node) ? 1 : 0.55), 1));
        painter.setBrush(mixed(colours.paper, colour, idle ? 0.03 : 0.13));
        if (box.collapsed) {
            painter.drawRoundedRect(rect.translated(3, 2), rounding, rounding); // A stack of cards: more lies behind.
        }
        if (box.node == action) {
            painter.setBrush(mixed(colours.paper, colour, 0.3));
        }
        if (box.node == selected) {
            painter.setPen(QPen(colours.text, 2));
        }
        painter.drawRoundedRect(rect, rounding, rounding);
        painter.setPen(colour);
        painter.drawText(QRectF(rect.left() + padding, rect.top(), glyphWidth, rect.height()), Qt::AlignCenter,
                         signOf(status));
        painter.setPen(idle ? colours.faint : colours.text);
        painter.drawText(rect.adjusted(glyphWidth + 1.5 * padding, 0, padding, 0),
                         Qt::AlignVCenter | Qt::TextSingleLine, captionOf(*tree, box.node, metrics));
    }
    painter.restore();
}

Drawing treeDrawing(const Frame& frame, AgentId agent, const Colours& colours, std::optional<QSize> size) {
    constexpr int margin = 40;
    constexpr int narrowest = 560;
    TreePicture picture{.colours = colours};
    picture.show(frame, agent);
    picture.layOut(std::vector<bool>(picture.statuses.size(), true));
    const Rect bounds = picture.layout.bounds;
    const QSize natural(std::max(narrowest, static_cast<int>(bounds.width()) + 2 * margin),
                        static_cast<int>(bounds.height()) + 2 * margin);
    Viewport view{.size = size.value_or(natural.boundedTo({largestImageSide / 2, largestImageSide / 2}))};
    view.fit(bounds, margin);
    const QString title = QCoreApplication::translate("TreePicture", "%1, tree %2, tick %3")
                              .arg(toQt(frame.scene->nameOf(agent)), toQt(picture.tree->source->origin),
                                   QString::number(frame.tick.value));
    const auto paint = [picture = std::move(picture), view, title](QPainter& painter) {
        picture.paint(painter, view);
        painter.setFont(nodeFont());
        painter.setPen(picture.colours.text);
        painter.drawText(QPointF(margin / 2.0, margin / 2.0), title);
        QPointF at(margin / 2.0, view.size.height() - margin / 3.0);
        for (const Status status : {Status::Running, Status::Success, Status::Failure, Status::Halted, Status::Idle}) {
            const QString entry = u"%1 %2"_s.arg(signOf(status), toQt(nameOf(status)));
            painter.setPen(picture.colours.ofStatus(status));
            painter.drawText(at, entry);
            at.rx() += QFontMetricsF(nodeFont()).horizontalAdvance(entry) + margin / 2.0;
        }
    };
    return {title, view.size.toSize(), paint};
}

} // namespace botscope
