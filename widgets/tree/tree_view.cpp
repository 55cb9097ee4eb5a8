#include "widgets/tree/tree_view.h"

#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace botscope {

TreeView::TreeView(Session& session, QWidget* parent) : PanZoomView(parent), session_(session) {
    setObjectName("tree");
    setAccessibleName(tr("Behavior tree"));
    setMinimumSize(200, 100);
    setPanButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    connect(&session.playback(), &Playback::frameSettled, this, &TreeView::refresh);
    connect(&session.selection(), &Selection::agentChanged, this, &TreeView::refresh);
    connect(&session.selection(), &Selection::nodeChanged, this, &TreeView::refresh);
    for (const auto moved : {&PanZoomView::panned, &PanZoomView::zoomed}) {
        connect(this, moved, this, [this] { fitted_ = false; });
    }
}

QSize TreeView::sizeHint() const {
    return {440, 340};
}

void TreeView::setAllExpanded(bool all) {
    allExpanded_ = all;
    chosen_.clear();
    fitted_ = true;
    refresh();
}

void TreeView::refresh() {
    const FramePtr& frame = session_.playback().frame();
    const std::shared_ptr<const Tree> before = picture_.tree;
    picture_.tree.reset();
    if (frame) {
        picture_.show(*frame, session_.selection().agent());
        picture_.selected = session_.selection().node();
        if (picture_.tree != before) {
            chosen_.clear();
            expanded_.clear();
            fitted_ = true;
        }
        layOut();
    }
    update();
}

void TreeView::layOut() {
    const Tree& tree = *picture_.tree;
    std::vector<bool> expanded(tree.nodes.size(), allExpanded_);
    expanded.front() = true;
    for (const NodeId node : tree.pathTo(picture_.action)) {
        expanded[node.index()] = true;
    }
    for (const auto& [node, open] : chosen_) {
        expanded[node.index()] = open;
    }
    if (picture_.selected.valid()) {
        for (const NodeId node : tree.pathTo(tree[picture_.selected].parent)) {
            expanded[node.index()] = true;
        }
    }
    if (expanded != expanded_) {
        expanded_ = std::move(expanded);
        picture_.layOut(expanded_);
    }
    if (fitted_) {
        fit();
    }
}

void TreeView::fit() {
    constexpr double margin = 10;
    constexpr double leastReadable = 0.72;
    fitted_ = true;
    if (!picture_.tree) {
        return;
    }
    const Rect& bounds = picture_.layout.bounds;
    Viewport view = viewport();
    view.fit(bounds, margin);
    view.scale = std::clamp(view.scale, leastReadable, 1.0);
    // Where the tree does not fit, move towards the node of interest, but never past the tree's edge.
    if (const auto* box = picture_.layout.boxOf(picture_.selected.valid() ? picture_.selected : picture_.action)) {
        const Vec2 excess = bounds.grown(margin / view.scale).size() - view.visible().size();
        view.centre = Rect::around(bounds.centre(), {std::max(excess.x, 0.0), std::max(excess.y, 0.0)})
                          .nearestTo(box->rect.centre());
    }
    setViewport(view);
}

NodeId TreeView::nodeAt(QPointF pixel) const {
    const TreeLayout::Box* box = picture_.tree ? picture_.layout.boxAt(viewport().toPlane(pixel)) : nullptr;
    return box != nullptr ? box->node : NodeId();
}

QString TreeView::tooltipOf(NodeId node) const {
    const NodeLabel& label = picture_.tree->label(node);
    QStringList lines{
        tr("%1 (%2): %3").arg(toQt(label.name), toQt(label.type), toQt(nameOf(picture_.statuses[node.index()]))),
        toQt(label.description)};
    for (const Attribute& attribute : label.attributes) {
        lines << u"%1 = %2"_s.arg(toQt(attribute.name), toQt(attribute.value));
    }
    return plainTooltip(lines.join(u'\n'));
}

bool TreeView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return PanZoomView::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const NodeId node = nodeAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       node.valid()
                           ? tooltipOf(node)
                           : tr("Click a node to ask why it is not running. Double-click to open or close it."),
                       this);
    return true;
}

void TreeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    picture_.colours = Colours::of(palette());
    if (picture_.tree) {
        picture_.paint(painter, viewport());
        return;
    }
    painter.fillRect(rect(), picture_.colours.paper);
    painter.setPen(picture_.colours.faint);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("Open a map that can be run, or a recording, to see a tree."));
}

void TreeView::resizeEvent(QResizeEvent* event) {
    PanZoomView::resizeEvent(event);
    if (fitted_) {
        fit();
    }
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    const NodeId node = nodeAt(event->position());
    if (event->button() == Qt::LeftButton) {
        // The view must not move between the two clicks of a double click.
        const bool wasFitted = std::exchange(fitted_, false);
        session_.selection().setNode(node);
        fitted_ = wasFitted;
    }
    if (!node.valid() || event->button() != Qt::LeftButton) {
        PanZoomView::mousePressEvent(event);
    }
}

void TreeView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const NodeId node = nodeAt(event->position()); node.valid()) {
        chosen_[node] = !expanded_[node.index()];
        refresh();
    } else {
        fit();
    }
}

QWidget* makeTreePanel(Session& session) {
    auto* view = new TreeView(session);
    QAction* expand = makeToggle(view, {"expandTree", TreeView::tr("Show every node"), "expand"}, false,
                                 [view](bool all) { view->setAllExpanded(all); });
    QAction* fit = makeAction(view, {"fitTree", TreeView::tr("Fit the tree and follow its action"), "fit"},
                              [view] { view->fit(); });
    auto* buttons = new QHBoxLayout(view);
    buttons->setContentsMargins(2, 2, 2, 2);
    buttons->setSpacing(0);
    for (QAction* action : {expand, fit}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        buttons->addWidget(button, 0, Qt::AlignTop);
    }
    buttons->addStretch();
    return view;
}

} // namespace botscope
