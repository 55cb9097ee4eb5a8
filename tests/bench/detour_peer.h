// Recast and Detour, as the peer that our navigation is measured against. docs/performance.md gives the settings.
#pragma once

#include "core/geometry/vec2.h"
#include "core/nav/bitmap.h"

#include <recastnavigation/DetourNavMeshQuery.h>

#include <memory>

namespace botscope::bench {

/// Coordinates are in cells.
class DetourPeer {
public:
    explicit DetourPeer(const Bitmap& blocked);

    /// Finds the two nearest polygons, the corridor and the straight path. Returns how many points that has; 0 if
    /// the goal was not reached.
    int find(Vec2 from, Vec2 to);
    /// Of the path last found.
    std::vector<Vec2> points(int count) const;

private:
    void addTile(const Bitmap& blocked, int column, int row);

    std::shared_ptr<dtNavMesh> mesh_;
    std::shared_ptr<dtNavMeshQuery> query_;
    int polygons_ = 0;
    std::vector<unsigned> corridor_;
    std::vector<float> straight_;
};

} // namespace botscope::bench
