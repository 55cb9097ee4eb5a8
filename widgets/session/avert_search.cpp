#include "widgets/session/avert_search.h"

#include "core/avert/avert.h"

namespace botscope {

AvertSearch::AvertSearch(Runs& runs, QObject* parent) : QObject(parent), runs_(runs) {
    connect(&runs, &Runs::changed, this, &AvertSearch::followRuns);
}

const Run* AvertSearch::run() const {
    const Run* found = runs_.find(run_);
    return found != nullptr && found->recording == recording_.lock() ? found : nullptr;
}

void AvertSearch::start(const OutcomeQuery& query, std::shared_ptr<const AvertReport> known) {
    const Run* shown = runs_.shown();
    if (shown == nullptr) {
        return;
    }
    run_ = shown->id;
    recording_ = shown->recording;
    query_ = query;
    begin(1, std::move(known));
}

void AvertSearch::startFrom(const std::shared_ptr<const AvertReport>& known) {
    const Outcome& outcome = known->outcome;
    start({.agent = outcome.agent, .condition = outcome.condition, .tick = outcome.tick, .isOfTeam = !outcome.mustLive},
          known);
}

void AvertSearch::searchLonger() {
    constexpr double factor = 4;
    if (run() != nullptr) {
        begin(report_ && report_->wasStopped ? effort_ : factor * effort_, report_);
    }
}

void AvertSearch::begin(double effort, std::shared_ptr<const AvertReport> known) {
    known_ = std::move(known);
    effort_ = effort;
    problems_.clear();
    const AvertOptions options{.jobs = static_cast<int>(coreCount()), .effort = effort, .plugins = runs_.plugins()};
    const auto work = [recording = recording_.lock(), query = query_, options](const std::stop_token& stop,
                                                                               const auto& tell) {
        Diagnostics warnings;
        const auto outcome = findOutcome(*recording, query, stop);
        Result<AvertReport> report =
            outcome ? avert(*recording, *outcome, options, warnings, stop, tell) : Result<AvertReport>(fail(outcome));
        return std::pair(std::move(report), std::move(warnings));
    };
    const auto show = [this](const AvertReport& soFar) { takeNewer(soFar); };
    searching_.startReporting(work, show, [this](auto done) {
        auto& [report, warnings] = done;
        problems_ = std::move(warnings);
        if (report) {
            takeNewer(std::move(*report));
        } else {
            problems_ = searching_.wasStopped() ? Diagnostics{error(Message::tr("the search was interrupted"))}
                                                : report.error();
            take(known_);
        }
    });
    take(known_);
    Q_EMIT started();
}

void AvertSearch::takeNewer(AvertReport report) {
    const bool isDone = !searching() && !report.wasStopped;
    if (known_ && !isDone && (report.triedInAll() <= known_->triedInAll() || report.answers.empty())) {
        report.answers = known_->answers;
    }
    take(std::make_shared<const AvertReport>(std::move(report)));
}

void AvertSearch::take(std::shared_ptr<const AvertReport> report) {
    const auto answersOf = [](const std::shared_ptr<const AvertReport>& one) {
        return one ? std::span<const Answer>(one->answers) : std::span<const Answer>();
    };
    const bool areAlike =
        std::ranges::equal(answersOf(report), answersOf(report_), {}, &Answer::change, &Answer::change);
    report_ = std::move(report);
    if (!areAlike) {
        Q_EMIT answersChanged();
    }
    Q_EMIT changed();
}

void AvertSearch::followRuns() {
    if (run_.valid() && run() == nullptr) {
        searching_.cancel();
        run_ = {};
        problems_.clear();
        take(nullptr);
    } else {
        Q_EMIT changed();
    }
}

void AvertSearch::openBranch(const Answer& answer) {
    if (run() != nullptr && report_) {
        runs_.showBranch(run_, answer.fork(), report_->planFor(answer).changes, report_->outcome.until);
        Q_EMIT agentWanted(answer.change.agent);
    }
}

} // namespace botscope
