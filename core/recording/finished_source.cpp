#include "core/recording/finished_source.h"

#include <cassert>

namespace botscope {

Message whyNoBranchOf(const Recording& recording) {
    for (const Recording::Segment& segment : recording.segments()) {
        if (segment.scene) {
            return whyNoBranch(segment.scene->origin);
        }
    }
    return {};
}

FinishedSource::FinishedSource(std::shared_ptr<Recording> recording, Message status)
    : recording_(std::move(recording)), status_(std::move(status)) {
    assert(recording_);
}

} // namespace botscope
