// The window's batch: runs it in the background, keeps it in a file meanwhile, and reproduces any of its runs.
#pragma once

#include "core/experiment/summary.h"
#include "widgets/session/session.h"

namespace botscope {

class Experiment : public QObject {
    Q_OBJECT

public:
    explicit Experiment(Session& session, QObject* parent = nullptr);

    /// The runs of an interrupted one with the same plan are kept, even from an earlier start of the program.
    void start(const ExperimentRequest& request);
    /// What is finished stays.
    void cancel() { running_.stop(); }
    void open(const Path& results);
    /// Simulates it again, or opens the recording of a run of the user's own game. It shows it at its first finding, or
    /// else at its end. With a report about the run, it shows that one's outcome and answers, and searches for more.
    void debug(const Trial& trial, const std::shared_ptr<const AvertReport>& known = {});

    bool running() const { return running_.busy(); }
    /// Null before the first results.
    const std::shared_ptr<const Batch>& batch() const { return results_.batch; }
    const Summary& summary() const { return results_.summary; }
    /// How many runs the batch has when it is complete.
    std::size_t total() const { return results_.total; }

Q_SIGNALS:
    void stateChanged();
    void resultsChanged();
    /// A file's results are on show.
    void opened();
    /// One of the batch's runs is on show.
    void debugging();
    void failed(const QString& what, const botscope::Diagnostics& errors);

private:
    struct Results {
        std::shared_ptr<const Batch> batch;
        Summary summary;
        std::size_t total = 0;

        static Results of(const Batch& batch);
    };

    static Result<Results> work(const ExperimentRequest& request, const std::stop_token& stop,
                                const std::function<void(Results)>& show);
    void take(Results results);
    void showTrial(Run run, const Trial& trial);

    Session& session_;
    Results results_;
    BackgroundTask running_;
};

} // namespace botscope
