#include "widgets/tree/tree_graph.h"

#include "widgets/common/actions.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace botscope {
namespace {

constexpr double graphMargin = 10;

} // namespace

TreeGraph::TreeGraph(QWidget* parent) : PanZoomView(parent) {
    setAccessibleName(tr("Behavior tree"));
    setMinimumSize(200, 100);
    setPanButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    for (const auto moved : {&PanZoomView::panned, &PanZoomView::zoomed}) {
        connect(this, moved, this, [this] { fitted_ = false; });
    }
}

void TreeGraph::setOutline(TreeOutline outline, bool keepView) {
    const bool sameShape = std::ranges::equal(outline.entries, picture_.outline.entries, {},
                                              &TreeOutline::Entry::parent, &TreeOutline::Entry::parent);
    if (!sameShape) {
        chosen_.clear();
    }
    picture_.setOutline(std::move(outline));
    found_ = picture_.outline.search(searched_);
    fitted_ = fitted_ || !keepView;
    layOutAfresh();
}

void TreeGraph::layOutAfresh() {
    expanded_.clear();
    refresh();
}

void TreeGraph::refresh() {
    const TreeOutline& outline = picture_.outline;
    std::vector<bool> expanded(outline.entries.size(), allExpanded_);
    const auto openAbove = [&](NodeId node) {
        while (node.valid() && (node = outline[node].parent).valid()) {
            expanded[node.index()] = true;
        }
    };
    if (!expanded.empty()) {
        expanded.front() = true;
    }
    openAbove(picture_.action);
    for (std::size_t i = 0; i < expanded.size(); ++i) {
        picture_.looks[i].found = false;
        openAbove(picture_.looks[i].wanted ? NodeId(i) : NodeId());
    }
    for (const NodeId node : found_) {
        picture_.looks[node.index()].found = true;
        openAbove(node);
    }
    for (const auto& [node, open] : chosen_) {
        expanded[node.index()] = open;
    }
    openAbove(picture_.selected);
    if (expanded != expanded_ || direction_ != picture_.layout.direction) {
        expanded_ = std::move(expanded);
        picture_.layOut(expanded_, direction_);
    }
    if (fitted_) {
        fit();
    }
    update();
}

void TreeGraph::setDirection(TreeDirection direction) {
    direction_ = direction;
    fitted_ = true;
    layOutAfresh();
}

void TreeGraph::setDetailed(bool detailed) {
    picture_.detailed = detailed;
    layOutAfresh();
}

void TreeGraph::setAllExpanded(bool all) {
    allExpanded_ = all;
    chosen_.clear();
    fitted_ = true;
    refresh();
}

void TreeGraph::fit() {
    constexpr double leastReadable = 0.72;
    fitted_ = true;
    if (picture_.layout.boxes.empty()) {
        return;
    }
    const Rect& bounds = picture_.layout.bounds;
    Viewport view = viewport();
    view.fit(bounds, graphMargin);
    view.scale = std::clamp(view.scale, leastReadable, 1.0);
    // Where the tree does not fit, move towards the node of interest, but never past the tree's edge.
    const auto* box = picture_.layout.boxOf(picture_.selected.valid() ? picture_.selected : picture_.action);
    const Vec2 excess = bounds.grown(graphMargin / view.scale).size() - view.visible().size();
    view.centre = Rect::around(bounds.centre(), {std::max(excess.x, 0.0), std::max(excess.y, 0.0)})
                      .nearestTo((box != nullptr ? *box : picture_.layout.boxes.front()).rect.centre());
    setViewport(view);
}

void TreeGraph::showWhole() {
    if (picture_.layout.boxes.empty()) {
        return;
    }
    Viewport view = viewport();
    view.fit(picture_.layout.bounds, graphMargin);
    view.scale = std::min(view.scale, 1.0);
    fitted_ = false;
    setViewport(view);
}

void TreeGraph::reveal(NodeId node) {
    const TreeLayout::Box* box = picture_.layout.boxOf(node);
    if (box == nullptr) {
        return;
    }
    Viewport view = viewport();
    const Vec2 slack = view.visible().size() - box->rect.grown(3 * graphMargin / view.scale).size();
    view.centre =
        Rect::around(box->rect.centre(), {std::max(slack.x, 0.0), std::max(slack.y, 0.0)}).nearestTo(view.centre);
    setViewport(view);
}

