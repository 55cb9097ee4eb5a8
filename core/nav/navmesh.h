// The navigation mesh of a world, for one agent radius. Immutable once built, so threads can share it.
#pragma once

#include "core/nav/landmarks.h"
#include "core/nav/passages.h"

#include <memory>

namespace botscope {

class NavMesh {
public:
    static Result<std::shared_ptr<const NavMesh>> build(std::shared_ptr<const Walls> walls, const NavSettings& settings,
                                                        const std::stop_token& stop = {});

    /// For `build`. If it is asked to stop, the mesh is of no use.
    NavMesh(std::shared_ptr<const Walls> walls, const NavSettings& settings, Bitmap blocked, const Passages& passages,
            const std::stop_token& stop);
    NavMesh(const NavMesh&) = delete;
    NavMesh& operator=(const NavMesh&) = delete;

    const Walls& walls() const { return *walls_; }
    const NavSettings& settings() const { return settings_; }
    const CellSpace& space() const { return space_; }
    const Bitmap& blocked() const { return blocked_; }
    const Quadtree& quadtree() const { return quadtree_; }
    const Regions& regions() const { return regions_; }
    /// The regions that the fast graph leaves out.
    const Pockets& pockets() const { return pockets_; }
    const SearchGraph& graph() const { return graph_; }
    const Landmarks& landmarks() const { return landmarks_; }
    /// One if some narrow passages could not be opened.
    Diagnostics warnings() const;
    /// The memory that it holds, without the walls.
    std::size_t bytes() const;

    /// Where a point in metres joins the mesh.
    struct Anchor : Location {
        /// Whether the agent fits at the point and can walk straight from there to the location.
        bool exact = false;
    };

    /// The point itself if its cell is free, else a free point nearby, on the same side of the wall if there is one.
    /// Nothing if no cell is free.
    std::optional<Anchor> anchor(Vec2 point) const;
    /// The free point nearest to a point in metres, within one component if that is given.
    std::optional<Location> nearest(Vec2 point, ComponentId component = {}) const;
    /// The nearest free point, in metres; the point itself if nothing is free.
    Vec2 nearestFree(Vec2 point, ComponentId component = {}) const;
    /// None where the agent does not fit, or cannot get onto the mesh.
    ComponentId componentAt(Vec2 point) const;
    /// The component with the most area; none if no cell is free.
    ComponentId largestComponent() const;

private:
    std::shared_ptr<const Walls> walls_;
    NavSettings settings_;
    CellSpace space_;
    Bitmap blocked_;
    bool lacksPassages_;
    Quadtree quadtree_;
    Regions regions_;
    Pockets pockets_;
    SearchGraph graph_;
    Landmarks landmarks_;
};

} // namespace botscope
