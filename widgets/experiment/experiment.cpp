#include "widgets/experiment/experiment.h"

#include "core/experiment/batch_file.h"
#include "core/experiment/resuming.h"
#include "core/run/runner.h"
#include "widgets/common/qt_text.h"
#include "widgets/session/run_files.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace botscope {

namespace {

/// Empty if there is no folder for it. Those of experiments that were abandoned long ago are removed.
Path interimFileOf(const ExperimentPlan& plan) {
    constexpr int keptDays = 30;
    const QDir folder(runFolder());
    for (const QFileInfo& old : folder.entryInfoList({u"batch-*.json"_s})) {
        if (old.lastModified().daysTo(QDateTime::currentDateTime()) > keptDays) {
            QFile::remove(old.filePath());
        }
    }
    return folder.mkpath(u"."_s) ? toPath(folder.filePath(u"batch-%1.json"_s.arg(toQt(plan.fingerprint().hex()))))
                                 : Path();
}

} // namespace

Experiment::Experiment(Session& session, QObject* parent) : QObject(parent), session_(session) {}

Experiment::Results Experiment::Results::of(const Batch& batch) {
    return {std::make_shared<const Batch>(batch), Summary::of(batch), batch.plan.trials(batch.shard).size()};
}

void Experiment::take(Results results) {
    results_ = std::move(results);
    Q_EMIT resultsChanged();
}

Result<Experiment::Results> Experiment::work(const ExperimentRequest& request, const std::stop_token& stop) {
    constexpr qint64 shortestPause = 400;
    Diagnostics shownInProblems;
    const auto plan = ExperimentPlan::of(request, shownInProblems);
    const Path file = plan ? interimFileOf(*plan) : Path();
    auto batch = plan ? resumeOrBegin(*plan, {}, file, shownInProblems) : fail(plan);
    if (!batch) {
        return fail(batch);
    }
    QDeadlineTimer due(0);
    const auto tell = [&] {
        if (due.hasExpired()) {
            QMetaObject::invokeMethod(
                this, [this, results = Results::of(*batch)] { take(results); }, Qt::QueuedConnection);
            due.setRemainingTime(shortestPause + static_cast<qint64>(batch->trials.size()) / 20);
        }
    };
    tell();
    const int jobs = QThread::idealThreadCount();
    if (!runKeeping(*batch, jobs, file, stop, tell)) {
        runBatch(*batch, jobs, stop, tell); // A full disk only costs the chance to resume.
    }
    if (std::error_code ignored; batch->missing().empty()) {
        std::filesystem::remove(file, ignored);
    }
    return Results::of(*batch);
}

void Experiment::start(const ExperimentRequest& request) {
    stop_ = {};
    const auto run = [this, request, source = stop_](const std::stop_token& closing) {
        const std::stop_callback passOn(closing, [source] { source.request_stop(); });
        return work(request, source.get_token());
    };
    running_.startStoppable(run, [this](Result<Results> results) {
        if (results) {
            take(std::move(*results));
        }
        Q_EMIT stateChanged();
        if (!results) {
            Q_EMIT failed(tr("The experiment could not be started."), results.error());
        }
    });
    Q_EMIT stateChanged();
}

void Experiment::open(const Path& results) {
    const auto read = [results](Diagnostics&, const std::stop_token&) {
        const auto batch = loadBatch(results);
        return batch ? Result<Results>(Results::of(*batch)) : fail(batch);
    };
    session_.load(tr("%1 could not be opened.").arg(displayPath(results.filename())), read,
                  [this](Results found, const Diagnostics&) {
                      running_.cancel();
                      take(std::move(found));
                      Q_EMIT stateChanged();
                      Q_EMIT opened();
                  });
}

void Experiment::debug(const Trial& trial) {
    ExperimentPlan plan = batch()->plan;
    RunOptions& options = plan.variants[trial.key.variant].options;
    options.plugins = options.plugins.empty() ? session_.options().plugins : options.plugins;
    const QString title =
        tr("%1, seed %2").arg(toQt(plan.variants[trial.key.variant].name), QString::number(trial.key.seed));
    const auto replay = [plan, trial, title](Diagnostics& warnings, const std::stop_token& stop) -> Result<Run> {
        const auto scenario = plan.scenarioOf(trial.key);
        if (!scenario) {
            return fail(scenario);
        }
        const auto recording = makeTemporaryRecording();
        Simulation simulation(*scenario);
        Recorder recorder(recording, true);
        const auto result = runToEnd(simulation, plan.lastTick, &recorder, {}, stop);
        if (!result) {
            return fail(result);
        }
        if (result->hash != trial.hash) {
            warnings.push_back(warning(Message::tr(
                "this build or its plugins simulate differently, so this is not the run of the experiment")));
        }
        return Run{recording, nullptr, title};
    };
    session_.load(
        tr("The run could not be reproduced."), replay, [this, trial, title](Run run, const Diagnostics& warnings) {
            const std::size_t firstOwn =
                trial.key.swapped ? run.recording->segments().front().scene->squads.front().size : 0;
            session_.showForeign(std::move(run), title);
            session_.setBanner(warnings.empty() ? tr("This is the experiment's run of %1.").arg(title)
                                                : capitalised(toQt(warnings)));
            session_.playback().seek(trial.findingAgent.valid() ? trial.findingTick : trial.ticks);
            session_.selection().setAgent(trial.findingAgent.index() < session_.playback().scene()->agentCount()
                                              ? trial.findingAgent
                                              : AgentId(firstOwn));
            Q_EMIT debugging();
        });
}

} // namespace botscope