std::size_t TreeGraph::search(const QString& text) {
    searched_ = text.trimmed();
    found_ = picture_.outline.search(searched_);
    refresh();
    if (!found_.empty()) {
        reveal(found_.front());
    }
    return found_.size();
}

void TreeGraph::pickNextFound() {
    if (found_.empty()) {
        return;
    }
    const auto next = std::ranges::upper_bound(found_, picture_.selected);
    const NodeId node = next != found_.end() ? *next : found_.front();
    Q_EMIT picked(node);
    reveal(node);
}

NodeId TreeGraph::nodeAt(QPointF pixel) const {
    const TreeLayout::Box* box = picture_.layout.boxAt(viewport().toPlane(pixel));
    return box != nullptr && !minimap().contains(pixel) ? box->node : NodeId();
}

QRectF TreeGraph::minimap() const {
    const Rect& bounds = picture_.layout.bounds;
    const Rect visible = viewport().visible();
    if (picture_.layout.boxes.empty() || (visible.contains(bounds.min) && visible.contains(bounds.max))) {
        return {};
    }
    const QSizeF most(std::min(width() / 4.0, 220.0), std::min(height() / 4.0, 160.0));
    const QSizeF size = QSizeF(bounds.width(), bounds.height()).scaled(most, Qt::KeepAspectRatio).expandedTo({24, 24});
    return {QPointF(6, height() - size.height() - 6), size};
}

Viewport TreeGraph::minimapView() const {
    Viewport view{.size = minimap().size()};
    view.fit(picture_.layout.bounds, 2);
    return view;
}

void TreeGraph::paintMinimap(QPainter& painter) const {
    const QRectF frame = minimap();
    if (frame.isEmpty()) {
        return;
    }
    const Colours& colours = picture_.colours;
    const Viewport view = minimapView();
    painter.save();
    painter.translate(frame.topLeft());
    const QRectF inside({}, frame.size());
    painter.fillRect(inside, withAlpha(mixed(colours.paper, colours.faint, 0.1), 0.92));
    for (const TreeLayout::Box& box : picture_.layout.boxes) {
        const NodeLook& look = picture_.looks[box.node.index()];
        const QRectF dot = view.toScreen(box.rect);
        painter.fillRect(QRectF(dot.topLeft(), dot.size().expandedTo({1, 1})),
                         look.found ? colours.orange : colours.ofStatus(look.status));
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(mixed(colours.paper, colours.faint, 0.5));
    painter.drawRect(inside);
    painter.setPen(colours.accent);
    painter.drawRect(view.toScreen(viewport().visible()) & inside);
    painter.restore();
}

void TreeGraph::lookAt(QPointF pixelOfMinimap) {
    Viewport view = viewport();
    view.centre = picture_.layout.bounds.nearestTo(minimapView().toPlane(pixelOfMinimap - minimap().topLeft()));
    fitted_ = false;
    setViewport(view);
}

QString TreeGraph::tooltipOf(NodeId node) const {
    if (!node.valid()) {
        return {};
    }
    const TreeOutline::Entry& entry = picture_.outline[node];
    return plainTooltip(tr("%1 (%2)\n%3").arg(entry.title, toQt(entry.type), entry.subtitle).trimmed());
}

bool TreeGraph::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), tooltipOf(nodeAt(help->pos())), this);
        return true;
    }
    return PanZoomView::event(event);
}

void TreeGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    picture_.colours = Colours::of(palette());
    picture_.paint(painter, viewport());
    if (picture_.layout.boxes.empty()) {
        painter.setPen(picture_.colours.faint);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
    }
    paintOverlay(painter);
    paintMinimap(painter);
}

void TreeGraph::resizeEvent(QResizeEvent* event) {
    PanZoomView::resizeEvent(event);
    if (fitted_) {
        fit();
    }
}

