#include "core/base/thread_pool.h"
#include "tests/support/support.h"

#include <atomic>
#include <latch>
#include <numeric>

using namespace botscope;

class ThreadPoolTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLoopVisitsEachIndexOnceWithAnyNumberOfThreads() {
        for (const std::size_t threads : {0, 1, 4}) {
            ThreadPool pool(threads);
            for (const std::size_t count : {0, 1, 128, 1000}) {
                std::vector<int> visits(count);
                pool.forEach(count, [&](std::size_t i) { ++visits[i]; });
                QCOMPARE(visits, std::vector(count, 1));
            }
        }
    }

    void theCallerAndAllThreadsShareALoop() {
        ThreadPool pool(3);
        std::latch allInside(4);
        pool.forEach(4, [&](std::size_t) { allInside.arrive_and_wait(); }, 1);
    }

    void aLoopDoesNotWaitForAThreadThatIsBusy() {
        std::latch release(1);
        std::latch started(1);
        ThreadPool pool(1);
        pool.post([&] {
            started.count_down();
            release.wait();
        });
        started.wait();
        int calls = 0;
        pool.forEach(500, [&](std::size_t) { ++calls; });
        release.count_down();
        QCOMPARE(calls, 500);
    }

    void oneThreadRunsAllTasksInOrderBeforeThePoolGoes() {
        std::vector<int> done;
        {
            ThreadPool pool(1);
            for (int i = 0; i < 100; ++i) {
                pool.post([&done, i] { done.push_back(i); });
            }
        }
        std::vector<int> expected(100);
        std::iota(expected.begin(), expected.end(), 0);
        QCOMPARE(done, expected);
    }

    void clearingDropsOnlyTheTasksThatHaveNotStarted() {
        std::string done;
        std::latch release(1);
        std::latch started(1);
        ThreadPool pool(1);
        pool.post([&] {
            started.count_down();
            release.wait();
            done += "first ";
        });
        pool.post([&] { done += "dropped "; });
        started.wait();
        pool.clear();
        release.count_down();
        QCOMPARE(pool.submit([&] { return done + "last"; }).get(), "first last");
    }

    void anExceptionReachesTheCallerAndLeavesThePoolUsable() {
        ThreadPool pool(2);
        const auto failLate = [](std::size_t i) {
            if (i == 700) {
                throw std::bad_alloc();
            }
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, pool.forEach(1000, failLate));
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, pool.submit([&] { failLate(700); }).get());
        std::atomic<int> calls = 0;
        pool.forEach(1000, [&](std::size_t) { ++calls; });
        QCOMPARE(calls.load(), 1000);
    }
};

BOTSCOPE_SUITE(thread_pool, ThreadPoolTest)
#include "thread_pool_test.moc"
