#include "core/avert/blame.h"

#include "core/analysis/search.h"

#include <map>

namespace botscope {
namespace {

/// With an opponent, only the matches that were not won. Without one, a death is not sought in a run that lasted.
std::vector<Trial> worstTrials(const Batch& batch, const BlameOptions& options) {
    const auto leadIn = [](const Trial& trial) { return trial.ownScore() - trial.opposingScore(); };
    const bool seeksDeath = options.condition.empty() || meansDeath(options.condition);
    const auto wentWell = [&](const Trial& trial) {
        return batch.plan.hasOpponent() ? leadIn(trial) > 0 : seeksDeath && trial.ticks == batch.plan.lastTick;
    };
    std::vector<Trial> trials = batch.trials;
    std::erase_if(trials, [&](const Trial& trial) {
        return trial.key.variant != options.variant || trial.failed() || wentWell(trial);
    });
    std::ranges::stable_sort(trials, {}, leadIn);
    trials.resize(std::min(trials.size(), options.mostRuns));
    return trials;
}

Result<std::shared_ptr<Recording>> recordAgain(ExperimentPlan plan, const Trial& trial, const PluginLeaves& plugins,
                                               const std::stop_token& stop) {
    plan.variants[trial.key.variant].options.plugins = plugins;
    auto scenario = plan.scenarioOf(trial.key);
    RETURN_IF_FAILED(scenario);
    Simulation simulation(std::move(*scenario));
    auto recording = std::make_shared<Recording>();
    Recorder recorder(recording, /*inBackground=*/true);
    const auto result = runToEnd(simulation, plan.lastTick, &recorder, {}, stop);
    RETURN_IF_FAILED(result);
    if (!stop.stop_requested() && result->hash != trial.hash) {
        return fail(Message::tr("this build or its plugins simulate differently from those that made the results; run "
                                "the experiment again"));
    }
    return recording;
}

/// Of the points that the team has held and lost, the one that then stayed with another for the longest time.
std::optional<OutcomeQuery> costliestLoss(const Recording& recording, TeamId team, const std::stop_token& stop) {
    struct Loss {
        OutcomeQuery query;
        Tick regained;
    };
    std::vector<Loss> losses;
    std::set<ObjectId> held;
    std::map<ObjectId, std::size_t> lastLoss;
    forEachFrame(recording, {.stop = stop}, [&](const Frame& frame) {
        for (const Event& event : frame.events) {
            const MapObject* point = pointTakenIn(event, *frame.scene);
            const Entity* taker = frame.find(event.actor);
            if (point == nullptr || taker == nullptr) {
                continue;
            }
            if (taker->team == team) {
                held.insert(point->id);
                if (const auto open = lastLoss.extract(point->id)) {
                    losses[open.mapped()].regained = frame.tick;
                }
            } else if (const auto query = held.erase(point->id) > 0 ? queryAbout(event, frame) : std::nullopt) {
                lastLoss[point->id] = losses.size();
                losses.push_back({*query, recording.lastTick()});
            }
        }
    });
    const auto longest =
        std::ranges::max_element(losses, {}, [](const Loss& loss) { return loss.regained - loss.query.tick; });
    return longest == losses.end() ? std::nullopt : std::optional(longest->query);
}

/// Nothing if nothing of that kind has happened to the squad.
Result<std::optional<OutcomeQuery>> whatWentWrong(const Recording& recording, SquadId squad, const std::string& asked,
                                                  const std::stop_token& stop) {
    const auto scene = recording.segments().front().scene;
    if (asked.empty() && scene->squads.size() > 1) {
        if (auto loss = costliestLoss(recording, scene->squad(squad).team, stop)) {
            return loss;
        }
    }
    const std::string condition = asked.empty() || meansDeath(asked) ? std::string(deathCondition) : asked;
    const auto matches = findMatches(recording, {condition}, {.stop = stop});
    RETURN_IF_FAILED(matches);
    for (const Match& match : matches->all) {
        if (scene->plannedSquadOf(match.agent) == squad && match.ticks.from > Tick()) {
            return OutcomeQuery{match.agent, condition, match.ticks.from};
        }
    }
    return std::nullopt;
}

Result<void> addRun(const Batch& batch, const Trial& trial, const BlameOptions& options, const std::stop_token& stop,
                    Blame& found) {
    const auto recording = recordAgain(batch.plan, trial, options.search.plugins, stop);
    RETURN_IF_FAILED(recording);
    const SquadId squad(trial.key.swapped ? 1 : 0);
    found.tree = (*recording)->segments().front().scene->squad(squad).tree;
    const auto query = whatWentWrong(**recording, squad, options.condition, stop);
    RETURN_IF_FAILED(query);
    BlamedRun run{trial.key, trial.ownScore()};
    if (const std::optional<OutcomeQuery>& asked = *query) {
        const auto outcome = findOutcome(**recording, *asked, stop);
        RETURN_IF_FAILED(outcome);
        AvertOptions search = options.search;
        search.mostAnswers = 1;
        Diagnostics none; // This build has just made the recording.
        auto report = avert(**recording, *outcome, search, none, stop);
        RETURN_IF_FAILED(report);
        run.report = std::move(*report);
    }
    if (!stop.stop_requested()) {
        found.runs.push_back(std::move(run));
    }
    return {};
}

} // namespace

Message BlamedRun::describe() const {
    Message finding = Message::tr("Nothing happens in this run that could be prevented.");
    if (report) {
        finding = Message::tr("%1. %2")
                      .arg(report->nameOutcome())
                      .arg(answer() != nullptr ? report->describe(*answer()) : report->verdict());
    }
    Message text = key.swapped ? Message::tr("Seed %1 as blue, score %2: %3") : Message::tr("Seed %1, score %2: %3");
    return std::move(text).arg(std::to_string(key.seed)).arg(rounded(score, tenths)).arg(std::move(finding));
}

Message BlamedNode::describeChanges() const {
    const std::array patterns{Message::tr("held back: %1"), Message::tr("forced: %1"), Message::tr("runner-up: %1")};
    std::vector<Message> parts;
    for (std::size_t kind = 0; kind < runs.size(); ++kind) {
        if (runs[kind] > 0) {
            parts.push_back(Message(patterns[kind]).arg(runs[kind]));
        }
    }
    return Message::list(parts);
}

std::vector<BlamedNode> Blame::ranking() const {
    std::vector<BlamedNode> nodes;
    for (const BlamedRun& run : runs) {
        const Answer* answer = run.answer();
        if (answer == nullptr) {
            continue;
        }
        auto named = std::ranges::find(nodes, answer->change.node, &BlamedNode::node);
        if (named == nodes.end()) {
            named = nodes.insert(nodes.end(), {answer->change.node});
        }
        ++named->runs[static_cast<std::size_t>(answer->change.kind)];
    }
    std::ranges::stable_sort(nodes, std::greater(), &BlamedNode::runsInAll);
    return nodes;
}

Message Blame::headline() const {
    const auto answered = std::ranges::count_if(runs, [](const BlamedRun& run) { return run.answer() != nullptr; });
    const auto unlucky = std::ranges::count_if(
        runs, [](const BlamedRun& run) { return run.answer() == nullptr && run.report && run.report->luck; });
    return Message::tr("Worst runs searched: %1. One changed decision would have helped in %2. Only bad luck: %3. "
                       "No answer: %4.")
        .arg(runs.size())
        .arg(answered)
        .arg(unlucky)
        .arg(std::ssize(runs) - answered - unlucky);
}

Result<Blame> blame(const Batch& batch, const BlameOptions& options, const std::stop_token& stop,
                    const std::function<void(const Blame&)>& onProgress) {
    if (batch.plan.ownGame) {
        return fail(Message::tr("these are runs of your own game, which Botscope cannot rewind and play on"));
    }
    const std::vector<Trial> trials = worstTrials(batch, options);
    if (trials.empty()) {
        return fail(batch.plan.hasOpponent()
                        ? Message::tr("the tree has lost no match, so there is nothing to blame")
                        : Message::tr("no run has ended in a death, so there is nothing to blame"));
    }
    Blame found{.planned = trials.size()};
    for (const Trial& trial : trials) {
        const auto added = addRun(batch, trial, options, stop, found);
        if (stop.stop_requested()) {
            break;
        }
        RETURN_IF_FAILED(added);
        if (onProgress) {
            onProgress(found);
        }
    }
    const auto hasOutcome = [](const BlamedRun& run) { return run.report.has_value(); };
    if (!options.condition.empty() && !stop.stop_requested() && std::ranges::none_of(found.runs, hasOutcome)) {
        return fail(Message::tr("\"%1\" holds in none of the worst runs").arg(options.condition));
    }
    return found;
}

} // namespace botscope
