// The source of the runs that a host on the network shows.
#pragma once

#include "core/frame/frame_source.h"
#include "core/net/spectator.h"

namespace botscope {

class SpectatorSource : public FrameSource {
public:
    explicit SpectatorSource(const SpectatorOptions& options);

    /// As of the last poll.
    const SpectatorReport& report() const { return report_; }

    void poll() override;
    std::shared_ptr<Recording> recording() const override { return report_.recording; }
    bool finished() const override { return stopped_ || report_.state == LinkState::Failed; }
    std::optional<Tick> edge() const override;
    bool beginsRunsOnEdits() const override { return true; }
    bool startsAtEdge() const override { return true; }
    Message status() const override;
    Diagnostics problems() const override;
    Message whyNoBranch() const override;
    void focusOn(AgentId agent) override { spectator_.subscribe(agent); }
    void stop() override;

private:
    Message describeHost() const;

    std::string host_;
    Spectator spectator_;
    SpectatorReport report_;
    bool stopped_ = false;
};

} // namespace botscope
