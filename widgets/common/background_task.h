// Runs work off the GUI thread, one piece at a time, and drops what has gone stale.
#pragma once

#include "core/base/thread_pool.h"

#include <QObject>

#include <memory>
#include <stop_token>

namespace botscope {

/// Destroying it waits for the work under way, and delivers nothing more.
class BackgroundTask {
public:
    BackgroundTask() = default;
    BackgroundTask(const BackgroundTask&) = delete;
    BackgroundTask& operator=(const BackgroundTask&) = delete;
    ~BackgroundTask() { cancel(); }

    /// `done` gets the result of `work` on the GUI thread, unless something newer has been started by then.
    template <class Work, class Done>
    void start(Work work, Done done) {
        cancel();
        busy_ = true;
        pool_.post([this, work = std::move(work), done = std::move(done), ticket = ticket_] {
            auto deliver = [this, done, ticket, result = std::make_shared<decltype(work())>(work())] {
                if (ticket != ticket_) {
                    return;
                }
                busy_ = false;
                done(std::move(*result));
            };
            QMetaObject::invokeMethod(&receiver_, std::move(deliver), Qt::QueuedConnection);
        });
    }

    /// As `start`, for long work. It is given a token that tells when its result is no longer wanted.
    template <class Work, class Done>
    void startStoppable(Work work, Done done) {
        std::stop_source source;
        start([work = std::move(work), stop = source.get_token()] { return work(stop); }, std::move(done));
        stop_ = std::move(source);
    }

    /// As `startStoppable`, for work that has something to show on its way. It is also given a function that any thread
    /// may call. That hands its argument to `show`, on the GUI thread.
    template <class Work, class Show, class Done>
    void startReporting(Work work, Show show, Done done) {
        const auto tell = [this, show, ticket = ticket_ + 1](auto soFar) {
            const auto deliver = [this, show, ticket, soFar = std::move(soFar)] {
                if (ticket == ticket_) {
                    show(soFar);
                }
            };
            QMetaObject::invokeMethod(&receiver_, deliver, Qt::QueuedConnection);
        };
        startStoppable([work = std::move(work), tell](const std::stop_token& stop) { return work(stop, tell); },
                       std::move(done));
    }

    /// Asks stoppable work to end early. Unlike `cancel`, it still delivers what the work gives.
    void stop() { stop_.request_stop(); }
    bool wasStopped() const { return stop_.stop_requested(); }

    void cancel() {
        stop_.request_stop();
        ++ticket_;
        busy_ = false;
        pool_.clear();
    }

    bool busy() const { return busy_; }

private:
    std::uint64_t ticket_ = 0;
    bool busy_ = false;
    std::stop_source stop_{std::nostopstate};
    QObject receiver_;
    ThreadPool pool_{1};
};

} // namespace botscope
