// All that goes into one picture of the world, on screen or in an export.
#pragma once

#include "core/map/symmetry.h"
#include "core/recording/recording.h"
#include "widgets/canvas/map_shapes.h"
#include "widgets/canvas/sketch.h"
#include "widgets/canvas/trail_painter.h"
#include "widgets/common/image_export.h"

namespace botscope {

struct Overlays {
    /// By their keys, the layers that the user has switched on or off. The others are as their scene has them.
    std::map<std::string, bool> layers;
    bool grid = true;
    /// Those of the choices that Why shows.
    bool candidates = true;
    bool names = true;
    /// Metres.
    double gridStep = 1;

    bool shows(const Layer& layer) const {
        const auto chosen = layers.find(layer.key);
        return chosen != layers.end() ? chosen->second : layer.shown;
    }
};

/// A shot lasts one tick, which nobody could see, so events stay in the picture for this many.
constexpr int eventTicks = 14;

struct RecentEvent {
    Event event;
    /// In ticks.
    int age = 0;
};

/// What other parts of the window draw into the world. Any part may be empty.
struct BackdropLayers {
    /// These two lie under and over the map's objects, and are kept as pixels.
    std::function<void(Sketch&)> under;
    std::function<void(Sketch&)> over;
    /// It is drawn afresh for each view, over all else.
    std::function<void(Sketch&)> labels;
    std::function<Legend(const Colours&)> legend;
    /// Stands in the view's corner.
    QString caption;

    /// With the other's on top of its own.
    BackdropLayers beneath(const BackdropLayers& other) const;
};

struct WorldPicture {
    std::shared_ptr<const MapShapes> shapes;
    /// Null for a map alone.
    FramePtr frame;
    /// The same tick of another run, whose bodies are drawn as ghosts. Null if there is none.
    FramePtr rival;
    std::vector<RecentEvent> events;
    TrailPicture trails;
    BackdropLayers layers;
    /// The backdrop of the frame's scene, as `readImageLevels` gives it. Empty if there is none.
    QList<QImage> levelImage;
    /// Null if all are shown.
    std::shared_ptr<const std::set<ObjectId>> hidden;
    AgentId agent;
    Overlays overlays;
    Colours colours;

    /// Makes it a picture of that frame. `other` is the rival's recording, or null.
    void showFrame(const Recording& recording, const FramePtr& wanted, const Recording* other);
};

/// The events of the frame and of those shortly before it.
std::vector<RecentEvent> recentEvents(const Recording& recording, const Frame& frame);

/// The part that does not change from frame to frame, and moves with the world when that is panned.
void paintBackdrop(QPainter& painter, const Viewport& view, const WorldPicture& picture);
/// The scale, the legend, the labels and the caption.
void paintMargins(QPainter& painter, const Viewport& view, const WorldPicture& picture);
void paintAction(QPainter& painter, const Viewport& view, const WorldPicture& picture);

/// The whole of the bounds, with a margin that suits the size.
Viewport viewOfWhole(const Rect& bounds, QSize size);
/// The view moved no more than it takes to have the place near its middle. Standing still is calmer, and lets the
/// backdrop be reused.
Viewport keepingInView(Viewport view, Vec2 place);

/// With a caption that names the map and the tick.
Drawing worldDrawing(WorldPicture picture, const Viewport& view);

} // namespace botscope
