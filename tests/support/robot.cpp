#include "tests/support/robot.h"

#include "core/base/bytes.h"

#include <random>

namespace botscope::test {

std::string Robot::xml() {
    return "<root BTCPP_format='4'><BehaviorTree ID='Robot' _fullpath=''><ReactiveFallback name='Top' _uid='1'>"
           "<ReactiveSequence name='Recharge' _uid='2'><ScriptCondition name='Low' _uid='3' code='battery &lt; 20'/>"
           "<Charge name='Charge' _uid='4'/></ReactiveSequence><Deliver name='Deliver' _uid='5'/>"
           "</ReactiveFallback></BehaviorTree></root>";
}

Robot::Robot(std::uint16_t port) : publisher_(std::to_string(std::random_device()())) {
    publisher_.resize(16, '-');
    port_.emplace([this](const std::string& header, const std::string& payload) { return answer(header, payload); },
                  port);
    thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

Robot::~Robot() {
    Lock lock(mutex_);
    hooks_.clear();
    blockedAt_ = 0;
    changed_.notify_all();
}

void Robot::run(int ticks, std::chrono::microseconds period) {
    const Lock lock(mutex_);
    wantedTicks_ += ticks;
    period_ = period;
    changed_.notify_all();
}

void Robot::runUnheard(int ticks) {
    Lock lock(mutex_);
    wantedTicks_ += ticks;
    for (int i = 0; i < ticks; ++i) {
        tick(lock);
    }
}

void Robot::leaveBreakpoint(Uid uid) {
    const Lock lock(mutex_);
    hooks_[uid] = {{"uid", uid}, {"mode", 0}, {"position", 0}};
}

bool Robot::isHeardOut() const {
    const Lock lock(mutex_);
    return ticks_ == wantedTicks_ && records_.empty() && isSampled_;
}

Frames Robot::answer(const std::string& header, const std::string& payload) {
    std::this_thread::sleep_for(delay_.load());
    const Lock lock(mutex_);
    ByteWriter out;
    switch (header.at(1)) {
    case 'T':
        out.raw(xml());
        break;
    case 'S':
        for (std::size_t uid = Top; uid < statuses_.size(); ++uid) {
            out.fixed(static_cast<std::uint16_t>(uid));
            out.fixed(static_cast<std::uint8_t>(statuses_[uid]));
        }
        break;
    case 'B': {
        std::string packed;
        Json::to_msgpack({{payload, {{"battery", battery_}, {"goal", "shelf 3"}}}}, packed);
        out.raw(packed);
        isSampled_ = records_.empty();
        break;
    }
    case 'r':
        isRecording_ = payload == "start";
        recordingSince_ = std::chrono::steady_clock::now();
        break;
    case 't':
        for (const std::string& record : std::exchange(records_, {})) {
            out.raw(record);
        }
        break;
    case 'D':
    case 'I':
    case 'R':
    case 'U':
        out.raw(changeHooks(header[1], parseJson(payload).value_or(Json())));
        break;
    default:
        return {"error", "Request not recognized"};
    }
    return {header + publisher_, out.take()};
}

std::string Robot::changeHooks(char request, const Json& wish) {
    if (request == 'D') {
        Json list = Json::array();
        for (const auto& [uid, hook] : hooks_) {
            list.push_back(hook);
        }
        return toJsonText(list);
    }
    const int uid = wish.at("uid");
    if (request == 'I') {
        hooks_[uid] = wish;
        return {};
    }
    if (request == 'R') {
        hooks_.erase(uid);
    }
    if (blockedAt_ == uid) {
        unlockedWith_ = wish.value("desired_status", "SKIPPED");
        blockedAt_ = 0;
        changed_.notify_all();
    }
    return {};
}

void Robot::work(const std::stop_token& stop) {
    Lock lock(mutex_);
    auto next = std::chrono::steady_clock::now();
    while (changed_.wait(lock, stop, [&] { return ticks_ < wantedTicks_; }) && !stop.stop_requested()) {
        tick(lock);
        // It catches up with its pace after a short delay, but not after a stop.
        next = std::max(next + period_, std::chrono::steady_clock::now() + period_ - std::chrono::milliseconds(2));
        lock.unlock();
        std::this_thread::sleep_until(next);
        lock.lock();
    }
}

void Robot::set(Uid uid, Status status) {
    constexpr std::size_t mostKept = 1000;
    if (std::exchange(statuses_[uid], status) == status || !isRecording_) {
        return;
    }
    const auto time = (std::chrono::steady_clock::now() - recordingSince_) / std::chrono::microseconds(1);
    ByteWriter out;
    out.fixed(static_cast<std::uint64_t>(time) | std::uint64_t{uid} << 48U);
    out.fixed(static_cast<std::uint8_t>(status));
    records_.push_back(out.take());
    ++transitions_;
    if (records_.size() > mostKept) {
        records_.pop_front();
    }
}

Status Robot::visit(Lock& lock, Uid uid, const std::function<Status()>& body) {
    std::string forced;
    if (const auto hook = hooks_.find(uid); hook != hooks_.end()) {
        port_->announce(uid);
        if (hook->second.at("mode") == 0) {
            blockedAt_ = uid;
            changed_.wait(lock, [&] { return blockedAt_ == 0; });
            forced = unlockedWith_;
        } else {
            forced = hook->second.at("desired_status");
        }
    }
    if (forced == "SUCCESS" || forced == "FAILURE") {
        set(uid, forced == "SUCCESS" ? Status::Success : Status::Failure);
    } else {
        set(uid, body());
    }
    return statuses_[uid];
}

void Robot::tick(Lock& lock) {
    using enum Status;
    const auto charge = [&] {
        charged_ = statuses_[Charge] == Running ? charged_ + 1 : 1;
        battery_ = charged_ == 5 ? 30 : battery_;
        return charged_ == 5 ? Success : Running;
    };
    const auto recharge = [&] {
        set(Recharge, Running);
        const bool isLow = visit(lock, Low, [&] { return battery_ < 20 ? Success : Failure; }) == Success;
        const Status result = isLow ? visit(lock, Charge, charge) : Failure;
        set(Low, Idle);
        if (result != Running) {
            set(Charge, Idle);
        }
        return result;
    };
    const auto deliver = [&] {
        --battery_;
        return Running;
    };
    const auto top = [&] {
        set(Top, Running);
        const Status first = visit(lock, Recharge, recharge);
        const Status result = first == Failure ? visit(lock, Deliver, deliver) : first;
        if (first != Running) {
            set(Recharge, Idle);
        }
        if (first != Failure || result != Running) {
            set(Deliver, Idle);
        }
        return result;
    };
    if (visit(lock, Top, top) != Running) {
        set(Top, Idle);
    }
    ++ticks_;
    isSampled_ = false;
}

} // namespace botscope::test
