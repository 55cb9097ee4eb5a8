#include "widgets/timeline/chronicle.h"

namespace botscope {

Chronicle::Chronicle(QObject* parent) : QObject(parent) {
    constexpr int delayMilliseconds = 200;
    timer_.setSingleShot(true);
    timer_.setInterval(delayMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &Chronicle::read);
}

void Chronicle::follow(const std::shared_ptr<const Recording>& recording, AgentId agent) {
    if (recording == recording_ && agent == agent_) {
        return;
    }
    reading_.cancel();
    recording_ = recording;
    agent_ = agent;
    story_ = std::make_shared<const Story>();
    end_ = Tick();
    waiting_.clear();
    Q_EMIT restarted();
    read();
}

void Chronicle::catchUp() {
    if (recording_ && end_ <= recording_->lastTick() && !timer_.isActive()) {
        timer_.start();
    }
}

void Chronicle::whenCurrent(std::function<void()> use) {
    if (recording_ && end_ > recording_->lastTick()) {
        use();
    } else if (recording_) {
        waiting_.emplace_back(recording_->lastTick(), std::move(use));
        read();
    }
}

void Chronicle::read() {
    if (!recording_ || reading_.busy() || end_ > recording_->lastTick()) {
        return;
    }
    const TickRange range{end_, recording_->lastTick()};
    const auto work = [recording = recording_, agent = agent_, range, before = story_](const std::stop_token& stop) {
        auto story = std::make_shared<Story>(*before);
        story->append(Story::read(*recording, {range, stop}, agent));
        return story;
    };
    reading_.startStoppable(work, [this, range](std::shared_ptr<const Story> story) {
        story_ = std::move(story);
        end_ = range.to + 1;
        Q_EMIT grown();
        for (auto& [needed, use] : std::exchange(waiting_, {})) {
            if (needed < end_) {
                use();
            } else {
                waiting_.emplace_back(needed, std::move(use));
            }
        }
        catchUp();
    });
}

} // namespace botscope
