#include "widgets/canvas/world_canvas.h"

#include "core/frame/naming.h"
#include "widgets/canvas/inspect_tool.h"
#include "widgets/canvas/map_painter.h"
#include "widgets/canvas/spotlight_painter.h"
#include "widgets/common/qt_text.h"

#include <QMouseEvent>

namespace botscope {
namespace {

constexpr double fitMargin = 16;

/// The radius of the largest cone that the agent's kind has; 0 if there is none.
double sightRangeOf(const Frame& frame, AgentId agent) {
    const Entity* body = frame.bodyOf(agent);
    if (body == nullptr) {
        return 0;
    }
    double range = 0;
    const ShapeList& own = frame.scene->kind(body->kind).shapes;
    forEachShape(own.shapes, own.numbers, [&](const DebugShape& shape, std::span<const double> numbers) {
        if (shape.form == Form::Cone) {
            range = std::max(range, numbers[2]);
        }
    });
    return range;
}

/// The picture must have a frame.
void paintMarks(Sketch& sketch, const WorldPicture& picture, const Spotlight::Marks& marks,
                std::optional<OptionPlace> hovered) {
    if (picture.overlays.candidates) {
        paintCandidates(sketch, *picture.frame, marks.choices, hovered);
    }
    for (const SightReport& sight : marks.rays) {
        paintSight(sketch, sight);
    }
}

} // namespace

WorldCanvas::WorldCanvas(Session& session, QWidget* parent) : PanZoomView(parent), session_(session), trails_(session) {
    setObjectName("canvas");
    setAccessibleName(tr("World"));
    setMouseTracking(true);
    setMinimumSize(240, 160);
    picture_.colours = Colours::of(palette());
    connect(&session, &Session::shownChanged, this, &WorldCanvas::showMap);
    connect(&session.backdrop(), &ReferencePicture::changed, this, &WorldCanvas::showMap);
    connect(&session, &Session::opened, this, [this] {
        cancelGesture();
        fitMap();
    });
    connect(&session.playback(), &Playback::frameChanged, this, &WorldCanvas::showFrame);
    connect(&session.runs(), &Runs::changed, this, &WorldCanvas::showFrame);
    connect(&session.runs(), &Runs::rivalAdvanced, this, [this] {
        if (!session_.playback().playing()) {
            showFrame();
        }
    });
    connect(&session.selection(), &Selection::agentChanged, this, &WorldCanvas::showFrame);
    connect(&session.selection(), &Selection::objectsChanged, this, &WorldCanvas::redrawBackdrop);
    connect(&session.selection(), &Selection::hiddenOrLockedChanged, this, [this] {
        picture_.hidden = std::make_shared<const Selection::Objects>(session_.selection().hidden());
        redrawBackdrop();
    });
    const Spotlight& spotlight = session.spotlight();
    connect(&spotlight, &Spotlight::changed, this, qOverload<>(&QWidget::update));
    connect(&spotlight, &Spotlight::hoverChanged, this, qOverload<>(&QWidget::update));
    connect(&spotlight, &Spotlight::placeWanted, this, &WorldCanvas::bringIntoView);
    connect(&spotlight, &Spotlight::thingWanted, this, [this](Thing thing) {
        if (const auto place = picture_.frame ? placeOf(thing, *picture_.frame) : std::nullopt) {
            bringIntoView(*place);
        }
    });
    connect(&trails_, &TrailKeeper::changed, this, [this] {
        picture_.trails = trails_.picture();
        update();
    });
    connect(this, &PanZoomView::rightClicked, this, &WorldCanvas::askForMenu);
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
    cancelGesture();
    tool_ = std::move(tool);
    setPanButtons(Qt::MiddleButton | Qt::RightButton | (tool_->letsDragPan() ? Qt::LeftButton : Qt::NoButton));
    setCursor(tool_->cursor());
    update();
}

void WorldCanvas::setOverlays(const Overlays& overlays) {
    picture_.overlays = overlays;
    redrawBackdrop();
}

void WorldCanvas::cancelGesture() {
    if (tool_) {
        tool_->cancel();
    }
    update();
}

bool WorldCanvas::offerKey(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    update();
    return tool_ && tool_->key(key, modifiers);
}

void WorldCanvas::setLayers(BackdropLayers layers) {
    picture_.layers = std::move(layers);
    redrawBackdrop();
}

void WorldCanvas::setPointerLayer(std::function<void(Sketch&, Vec2)> paint) {
    pointerLayer_ = std::move(paint);
    update();
}

void WorldCanvas::askForMenu(QPointF position) {
    if (tool_) {
        tool_->pickForMenu({viewport().toPlane(position), {}, reach(), picture_.shapes.get()});
    }
    Q_EMIT menuWanted(mapToGlobal(position.toPoint()));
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
        const double range = std::min(sightRangeOf(*picture_.frame, picture_.agent), farthest);
        close.fit(Rect::around({}, {}).grown(range + metresBeyondSight), 0);
        close.scale = std::max(close.scale, viewport().scale);
        setViewport(close);
        fitted_ = false;
    }
    follow();
    Q_EMIT followingChanged(following);
}

