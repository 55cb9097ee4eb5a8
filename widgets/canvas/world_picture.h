// All that goes into one picture of the world, on screen or in an export.
#pragma once

#include "core/map/symmetry.h"
#include "core/recording/recording.h"
#include "widgets/canvas/map_shapes.h"
#include "widgets/canvas/sketch.h"
#include "widgets/common/image_export.h"

namespace botscope {

struct Overlays {
    /// By their keys, the layers that the user has switched on or off. The others are as their scene has them.
    std::map<std::string, bool> layers;
    bool grid = true;
    /// Those of the choices that Why shows.
    bool candidates = true;
    /// Metres.
    double gridStep = 1;
    Symmetry mirror = Symmetry::None;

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

/// What other parts of the window draw into the world, under and over the map's objects. Either may be empty.
struct BackdropLayers {
    std::function<void(Sketch&)> under;
    std::function<void(Sketch&)> over;
    /// Stands in the view's corner.
    QString caption;
};

struct WorldPicture {
    std::shared_ptr<const MapShapes> shapes;
    /// Null for a map alone.
    FramePtr frame;
    /// The same tick of another run, whose bodies are drawn as ghosts. Null if there is none.
    FramePtr rival;
    std::vector<RecentEvent> events;
    BackdropLayers layers;
    /// Null if all are shown.
    std::shared_ptr<const std::set<ObjectId>> hidden;
    AgentId agent;
    Overlays overlays;
    Colours colours;
};

/// The events of the frame and of those shortly before it.
std::vector<RecentEvent> recentEvents(const Recording& recording, const Frame& frame);

/// The part that does not change from frame to frame, and moves with the world when that is panned.
void paintBackdrop(QPainter& painter, const Viewport& view, const WorldPicture& picture);
/// The scale and the caption.
void paintMargins(QPainter& painter, const Viewport& view, const WorldPicture& picture);
void paintAction(QPainter& painter, const Viewport& view, const WorldPicture& picture);

/// With a caption that names the map and the tick.
Drawing worldDrawing(WorldPicture picture, const Viewport& view);

} // namespace botscope
