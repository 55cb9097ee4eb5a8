#include "widgets/tree_editor/editor_graph.h"

#include "core/tree_edit/tree_edits.h"
#include "core/tree_xml/tree_spelling.h"
#include "widgets/common/qt_text.h"

#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

using Kind = DropTarget::Kind;

/// Without Groot2's and others' bookkeeping.
std::vector<Attribute> shownAttributes(const MarkupElement& node) {
    std::vector<Attribute> shown;
    for (const MarkupAttribute& one : node.attributes) {
        const bool isHook = std::ranges::find(hookAttributes, one.name) != hookAttributes.end();
        if (isHook || (!one.name.starts_with('_') && one.name != "name" && one.name != "ID")) {
            shown.push_back({one.name, one.value});
        }
    }
    return shown;
}

} // namespace

EditorGraph::EditorGraph(TreeEditing& editing, QWidget* parent) : TreeGraph(parent), editing_(editing) {
    setObjectName("editorGraph");
    setAcceptDrops(true);
    setAllExpanded(true);
    setDetailed(true);
    scrolling_.setInterval(16);
    connect(&scrolling_, &QTimer::timeout, this, &EditorGraph::scrollAtEdge);
    connect(&editing.document(), &Document::replaced, this, &TreeGraph::fit);
    connect(&editing, &TreeEditing::changed, this, &EditorGraph::showTree);
    connect(&editing, &TreeEditing::selectionChanged, this, &EditorGraph::showSelection);
    connect(&editing, &TreeEditing::problemsChanged, this, &EditorGraph::showProblems);
    connect(this, &TreeGraph::picked, this, [this](NodeId node) {
        const QScopedValueRollback stay(picking_, true);
        editing_.select({shown_.file, node.valid() ? paths_[node.index()] : shown_.path});
    });
    showTree();
}

void EditorGraph::addToOutline(TreeOutline& outline, const NodePath& path, NodeId parent) {
    const MarkupElement& node = editing_.text()[path];
    const NodeId id = outline.add({toQt(titleOf(node)), TreeOutline::summarise(shownAttributes(node)),
                                   writtenTypeOf(node), editing_.catalog().roleOf(node), parent, isSwitchedOff(node)});
    paths_.push_back(path);
    for (std::size_t index = 0; index < node.children.size(); ++index) {
        addToOutline(outline, childOf(path, index), id);
    }
}

void EditorGraph::showTree() {
    const TreePlace wanted{editing_.selection().file, editing_.shownTree()};
    const bool same = std::exchange(shown_, wanted) == wanted;
    endDrag();
    paths_.clear();
    TreeOutline outline;
    if (!shown_.path.empty() && !editing_.text()[shown_.path].children.empty()) {
        addToOutline(outline, childOf(shown_.path, 0), {});
    }
    setPlaceholder(shown_.path.empty() ? tr("This file has no tree. Tree ▸ Add a tree starts one.")
                                       : tr("This tree is empty. Drag a node here from the palette, or press Insert."));
    setOutline(std::move(outline), same);
    showProblems();
}

NodeId EditorGraph::idOf(const NodePath& path) const {
    const auto found = std::ranges::lower_bound(paths_, path);
    return found != paths_.end() && *found == path ? NodeId(found - paths_.begin()) : NodeId();
}

QRectF EditorGraph::boxOf(const NodePath& node) const {
    const TreeLayout::Box* box = picture().layout.boxOf(idOf(node));
    return box != nullptr ? viewport().toScreen(box->rect) : QRectF();
}

void EditorGraph::showSelection() {
    if (shown_ != TreePlace{editing_.selection().file, editing_.shownTree()}) {
        showTree();
    }
    picture().selected = idOf(editing_.selection().path);
    refresh();
    if (!picking_) {
        reveal(picture().selected);
    }
}

void EditorGraph::showProblems() {
    for (NodeLook& look : picture().looks) {
        look.faulty = false;
        look.badge.clear();
    }
    for (const TreeProblem& problem : editing_.problems()) {
        if (const NodeId node = idOf(problem.place.path); node.valid() && problem.place.file == shown_.file) {
            picture().looks[node.index()].faulty = true;
            picture().looks[node.index()].badge = u"!"_s;
        }
    }
    update();
}

Drawing EditorGraph::drawing() const {
    TreePicture plain = picture();
    plain.setOutline(picture().outline);
    plain.colours = Colours::of(Theme::Light);
    return plain.drawing(
        tr("%1, tree %2").arg(editing_.document().title(), toQt(editing_.text()[shown_.path].valueOf("ID"))));
}

QString EditorGraph::tooltipOf(NodeId node) const {
    if (!node.valid()) {
        return {};
    }
    const MarkupElement& element = editing_.text()[paths_[node.index()]];
    QStringList lines{toQt(writtenTypeOf(element)), toQt(editing_.catalog().describe(element).description)};
    for (const MarkupAttribute& attribute : element.attributes) {
        lines << tr("%1: %2").arg(toQt(attribute.name), toQt(attribute.value));
    }
    for (const TreeProblem& problem : editing_.problems()) {
        if (problem.place == TreePlace{shown_.file, paths_[node.index()]}) {
            lines << u"⚠ "_s + capitalised(toQt(problem.diagnostic.cause));
        }
    }
    lines.removeAll(QString());
    return plainTooltip(lines.join(u'\n'));
}

