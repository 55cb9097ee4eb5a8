// Recast and Detour, as the peer that our navigation is measured against. docs/performance.md gives the settings.
#pragma once

#include "core/nav/navmesh.h"
#include "core/steering/body.h"

#include <recastnavigation/DetourCrowd.h>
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
    dtNavMesh& mesh() { return *mesh_; }

private:
    void addTile(const Bitmap& blocked, int column, int row);

    std::shared_ptr<dtNavMesh> mesh_;
    std::shared_ptr<dtNavMeshQuery> query_;
    int polygons_ = 0;
    std::vector<unsigned> corridor_;
    std::vector<float> straight_;
};

/// With the settings of Recast's own demo, and the cheapest of its four qualities of obstacle avoidance.
class DetourCrowdPeer {
public:
    /// It finds all paths before the first step. Coordinates are in metres.
    DetourCrowdPeer(const NavMesh& mesh, std::vector<Body> bodies, std::span<const Vec2> goals);

    void step();
    std::vector<Body> bodies() const;

private:
    CellSpace space_;
    DetourPeer peer_;
    std::shared_ptr<dtCrowd> crowd_;
    std::vector<Body> bodies_;
};

} // namespace botscope::bench
