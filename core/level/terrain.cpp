#include "core/level/terrain.h"

namespace botscope {

Result<Terrain> Terrain::build(const Map& map, const NavSettings& settings, const std::stop_token& stop) {
    Terrain terrain;
    std::vector<Polygon> solids;
    for (const MapObject& object : map.objects) {
        if (stop.stop_requested()) {
            return cancelled();
        }
        for (Polygon& solid : object.solids()) {
            solids.push_back(std::move(solid));
            terrain.owners.push_back(object.id);
        }
    }
    auto mesh = NavMesh::build(std::make_shared<const Walls>(map.bounds, solids), settings, stop);
    RETURN_IF_FAILED(mesh);
    terrain.mesh = std::move(*mesh);
    return terrain;
}

} // namespace botscope
