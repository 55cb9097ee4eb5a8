// Measures paths at once, for scripts and plugins, on whichever thread asks.
#pragma once

#include "core/nav/pathfinder.h"

#include <mutex>

namespace botscope {

class PathMeter {
public:
    explicit PathMeter(std::shared_ptr<const NavMesh> mesh) : mesh_(std::move(mesh)) {}

    /// Infinite where MoveTo would find no path.
    double lengthBetween(Vec2 from, Vec2 to);

private:
    struct Worker {
        Pathfinder finder;
        NavPath path;
    };

    std::unique_ptr<Worker> borrow();

    std::shared_ptr<const NavMesh> mesh_;
    std::mutex mutex_;
    /// They are made when they are first needed, since most runs need none.
    std::vector<std::unique_ptr<Worker>> idle_;
};

} // namespace botscope
