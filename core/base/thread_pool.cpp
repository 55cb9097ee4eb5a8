#include "core/base/thread_pool.h"

#include <algorithm>
#include <cassert>
#include <utility>

#ifdef __linux__
#include <pthread.h>
#endif

namespace botscope {
namespace {

void moveThisThreadToBackground() {
#ifdef __linux__
    const sched_param unchanged{};
    pthread_setschedparam(pthread_self(), SCHED_BATCH, &unchanged); // A refusal costs only smoothness.
#endif
}

} // namespace

ThreadPool::ThreadPool(std::size_t threads, Priority priority) {
    threads_.reserve(threads);
    for (std::size_t i = 0; i < threads; ++i) {
        threads_.emplace_back([this, priority](const std::stop_token& stop) {
            if (priority == Priority::Background) {
                moveThisThreadToBackground();
            }
            serve(stop);
        });
    }
}

void ThreadPool::post(std::function<void()> task) {
    assert(!threads_.empty());
    {
        const std::scoped_lock lock(mutex_);
        tasks_.push_back(std::move(task));
    }
    workArrived_.notify_one();
}

void ThreadPool::clear() {
    std::deque<std::function<void()>> dropped; // Freeing what they hold may be slow, so it happens after unlocking.
    const std::scoped_lock lock(mutex_);
    dropped.swap(tasks_);
}

void ThreadPool::serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    // After a request to stop, the wait still gives true for as long as there is work.
    while (workArrived_.wait(lock, stop, [&] { return loop_.hasWork() || !tasks_.empty(); })) {
        if (loop_.hasWork()) {
            runChunks(lock);
        } else {
            runNextTask(lock);
        }
    }
}

void ThreadPool::runNextTask(std::unique_lock<std::mutex>& lock) {
    std::function<void()> task = std::move(tasks_.front());
    tasks_.pop_front();
    lock.unlock();
    task();
    task = nullptr; // What it holds is freed outside the lock too.
    lock.lock();
}

void ThreadPool::share(std::size_t count, std::size_t chunk, const RangeWork& work) {
    assert(chunk > 0);
    std::unique_lock lock(mutex_);
    assert(loop_.work == nullptr);
    loop_ = {.work = &work, .count = count, .chunk = chunk};
    workArrived_.notify_all();
    // The caller works too, so a thread that is slow to wake holds nothing up.
    runChunks(lock);
    loopDone_.wait(lock, [&] { return loop_.chunksUnderWay == 0; });
    const std::exception_ptr failure = std::exchange(loop_, {}).failure;
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void ThreadPool::runChunks(std::unique_lock<std::mutex>& lock) {
    while (loop_.hasWork()) {
        const RangeWork& work = *loop_.work;
        const std::size_t first = loop_.next;
        const std::size_t end = std::min(first + loop_.chunk, loop_.count);
        loop_.next = end;
        ++loop_.chunksUnderWay;
        lock.unlock();
        try {
            work(first, end);
            lock.lock();
        } catch (...) {
            lock.lock();
            loop_.failure = std::current_exception();
            loop_.next = loop_.count;
        }
        --loop_.chunksUnderWay;
    }
    loopDone_.notify_one();
}

std::size_t coreCount() {
    return std::max(1U, std::thread::hardware_concurrency());
}

} // namespace botscope
