#include "core/groot/program_recorder.h"

namespace botscope::groot {

void addWarningOnce(Diagnostics& warnings, Message cause) {
    const auto isSame = [&](const Diagnostic& told) { return told.cause.pattern() == cause.pattern(); };
    if (std::ranges::none_of(warnings, isSame)) {
        warnings.push_back(warning(std::move(cause)));
    }
}

void ProgramRecorder::beginRun(BtLogTree tree) {
    thread_.post([this, tree = std::move(tree)] {
        note(completeRun());
        tree_ = tree;
    });
}

bool ProgramRecorder::add(Batch batch) {
    constexpr std::size_t longestBacklog = 200'000;
    constexpr std::size_t bytesLikeOneChange = 100;
    const std::size_t weight =
        1 + batch.changes.size() + (batch.blackboards ? batch.blackboards->size() / bytesLikeOneChange : 0);
    if (backlog_ > longestBacklog) {
        return false;
    }
    backlog_ += weight;
    thread_.post([this, weight, batch = std::move(batch)] {
        if (!hasFailed_) {
            note(record(batch));
        }
        backlog_ -= weight;
    });
    return true;
}

void ProgramRecorder::finish() {
    thread_.submit([this] { note(completeRun()); }).get();
}

void ProgramRecorder::breakOn(std::vector<Watch> breakpoints) {
    const std::scoped_lock lock(mutex_);
    breakpoints_ = std::move(breakpoints);
}

RecordingProgress ProgramRecorder::takeProgress() {
    const std::scoped_lock lock(mutex_);
    RecordingProgress progress = progress_;
    progress_.begun.clear();
    progress_.hasTripped = false;
    return progress;
}

void ProgramRecorder::note(const Result<void>& outcome) {
    if (!outcome && !std::exchange(hasFailed_, true)) {
        const std::scoped_lock lock(mutex_);
        progress_.errors = outcome.error();
    }
}

void ProgramRecorder::warnOnce(Message cause) {
    const std::scoped_lock lock(mutex_);
    addWarningOnce(progress_.warnings, std::move(cause));
}

Result<void> ProgramRecorder::completeRun() {
    const Result<void> flushed = run_ ? run_->flush() : Result<void>();
    run_.reset();
    control_ = {};
    RETURN_IF_FAILED(recorder_.finish());
    return flushed;
}

Result<void> ProgramRecorder::store(FramePtr frame) {
    const Tick tick = frame->tick;
    RETURN_IF_FAILED(recorder_.add(std::move(frame)));
    std::unique_lock lock(mutex_);
    std::ranges::move(recorder_.takeBegun(), std::back_inserter(progress_.begun));
    const std::vector<Watch> breakpoints = breakpoints_;
    lock.unlock();
    if (control_.trips(breakpoints, *recorder_.recording(), tick)) {
        lock.lock();
        progress_.hasTripped = true;
    }
    return {};
}

BlackboardSample ProgramRecorder::sampleIn(const Batch& batch) {
    auto sample = batch.blackboards ? parseBlackboards(*batch.blackboards, tree_.blackboards) : BlackboardSample();
    if (!sample) {
        warnOnce(Message::tr("its blackboard cannot be read: %1").arg(sample.error().front().cause));
    }
    return std::move(sample).value_or(BlackboardSample());
}

Result<void> ProgramRecorder::record(const Batch& batch) {
    const BlackboardSample sample = sampleIn(batch);
    if (!run_) {
        auto run = LibraryRun::ofLiveProgram(tree_, sample, [this](FramePtr frame) { return store(std::move(frame)); });
        RETURN_IF_FAILED(run);
        run_ = std::move(*run);
    }
    if (batch.followsLoss) {
        RETURN_IF_FAILED(
            run_->loseUntil(batch.changes.empty() ? batch.completeUntil : batch.changes.front().microseconds));
    }
    if (batch.running) {
        run_->assumeRunning(*batch.running);
    }
    run_->assumeForced(batch.forced);
    if (batch.blackboards && !run_->setSample(sample)) {
        warnOnce(Message::tr("its blackboard has more than %1 keys, or keeps getting new ones, so some are left out")
                     .arg(LibraryFrames::mostSampledKeys));
    }
    for (const StatusChange& change : batch.changes) {
        if (const Message fault = run_->faultOf(change); !fault.empty()) {
            return fail(Message::tr("the program's reply is malformed: %1").arg(fault));
        }
        RETURN_IF_FAILED(run_->take(change));
    }
    for (const Diagnostic& one : run_->warnings()) {
        warnOnce(one.cause);
    }
    {
        const std::scoped_lock lock(mutex_);
        progress_.transitions += std::ssize(batch.changes);
    }
    return batch.isHeld ? run_->flush() : run_->waitUntil(batch.completeUntil);
}

} // namespace botscope::groot
