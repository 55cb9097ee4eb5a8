// Streams another program's log into a recording, also while that program is still writing it.
#pragma once

#include "core/logs/log_reader.h"
#include "core/recording/recorder.h"

namespace botscope {

/// By its extension, or else by its first bytes.
bool isLogFile(const Path& path);

class LogImport {
public:
    /// `makeRecording` is called when the first frame is ready. It is used from one thread at a time.
    LogImport(Path file, std::function<Result<std::shared_ptr<Recording>>()> makeRecording);
    LogImport(const LogImport&) = delete;
    LogImport& operator=(const LogImport&) = delete;

    /// Reads the next piece of the file. False if there is none for now.
    Result<bool> advance();
    /// Records all that has been read, without waiting for more of the last tick or for a last line break.
    Result<void> settle();
    /// Completes the recording, also after an error. A cut-off last entry is a warning.
    Result<void> finish();
    /// All of the above, calling `progress` now and then.
    Result<void> run(const std::function<void()>& progress = {});

    /// Null before the first frame.
    const std::shared_ptr<Recording>& recording() const { return recording_; }
    /// Of the file as it is now.
    double share() const;
    Diagnostics warnings() const;
    std::vector<NodeTimes> nodeTimes() const { return reader_ ? reader_->nodeTimes() : std::vector<NodeTimes>(); }

private:
    Result<void> open();
    Result<void> digest(bool atEnd);
    Result<void> add(FramePtr frame);
    Errors named(const Diagnostics& errors);

    Path path_;
    std::function<Result<std::shared_ptr<Recording>>()> makeRecording_;
    std::optional<File> file_;
    std::uint64_t offset_ = 0;
    std::string waiting_;
    std::unique_ptr<LogReader> reader_;
    std::shared_ptr<Recording> recording_;
    std::optional<Recorder> recorder_;
    bool failed_ = false;
};

} // namespace botscope
