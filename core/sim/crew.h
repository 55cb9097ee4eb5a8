// Shares a pass over the agents between the simulation's thread and its workers.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace botscope {

class Crew {
public:
    explicit Crew(int workers);

    /// Calls `work(index)` for each index below `count`, in no fixed order, and returns when all are done. A call may
    /// change only what belongs to its index, and read nothing that another changes.
    void forEach(std::size_t count, const auto& work) {
        const auto run = [&](std::size_t first, std::size_t end) {
            for (std::size_t i = first; i < end; ++i) {
                work(i);
            }
        };
        if (workers_.empty()) {
            run(0, count);
        } else {
            share(count, std::cref(run));
        }
    }

private:
    using Batch = std::function<void(std::size_t, std::size_t)>;

    void share(std::size_t count, const Batch& batch);
    void takeBatches(std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable_any begun_;
    std::condition_variable done_;
    const Batch* batch_ = nullptr;
    std::size_t next_ = 0;
    std::size_t count_ = 0;
    int underWay_ = 0;
    std::vector<std::jthread> workers_;
};

} // namespace botscope
