#include "core/logs/sqlite_log.h"

#include "core/tree_xml/tree_xml.h"

#include <sqlite3.h>

#include <thread>

namespace botscope {
namespace {

using TakeRow = std::function<void(sqlite3_stmt*)>;

/// The library's logger throws if a reader holds a lock on its file. So the file is opened as immutable, which takes
/// none.
std::string addressOf(const Path& path) {
    std::error_code ignored;
    const std::string name = toUtf8(std::filesystem::absolute(path, ignored));
    std::string address = name.starts_with('/') ? "file://" : "file:///";
    for (const char letter : name) {
        const std::size_t special = std::string_view("%?#").find(letter);
        address +=
            special == std::string_view::npos ? std::string(1, letter) : std::array{"%25", "%3F", "%23"}[special];
    }
    return address + "?immutable=1";
}

/// It opens the file anew, since SQLite would not notice that an immutable one has grown.
Result<void> runQuery(const std::string& address, const char* query, std::initializer_list<std::int64_t> parameters,
                      const TakeRow& take) {
    sqlite3* opened = nullptr;
    int outcome = sqlite3_open_v2(address.c_str(), &opened, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, nullptr);
    const std::unique_ptr<sqlite3, int (*)(sqlite3*)> database(opened, sqlite3_close);
    sqlite3_stmt* prepared = nullptr;
    if (outcome == SQLITE_OK) {
        // A view in the place of a table could compute for ever.
        sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
        sqlite3_db_config(opened, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
        sqlite3_limit(opened, SQLITE_LIMIT_LENGTH, static_cast<int>(largestTreeFile));
        outcome = sqlite3_prepare_v2(opened, query, -1, &prepared, nullptr);
    }
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared, sqlite3_finalize);
    if (outcome == SQLITE_OK) {
        int number = 0;
        for (const std::int64_t parameter : parameters) {
            ++number;
            sqlite3_bind_int64(prepared, number, parameter);
        }
        while ((outcome = sqlite3_step(prepared)) == SQLITE_ROW) {
            take(prepared);
        }
    }
    if (outcome != SQLITE_DONE) {
        return fail(Message::tr("it cannot be read as a log of BehaviorTree.CPP's SqliteLogger: %1")
                        .arg(sqlite3_errmsg(opened)));
    }
    return {};
}

/// Calls `take` for each row. A write that is under way looks like damage, so a query that fails is tried again. One
/// that has given rows by then ends there, and the next goes on after them.
Result<void> forEachRow(const std::string& address, const char* query, std::initializer_list<std::int64_t> parameters,
                        const TakeRow& take) {
    constexpr int mostTries = 8;
    bool hasRows = false;
    const auto takeAndNote = [&](sqlite3_stmt* row) {
        hasRows = true;
        take(row);
    };
    Result<void> outcome = runQuery(address, query, parameters, takeAndNote);
    for (int tries = 1; !outcome && !hasRows && tries < mostTries; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(tries));
        outcome = runQuery(address, query, parameters, takeAndNote);
    }
    return hasRows ? Result<void>() : outcome;
}

} // namespace

Result<std::unique_ptr<SqliteLog>> SqliteLog::open(const Path& path, Choice choice, Declarations declarations,
                                                   FrameSink sink) {
    std::unique_ptr<SqliteLog> log(new SqliteLog);
    log->address_ = addressOf(path);
    log->name_ = toUtf8(path.stem());
    log->declarations_ = std::move(declarations);
    log->sink_ = std::move(sink);
    RETURN_IF_FAILED(log->choose(choice));
    return log;
}

Result<std::vector<std::int64_t>> SqliteLog::listSessions(std::int64_t after) const {
    std::vector<std::int64_t> sessions;
    RETURN_IF_FAILED(forEachRow(address_,
                                "SELECT DISTINCT session_id FROM Transitions WHERE session_id > ? AND timestamp > ? "
                                "ORDER BY session_id LIMIT ?",
                                {after, lastRow_, mostSessions + 1},
                                [&](sqlite3_stmt* row) { sessions.push_back(sqlite3_column_int64(row, 0)); }));
    if (sessions.size() > mostSessions) {
        return fail(Message::tr("a log may have %1 sessions at most").arg(mostSessions));
    }
    return sessions;
}

Result<void> SqliteLog::choose(Choice choice) {
    const auto sessions = listSessions(std::numeric_limits<std::int64_t>::min());
    RETURN_IF_FAILED(sessions);
    if (sessions->empty()) {
        return fail(Message::tr("it holds no tick"));
    }
    if (choice.session) {
        if (std::ranges::count(*sessions, *choice.session) == 0) {
            return fail(Message::tr("it has no transition of a session %1; its sessions are numbered from %2 to %3")
                            .arg(*choice.session)
                            .arg(sessions->front())
                            .arg(sessions->back()));
        }
        sessions_ = {*choice.session};
        return {};
    }
    const auto wanted = std::span(*sessions).last(std::min(sessions->size(), choice.all ? mostSessionsAtOnce : 1));
    sessions_.assign(wanted.begin(), wanted.end());
    followsLaterSessions_ = choice.all;
    if (wanted.size() < sessions->size()) {
        warnings_.push_back(warning(Message::tr("it holds %1 sessions, numbered from %2, and those before %3 are left "
                                                "out; \"botscope import --session\" takes any one")
                                        .arg(sessions->size())
                                        .arg(sessions->front())
                                        .arg(wanted.front())));
    }
    return {};
}

