#include "widgets/canvas/world_canvas.h"

#include <QMouseEvent>

namespace botscope {
namespace {

constexpr double fitMargin = 16;

} // namespace

WorldCanvas::WorldCanvas(Session& session, QWidget* parent) : PanZoomView(parent), session_(session) {
    setObjectName("canvas");
    setAccessibleName(tr("World"));
    setMouseTracking(true);
    setMinimumSize(240, 160);
    picture_.colours = Colours::of(palette());
    connect(&session, &Session::shownChanged, this, &WorldCanvas::showMap);
    connect(&session, &Session::opened, this, [this] {
        if (tool_) {
            tool_->cancel();
        }
        fitMap();
    });
    connect(&session.playback(), &Playback::frameChanged, this, &WorldCanvas::showFrame);
    connect(&session.selection(), &Selection::agentChanged, this, &WorldCanvas::showFrame);
    connect(&session.selection(), &Selection::objectsChanged, this, qOverload<>(&QWidget::update));
    connect(this, &PanZoomView::zoomed, this, [this] { fitted_ = false; });
    connect(this, &PanZoomView::panned, this, [this] {
        fitted_ = false;
        setFollowing(false);
    });
    showMap();
}

QSize WorldCanvas::sizeHint() const {
    return {800, 600};
}

void WorldCanvas::setTool(std::unique_ptr<Tool> tool) {
    if (tool_) {
        tool_->cancel();
    }
    tool_ = std::move(tool);
    setCursor(tool_->cursor());
    update();
}

void WorldCanvas::setOverlays(const Overlays& overlays) {
    picture_.overlays = overlays;
    update();
}

void WorldCanvas::setLayers(BackdropLayers layers) {
    picture_.layers = std::move(layers);
    redrawBackdrop();
}

void WorldCanvas::lookThrough(const Viewport& view) {
    setFollowing(false);
    fitted_ = false;
    setViewport(view);
}

void WorldCanvas::setFollowing(bool following) {
    if (std::exchange(following_, following) == following) {
        return;
    }
    if (following && picture_.frame && fitted_) {
        // Following makes no difference while the whole map is in view, so move in to what the agent can see.
        constexpr double metresBeyondSight = 10;
        constexpr double farthest = 45;
        Viewport close = viewport();
        close.fit(Rect::around({}, {}).grown(std::clamp(picture_.frame->scene->sight.range, 0.0, farthest) +
                                             metresBeyondSight),
                  0);
        close.scale = std::max(close.scale, viewport().scale);
        setViewport(close);
        fitted_ = false;
    }
    follow();
    Q_EMIT followingChanged(following);
}

void WorldCanvas::follow() {
    if (!following_ || !picture_.frame) {
        return;
    }
    // The view stands still while the agent is near the middle, which is calmer and lets the backdrop be reused.
    constexpr double slackShare = 0.3;
    Viewport view = viewport();
    const Vec2 position = picture_.frame->entities[picture_.agent.index()].position;
    const Rect slack = Rect::around(view.centre, view.visible().size() * slackShare);
    view.centre = view.visible().contains(position) ? view.centre + (position - slack.nearestTo(position)) : position;
    setViewport(view);
}

void WorldCanvas::fitMap() {
    setFollowing(false);
    Viewport view = viewport();
    view.fit(picture_.shapes->map()->bounds, fitMargin);
    setViewport(view);
    fitted_ = true;
}

void WorldCanvas::reveal(const Rect& area) {
    Viewport view = viewport();
    view.fit(area.grown(1), fitMargin);
    view.scale = std::min(view.scale, viewport().scale);
    lookThrough(view);
}

Drawing WorldCanvas::drawing() const {
    return worldDrawing(picture_, viewport());
}

void WorldCanvas::showMap() {
    if (MapPtr map = session_.shownMap(); !picture_.shapes || map != picture_.shapes->map()) {
        picture_.shapes = std::make_shared<const MapShapes>(std::move(map), picture_.shapes.get());
    }
    redrawBackdrop();
    showFrame();
}

void WorldCanvas::showFrame() {
    const auto underWay = [this] { return picture_.frame && picture_.frame->tick > Tick(); };
    const bool wasUnderWay = underWay();
    picture_.frame = session_.shownFrame();
    picture_.agent = session_.selection().agent();
    picture_.events.clear();
    if (picture_.frame) {
        picture_.events = recentEvents(*session_.playback().recording(), *picture_.frame);
    }
    if (underWay() != wasUnderWay) {
        redrawBackdrop();
    }
    follow();
    update();
}

void WorldCanvas::redrawBackdrop() {
    backdropView_ = {};
    update();
}

void WorldCanvas::paintEvent(QPaintEvent* /*event*/) {
    const QSize pixels = size() * devicePixelRatioF();
    if (backdropView_ != viewport() || backdrop_.size() != pixels) {
        if (backdrop_.size() != pixels) {
            backdrop_ = QPixmap(pixels);
        }
        backdrop_.setDevicePixelRatio(devicePixelRatioF());
        QPainter cache(&backdrop_);
        cache.setFont(font());
        paintBackdrop(cache, viewport(), picture_);
        backdropView_ = viewport();
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, backdrop_);
    paintAction(painter, viewport(), picture_);
    Sketch sketch(painter, viewport(), picture_.colours);
    paintSelection(sketch);
    if (tool_) {
        tool_->paint(sketch);
    }
    paintHover(painter);
}

void WorldCanvas::paintSelection(Sketch& sketch) const {
    constexpr double markerPadding = 11;
    constexpr double padding = 3;
    const Selection::Objects& selected = session_.selection().objects();
    if (selected.empty() || picture_.shapes->map() != session_.document().shown()) {
        return;
    }
    sketch.style(picture_.colours.accent, {}, 1.5, Qt::DashLine);
    for (const MapShapes::Entry& entry : picture_.shapes->entries()) {
        const Rect box = entry.bounds.grown((entry.solids->empty() ? markerPadding : padding) / viewport().scale);
        if (sketch.shows(box) && selected.contains(entry.object->id)) {
            sketch.painter.drawRect(viewport().toScreen(box));
        }
    }
}

void WorldCanvas::resizeEvent(QResizeEvent* event) {
    PanZoomView::resizeEvent(event);
    if (fitted_ && !following_) {
        fitMap();
    }
}

void WorldCanvas::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        picture_.colours = Colours::of(palette());
        redrawBackdrop();
    }
}

