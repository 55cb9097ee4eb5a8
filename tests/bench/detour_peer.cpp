#include "tests/bench/detour_peer.h"

#include "core/base/tick.h"

#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/DetourNavMeshQuery.h>
#include <recastnavigation/Recast.h>

#include <array>
#include <span>
#include <stdexcept>

namespace botscope::bench {
namespace {

constexpr int tileSide = 64;
constexpr int border = 3;
constexpr int verticesInAPolygon = 6;
constexpr int mostSearchNodes = 65'535;
constexpr int longestPath = 16'384;
constexpr int agentHeight = 2;
constexpr float worldHeight = 10;

using Point = std::array<float, 3>;

Point pointOf(Vec2 place, float height = 1) {
    return {static_cast<float>(place.x), height, static_cast<float>(place.y)};
}

void require(bool done, const char* step) {
    if (!done) {
        throw std::runtime_error(std::string("Detour could not ") + step);
    }
}

template <class T>
std::unique_ptr<T, void (*)(T*)> owned(T* object, void (*release)(T*)) {
    return {object, release};
}

} // namespace

DetourPeer::DetourPeer(const Bitmap& blocked)
    : mesh_(dtAllocNavMesh(), dtFreeNavMesh),
      query_(dtAllocNavMeshQuery(), dtFreeNavMeshQuery),
      corridor_(longestPath),
      straight_(std::size_t{3} * longestPath) {
    const int columns = (blocked.width() + tileSide - 1) / tileSide;
    const int rows = (blocked.height() + tileSide - 1) / tileSide;
    constexpr unsigned bitsOfAReference = 22;
    dtNavMeshParams layout{};
    layout.tileWidth = tileSide;
    layout.tileHeight = tileSide;
    layout.maxTiles = static_cast<int>(std::bit_ceil(static_cast<unsigned>(columns * rows)));
    layout.maxPolys = static_cast<int>(1U << bitsOfAReference) / layout.maxTiles;
    require(dtStatusSucceed(mesh_->init(&layout)), "lay out its tiles");
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            addTile(blocked, column, row);
        }
    }
    require(dtStatusSucceed(query_->init(mesh_.get(), std::min(mostSearchNodes, 4 * polygons_ + 4))), "make a query");
}

void DetourPeer::addTile(const Bitmap& blocked, int column, int row) {
    constexpr int side = tileSide + 2 * border;
    const int left = column * tileSide - border;
    const int top = row * tileSide - border;
    const Point low = pointOf(Vec2(left, top), 0);
    const Point high = pointOf(Vec2(left + side, top + side), worldHeight);
    rcContext context(false);
    const auto field = owned(rcAllocHeightfield(), rcFreeHeightField);
    require(rcCreateHeightfield(&context, *field, side, side, low.data(), high.data(), 1, 1), "make a heightfield");
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            if (!blocked.test(left + x, top + y)) {
                rcAddSpan(&context, *field, x, y, 0, 1, RC_WALKABLE_AREA, 1);
            }
        }
    }
    const auto compact = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
    const auto polygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
    require(rcBuildCompactHeightfield(&context, agentHeight, 1, *field, *compact), "compact a heightfield");
    require(rcBuildRegionsMonotone(&context, *compact, border, 0, 0), "build regions");
    require(rcBuildContours(&context, *compact, 0, 0, *contours), "trace contours");
    if (contours->nconts == 0) {
        return;
    }
    // Recast removes vertices on a tile's border, and where a region is one cell thin that cuts the tile off from its
    // neighbour. Keeping them costs it less, and lets it find every path.
    for (const rcContour& contour : std::span(contours->conts, contours->nconts)) {
        for (int i = 0; i < contour.nverts; ++i) {
            contour.verts[4 * i + 3] &= ~RC_BORDER_VERTEX;
        }
    }
    require(rcBuildPolyMesh(&context, *contours, verticesInAPolygon, *polygons), "build polygons");
    polygons_ += polygons->npolys;
    std::fill_n(polygons->flags, polygons->npolys, 1);

    dtNavMeshCreateParams tile{};
    tile.verts = polygons->verts;
    tile.vertCount = polygons->nverts;
    tile.polys = polygons->polys;
    tile.polyAreas = polygons->areas;
    tile.polyFlags = polygons->flags;
    tile.polyCount = polygons->npolys;
    tile.nvp = polygons->nvp;
    tile.walkableHeight = agentHeight;
    tile.walkableClimb = 1;
    tile.tileX = column;
    tile.tileY = row;
    std::ranges::copy(polygons->bmin, std::begin(tile.bmin));
    std::ranges::copy(polygons->bmax, std::begin(tile.bmax));
    tile.cs = 1;
    tile.ch = 1;
    tile.buildBvTree = true;
    unsigned char* bytes = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&tile, &bytes, &size), "pack a tile");
    require(dtStatusSucceed(mesh_->addTile(bytes, size, DT_TILE_FREE_DATA, 0, nullptr)), "add a tile");
}

