// Streams another program's log into a recording, also while that program is still writing it.
#pragma once

#include "core/logs/json_log_reader.h"
#include "core/logs/log_recorder.h"
#include "core/logs/sqlite_log.h"

namespace botscope {

/// The name that stands for standard input.
constexpr std::string_view standardInputName = "-";

/// It also holds of the name of standard input.
bool isLogFile(const Path& path);

/// What the user says of a log of BehaviorTree.CPP.
struct LogChoices {
    Declarations declarations;
    /// Of a .db3.
    std::optional<std::int64_t> session;
};

class LogImport {
public:
    /// It is used from one thread at a time.
    LogImport(Path file, MakeRecording makeRecording, LogFeed feed = LogFeed::Whole, LogChoices choices = {});
    LogImport(const LogImport&) = delete;
    LogImport& operator=(const LogImport&) = delete;

    /// Reads the next piece of the file. False if there is none for now. A file that is followed, and has been started
    /// afresh, is read from its start into another recording.
    Result<bool> advance();
    /// Records all that has been read, without waiting for more of the last tick or for a last line break.
    Result<void> settle();
    /// Completes the recording, also after an error. A cut-off last entry is a warning.
    Result<void> finish();
    /// All of the above, calling `progress` now and then.
    Result<void> run(const std::function<void()>& progress = {});

    /// The newest. Null before the first frame.
    const std::shared_ptr<Recording>& recording() const { return recorder_.recording(); }
    std::vector<std::shared_ptr<Recording>> takeBegun() { return recorder_.takeBegun(); }
    /// Of the file as it is now.
    double share() const;
    Diagnostics warnings() const;
    std::vector<NodeTimes> nodeTimes() const;

private:
    FrameSink sink();
    Result<bool> open();
    Result<bool> openDatabase();
    Result<bool> readOn();
    Result<bool> isStartedAfresh(bool hasGrown);
    void remember(std::string_view piece);
    Result<void> digest(bool atEnd);
    Errors named(const Diagnostics& errors);

    Path path_;
    LogFeed feed_;
    LogChoices choices_;
    /// A .db3 is read through this, and any other log through the next four.
    std::unique_ptr<SqliteLog> database_;
    std::optional<File> file_;
    std::uint64_t offset_ = 0;
    std::string waiting_;
    std::unique_ptr<LogReader> reader_;
    LogRecorder recorder_;
    Diagnostics ownWarnings_;
    bool failed_ = false;

    // By these it tells a file that has grown from one that was written anew.
    std::string head_;
    std::string tail_;
    std::filesystem::file_time_type written_;
    /// How many looks in a row have found it changed, and no longer.
    int idleChanges_ = 0;
};

} // namespace botscope
