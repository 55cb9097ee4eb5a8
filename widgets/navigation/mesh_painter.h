// Draws the layers of a navmesh, and says what lies at a point of it.
#pragma once

#include "core/nav/navmesh.h"
#include "widgets/canvas/sketch.h"

namespace botscope {

struct MeshLayers {
    bool leaves = true;
    bool blocked = true;
    bool passages = true;
    bool regions = false;
    bool components = false;
    bool nodes = false;
    /// The classic graph's edges, or the fast graph's portals.
    bool edges = false;
    /// The quadtree is shown as it was after so many rounds of splitting; nothing shows all of it.
    std::optional<int> depth;

    bool operator==(const MeshLayers&) const = default;
};

void paintMesh(Sketch& sketch, const NavMesh& mesh, const MeshLayers& layers);
/// A few lines; empty outside the map.
QString describeCell(const NavMesh& mesh, const MeshLayers& layers, Vec2 point);

} // namespace botscope
