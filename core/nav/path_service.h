// Serves path requests on worker threads, at ticks that the simulation alone decides.
//
// A request's due tick follows from a delay and a budget counted in requests. Workers only compute ahead of it: if
// none has got to a request by then, the simulation's thread does the search itself, with the same result.
#pragma once

#include "core/base/thread_pool.h"
#include "core/base/tick.h"
#include "core/nav/pathfinder.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

namespace botscope {

struct PathRequest {
    AgentId agent;
    Vec2 from;
    Vec2 to;
    Tick due;

    static void fields(auto& self, auto& archive) { archive(self.agent, self.from, self.to, self.due); }
};

struct PathSchedule {
    /// Ticks from a request to its earliest answer.
    int delay = 2;
    /// Answers in one tick. Zero is unbudgeted: each search runs on the simulation's thread, in the tick that asks.
    int budget = 50;
};

/// All members are for the simulation's thread.
class PathService {
public:
    using Delivery = std::function<void(const PathRequest&, NavPath&)>;

    PathService(const std::shared_ptr<const NavMesh>& mesh, PathSchedule schedule, int workers);
    PathService(const PathService&) = delete;
    PathService& operator=(const PathService&) = delete;
    /// Waits only for the searches that have started.
    ~PathService();

    /// Queues one tick's requests in the order given, and sets their due ticks.
    void submit(std::span<PathRequest> requests, Tick now);
    /// Hands over the answers that are due, in request order. The receiver may swap the path's points for its own.
    void deliver(Tick now, const Delivery& receive);

    /// The part of the service that belongs to the saved state.
    std::vector<PathRequest> pending() const;
    void restore(std::span<const PathRequest> requests);

private:
    struct Job {
        PathRequest request;
        NavPath path;
        bool done = false;
    };

    void enqueue(std::span<const PathRequest> requests);
    /// A worker's task: it solves jobs until none is left, and then hands the pathfinder back.
    void solveAll(Pathfinder& finder);
    void solveNext(Pathfinder& finder, std::unique_lock<std::mutex>& lock);

    PathSchedule schedule_;
    /// The simulation thread's own.
    Pathfinder finder_;
    std::deque<Pathfinder> workerFinders_;

    std::mutex mutex_;
    std::condition_variable solved_;
    /// Only the simulation's thread adds and removes jobs, so it may read the requests without the lock.
    std::deque<Job> jobs_;
    /// How many jobs at the front someone has started on.
    std::size_t claimed_ = 0;
    /// Those of `workerFinders_` that no task is using.
    std::vector<Pathfinder*> idleFinders_;
    /// In the background, since a worker is woken in the middle of a tick and must not hold that up.
    ThreadPool pool_;
};

} // namespace botscope
