#include "core/logs/log_import.h"

#include "core/base/mapped.h"
#include "core/file_type/file_type.h"
#include "core/logs/btlog_reader.h"
#include "core/recording/gaps.h"

namespace botscope {

namespace {

constexpr std::size_t pieceBytes = mebibyte;
/// What a reader learns from before it starts. A .btlog's must hold the largest tree.
constexpr std::size_t sampleBytes = 4 * mebibyte;
constexpr std::size_t btlogSampleBytes = 17 * mebibyte;
/// So much of the start and of the end of what has been read is compared, whenever a followed file grows.
constexpr std::size_t comparedBytes = mebibyte / 2;
constexpr std::size_t longestLineMebibytes = 64;

} // namespace

bool isLogFile(const Path& path) {
    return path == standardInputName || isLog(recogniseFile(path).kind);
}

LogImport::LogImport(Path file, MakeRecording makeRecording, LogFeed feed, LogChoices choices)
    : path_(std::move(file)), feed_(feed), choices_(std::move(choices)), recorder_(std::move(makeRecording)) {}

FrameSink LogImport::sink() {
    return [this](FramePtr frame) { return recorder_.add(std::move(frame)); };
}

Result<bool> LogImport::openDatabase() {
    // This tells more exactly than SQLite why a file cannot be read.
    RETURN_IF_FAILED(File::open(path_, File::Mode::Read));
    auto opened = SqliteLog::open(path_, {choices_.session, feed_ == LogFeed::Followed}, choices_.declarations, sink());
    RETURN_IF_FAILED(opened);
    database_ = std::move(*opened);
    return true;
}

Errors LogImport::named(const Diagnostics& errors) {
    failed_ = true;
    return Errors(inFile(errors, toUtf8(path_)));
}

void LogImport::remember(std::string_view piece) {
    offset_ += piece.size();
    if (feed_ == LogFeed::Followed) {
        head_ += piece.substr(0, comparedBytes - head_.size());
        tail_ += piece;
        tail_.erase(0, tail_.size() - std::min(tail_.size(), comparedBytes));
        std::error_code unknown;
        written_ = std::filesystem::last_write_time(path_, unknown);
    }
}

/// False while a file that is followed is still empty, or is being replaced.
Result<bool> LogImport::open() {
    const FileKind kind = path_ == standardInputName ? FileKind::JsonLog : recogniseFile(path_).kind;
    if (kind == FileKind::SqliteLog) {
        return openDatabase();
    }
    if (choices_.session) {
        return fail(Message::tr("only a .db3 has sessions"));
    }
    auto file = path_ == standardInputName ? File(stdin, path_) : File::open(path_, File::Mode::Read);
    const bool binary = kind == FileKind::BtLog;
    auto start = file ? file->read(binary ? btlogSampleBytes : sampleBytes) : fail(file);
    if (feed_ == LogFeed::Followed && (start ? start->empty() : recording() != nullptr)) {
        return false;
    }
    RETURN_IF_FAILED(start);
    file_ = std::move(*file);
    waiting_ = std::move(*start);
    remember(waiting_);
    if (!binary) {
        if (waiting_.starts_with("\xFF\xFE") || waiting_.starts_with("\xFE\xFF")) {
            return fail(Message::tr("it is in UTF-16; a log must be in UTF-8"));
        }
        reader_ = std::make_unique<JsonLogReader>(waiting_, path_, feed_, sink());
        return true;
    }
    std::size_t header = 0;
    auto reader = openBtLog(waiting_, header, toUtf8(path_.stem()), choices_.declarations, sink());
    RETURN_IF_FAILED(reader);
    reader_ = std::move(*reader);
    waiting_.erase(0, header);
    return true;
}

/// Whether the file under the name no longer starts with what has been read. The piece after that has just been read.
Result<bool> LogImport::isStartedAfresh(bool hasGrown) {
    std::error_code unknown;
    const auto written = std::filesystem::last_write_time(path_, unknown);
    if (unknown || isStream(path_)) {
        return false;
    }
    if (file_->size() < offset_) {
        return true;
    }
    if (feed_ != LogFeed::Followed) {
        return false;
    }
    if (!file_->isAt(path_)) {
        return !hasGrown; // What is left of the old file is read first.
    }
    // A write shows in the file's time just before it shows in its size, so one look does not tell.
    idleChanges_ = !hasGrown && written != written_ ? idleChanges_ + 1 : 0;
    // Two writes in quick succession may get the same time.
    const bool isRecent = std::filesystem::file_time_type::clock::now() - written < std::chrono::seconds(1);
    if (idleChanges_ > 1 || (!hasGrown && !isRecent)) {
        return idleChanges_ > 1;
    }
    auto again = File::open(path_, File::Mode::Read);
    RETURN_IF_FAILED(again);
    const auto head = again->read(head_.size());
    RETURN_IF_FAILED(again->seek(offset_ - tail_.size()));
    return head != head_ || again->read(tail_.size()) != tail_;
}

Result<bool> LogImport::readOn() {
    if (database_) {
        return database_->readOn();
    }
    const auto piece = file_->read(std::max(pieceBytes, waiting_.size()));
    RETURN_IF_FAILED(piece);
    const bool isWorthALook = path_ != standardInputName && (feed_ == LogFeed::Followed || piece->empty());
    const auto afresh = isWorthALook ? isStartedAfresh(!piece->empty()) : false;
    RETURN_IF_FAILED(afresh);
    if (*afresh && feed_ != LogFeed::Followed) {
        return fail(Message::tr("it has been started afresh while it was read"));
    }
    if (*afresh) {
        RETURN_IF_FAILED(reader_->flush());
        RETURN_IF_FAILED(recorder_.finish());
        file_.reset();
        reader_.reset();
        offset_ = 0;
        head_.clear();
        tail_.clear();
        idleChanges_ = 0;
        return open();
    }
    if (!piece->empty()) {
        waiting_ += *piece;
        remember(*piece);
    }
    return !piece->empty();
}

Result<void> LogImport::digest(bool atEnd) {
    const auto used = reader_->read(waiting_, atEnd);
    waiting_.erase(0, used.value_or(0));
    if (used && waiting_.size() > longestLineMebibytes * mebibyte) {
        return fail(Message::tr("a line may have %1 MiB at most").arg(longestLineMebibytes), reader_->place());
    }
    return outcomeOf(used);
}

Result<bool> LogImport::advance() {
    const Result<bool> more = file_ || database_ ? readOn() : open();
    const Result<void> done = more.value_or(false) && reader_ ? digest(false) : outcomeOf(more);
    if (!done) {
        return named(done.error());
    }
    return more;
}

Result<void> LogImport::settle() {
    if (database_) {
        return inFile(database_->flush(), toUtf8(path_));
    }
    auto done = reader_ ? digest(true) : Result<void>();
    if (done && reader_) {
        done = reader_->flush();
    }
    return done ? done : named(done.error());
}

Result<void> LogImport::finish() {
    Result<void> done;
    if (reader_ || database_) {
        done = failed_ && reader_ ? reader_->flush() : settle();
    }
    if (!failed_ && reader_ && !waiting_.empty()) {
        ownWarnings_.push_back(warning(Message::tr("its last entry is cut off, and is left out"), reader_->place()));
    }
    const auto finished = recording() ? recorder_.finish() : named({error(Message::tr("it holds no tick"))});
    return done ? finished : done;
}

Result<void> LogImport::run(const std::function<void()>& progress) {
    Result<bool> more = true;
    while (more.value_or(false)) {
        more = advance();
        if (progress) {
            progress();
        }
    }
    const auto finished = finish();
    return more ? finished : fail(more);
}

std::vector<NodeTimes> LogImport::nodeTimes() const {
    if (database_) {
        return database_->nodeTimes();
    }
    return reader_ ? reader_->nodeTimes() : std::vector<NodeTimes>();
}

double LogImport::share() const {
    if (database_) {
        return database_->share();
    }
    std::error_code unknown;
    const auto size = std::max<std::uintmax_t>(std::filesystem::file_size(path_, unknown), 1);
    return std::min(1.0, static_cast<double>(offset_) / static_cast<double>(size));
}

Diagnostics LogImport::warnings() const {
    Diagnostics all = reader_ ? reader_->warnings() : Diagnostics();
    append(all, database_ ? database_->warnings() : Diagnostics());
    append(all, ownWarnings_);
    if (recording()) {
        append(all, warningsOf(recording()->gapsIn()));
    }
    return inFile(std::move(all), toUtf8(path_));
}

} // namespace botscope
