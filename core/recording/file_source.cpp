#include "core/recording/file_source.h"

#include "core/recording/finished_source.h"

#include <cassert>

namespace botscope {

Result<std::shared_ptr<FileSource>> FileSource::open(const Path& file) {
    Diagnostics warnings;
    auto recording = Recording::open(file, warnings);
    RETURN_IF_FAILED(recording);
    return std::make_shared<FileSource>(file, std::move(*recording), std::move(warnings));
}

FileSource::FileSource(Path file, std::shared_ptr<Recording> recording, Diagnostics warnings)
    : file_(std::move(file)), recording_(std::move(recording)), warnings_(std::move(warnings)) {
    assert(recording_);
}

void FileSource::poll() {
    // Asking the file itself also works on network drives, which tell of no changes. It is slow there, so it is rare.
    constexpr std::chrono::milliseconds betweenChecks{300};
    const auto now = std::chrono::steady_clock::now();
    if (now >= nextCheck_) {
        nextCheck_ = now + betweenChecks;
        change_ = recording_->fileChange();
    }
}

Message FileSource::status() const {
    const std::string name = toUtf8(file_.filename());
    switch (change_) {
    case FileChange::Grown:
        return Message::tr("More has been added to %1 since you opened it.").arg(name);
    case FileChange::Replaced:
        return Message::tr("%1 has been recorded again. This is still the run that you opened.").arg(name);
    case FileChange::Removed:
        return Message::tr("%1 has been moved or removed. This is still the run that you opened; save it to keep it.")
            .arg(name);
    case FileChange::Overwritten:
        return Message::tr("Another program has overwritten %1, so the run that you opened is gone.").arg(name);
    case FileChange::None:
        break;
    }
    if (!warnings_.empty()) {
        return warnings_.front().message();
    }
    return Message::tr("This is the recording %1.").arg(name);
}

Message FileSource::whyNoBranch() const {
    return whyNoBranchOf(*recording_);
}

bool FileSource::holdsOnlyCopy() const {
    // The answer decides whether a run is dropped, so it must not be as old as the last poll.
    const FileChange change = recording_->fileChange();
    return change == FileChange::Replaced || change == FileChange::Removed;
}

Message FileSource::reopenLabel() const {
    if (change_ == FileChange::Grown) {
        return Message::tr("Open it again");
    }
    if (change_ == FileChange::Replaced || change_ == FileChange::Overwritten) {
        return Message::tr("Open the new run");
    }
    return {};
}

} // namespace botscope
