// The runs that a subcommand records of another program, each into a file of its own.
#pragma once

#include "app/cli/console.h"
#include "core/json/json.h"
#include "core/logs/log_recorder.h"

namespace botscope::cli {

/// Makes the file for the first run, and then FILE-2, FILE-3.
MakeRecording numberedRecordings(const std::string& file);

/// Only the newest is kept open, since a program may restart for days.
class RecordedRuns {
public:
    explicit RecordedRuns(Console& console) : console_(console) {}

    /// It says which files they go to, and shows how far the newest has come.
    void take(std::span<const std::shared_ptr<Recording>> begun, bool isGrowing);
    bool empty() const { return runs_.empty() && !newest_; }
    /// Prints them all, with `more` in the JSON and `remark` in the text. There must be one.
    void report(const Json& more, const std::string& remark);

private:
    void completeNewest();

    Console& console_;
    std::shared_ptr<Recording> newest_;
    Json runs_ = Json::array();
    std::string text_;
};

} // namespace botscope::cli
