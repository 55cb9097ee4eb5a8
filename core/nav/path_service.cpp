#include "core/nav/path_service.h"

#include <cassert>

namespace botscope {

PathService::PathService(const std::shared_ptr<const NavMesh>& mesh, PathSchedule schedule, int workers)
    : schedule_(schedule), finder_(mesh), pool_(schedule.budget > 0 ? workers : 0, ThreadPool::Priority::Background) {
    assert(schedule.delay >= 0 && schedule.budget >= 0);
    for (int i = 0; i < workers && schedule.budget > 0; ++i) {
        idleFinders_.push_back(&workerFinders_.emplace_back(mesh));
    }
}

PathService::~PathService() {
    const std::scoped_lock lock(mutex_);
    jobs_.resize(claimed_);
}

void PathService::submit(std::span<PathRequest> requests, Tick now) {
    const auto budget = static_cast<std::size_t>(schedule_.budget);
    const std::size_t queued = jobs_.size();
    for (std::size_t i = 0; i < requests.size(); ++i) {
        requests[i].due = budget == 0 ? now : now + schedule_.delay;
        // No more than `budget` in a tick means: later than the request that many places ahead.
        if (budget > 0 && queued + i >= budget) {
            const std::size_t ahead = queued + i - budget;
            const Tick taken = ahead < queued ? jobs_[ahead].request.due : requests[ahead - queued].due;
            requests[i].due = std::max(requests[i].due, taken + 1);
        }
    }
    enqueue(requests);
}

void PathService::enqueue(std::span<const PathRequest> requests) {
    if (requests.empty()) {
        return;
    }
    std::unique_lock lock(mutex_);
    for (const PathRequest& request : requests) {
        jobs_.push_back({request});
    }
    for (std::size_t started = 0; started < requests.size() && !idleFinders_.empty(); ++started) {
        Pathfinder* finder = idleFinders_.back();
        idleFinders_.pop_back();
        lock.unlock(); // Else the worker would wake up only to wait for it.
        pool_.post([this, finder] { solveAll(*finder); });
        lock.lock();
    }
}

void PathService::deliver(Tick now, const Delivery& receive) {
    while (!jobs_.empty() && jobs_.front().request.due <= now) {
        std::unique_lock lock(mutex_);
        if (claimed_ == 0) {
            solveNext(finder_, lock);
        }
        solved_.wait(lock, [&] { return jobs_.front().done; });
        Job job = std::move(jobs_.front());
        jobs_.pop_front();
        --claimed_;
        lock.unlock();
        receive(job.request, job.path);
    }
}

std::vector<PathRequest> PathService::pending() const {
    std::vector<PathRequest> requests;
    requests.reserve(jobs_.size());
    for (const Job& job : jobs_) {
        requests.push_back(job.request);
    }
    return requests;
}

void PathService::restore(std::span<const PathRequest> requests) {
    {
        std::unique_lock lock(mutex_);
        jobs_.resize(claimed_);
        solved_.wait(lock, [&] { return std::ranges::all_of(jobs_, &Job::done); });
        jobs_.clear();
        claimed_ = 0;
    }
    enqueue(requests);
}

void PathService::solveAll(Pathfinder& finder) {
    std::unique_lock lock(mutex_);
    while (claimed_ < jobs_.size()) {
        solveNext(finder, lock);
    }
    idleFinders_.push_back(&finder);
}

void PathService::solveNext(Pathfinder& finder, std::unique_lock<std::mutex>& lock) {
    assert(lock.owns_lock() && claimed_ < jobs_.size());
    Job& job = jobs_[claimed_]; // A deque keeps its elements in place while its ends change.
    ++claimed_;
    lock.unlock();
    finder.find(job.request.from, job.request.to, job.path);
    lock.lock();
    job.done = true;
    solved_.notify_one();
}

} // namespace botscope
