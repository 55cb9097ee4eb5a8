#include "widgets/canvas/world_picture.h"

#include "core/frame/frame_building.h"
#include "widgets/canvas/frame_painter.h"
#include "widgets/canvas/map_painter.h"
#include "widgets/canvas/shape_painter.h"
#include "widgets/common/qt_text.h"
#include "widgets/session/reference_picture.h"

#include <QCoreApplication>

namespace botscope {

std::vector<RecentEvent> recentEvents(const Recording& recording, const Frame& frame) {
    std::vector<RecentEvent> events;
    for (int age = eventTicks - 1; age >= 0; --age) {
        const FramePtr earlier = recording.frame(frame.tick - age);
        if (!earlier || (earlier->scene != frame.scene && !frame.scene->hasGrownFrom(*earlier->scene))) {
            continue;
        }
        for (const Event& event : earlier->events) {
            if (fitsScene(event, *frame.scene)) {
                events.push_back({event, age});
            }
        }
    }
    return events;
}

BackdropLayers BackdropLayers::beneath(const BackdropLayers& other) const {
    const auto both = [](const std::function<void(Sketch&)>& first, const std::function<void(Sketch&)>& second) {
        return [first, second](Sketch& sketch) {
            for (const auto* paint : {&first, &second}) {
                if (*paint) {
                    (*paint)(sketch);
                }
            }
        };
    };
    return {both(under, other.under), both(over, other.over), both(labels, other.labels),
            other.legend ? other.legend : legend, other.caption.isEmpty() ? caption : other.caption};
}

void WorldPicture::showFrame(const Recording& recording, const FramePtr& wanted, const Recording* other) {
    if (!shapes || shapes->map().get() != &wanted->scene->map) {
        shapes = std::make_shared<const MapShapes>(std::shared_ptr<const Map>(wanted->scene, &wanted->scene->map),
                                                   shapes.get());
    }
    const std::string& image = wanted->scene->backdrop.file;
    if (!frame || frame->scene->backdrop.file != image) {
        levelImage = image.empty() ? QList<QImage>() : readImageLevels(pathFromUtf8(image)).value_or(QList<QImage>());
    }
    frame = wanted;
    rival = other != nullptr ? other->frame(frame->tick) : nullptr;
    events = recentEvents(recording, *frame);
}

Viewport viewOfWhole(const Rect& bounds, QSize size) {
    constexpr double widestMargin = 36;
    Viewport view{.size = size};
    view.fit(bounds, std::min({widestMargin, size.width() / 20.0, size.height() / 20.0}));
    return view;
}

Viewport keepingInView(Viewport view, Vec2 place) {
    constexpr double slackShare = 0.3;
    const Rect slack = Rect::around(view.centre, view.visible().size() * slackShare);
    view.centre = view.visible().contains(place) ? view.centre + (place - slack.nearestTo(place)) : place;
    return view;
}

void paintBackdrop(QPainter& painter, const Viewport& view, const WorldPicture& picture) {
    Sketch sketch(painter, view, picture.colours);
    paintGround(sketch, picture.shapes->map()->bounds, picture.overlays.grid ? picture.overlays.gridStep : 0);
    if (picture.frame && !picture.levelImage.empty()) {
        constexpr double opacity = 0.7; // What is drawn over it must stay legible.
        paintImage(sketch, picture.frame->scene->backdrop.bounds, picture.levelImage, opacity);
    }
    if (picture.layers.under) {
        picture.layers.under(sketch);
    }
    const std::set<ObjectId> none;
    paintObjects(sketch, *picture.shapes, picture.frame && picture.frame->tick > Tick(),
                 picture.hidden ? *picture.hidden : none);
    if (picture.layers.over) {
        picture.layers.over(sketch);
    }
}

void paintMargins(QPainter& painter, const Viewport& view, const WorldPicture& picture) {
    Sketch sketch(painter, view, picture.colours);
    paintScale(sketch, picture.frame ? picture.frame->scene->axes.unitsPerMetre : 1);
    Legend legend = picture.layers.legend ? picture.layers.legend(picture.colours) : Legend();
    std::ranges::move(picture.frame ? picture.trails.legend() : Legend(), std::back_inserter(legend));
    paintLegend(sketch, legend);
    if (picture.layers.labels) {
        picture.layers.labels(sketch);
    }
    if (!picture.layers.caption.isEmpty()) {
        sketch.badge({view.size.width() - Sketch::edgeMargin, Sketch::edgeMargin}, Qt::AlignRight | Qt::AlignTop,
                     picture.layers.caption, picture.colours.text);
    }
}

void paintAction(QPainter& painter, const Viewport& view, const WorldPicture& picture) {
    if (!picture.frame) {
        return;
    }
    const Frame& frame = *picture.frame;
    Sketch sketch(painter, view, picture.colours);
    claimNames(sketch, *picture.shapes);
    picture.trails.paint(sketch, picture.agent);
    paintLayers(sketch, picture, Depth::BeneathEntities);
    if (picture.rival) {
        paintGhosts(sketch, frame, *picture.rival, picture.agent);
    }
    paintEntities(sketch, frame, picture.agent, picture.overlays.names);
    paintEvents(sketch, frame, picture.events);
    paintLayers(sketch, picture, Depth::AboveEntities);
    paintTotals(sketch, frame);
}

Drawing worldDrawing(WorldPicture picture, const Viewport& view) {
    const std::string& name = picture.shapes->map()->name;
    QString title = name.empty() ? QCoreApplication::translate("WorldPicture", "World") : toQt(name);
    if (picture.frame) {
        title = QCoreApplication::translate("WorldPicture", "%1, tick %2 (%3)")
                    .arg(title, QString::number(picture.frame->tick.value), clockTime(picture.frame->seconds));
    }
    const auto paint = [picture = std::move(picture), view, title](QPainter& painter) {
        paintBackdrop(painter, view, picture);
        paintAction(painter, view, picture);
        paintMargins(painter, view, picture);
        Sketch(painter, view, picture.colours)
            .badge({view.size.width() - Sketch::edgeMargin, view.size.height() - Sketch::edgeMargin},
                   Qt::AlignRight | Qt::AlignBottom, title, picture.colours.text);
    };
    return {title, view.size.toSize(), paint};
}

} // namespace botscope