void WorldCanvas::follow() {
    const Entity* body = picture_.frame ? picture_.frame->bodyOf(picture_.agent) : nullptr;
    if (!following_ || body == nullptr || !body->placed) {
        return;
    }
    setViewport(keepingInView(viewport(), body->position));
}

void WorldCanvas::fitMap() {
    setFollowing(false);
    Viewport view = viewport();
    view.fit(picture_.shapes->map()->bounds, fitMargin);
    setViewport(view);
    fitted_ = true;
}

void WorldCanvas::reveal(const Rect& area) {
    constexpr double legibleScale = 3;
    Viewport view = viewport();
    view.fit(area.grown(1), fitMargin);
    view.scale = std::min(view.scale, std::max(viewport().scale, legibleScale));
    lookThrough(view);
}

void WorldCanvas::bringIntoView(Vec2 place) {
    Viewport view = viewport();
    if (!view.visible().grown(-fitMargin / view.scale).contains(place)) {
        view.centre = place;
        lookThrough(view);
    }
}

QString WorldCanvas::describe(Vec2 place, double within) const {
    const AgentId agent = agentNear(picture_.frame.get(), place, within);
    QStringList parts{describeCandidate()};
    if (agent.valid() && (!tool_ || !tool_->hasOwnHover())) {
        parts.prepend(describeAgent(*picture_.frame, agent));
    }
    parts.removeAll(QString());
    return parts.join(QStringLiteral("\n\n"));
}

QString WorldCanvas::describeCandidate() const {
    const auto hovered = session_.spotlight().hovered();
    if (!hovered) {
        return {};
    }
    const Ranking& ranking = session_.spotlight().marks().choices[hovered->choice];
    const RankedOption& option = ranking.options[hovered->option];
    QStringList lines{toQt(Message::tr("%1: %2").arg(ranking.title).arg(option.name)), toQt(option.verdict())};
    for (const Message& part : option.describeParts()) {
        lines << toQt(part);
    }
    return lines.join(u'\n');
}

Drawing WorldCanvas::drawing(const Viewport& view, Theme theme) const {
    WorldPicture picture = picture_;
    picture.colours = Colours::of(theme);
    Drawing drawing = worldDrawing(picture, view);
    if (!picture_.frame) {
        return drawing;
    }
    drawing.paint = [world = drawing.paint, picture, view, marks = session_.spotlight().marks()](QPainter& painter) {
        world(painter);
        Sketch sketch(painter, view, picture.colours);
        paintMarks(sketch, picture, marks, std::nullopt);
    };
    return drawing;
}

void WorldCanvas::paintSpotlight(Sketch& sketch) const {
    const Spotlight& spotlight = session_.spotlight();
    if (picture_.frame) {
        paintMarks(sketch, picture_, spotlight.marks(), spotlight.hovered());
        paintThings(sketch, *picture_.frame, spotlight.things());
    }
}

