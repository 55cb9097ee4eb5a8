#include "core/sim/path_meter.h"

#include "core/sim/route.h"

namespace botscope {

std::unique_ptr<PathMeter::Worker> PathMeter::borrow() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) {
        return std::make_unique<Worker>(Worker{Pathfinder(mesh_)});
    }
    std::unique_ptr<Worker> worker = std::move(idle_.back());
    idle_.pop_back();
    return worker;
}

double PathMeter::lengthBetween(Vec2 from, Vec2 to) {
    std::unique_ptr<Worker> worker = borrow();
    const NavPath& path = worker->path;
    worker->finder.find(from, to, worker->path);
    double metres = infinity;
    if (leadsTo(path, to)) {
        metres = distance(from, path.points.front()) + path.length() + distance(path.points.back(), to);
    }
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(worker));
    return metres;
}

} // namespace botscope
