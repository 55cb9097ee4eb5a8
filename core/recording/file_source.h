// The source of a run that was opened from a .botrec file. It notices what other programs do to the file.
#pragma once

#include "core/frame/frame_source.h"
#include "core/recording/recording.h"

#include <chrono>

namespace botscope {

class FileSource : public FrameSource {
public:
    /// A file that is cut short or partly damaged opens, and has `problems`.
    static Result<std::shared_ptr<FileSource>> open(const Path& file);
    FileSource(Path file, std::shared_ptr<Recording> recording, Diagnostics warnings);

    void poll() override;
    std::shared_ptr<Recording> recording() const override { return recording_; }
    Message status() const override;
    Diagnostics problems() const override { return warnings_; }
    Message whyNoBranch() const override;
    Path file() const override { return file_; }
    bool holdsOnlyCopy() const override;
    Message reopenLabel() const override;

private:
    Path file_;
    std::shared_ptr<Recording> recording_;
    Diagnostics warnings_;
    FileChange change_ = FileChange::None;
    std::chrono::steady_clock::time_point nextCheck_;
};

} // namespace botscope