const TreeLayout::Box* EditorGraph::nearestBox(Vec2 point, NodeId excluded) const {
    const TreeLayout::Box* nearest = nullptr;
    double least = infinity;
    for (const TreeLayout::Box& box : picture().layout.boxes) {
        if (const double away = distance(box.rect.nearestTo(point), point); away < least) {
            least = away;
            nearest = &box;
        }
    }
    return nearest != nullptr && excluded.valid() && picture().outline.isWithin(nearest->node, excluded) ? nullptr
                                                                                                         : nearest;
}

std::optional<DropTarget> EditorGraph::targetOf(const Drag& drag) const {
    if (paths_.empty()) {
        return shown_.path.empty() ? std::nullopt : std::optional(DropTarget{Kind::Inside, shown_.path});
    }
    const Vec2 point = viewport().toPlane(drag.pointer);
    const TreeLayout::Box* box = nearestBox(point, drag.fragment || drag.copying ? NodeId() : picture().selected);
    if (box == nullptr || !QRectF(rect()).contains(drag.pointer)) {
        return std::nullopt;
    }
    const TreeText& text = editing_.text();
    const NodeCatalog& catalog = editing_.catalog();
    const NodePath& node = paths_[box->node.index()];
    // How far along the siblings' order the pointer is, from 0 to 1 across the box.
    const Vec2 offset = point - box->rect.min;
    const bool topDown = picture().layout.direction == TreeDirection::TopDown;
    const double along = topDown ? offset.x / box->rect.width() : offset.y / box->rect.height();
    const bool inMiddle = along > 0.25 && along < 0.75;

    const bool alone =
        drag.fragment && drag.fragment->nodes.size() == 1 && drag.fragment->nodes.front().children.empty();
    const NodeRole role = alone ? catalog.roleOf(drag.fragment->nodes.front()) : NodeRole::Action;
    const bool room = hasRoom(text, catalog, node);
    const bool wraps = role == NodeRole::Decorator || (role == NodeRole::Control && !room);
    const std::optional<NodePath> beside = placeBeside(text, catalog, node, false);
    if (wraps && ((inMiddle && box->rect.contains(point)) || (!beside && !room))) {
        return DropTarget{Kind::Around, node};
    }
    if (room && (inMiddle || !beside)) {
        return DropTarget{Kind::Inside, node};
    }
    if (beside) {
        return DropTarget{along < 0.5 ? Kind::Before : Kind::After, *beside};
    }
    // Beside a lone top node, something new brings a Sequence with it.
    return drag.fragment || drag.copying ? std::optional(DropTarget{Kind::After, node}) : std::nullopt;
}

QString EditorGraph::describe(const DropTarget& target) const {
    if (target.node.size() < 2) {
        return tr("As the top node");
    }
    const std::array patterns{tr("Before %1"), tr("After %1"), tr("Into %1"), tr("Around %1")};
    return patterns[static_cast<std::size_t>(target.kind)].arg(toQt(titleOf(editing_.text()[target.node])));
}

