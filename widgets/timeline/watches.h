// The breakpoints, and the search through the run's past.
#pragma once

#include "core/analysis/search.h"
#include "widgets/session/session.h"

namespace botscope {

class Watches : public QObject {
    Q_OBJECT

public:
    struct Breakpoint {
        Watch watch;
        bool enabled = true;
        Tripwire tripwire{watch};
    };

    explicit Watches(Session& session, QObject* parent = nullptr);
    ~Watches() override;

    const std::vector<Breakpoint>& breakpoints() const { return breakpoints_; }
    /// Why the condition cannot be asked of the run on show; empty if it can.
    QString faultOf(const std::string& condition) const;
    /// Whether it has no fault, or only names what a log that is still growing may yet bring.
    bool canWaitFor(const std::string& condition) const;
    void addBreakpoint(const Watch& watch);
    void removeBreakpoint(std::size_t index);
    void enableBreakpoint(std::size_t index, bool enabled);

    /// It follows the run as that grows. An empty condition ends it.
    void search(const Watch& watch);
    const std::string& searchedCondition() const { return watch_.condition; }
    /// Null while there is no search, and before its first result.
    const std::shared_ptr<const Matches>& matches() const { return matches_; }
    /// Of the search, if it cannot be done.
    const QString& fault() const { return fault_; }
    bool searching() const { return searching_.busy(); }
    double progress() const { return *progress_; }
    /// To the start of the next or the previous match, and to its agent.
    void goToMatch(bool forward);

Q_SIGNALS:
    void breakpointsChanged();
    void searchChanged();
    /// For the status bar.
    void told(const QString& text);

private:
    bool stopsAt(Tick tick);
    void tellSources();
    void restartSearch();
    void extendSearch();

    Session& session_;
    std::vector<Breakpoint> breakpoints_;
    Watch watch_;
    std::shared_ptr<const Matches> matches_;
    QString fault_;
    /// The first tick that has not been searched.
    Tick end_;
    std::optional<bool> goWhenDone_;
    std::shared_ptr<std::atomic<double>> progress_ = std::make_shared<std::atomic<double>>();
    BackgroundTask searching_;
};

} // namespace botscope