void WorldCanvas::showMap() {
    if (MapPtr map = session_.shownMap(); !picture_.shapes || map != picture_.shapes->map()) {
        // A log's world grows with the places that its agents go to.
        const bool hasGrown = picture_.shapes && !session_.showsMap() && map->bounds != picture_.shapes->map()->bounds;
        picture_.shapes = std::make_shared<const MapShapes>(std::move(map), picture_.shapes.get());
        if (hasGrown && fitted_) {
            fitMap();
        }
    }
    picture_.levelImage = session_.backdrop().levels();
    redrawBackdrop();
    showFrame();
}

void WorldCanvas::showFrame() {
    const auto underWay = [this] { return picture_.frame && picture_.frame->tick > Tick(); };
    const bool wasUnderWay = underWay();
    picture_.frame = session_.shownFrame();
    picture_.rival = session_.runs().rivalFrame();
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
    backdrop_.invalidate();
    update();
}

void WorldCanvas::paintStill(QPainter& painter, const Viewport& view) const {
    painter.setFont(font());
    paintBackdrop(painter, view, picture_);
    if (!session_.selection().objects().empty() && session_.canEdit() &&
        picture_.shapes->map() == session_.document().shown()) {
        Sketch sketch(painter, view, picture_.colours);
        paintSelection(sketch, *picture_.shapes, session_.selection().objects());
    }
}

void WorldCanvas::paintEvent(QPaintEvent* /*event*/) {
    const QPixmap& still =
        backdrop_.pixmap(viewport(), devicePixelRatioF(),
                         [this](QPainter& painter, const Viewport& view) { paintStill(painter, view); });
    QPainter painter(this);
    painter.drawPixmap(0, 0, still);
    paintAction(painter, viewport(), picture_);
    Sketch sketch(painter, viewport(), picture_.colours);
    if (const auto place = hoveredPlace(); place && pointerLayer_) {
        pointerLayer_(sketch, *place);
    }
    paintSpotlight(sketch);
    if (session_.canEdit()) {
        paintMirror(sketch, picture_.shapes->map()->bounds, picture_.shapes->map()->symmetry);
    }
    if (tool_) {
        tool_->paint(sketch);
    }
    paintMargins(painter, viewport(), picture_);
    paintHover(painter);
}

void WorldCanvas::resizeEvent(QResizeEvent* event) {
    const QSizeF before = viewport().size;
    PanZoomView::resizeEvent(event);
    // A notice that comes or goes below must not move the map under the pointer of someone who edits it.
    constexpr int tallestNotice = 90;
    const double growth = height() - before.height();
    const bool isByNotice = before.width() == width() && std::abs(growth) <= tallestNotice;
    if (fitted_ && !following_ && !(isByNotice && session_.canEdit() && underMouse())) {
        fitMap();
    } else if (isByNotice) {
        Viewport view = viewport();
        view.panBy({0, -growth / 2});
        setViewport(view);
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
    setCursor(tool_->cursor());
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
    const Vec2 at = viewport().toPlane(event->position());
    Spotlight& spotlight = session_.spotlight();
    const bool hasCandidates = picture_.frame && picture_.overlays.candidates && (!tool_ || !tool_->hasOwnHover());
    spotlight.hover(hasCandidates ? candidateNear(*picture_.frame, spotlight.marks().choices, at, 2 * reach())
                                  : std::nullopt);
    Q_EMIT pointerMoved(at);
}

void WorldCanvas::leaveEvent(QEvent* event) {
    PanZoomView::leaveEvent(event);
    Q_EMIT pointerLeft();
    session_.spotlight().hover({});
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
    if (event->key() == Qt::Key_Menu) {
        Q_EMIT menuWanted(mapToGlobal(viewport().toScreen(placeOfInterest()).toPoint()));
    } else if (event->key() == Qt::Key_Escape) {
        cancelGesture();
        session_.spotlight().clear();
    } else if (!offerKey(static_cast<Qt::Key>(event->key()), event->modifiers())) {
        PanZoomView::keyPressEvent(event);
    }
}

void WorldCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (tool_ && !event->isAutoRepeat()) {
        tool_->keyReleased();
    }
}

void WorldCanvas::focusOutEvent(QFocusEvent* /*event*/) {
    if (tool_) {
        tool_->keyReleased();
    }
}

} // namespace botscope