void WorldCanvas::feedTool(void (Tool::*handler)(const Pointer&), const QMouseEvent& event) {

    if (!tool_) {
        return;
    }
    const auto shapes = picture_.shapes; // The tool's edit replaces them.
    (*tool_.*handler)({viewport().toPlane(event.position()), event.modifiers(), reach(), shapes.get()});
    update();
}

void WorldCanvas::mousePressEvent(QMouseEvent* event) {
    PanZoomView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton) {
        feedTool(&Tool::press, *event);
    }
}

void WorldCanvas::mouseMoveEvent(QMouseEvent* event) {
    PanZoomView::mouseMoveEvent(event);
    if (!panning()) {
        feedTool(&Tool::move, *event);
    }
    Q_EMIT pointerMoved(viewport().toPlane(event->position()));
}

void WorldCanvas::mouseReleaseEvent(QMouseEvent* event) {
    PanZoomView::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton) {
        feedTool(&Tool::release, *event);
    }
}

void WorldCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    PanZoomView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton) {
        feedTool(&Tool::doubleClick, *event);
    }
}

void WorldCanvas::keyPressEvent(QKeyEvent* event) {
    if (tool_ && event->key() == Qt::Key_Escape) {
        tool_->cancel();
    } else if (!tool_ || !tool_->key(static_cast<Qt::Key>(event->key()))) {
        PanZoomView::keyPressEvent(event);
    }
    update();
}

} // namespace botscope
