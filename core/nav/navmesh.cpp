#include "core/nav/navmesh.h"

namespace botscope {
namespace {

/// In cells. A point moved onto the mesh stays this far inside, so that rounding cannot put it back into the wall.
constexpr double inset = 1e-3;

} // namespace

Result<std::shared_ptr<const NavMesh>> NavMesh::build(std::shared_ptr<const Walls> walls, const NavSettings& settings,
                                                      const std::stop_token& stop) {
    RETURN_IF_FAILED(checkNavLimits(walls->bounds(), settings));
    Bitmap blocked = blockedCells(*walls, settings, stop);
    const Passages passages = findPassages(*walls, settings, blocked, stop);
    if (stop.stop_requested()) {
        return cancelled();
    }
    auto mesh = std::make_shared<const NavMesh>(std::move(walls), settings, std::move(blocked), passages, stop);
    if (stop.stop_requested()) {
        return cancelled();
    }
    return mesh;
}

NavMesh::NavMesh(std::shared_ptr<const Walls> walls, const NavSettings& settings, Bitmap blocked,
                 const Passages& passages, const std::stop_token& stop)
    : walls_(std::move(walls)),
      settings_(settings),
      space_{walls_->bounds().min, settings.smallestCell},
      blocked_(std::move(blocked)),
      lacksPassages_(passages.isCutShort),
      quadtree_(blocked_, passages.squares),
      regions_(blocked_, quadtree_),
      pockets_(blocked_, regions_),
      graph_(settings.graph == GraphKind::Fast ? SearchGraph::fast(regions_, pockets_)
                                               : SearchGraph::classic(quadtree_, regions_)),
      landmarks_(graph_, stop) {}

Diagnostics NavMesh::warnings() const {
    if (!lacksPassages_) {
        return {};
    }
    return {
        warning(Message::tr("the walls have too much detail to open all narrow passages, so gaps under %1 m may stay "
                            "shut; lower smallest_cell, or simplify the walls")
                    .arg(rounded(settings_.roomyGap(), thousandths)))};
}

std::size_t NavMesh::bytes() const {
    return blocked_.bytes() + quadtree_.leaves().size_bytes() + regions_.bytes() + pockets_.bytes() + graph_.bytes() +
           landmarks_.bytes();
}

std::optional<NavMesh::Anchor> NavMesh::anchor(Vec2 point) const {
    const Vec2 cells = space_.toCells(point);
    if (const RegionId region = regions_.at(cells); region.valid()) {
        return Anchor{{cells, region}, true};
    }

    // A body that brushes a wall stands in a blocked cell. It must join the mesh on its own side of that wall.
    if (!walls_->solidAt(point)) {
        constexpr double slack = 1e-6;
        const double radius = std::max(0.0, settings_.radius - slack);
        const bool fits = !walls_->nearestWall(point, radius);
        const double reach = 3 + settings_.radius / space_.side;
        std::optional<Anchor> best;
        const auto rank = [&](const Anchor& one) { return std::pair(!one.exact, distanceSquared(cells, one.at)); };
        regions_.forEachNear(Rect{cells, cells}.grown(reach), [&](RegionId region) {
            Anchor candidate{{regions_.area(region).grown(-inset).nearestTo(cells), region}, fits};
            if (distance(cells, candidate.at) > reach || (best && rank(*best) <= rank(candidate))) {
                return;
            }
            const Vec2 target = space_.toMetres(candidate.at);
            // The ray starts a little way out, for a point agent that stands exactly on a wall's face.
            if (!walls_->lineOfSight(lerp(point, target, slack), target)) {
                return;
            }
            candidate.exact = fits && (radius == 0 || !walls_->sweep(point, target, radius));
            if (!best || rank(candidate) < rank(*best)) {
                best = candidate;
            }
        });
        if (best) {
            return best;
        }
    }
    const auto location = nearest(point);
    if (!location) {
        return std::nullopt;
    }
    // A point on the very face of a wall may count as solid, but is as good as free.
    return Anchor{*location, settings_.radius == 0 && regions_.area(location->region).contains(cells)};
}

std::optional<Location> NavMesh::nearest(Vec2 point, ComponentId component) const {
    const Vec2 cells = space_.toCells(point);
    const Rect all = CellSpace::areaOf({0, 0, blocked_.width(), blocked_.height()});
    std::optional<Location> best;
    double least = infinity;
    for (double reach = 4;; reach *= 4) {
        const Rect box = Rect{cells, cells}.grown(reach);
        regions_.forEachNear(box, [&](RegionId region) {
            if (component.valid() && regions_.component(region) != component) {
                return;
            }
            const Vec2 candidate = regions_.area(region).grown(-inset).nearestTo(cells);
            if (distanceSquared(cells, candidate) < least) {
                least = distanceSquared(cells, candidate);
                best = {candidate, region};
            }
        });
        if (least <= square(reach) || (box.contains(all.min) && box.contains(all.max)) || !std::isfinite(reach)) {
            return best;
        }
    }
}

Vec2 NavMesh::nearestFree(Vec2 point, ComponentId component) const {
    const RegionId own = regions_.at(space_.toCells(point));
    if (own.valid() && (!component.valid() || regions_.component(own) == component)) {
        return point;
    }
    const auto location = nearest(point, component);
    return location ? space_.toMetres(location->at) : point;
}

ComponentId NavMesh::componentAt(Vec2 point) const {
    const auto joined = anchor(point);
    return joined && joined->exact ? regions_.component(joined->region) : ComponentId();
}

ComponentId NavMesh::largestComponent() const {
    std::vector<std::int64_t> areas(regions_.componentCount());
    for (std::size_t i = 0; i < regions_.size(); ++i) {
        areas[regions_.component(RegionId(i)).index()] += regions_.grains(RegionId(i)).area();
    }
    return areas.empty() ? ComponentId() : ComponentId(std::ranges::max_element(areas) - areas.begin());
}

} // namespace botscope