NodeId TreeGraph::neighbour(int key) const {
    const TreeOutline& outline = picture_.outline;
    const NodeId node = picture_.selected;
    if (!node.valid()) {
        return Tree::root;
    }
    const bool alongDepth = (key == Qt::Key_Up || key == Qt::Key_Down) == (direction_ == TreeDirection::TopDown);
    const bool onward = key == Qt::Key_Down || key == Qt::Key_Right;
    const NodeId parent = outline[node].parent;
    if (alongDepth && onward) {
        return outline.hasChildren(node) ? NodeId(node.index() + 1) : node;
    }
    if (!parent.valid() || alongDepth) {
        return parent.valid() ? parent : node;
    }
    const std::vector<NodeId> siblings = outline.childrenOf(parent);
    const std::ptrdiff_t place = std::ranges::find(siblings, node) - siblings.begin() + (onward ? 1 : -1);
    return siblings[std::clamp<std::ptrdiff_t>(place, 0, std::ssize(siblings) - 1)];
}

void TreeGraph::keyPressEvent(QKeyEvent* event) {
    const bool plain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier && !expanded_.empty();
    if (plain && event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down) {
        const NodeId node = neighbour(event->key());
        Q_EMIT picked(node);
        reveal(node);
    } else if (plain && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
               picture_.selected.valid()) {
        toggle(picture_.selected);
    } else {
        PanZoomView::keyPressEvent(event);
    }
}

void TreeGraph::mousePressEvent(QMouseEvent* event) {
    const bool left = event->button() == Qt::LeftButton;
    onMinimap_ = left && minimap().contains(event->position());
    if (onMinimap_) {
        lookAt(event->position());
        return;
    }
    const NodeId node = nodeAt(event->position());
    if (left) {
        // The view must not move between the two clicks of a double click.
        const bool wasFitted = std::exchange(fitted_, false);
        Q_EMIT picked(node);
        fitted_ = wasFitted;
    }
    if (!node.valid() || !left) {
        PanZoomView::mousePressEvent(event);
    }
}

void TreeGraph::mouseMoveEvent(QMouseEvent* event) {
    if (onMinimap_ && !minimap().isEmpty()) {
        lookAt(event->position());
    } else {
        PanZoomView::mouseMoveEvent(event);
    }
}

void TreeGraph::mouseReleaseEvent(QMouseEvent* event) {
    onMinimap_ = false;
    PanZoomView::mouseReleaseEvent(event);
}

void TreeGraph::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const NodeId node = nodeAt(event->position()); node.valid()) {
        toggle(node);
    } else {
        fit();
    }
}

void TreeGraph::toggle(NodeId node) {
    chosen_[node] = !expanded_[node.index()];
    refresh();
}

QWidget* makeGraphBar(TreeGraph& graph, const char* searchName) {
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(0);
    QLineEdit* field = makeSearchField(searchName, TreeGraph::tr("Find a node"));
    field->setMinimumWidth(70);
    bar->setFocusProxy(field);
    auto* count = new QLabel;
    count->setContentsMargins(4, 0, 2, 0);
    layout->addWidget(field, 1);
    layout->addWidget(count);
    QObject::connect(field, &QLineEdit::textChanged, &graph, [&graph, count](const QString& text) {
        const std::size_t found = graph.search(text);
        count->setText(text.isEmpty() ? QString() : QLocale().toString(static_cast<qulonglong>(found)));
    });
    QObject::connect(field, &QLineEdit::returnPressed, &graph, &TreeGraph::pickNextFound);
    const auto turn = [&graph](bool down) {
        graph.setDirection(down ? TreeDirection::TopDown : TreeDirection::LeftToRight);
    };
    for (QAction* action :
         {makeToggle(&graph, {"treeTopDown", TreeGraph::tr("Lay the tree out from the top down"), "top-down"},
                     graph.picture().layout.direction == TreeDirection::TopDown, turn),
          makeToggle(&graph, {"treeDetails", TreeGraph::tr("Show scripts and ports"), "details"},
                     graph.picture().detailed, [&graph](bool on) { graph.setDetailed(on); }),
          makeToggle(&graph, {"expandTree", TreeGraph::tr("Open every node"), "expand"}, graph.allExpanded(),
                     [&graph](bool all) { graph.setAllExpanded(all); }),
          makeAction(&graph, {"fitTree", TreeGraph::tr("Fit the whole tree; again to follow its action"), "fit"},
                     [&graph] { graph.fitted() ? graph.showWhole() : graph.fit(); })}) {
        layout->addWidget(makeToolButton(action));
    }
    return bar;
}

} // namespace botscope
