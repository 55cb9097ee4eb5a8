// A fixed number of threads that run tasks in the order given, and share loops with their owner.
//
// Whatever needs threads owns a pool, so its tasks never queue behind another part's and never outlive it.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace botscope {

class ThreadPool {
public:
    enum class Priority : std::uint8_t {
        Normal,
        /// A thread that wakes up does not take the core from the thread that woke it. Only Linux tells the two apart.
        Background,
    };

    explicit ThreadPool(std::size_t threads, Priority priority = Priority::Normal);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    /// Waits until all tasks are done, also those that have not started. Declare a pool after all that its tasks use.
    ~ThreadPool() = default;

    /// Queues a task, which must not throw. The pool must have a thread.
    void post(std::function<void()> task);

    /// Queues a task. The future gives its result, or throws what it threw.
    template <class Task>
    auto submit(Task task) {
        const auto packaged = std::make_shared<std::packaged_task<std::invoke_result_t<Task>()>>(std::move(task));
        auto future = packaged->get_future();
        post([packaged] { (*packaged)(); });
        return future;
    }

    /// Drops the tasks that have not started.
    void clear();

    /// Calls `work(index)` for each index below `count`, in no fixed order, and returns when all calls are done. The
    /// caller works too, and does it all in a pool without threads. A thread takes `chunk` indices at a time; the
    /// default suits calls of a microsecond or so. A pool runs one loop at a time.
    void forEach(std::size_t count, const auto& work, std::size_t chunk = 128) {
        const auto runRange = [&](std::size_t first, std::size_t end) {
            for (std::size_t i = first; i < end; ++i) {
                work(i);
            }
        };
        if (threads_.empty()) {
            runRange(0, count);
        } else {
            share(count, chunk, std::cref(runRange));
        }
    }

private:
    using RangeWork = std::function<void(std::size_t first, std::size_t end)>;

    struct Loop {
        const RangeWork* work = nullptr;
        std::size_t count = 0;
        std::size_t chunk = 1;
        /// The first index that no thread has taken.
        std::size_t next = 0;
        int chunksUnderWay = 0;
        /// What a call threw, for the caller to throw again.
        std::exception_ptr failure;

        bool hasWork() const { return next < count; }
    };

    void serve(const std::stop_token& stop);
    void runNextTask(std::unique_lock<std::mutex>& lock);
    void share(std::size_t count, std::size_t chunk, const RangeWork& work);
    void runChunks(std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable_any workArrived_;
    std::condition_variable loopDone_;
    std::deque<std::function<void()>> tasks_;
    Loop loop_;
    std::vector<std::jthread> threads_;
};

/// How many threads the machine runs at once; 1 at least.
std::size_t coreCount();

} // namespace botscope
