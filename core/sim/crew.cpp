#include "core/sim/crew.h"

#include <algorithm>

namespace botscope {

Crew::Crew(int workers) {
    for (int i = 0; i < workers; ++i) {
        workers_.emplace_back([this](const std::stop_token& stop) {
            std::unique_lock lock(mutex_);
            while (begun_.wait(lock, stop, [&] { return next_ < count_; })) {
                takeBatches(lock);
            }
        });
    }
}

void Crew::share(std::size_t count, const Batch& batch) {
    std::unique_lock lock(mutex_);
    batch_ = &batch;
    next_ = 0;
    count_ = count;
    begun_.notify_all();
    // The caller works too, so a worker that is slow to wake holds nothing up.
    takeBatches(lock);
    done_.wait(lock, [&] { return underWay_ == 0; });
}

void Crew::takeBatches(std::unique_lock<std::mutex>& lock) {
    constexpr std::size_t batchSize = 128;
    while (next_ < count_) {
        const std::size_t first = next_;
        const std::size_t end = std::min(first + batchSize, count_);
        const Batch& batch = *batch_;
        next_ = end;
        ++underWay_;
        lock.unlock();
        batch(first, end);
        lock.lock();
        --underWay_;
    }
    done_.notify_one();
}

} // namespace botscope
