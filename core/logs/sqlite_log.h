// Reads the .db3 of BehaviorTree.CPP's SqliteLogger, in which each start of the program is a session.
#pragma once

#include "core/base/files.h"
#include "core/logs/library_run.h"

#include <deque>

namespace botscope {

class SqliteLog {
public:
    static constexpr std::size_t mostSessions = 100'000;
    /// So many of the newest are read where all are wanted.
    static constexpr std::size_t mostSessionsAtOnce = 32;

    struct Choice {
        /// By default the newest that has a transition.
        std::optional<std::int64_t> session;
        /// Without a session: whether each gives a run, also one that begins later.
        bool all = false;
    };

    static Result<std::unique_ptr<SqliteLog>> open(const Path& path, Choice choice, Declarations declarations,
                                                   FrameSink sink);

    /// Reads the next few thousand transitions. False if there are none for now.
    Result<bool> readOn();
    /// Gives the tick that it holds back in case more of it follows.
    Result<void> flush() { return run_ ? run_->flush() : Result<void>(); }

    /// Of the session that it is reading, from 0 to 1.
    double share() const;
    std::vector<NodeTimes> nodeTimes() const { return run_ ? run_->nodeTimes() : std::vector<NodeTimes>(); }
    Diagnostics warnings() const;

private:
    SqliteLog() = default;
    /// Those after the given one that have a transition, in order.
    Result<std::vector<std::int64_t>> listSessions(std::int64_t after) const;
    Result<void> choose(Choice choice);
    Result<std::vector<StatusChange>> readChanges();
    Result<void> beginRun(std::span<const StatusChange> preview);
    /// False if there is none.
    Result<bool> turnToNextSession();

    /// The file, as a URI for SQLite.
    std::string address_;
    std::string name_;
    Declarations declarations_;
    FrameSink sink_;
    bool followsLaterSessions_ = false;
    Diagnostics warnings_;

    /// The first is being read.
    std::deque<std::int64_t> sessions_;
    std::optional<LibraryRun> run_;
    /// The timestamps of its first transition and of the last that has been read.
    std::optional<std::int64_t> start_;
    std::int64_t lastRow_ = std::numeric_limits<std::int64_t>::min();
    std::int64_t finalRow_ = 0;
    bool isAtEnd_ = false;
};

} // namespace botscope