Result<std::vector<StatusChange>> SqliteLog::readChanges() {
    constexpr std::int64_t rowsAtOnce = 20'000;
    constexpr double longestSession = 0x1p47;
    std::vector<StatusChange> changes;
    bool isInRange = true;
    // The columns are taken by their places, since early versions of the library have another name for node_uid.
    const auto take = [&](sqlite3_stmt* row) {
        lastRow_ = sqlite3_column_int64(row, 0);
        start_ = start_.value_or(lastRow_);
        isInRange = isInRange &&
                    std::abs(static_cast<double>(lastRow_) - static_cast<double>(*start_)) < longestSession &&
                    sqlite3_column_type(row, 0) == SQLITE_INTEGER && sqlite3_column_count(row) > 4;
        changes.push_back(
            {isInRange ? lastRow_ - *start_ : 0, sqlite3_column_int64(row, 2), sqlite3_column_int64(row, 4)});
    };
    RETURN_IF_FAILED(forEachRow(
        address_, "SELECT * FROM Transitions WHERE session_id = ? AND timestamp > ? ORDER BY timestamp LIMIT ?",
        {sessions_.front(), lastRow_, rowsAtOnce}, take));
    if (!isInRange) {
        return fail(Message::tr("a timestamp is no whole number, or lies years from the first"),
                    Message::tr("session %1").arg(sessions_.front()));
    }
    return changes;
}

Result<void> SqliteLog::beginRun(std::span<const StatusChange> preview) {
    std::string xml;
    RETURN_IF_FAILED(forEachRow(address_, "SELECT xml_tree FROM Definitions WHERE session_id = ? LIMIT 1",
                                {sessions_.front()}, [&](sqlite3_stmt* row) {
                                    if (const void* bytes = sqlite3_column_blob(row, 0)) {
                                        xml.assign(static_cast<const char*>(bytes), sqlite3_column_bytes(row, 0));
                                    }
                                }));
    RETURN_IF_FAILED(forEachRow(address_, "SELECT max(timestamp) FROM Transitions", {},
                                [&](sqlite3_stmt* row) { finalRow_ = sqlite3_column_int64(row, 0); }));
    auto tree = readBtLogTree(xml, name_, declarations_);
    if (!tree) {
        return fail(tree.error().front().cause, Message::tr("session %1").arg(sessions_.front()));
    }
    auto run = LibraryRun::ofLog(*tree, preview, sink_);
    RETURN_IF_FAILED(run);
    run_ = std::move(*run);
    return {};
}

Result<bool> SqliteLog::turnToNextSession() {
    if (sessions_.size() == 1 && followsLaterSessions_) {
        const auto later = listSessions(sessions_.front());
        RETURN_IF_FAILED(later);
        sessions_.insert(sessions_.end(), later->begin(), later->end());
    }
    if (sessions_.size() == 1) {
        return false;
    }
    RETURN_IF_FAILED(flush());
    sessions_.pop_front();
    run_.reset();
    start_.reset();
    lastRow_ = std::numeric_limits<std::int64_t>::min();
    return true;
}

Result<bool> SqliteLog::readOn() {
    const auto changes = readChanges();
    RETURN_IF_FAILED(changes);
    isAtEnd_ = changes->empty();
    if (isAtEnd_) {
        return turnToNextSession();
    }
    if (!run_) {
        RETURN_IF_FAILED(beginRun(*changes));
    }
    for (const StatusChange& change : *changes) {
        if (Message fault = run_->faultOf(change); !fault.empty()) {
            return fail(std::move(fault), Message::tr("timestamp %1").arg(*start_ + change.microseconds));
        }
        RETURN_IF_FAILED(run_->take(change));
    }
    return true;
}

double SqliteLog::share() const {
    if (isAtEnd_ || !start_) {
        return isAtEnd_ ? 1 : 0;
    }
    const auto sinceStart = [&](std::int64_t row) { return static_cast<double>(row) - static_cast<double>(*start_); };
    return std::clamp(sinceStart(lastRow_) / std::max(sinceStart(finalRow_), 1.0), 0.0, 1.0);
}

Diagnostics SqliteLog::warnings() const {
    Diagnostics all = warnings_;
    append(all, run_ ? run_->warnings() : Diagnostics());
    return all;
}

} // namespace botscope
