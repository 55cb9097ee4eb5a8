// The source of a run that is over, and that has no file of the user's behind it.
#pragma once

#include "core/frame/frame_source.h"
#include "core/recording/recording.h"

namespace botscope {

/// Why a recording cannot be branched, going by where its frames were made; empty if it can.
Message whyNoBranchOf(const Recording& recording);

class FinishedSource : public FrameSource {
public:
    FinishedSource(std::shared_ptr<Recording> recording, Message status);

    std::shared_ptr<Recording> recording() const override { return recording_; }
    Message status() const override { return status_; }
    Message whyNoBranch() const override { return whyNoBranchOf(*recording_); }

private:
    std::shared_ptr<Recording> recording_;
    Message status_;
};

} // namespace botscope
