// The source of a run that another program logs. It reads the file on a thread of its own, and goes on as that grows.
#pragma once

#include "core/frame/frame_source.h"
#include "core/logs/log_import.h"

#include <mutex>
#include <thread>

namespace botscope {

class LogSource : public FrameSource {
public:
    /// `makeRecording` is called on the source's thread, when the first frame of a run is ready.
    LogSource(Path file, MakeRecording makeRecording, Declarations declarations = {});

    void poll() override;
    std::shared_ptr<Recording> recording() const override { return recording_; }
    bool finished() const override { return progress_.finished && isUpToDate_; }
    std::optional<Tick> edge() const override;
    Message status() const override;
    Diagnostics problems() const override;
    Message whyNoBranch() const override;
    void stop() override;
    Path file() const override { return file_; }

private:
    struct Progress {
        /// How much of the file has been read, from 0 to 1.
        double share = 0;
        Diagnostics warnings;
        Diagnostics errors;
        bool finished = false;
    };

    /// Until it is stopped, or meets an error.
    Result<void> follow(const std::stop_token& stop);
    void read(const std::stop_token& stop);
    void publish(const Result<void>& outcome, bool finished);

    Path file_;
    /// As of the last poll.
    Progress progress_;
    std::shared_ptr<Recording> recording_;
    bool isUpToDate_ = true;
    std::mutex mutex_;
    Progress published_;
    /// A poll takes one of these, so that its owner sees every run.
    std::deque<std::shared_ptr<Recording>> begun_;
    /// Only the thread uses it.
    LogImport log_;
    std::jthread thread_;
};

} // namespace botscope
