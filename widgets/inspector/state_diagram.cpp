#include "widgets/inspector/state_diagram.h"

#include "widgets/common/qt_text.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

constexpr double pickReach = 14;

void paintArrowHead(QPainter& painter, const QPainterPath& path) {
    constexpr double length = 9;
    constexpr double spread = 25;
    const QPointF tip = path.currentPosition();
    const double back = path.angleAtPercent(1) + 180;
    const QPolygonF head{tip, QLineF::fromPolar(length, back - spread).translated(tip).p2(),
                         QLineF::fromPolar(length, back + spread).translated(tip).p2()};
    painter.setBrush(painter.pen().color());
    painter.setPen(Qt::NoPen);
    painter.drawPolygon(head);
}

} // namespace

QString signOf(const GuardValue& guard) {
    if (!guard.holds) {
        return u"–"_s;
    }
    return *guard.holds ? u"✓"_s : u"✗"_s;
}

StateDiagram::StateDiagram(QWidget* parent) : QWidget(parent) {
    setObjectName("stateDiagram");
    setAccessibleName(tr("Diagram of states"));
    setMinimumHeight(90);
}

void StateDiagram::showMachine(MachinePicture picture) {
    picture_ = std::move(picture);
    setAccessibleDescription(picture_.stay ? toQt(picture_.stay->text) : QString());
    update();
}

QString StateDiagram::titleOf(NodeId state) const {
    return state.valid() ? toQt(picture_.tree->label(state).name) : tr("any state");
}

StateLayout StateDiagram::stateLayout() const {
    constexpr int margin = 8;
    if (!picture_.tree) {
        return {};
    }
    int widest = fontMetrics().horizontalAdvance(titleOf({}));
    for (const NodeId state : picture_.tree->childrenOf(picture_.machine, NodeType::State)) {
        widest = std::max(widest, fontMetrics().horizontalAdvance(titleOf(state)));
    }
    const QSizeF box(std::min(widest + 3 * margin, width() / 3), fontMetrics().height() + margin);
    return StateLayout::of(*picture_.tree, picture_.machine, rect().adjusted(margin, margin, -margin, -margin), box);
}

void StateDiagram::paintArrow(QPainter& painter, const StateLayout::Arrow& arrow) const {
    const Colours colours = Colours::of(palette());
    const auto guard = std::ranges::find(picture_.guards, arrow.transition, &GuardValue::transition);
    if (guard == picture_.guards.end()) {
        return;
    }
    const bool isLast = picture_.stay && picture_.stay->transition == arrow.transition;
    const QColor plain = guard->tested ? colours.text : colours.faint;
    painter.setPen(QPen(isLast ? colours.accent : plain, isLast ? 2.5 : 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawPath(arrow.path);
    paintArrowHead(painter, arrow.path);
    if (!picture_.hasGuards) {
        return;
    }

    const QString text = u"%1 %2"_s.arg(guard - picture_.guards.begin() + 1).arg(signOf(*guard));
    QRectF plate({}, fontMetrics().size(0, text) + QSizeF(6, 0));
    plate.moveCenter(arrow.path.pointAtPercent(0.5));
    painter.setPen(arrow.transition == picture_.selected ? QPen(colours.accent, 2) : QPen(colours.grid));
    painter.setBrush(colours.paper);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(!guard->holds ? colours.faint : (*guard->holds ? colours.green : colours.red));
    painter.drawText(plate, Qt::AlignCenter, text);
}

void StateDiagram::paintBox(QPainter& painter, const StateLayout::Box& box) const {
    const Colours colours = Colours::of(palette());
    const bool isActive = picture_.stay && picture_.stay->state == box.state;
    const QColor running = colours.ofStatus(Status::Running);
    QPen outline(isActive ? running : colours.faint, isActive ? 2.5 : 1,
                 box.state.valid() ? Qt::SolidLine : Qt::DashLine);
    if (box.state.valid() && box.state == picture_.selected) {
        outline = QPen(colours.accent, 2.5);
    }
    painter.setPen(outline);
    painter.setBrush(isActive ? mixed(colours.paper, running, 0.3) : colours.paper);
    painter.drawRoundedRect(box.rect, 7, 7);
    QFont style = font();
    style.setBold(isActive);
    painter.setFont(style);
    painter.setPen(box.state.valid() ? colours.text : colours.faint);
    painter.drawText(
        box.rect, Qt::AlignCenter,
        painter.fontMetrics().elidedText(titleOf(box.state), Qt::ElideRight, static_cast<int>(box.rect.width()) - 4));
    painter.setFont(font());
}

void StateDiagram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Colours::of(palette()).paper);
    painter.setRenderHint(QPainter::Antialiasing);
    const StateLayout all = stateLayout();
    for (const StateLayout::Arrow& arrow : all.arrows) {
        paintArrow(painter, arrow);
    }
    for (const StateLayout::Box& box : all.boxes) {
        paintBox(painter, box);
    }
}

void StateDiagram::mousePressEvent(QMouseEvent* event) {
    Q_EMIT nodeChosen(stateLayout().nodeAt(event->position(), pickReach));
}

bool StateDiagram::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const NodeId node = stateLayout().nodeAt(help->pos(), pickReach);
    QString text = node.valid() ? titleOf(node) : QString();
    if (const auto guard = std::ranges::find(picture_.guards, node, &GuardValue::transition);
        guard != picture_.guards.end()) {
        text = toQt(guardTextOf(*picture_.tree, node)) + u'\n' + toQt(guard->text);
    }
    QToolTip::showText(help->globalPos(), plainTooltip(text.trimmed()), this);
    return true;
}

} // namespace botscope
