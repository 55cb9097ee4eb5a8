// A map made ready to move in: its walls indexed and its navmesh built.
#pragma once

#include "core/map/map.h"
#include "core/nav/navmesh.h"

namespace botscope {

struct Terrain {
    std::shared_ptr<const NavMesh> mesh;
    /// For each solid of the walls, the id of the object that it came from.
    std::vector<ObjectId> owners;

    static Result<Terrain> build(const Map& map, const NavSettings& settings, const std::stop_token& stop = {});

    const Walls& walls() const { return mesh->walls(); }
    /// None for the bounds.
    ObjectId ownerOf(const Walls::Hit& hit) const { return hit.solid < owners.size() ? owners[hit.solid] : ObjectId(); }
};

} // namespace botscope
