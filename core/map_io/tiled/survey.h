// Counts what a layer holds, as the evidence for guessing its role.
#pragma once

#include "core/map_io/tiled/meanings.h"

namespace botscope::tiled {

struct Survey {
    /// Tiles that are not empty, or objects.
    std::size_t count = 0;
    /// Those that could be solid: all tiles, and the objects that have a figure and are no markers.
    std::size_t candidates = 0;
    /// The candidates that say that they are solid, and that they are not.
    std::size_t solid = 0;
    std::size_t passable = 0;
    /// Drawn shapes with no name and no class.
    std::size_t plain = 0;
    std::size_t markers = 0;
    /// Tile objects that are no markers, and do not say whether they are solid.
    std::size_t props = 0;
    /// What most of the solid ones say, and how many say just that.
    Verdict commonest;
    std::size_t commonestCount = 0;
    /// Whether nothing would be left if all candidates were solid.
    bool fillsMap = false;
    /// Of the nearest name, class or property of the layer or its groups that says anything.
    Topic topic = Topic::None;
    Message topicReason;
};

/// `bounds` are the map's, in pixels.
Survey surveyOf(const Layer& layer, const Document& document, const Rect& bounds);

/// Where the map's own objects say that somebody stands, in pixels.
struct Standpoints {
    std::vector<Vec2> spawns;
    /// Of enemies, items and all other markers.
    std::vector<Vec2> others;
};

/// A few hundred of each at most.
Standpoints findStandpoints(const Document& document);
/// How many of the points lie well inside the layer's tiles, or inside its objects other than markers.
std::size_t countOn(const Layer& layer, std::span<const Vec2> points, Vec2 grid);
/// The share of the cells along the map's edge that the layer has a tile in.
double shareOfEdge(const Layer& layer, const Rect& bounds, Vec2 grid);

/// The share of a tile layer's cells that lie under the tiles or the objects of the others, from a sample.
double shareCovered(const Layer& layer, std::size_t cellCount, const std::vector<const Layer*>& others, Vec2 grid);

} // namespace botscope::tiled
