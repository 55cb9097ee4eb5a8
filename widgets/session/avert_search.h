// The window's search for what would have prevented an outcome. It belongs to one run, and outlasts turning to others.
#pragma once

#include "core/avert/outcome.h"
#include "widgets/session/runs.h"

namespace botscope {

struct Answer;
struct AvertReport;

class AvertSearch : public QObject {
    Q_OBJECT

public:
    explicit AvertSearch(Runs& runs, QObject* parent = nullptr);

    /// Asks it of the run on show, in place of any earlier search.
    void start(const OutcomeQuery& query, std::shared_ptr<const AvertReport> known = {});
    /// The same for the outcome of a report about that run, whose answers are on show at once.
    void startFrom(const std::shared_ptr<const AvertReport>& known);
    /// Asks the same again, with several times the effort.
    void searchLonger();
    /// What has been found stays.
    void stop() { searching_.stop(); }
    /// Shows the answer's branch beside the run, at the first tick of the change.
    void openBranch(const Answer& answer);

    bool searching() const { return searching_.busy(); }
    /// It grows while the search goes on. Null before its first result.
    const std::shared_ptr<const AvertReport>& report() const { return report_; }
    /// The run that it is about; null if there is no search.
    const Run* run() const;
    bool isOfShownRun() const { return run() == runs_.shown(); }
    /// Why there is no report, and what to know about one that there is.
    const Diagnostics& problems() const { return problems_; }

Q_SIGNALS:
    void started();
    void changed();
    /// An answer has come or gone.
    void answersChanged();
    /// The agent whose decision a branch changes is to be shown.
    void agentWanted(botscope::AgentId agent);

private:
    void begin(double effort, std::shared_ptr<const AvertReport> known);
    void takeNewer(AvertReport report);
    void take(std::shared_ptr<const AvertReport> report);
    void followRuns();

    Runs& runs_;
    RunId run_;
    std::weak_ptr<const Recording> recording_;
    OutcomeQuery query_;
    double effort_ = 1;
    std::shared_ptr<const AvertReport> report_;
    /// That of a shorter search, which this one repeats at first. It may be null.
    std::shared_ptr<const AvertReport> known_;
    Diagnostics problems_;
    BackgroundTask searching_;
};

} // namespace botscope
