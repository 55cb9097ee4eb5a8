// A program that ticks a small tree, and serves its transitions, its blackboard and hooks on a Groot2 port.
//
//   Top (ReactiveFallback)
//     Recharge (ReactiveSequence): Low (battery < 20), Charge
//     Deliver
//
// The battery starts at 30. Each tick of Deliver takes 1 from it, and the fifth tick of Charge fills it again.
#pragma once

#include "core/behavior/trace.h"
#include "core/json/json.h"
#include "tests/support/groot_port.h"

#include <condition_variable>
#include <deque>

namespace botscope::test {

class Robot {
public:
    enum Uid : std::uint8_t { Top = 1, Recharge, Low, Charge, Deliver };

    static std::string xml();

    explicit Robot(std::uint16_t port = 0);
    Robot(const Robot&) = delete;
    Robot& operator=(const Robot&) = delete;
    ~Robot();

    const GrootPort& port() const { return *port_; }
    /// Adds ticks to those that its thread has still to make.
    void run(int ticks, std::chrono::microseconds period = std::chrono::milliseconds(10));
    /// Makes ticks at once, and answers no request meanwhile. There must be no breakpoint.
    void runUnheard(int ticks);
    /// Each reply then takes so long.
    void delayReplies(std::chrono::milliseconds delay) { delay_ = delay; }
    /// As an earlier debugger would.
    void leaveBreakpoint(Uid uid);

    bool isRecording() const { return locked(isRecording_); }
    int ticks() const { return locked(ticks_); }
    int battery() const { return locked(battery_); }
    /// Since the recording started.
    std::int64_t transitions() const { return locked(transitions_); }
    /// 0 while it runs.
    int blockedAt() const { return locked(blockedAt_); }
    std::size_t hookCount() const { return locked(hooks_).size(); }
    /// Whether it has made all its ticks, and has been asked for all their transitions and then for its blackboard.
    bool isHeardOut() const;

private:
    using Lock = std::unique_lock<std::mutex>;

    template <class T>
    T locked(const T& member) const {
        const Lock lock(mutex_);
        return member;
    }

    Frames answer(const std::string& header, const std::string& payload);
    std::string changeHooks(char request, const Json& wish);
    void work(const std::stop_token& stop);
    void tick(Lock& lock);
    /// Runs the node unless a hook gives its result.
    Status visit(Lock& lock, Uid uid, const std::function<Status()>& body);
    void set(Uid uid, Status status);

    std::string publisher_;
    std::atomic<std::chrono::milliseconds> delay_{};

    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::map<int, Json> hooks_;
    int blockedAt_ = 0;
    std::string unlockedWith_;
    bool isRecording_ = false;
    std::chrono::steady_clock::time_point recordingSince_;
    std::deque<std::string> records_;
    std::int64_t transitions_ = 0;
    bool isSampled_ = false;
    int ticks_ = 0;
    int wantedTicks_ = 0;
    std::chrono::microseconds period_{};
    std::array<Status, Deliver + 1> statuses_{};
    int battery_ = 30;
    int charged_ = 0;

    std::optional<GrootPort> port_;
    std::jthread thread_;
};

} // namespace botscope::test
