#include "core/groot/groot_source.h"

#include "core/logs/log_warnings.h"
#include "core/recording/gaps.h"

namespace botscope::groot {

void GrootSource::poll() {
    report_ = attachment_.takeReport();
    std::ranges::move(std::exchange(report_.progress.begun, {}), std::back_inserter(begun_));
    if (!begun_.empty()) {
        recording_ = std::move(begun_.front());
        begun_.pop_front();
    }
}

std::optional<Tick> GrootSource::edge() const {
    return finished() ? std::nullopt : std::optional(lastPossibleTick);
}

Message GrootSource::describeProgram() const {
    const std::string address = attachment_.address().text();
    if (!report_.progress.errors.empty()) {
        return Message::tr("Detached: %1.").arg(report_.progress.errors.front().message());
    }
    if (report_.finished) {
        return Message::tr("Botscope is no longer attached to %1.").arg(address);
    }
    switch (report_.state) {
    case AttachReport::State::Calling:
    case AttachReport::State::Lost:
        return report_.trouble.empty() ? Message::tr("Calling %1…").arg(address)
                                       : Message::tr("Waiting: %1.").arg(report_.trouble);
    case AttachReport::State::Slow:
        return Message::tr("The program at %1 is slow to answer.").arg(address);
    case AttachReport::State::Attached:
        break;
    }
    if (report_.stoppedAt == Tree::root) {
        return Message::tr("The program is stopped before its next tick.");
    }
    if (report_.stoppedAt.valid()) {
        return Message::tr("The program is stopped before %1.").arg(report_.tree->label(report_.stoppedAt).name);
    }
    return Message::tr("Attached to %1. The program runs on while you pause or rewind.").arg(address);
}

Message GrootSource::status() const {
    const Diagnostics warnings = problems();
    if (warnings.empty() || !report_.progress.errors.empty()) {
        return describeProgram();
    }
    return Message::tr("%1 Warning: %2").arg(describeProgram()).arg(summaryOf(warnings));
}

Diagnostics GrootSource::problems() const {
    Diagnostics all = report_.progress.errors;
    append(all, report_.progress.warnings);
    if (recording_) {
        append(all, warningsOf(recording_->gapsIn()));
    }
    return all;
}

void GrootSource::wish(const std::function<void(AttachWishes&)>& change) {
    attachment_.wish(change);
    change(report_.wishes);
}

void GrootSource::stop() {
    attachment_.stop();
    poll();
}

} // namespace botscope::groot