void EditorGraph::paintOverlay(QPainter& painter) const {
    if (!drag_) {
        return;
    }
    const Colours& colours = picture().colours;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (!drag_->fragment && !drag_->copying) {
        painter.fillRect(boxOf(editing_.selection().path).adjusted(-2, -2, 2, 2), withAlpha(colours.paper, 0.6));
    }
    QString caption = tr("No room here");
    if (const auto& target = drag_->target) {
        caption = drag_->copying ? tr("%1 (a copy)").arg(describe(*target)) : describe(*target);
        const QRectF box = boxOf(target->node).adjusted(-3, -3, 3, 3);
        const bool before = target->kind == Kind::Before;
        painter.setPen(
            QPen(colours.accent, 3, target->kind == Kind::Around ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(withAlpha(colours.accent, 0.15));
        if (!before && target->kind != Kind::After) {
            painter.drawRoundedRect(paths_.empty() ? QRectF(rect()).adjusted(4, 4, -4, -4) : box, 5, 5);
        } else if (picture().layout.direction == TreeDirection::TopDown) {
            painter.drawLine(before ? QLineF(box.topLeft(), box.bottomLeft())
                                    : QLineF(box.topRight(), box.bottomRight()));
        } else {
            painter.drawLine(before ? QLineF(box.topLeft(), box.topRight())
                                    : QLineF(box.bottomLeft(), box.bottomRight()));
        }
    }
    QRectF plate(drag_->pointer + QPointF(18, 24), fontMetrics().size(Qt::TextSingleLine, caption) + QSizeF(14, 6));
    plate.moveRight(std::min(plate.right(), width() - 2.0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(drag_->target ? colours.accent : colours.faint);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(colours.paper);
    painter.setFont(font());
    painter.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, caption);
    painter.restore();
}

void EditorGraph::dragTo(QPointF pointer) {
    drag_->pointer = pointer;
    drag_->target = targetOf(*drag_);
    if (!scrolling_.isActive()) {
        scrolling_.start();
    }
    update();
}

void EditorGraph::endDrag() {
    drag_.reset();
    pressed_.reset();
    scrolling_.stop();
    update();
}

void EditorGraph::scrollAtEdge() {
    constexpr double edge = 24;
    constexpr double speed = 0.4;
    const QRectF calm = QRectF(rect()).adjusted(edge, edge, -edge, -edge);
    const QRectF tree = viewport().toScreen(picture().layout.bounds);
    const auto push = [](double pointer, double low, double high, bool moreBelow, bool moreAbove) {
        return std::clamp(pointer - std::clamp(pointer, low, high), moreBelow ? -edge : 0, moreAbove ? edge : 0);
    };
    const QPointF by(
        push(drag_->pointer.x(), calm.left(), calm.right(), tree.left() < calm.left(), tree.right() > calm.right()),
        push(drag_->pointer.y(), calm.top(), calm.bottom(), tree.top() < calm.top(), tree.bottom() > calm.bottom()));
    if (!by.isNull()) {
        Viewport view = viewport();
        view.panBy(-speed * by);
        setViewport(view);
        Q_EMIT panned();
        dragTo(drag_->pointer);
    }
}

bool EditorGraph::activate() {
    if (!editing_.calledTree().path.empty()) {
        editing_.enterSubtree();
    } else if (editing_.hasNode() && editing_.selected().children.empty()) {
        Q_EMIT fieldsWanted();
    } else {
        return false;
    }
    return true;
}

void EditorGraph::keyPressEvent(QKeyEvent* event) {
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape && drag_) {
        endDrag();
    } else if (event->key() == Qt::Key_Escape) {
        editing_.select(shown_);
    } else if (event->key() == Qt::Key_Menu) {
        Q_EMIT menuWanted(mapToGlobal(boxOf(editing_.selection().path).center().toPoint()));
    } else if (!enters || !activate()) {
        TreeGraph::keyPressEvent(event);
    }
}

void EditorGraph::mousePressEvent(QMouseEvent* event) {
    endDrag();
    const bool onNode = nodeAt(event->position()).valid();
    TreeGraph::mousePressEvent(event);
    if (event->button() == Qt::RightButton || (event->button() == Qt::LeftButton && onNode && editing_.editable())) {
        pressed_ = event->position();
    }
}

void EditorGraph::mouseMoveEvent(QMouseEvent* event) {
    const bool moved =
        pressed_ && (event->position() - *pressed_).manhattanLength() >= QApplication::startDragDistance();
    if (moved) {
        pressed_.reset();
        drag_ = event->buttons().testFlag(Qt::LeftButton) ? std::optional(Drag()) : std::nullopt;
    }
    if (drag_) {
        drag_->copying = event->modifiers().testFlag(Qt::ControlModifier);
        dragTo(event->position());
    } else {
        TreeGraph::mouseMoveEvent(event);
    }
}

void EditorGraph::mouseReleaseEvent(QMouseEvent* event) {
    TreeGraph::mouseReleaseEvent(event);
    const std::optional<Drag> drag = drag_;
    const bool clicked = pressed_.has_value();
    endDrag();
    if (drag && drag->target && !drag->copying) {
        editing_.moveTo(*drag->target);
    } else if (drag && drag->target) {
        if (const auto copy = NodeFragment::parse(editing_.text().copy(editing_.selection().path))) {
            editing_.addAt(*drag->target, *copy);
        }
    } else if (clicked && event->button() == Qt::RightButton) {
        Q_EMIT picked(nodeAt(event->position()));
        Q_EMIT menuWanted(event->globalPosition().toPoint());
    }
}

void EditorGraph::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!nodeAt(event->position()).valid() || !activate()) {
        TreeGraph::mouseDoubleClickEvent(event);
    }
}

void EditorGraph::dragEnterEvent(QDragEnterEvent* event) {
    // A file is for the window to open.
    auto fragment = NodeFragment::parse(event->mimeData()->hasUrls() ? "" : event->mimeData()->text().toStdString());
    if (fragment && editing_.editable()) {
        drag_ = Drag{std::move(*fragment)};
        dragTo(event->position());
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void EditorGraph::dragMoveEvent(QDragMoveEvent* event) {
    if (drag_) {
        dragTo(event->position());
    }
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(drag_ && drag_->target);
}

void EditorGraph::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    endDrag();
}

void EditorGraph::dropEvent(QDropEvent* event) {
    const std::optional<Drag> drag = drag_;
    endDrag();
    if (drag && drag->fragment && drag->target && editing_.addAt(*drag->target, *drag->fragment)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        Q_EMIT nodeDropped();
    }
}

} // namespace botscope