int DetourPeer::find(Vec2 from, Vec2 to) {
    constexpr Point extents{0.25F, 2, 0.25F};
    const dtQueryFilter filter;
    dtPolyRef first = 0;
    dtPolyRef last = 0;
    Point start{};
    Point goal{};
    query_->findNearestPoly(pointOf(from).data(), extents.data(), &filter, &first, start.data());
    query_->findNearestPoly(pointOf(to).data(), extents.data(), &filter, &last, goal.data());
    int polygons = 0;
    query_->findPath(first, last, start.data(), goal.data(), &filter, corridor_.data(), &polygons, longestPath);
    if (polygons == 0 || corridor_[polygons - 1] != last) {
        return 0;
    }
    int count = 0;
    query_->findStraightPath(start.data(), goal.data(), corridor_.data(), polygons, straight_.data(), nullptr, nullptr,
                             &count, longestPath);
    return count;
}

std::vector<Vec2> DetourPeer::points(int count) const {
    std::vector<Vec2> points(count);
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i] = {straight_[3 * i], straight_[3 * i + 2]};
    }
    return points;
}

DetourCrowdPeer::DetourCrowdPeer(const NavMesh& mesh, std::vector<Body> bodies, std::span<const Vec2> goals)
    : space_(mesh.space()), peer_(mesh.blocked()), crowd_(dtAllocCrowd(), dtFreeCrowd), bodies_(std::move(bodies)) {
    const auto inCells = [&](double metres) { return static_cast<float>(metres / space_.side); };
    const Body& body = bodies_.front();
    const auto count = static_cast<int>(bodies_.size());
    require(crowd_->init(count, inCells(body.radius), &peer_.mesh()), "make a crowd");
    dtObstacleAvoidanceParams quality = *crowd_->getObstacleAvoidanceParams(0);
    quality.velBias = 0.5F;
    quality.adaptiveDivs = 5;
    quality.adaptiveRings = 2;
    quality.adaptiveDepth = 1;
    crowd_->setObstacleAvoidanceParams(0, &quality);
    const dtCrowdAgentParams walker{.radius = inCells(body.radius),
                                    .height = agentHeight,
                                    .maxAcceleration = inCells(body.acceleration),
                                    .maxSpeed = inCells(body.topSpeed),
                                    .collisionQueryRange = inCells(12 * body.radius),
                                    .pathOptimizationRange = inCells(30 * body.radius),
                                    .updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE |
                                                   DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO};
    for (int i = 0; i < count; ++i) {
        require(crowd_->addAgent(pointOf(space_.toCells(bodies_[i].position)).data(), &walker) == i, "add an agent");
        dtPolyRef polygon = 0;
        Point goal{};
        crowd_->getNavMeshQuery()->findNearestPoly(pointOf(space_.toCells(goals[i])).data(), crowd_->getQueryExtents(),
                                                   crowd_->getFilter(0), &polygon, goal.data());
        require(crowd_->requestMoveTarget(i, polygon, goal.data()), "take a goal");
    }
    // It searches a little in each update. These are too short for anyone to move.
    for (int i = 0; i < count; ++i) {
        while (crowd_->getAgent(i)->targetState > DT_CROWDAGENT_TARGET_VALID) {
            crowd_->update(1e-7F, nullptr);
        }
    }
}

void DetourCrowdPeer::step() {
    crowd_->update(static_cast<float>(tickSeconds), nullptr);
}

std::vector<Body> DetourCrowdPeer::bodies() const {
    std::vector<Body> bodies = bodies_;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const std::span<const float, 3> position = crowd_->getAgent(static_cast<int>(i))->npos;
        bodies[i].position = space_.toMetres(Vec2{position[0], position[2]});
    }
    return bodies;
}

} // namespace botscope::bench
