// The source of the runs of a BehaviorTree.CPP program, while Botscope is attached to it.
//
// Pausing or rewinding the window never stops the program, since that may be a robot. Only its breakpoints do.
#pragma once

#include "core/frame/frame_source.h"
#include "core/groot/attachment.h"

#include <deque>

namespace botscope::groot {

class GrootSource : public FrameSource {
public:
    explicit GrootSource(AttachOptions options) : attachment_(std::move(options)) {}

    void poll() override;
    std::shared_ptr<Recording> recording() const override { return recording_; }
    bool finished() const override { return report_.finished && begun_.empty(); }
    std::optional<Tick> edge() const override;
    bool startsAtEdge() const override { return true; }
    bool comesInBursts() const override { return false; }
    Message status() const override;
    Diagnostics problems() const override;
    Message whyNoBranch() const override { return botscope::whyNoBranch(Origin::GrootPort); }
    void breakOn(const std::vector<Watch>& breakpoints) override { attachment_.breakOn(breakpoints); }
    void stop() override;

    /// As of the last poll.
    const AttachReport& report() const { return report_; }
    /// What the program is doing, without any warning.
    Message describeProgram() const;
    void wish(const std::function<void(AttachWishes&)>& change);
    /// As `stop`, without waiting.
    void leave() { attachment_.leave(); }

private:
    Attachment attachment_;
    AttachReport report_;
    std::shared_ptr<Recording> recording_;
    /// A poll takes one of these, so that its owner sees every run.
    std::deque<std::shared_ptr<Recording>> begun_;
};

} // namespace botscope::groot
