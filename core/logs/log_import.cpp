#include "core/logs/log_import.h"

#include "core/base/mapped.h"
#include "core/logs/btlog_reader.h"
#include "core/logs/json_log_reader.h"
#include "core/recording/gaps.h"

namespace botscope {

namespace {

constexpr std::size_t pieceBytes = mebibyte;
/// What a reader learns from before it starts. A .btlog's must hold the largest tree.
constexpr std::size_t sampleBytes = 4 * mebibyte;
constexpr std::size_t btlogSampleBytes = 17 * mebibyte;
constexpr std::size_t markBytes = 64;
constexpr std::size_t longestLineMebibytes = 64;

bool isBtLog(const Path& path) {
    return extensionOf(path) == ".btlog" || peek(path, markBytes).starts_with(btlogMark);
}

} // namespace

bool isLogFile(const Path& path) {
    return extensionOf(path) == ".jsonl" || extensionOf(path) == ".ndjson" || isBtLog(path) ||
           peek(path, markBytes).contains("\"botscope-log\"");
}

LogImport::LogImport(Path file, std::function<Result<std::shared_ptr<Recording>>()> makeRecording)
    : path_(std::move(file)), makeRecording_(std::move(makeRecording)) {}

Errors LogImport::named(const Diagnostics& errors) {
    failed_ = true;
    return Errors(inFile(errors, toUtf8(path_)));
}

Result<void> LogImport::add(FramePtr frame) {
    if (!recorder_) {
        const auto made = makeRecording_();
        if (!made) {
            return fail(made);
        }
        recording_ = *made;
        recorder_.emplace(recording_, true);
    }
    return recorder_->add(std::move(frame));
}

Result<void> LogImport::open() {
    auto file = File::open(path_, File::Mode::Read);
    const bool binary = file && isBtLog(path_);
    auto start = file ? file->read(binary ? btlogSampleBytes : sampleBytes) : fail(file);
    if (!start) {
        return fail(start);
    }
    file_ = std::move(*file);
    waiting_ = std::move(*start);
    offset_ = waiting_.size();
    const FrameSink sink = [this](FramePtr frame) { return add(std::move(frame)); };
    if (!binary) {
        if (waiting_.starts_with("\xFF\xFE") || waiting_.starts_with("\xFE\xFF")) {
            return fail(Message::tr("it is in UTF-16; a log must be in UTF-8"));
        }
        reader_ = openJsonLog(waiting_, path_, sink);
        return {};
    }
    std::size_t header = 0;
    auto reader = openBtLog(waiting_, header, toUtf8(path_.stem()), sink);
    if (!reader) {
        return fail(reader);
    }
    reader_ = std::move(*reader);
    waiting_.erase(0, header);
    return {};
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
    Result<void> done;
    if (!file_) {
        done = open();
    } else {
        const auto piece = file_->read(std::max(pieceBytes, waiting_.size()));
        std::error_code unknown;
        if (piece && piece->empty() && std::filesystem::file_size(path_, unknown) < offset_) {
            return named({error(Message::tr("it has been started afresh; open it again to see the new run"))});
        }
        if (piece && piece->empty()) {
            return false;
        }
        done = outcomeOf(piece);
        waiting_ += piece.value_or("");
        offset_ += piece ? piece->size() : 0;
    }
    if (done) {
        done = digest(false);
    }
    return done ? Result<bool>(true) : named(done.error());
}

Result<void> LogImport::settle() {
    auto done = digest(true);
    if (done) {
        done = reader_->flush();
    }
    return done ? done : named(done.error());
}

Result<void> LogImport::finish() {
    Result<void> done;
    if (reader_) {
        done = failed_ ? reader_->flush() : settle();
    }
    if (!failed_ && reader_ && !waiting_.empty()) {
        reader_->warnings.push_back(
            warning(Message::tr("its last entry is cut off, and is left out"), reader_->place()));
    }
    const auto finished = recorder_ ? recorder_->finish() : named({error(Message::tr("it holds no tick"))});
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

double LogImport::share() const {
    std::error_code unknown;
    const auto size = std::max<std::uintmax_t>(std::filesystem::file_size(path_, unknown), 1);
    return std::min(1.0, static_cast<double>(offset_) / static_cast<double>(size));
}

Diagnostics LogImport::warnings() const {
    Diagnostics all = reader_ ? reader_->warnings : Diagnostics();
    if (recording_) {
        append(all, warningsOf(recording_->gapsIn()));
    }
    return inFile(std::move(all), toUtf8(path_));
}

} // namespace botscope
