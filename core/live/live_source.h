// The source of the runs of the user's own game, while that plays.
#pragma once

#include "core/frame/frame_source.h"
#include "core/live/listener.h"

namespace botscope {

class LiveSource : public FrameSource {
public:
    explicit LiveSource(std::unique_ptr<Listener> listener) : listener_(std::move(listener)) {}

    void poll() override;
    std::shared_ptr<Recording> recording() const override { return recording_; }
    bool finished() const override { return report_.finished && begun_.empty(); }
    std::optional<Tick> edge() const override;
    bool startsAtEdge() const override { return true; }
    bool comesInBursts() const override { return false; }
    bool showsEachRun() const override { return true; }
    Message status() const override;
    Diagnostics problems() const override;
    Message whyNoBranch() const override { return botscope::whyNoBranch(Origin::JsonLog); }
    void runUpTo(Tick tick, const std::function<void()>& reached) override;
    void focusOn(AgentId agent) override { listener_->focusOn(agent); }
    void pauseOtherSide() override;
    void resumeOtherSide() override;
    bool isOtherSidePaused() const override { return report_.paused; }
    void breakOn(const std::vector<Watch>& breakpoints) override;
    void stop() override;

    const std::string& address() const { return listener_->address(); }
    /// As of the last poll.
    const ListenerReport& report() const { return report_; }
    /// What the game is doing, without any warning.
    Message describeGame() const;
    /// Asks the game to give one of its offers that value.
    void set(const Offer& change);

private:
    std::unique_ptr<Listener> listener_;
    ListenerReport report_;
    std::shared_ptr<Recording> recording_;
    /// A poll takes one of these, so that its owner sees every run.
    std::deque<std::shared_ptr<Recording>> begun_;
    /// The last request for frames, while it is not met.
    Tick wanted_;
    Tick lastSeen_;
    std::function<void()> reached_;
};

} // namespace botscope
