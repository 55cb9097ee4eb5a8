#include "widgets/experiment/experiment.h"

#include "core/avert/avert.h"
#include "core/experiment/batch_file.h"
#include "core/experiment/own_game.h"
#include "core/experiment/resuming.h"
#include "core/recording/file_source.h"
#include "core/recording/finished_source.h"
#include "core/run/runner.h"
#include "widgets/common/qt_text.h"
#include "widgets/experiment/interim_files.h"
#include "widgets/session/run_files.h"

#include <QDeadlineTimer>
#include <QThread>

using namespace Qt::StringLiterals;

namespace botscope {

namespace {

Result<Run> replay(const ExperimentPlan& plan, const Trial& trial, const QString& title, const std::stop_token& stop) {
    const auto scenario = plan.scenarioOf(trial.key);
    RETURN_IF_FAILED(scenario);
    const auto recording = makeTemporaryRecording();
    Simulation simulation(*scenario);
    Recorder recorder(recording, true);
    const auto result = runToEnd(simulation, plan.lastTick, &recorder, {}, stop);
    RETURN_IF_FAILED(result);
    Message status = Message::tr("This is the experiment's run of %1.").arg(title.toStdString());
    if (result->hash != trial.hash) {
        status =
            Message::tr("This build or its plugins simulate differently, so this is not the run of the experiment.");
    }
    return Run::of(std::make_shared<FinishedSource>(recording, std::move(status)), title);
}

/// The game's command is never run from here, since the results may have come from anybody.
Result<Run> openKept(const Trial& trial, const QString& title) {
    if (trial.recording.empty()) {
        return fail(Message::tr(
            "no recording of this run was kept; \"botscope batch --exec\" keeps them when -o names a .json file"));
    }
    const auto source = FileSource::open(trial.recording);
    RETURN_IF_FAILED(source);
    if (!trial.failed() && hashOfEnd(*(*source)->recording()) != trial.hash) {
        return failIn(trial.recording, Message::tr("it holds another run now than the one in these results"));
    }
    return Run::of(*source, title);
}

} // namespace

Experiment::Experiment(Session& session, QObject* parent) : QObject(parent), session_(session) {}

Experiment::Results Experiment::Results::of(const Batch& batch) {
    return {std::make_shared<const Batch>(batch), Summary::of(batch), batch.trials.size() + batch.missing().size()};
}

void Experiment::take(Results results) {
    results_ = std::move(results);
    Q_EMIT resultsChanged();
}

Result<Experiment::Results> Experiment::work(const ExperimentRequest& request, const std::stop_token& stop,
                                             const std::function<void(Results)>& show) {
    constexpr qint64 shortestPause = 400;
    Diagnostics shownInProblems;
    const auto plan = ExperimentPlan::of(request, shownInProblems);
    RETURN_IF_FAILED(plan);
    const Path file = interimFileOf(u"batch"_s, plan->fingerprint());
    auto batch = resumeOrBegin(*plan, {}, file, shownInProblems);
    RETURN_IF_FAILED(batch);
    QDeadlineTimer due(0);
    const auto tell = [&] {
        if (due.hasExpired()) {
            show(Results::of(*batch));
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
    const auto show = [this](const Results& soFar) { take(soFar); };
    running_.startReporting(std::bind_front(&Experiment::work, request), show, [this](Result<Results> results) {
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
    const auto read = [results](Diagnostics&, const std::stop_token&) -> Result<Results> {
        const auto batch = loadBatch(results);
        RETURN_IF_FAILED(batch);
        return Results::of(*batch);
    };
    session_.load(tr("%1 could not be opened.").arg(displayPath(results.filename())), read,
                  [this](Results found, const Diagnostics&) {
                      running_.cancel();
                      take(std::move(found));
                      Q_EMIT stateChanged();
                      Q_EMIT opened();
                  });
}

void Experiment::debug(const Trial& trial, const std::shared_ptr<const AvertReport>& known) {
    ExperimentPlan plan = batch()->plan;
    RunOptions& options = plan.variants[trial.key.variant].options;
    if (options.plugins.empty()) {
        options.plugins = session_.options().plugins;
    }
    const QString title =
        tr("%1, seed %2").arg(toQt(plan.variants[trial.key.variant].name), QString::number(trial.key.seed));
    const auto simulate = [plan, trial, title](Diagnostics&, const std::stop_token& stop) {
        return plan.ownGame ? openKept(trial, title) : replay(plan, trial, title, stop);
    };
    session_.load(tr("The run could not be reproduced."), simulate, [this, trial, known](Run run, const Diagnostics&) {
        showTrial(std::move(run), trial);
        if (known) {
            session_.selection().setAgent(known->outcome.agent);
            session_.playback().seek(known->outcome.tick);
            session_.avertSearch().startFrom(known);
        }
    });
}

void Experiment::showTrial(Run run, const Trial& trial) {
    const auto scene = run.recording->segments().front().scene;
    AgentId agent = trial.findingAgent;
    const Tick tick = agent.valid() ? trial.findingTick : run.recording->lastTick();
    if (const FramePtr frame = run.recording->frame(tick); scene->origin != Origin::Simulation) {
        agent = agent.valid() || !frame ? agent : frame->firstAgent();
    } else if (agent.index() >= scene->plannedAgentCount()) {
        const std::size_t firstOfOwnTeam = trial.key.swapped ? scene->squads.front().size : 0;
        agent = AgentId(firstOfOwnTeam);
    }
    session_.runs().add(std::move(run), tick);
    session_.selection().setAgent(agent);
    Q_EMIT debugging();
}

} // namespace botscope
