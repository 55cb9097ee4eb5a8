#include "core/experiment/sides.h"

#include <map>
#include <numeric>

namespace botscope {
namespace {

/// For each seed that has any, the mean of what `figure` gives for its runs.
std::vector<double> meansOfSeeds(const Batch& batch, const std::function<std::optional<double>(const Trial&)>& figure) {
    std::map<std::uint64_t, std::pair<double, int>> sums;
    for (const Trial& trial : batch.trials) {
        if (const auto value = trial.failed() ? std::nullopt : figure(trial)) {
            auto& [sum, count] = sums[trial.key.seed];
            sum += *value;
            ++count;
        }
    }
    std::vector<double> means;
    means.reserve(sums.size());
    for (const auto& [seed, sum] : sums) {
        means.push_back(sum.first / sum.second);
    }
    return means;
}

bool isWonBy(const Trial& trial, std::size_t side) {
    return trial.scores[side] > trial.scores[1 - side];
}

Sides::Point rowOf(Message name, ObjectId object, const HeldTicks& held, const SideTally& tally) {
    const auto all = static_cast<double>(std::accumulate(held.begin(), held.end(), std::uint64_t{0}));
    const double secondsOfRun = static_cast<double>(tally.ticks) / static_cast<double>(tally.runs) / ticksPerSecond;
    Sides::Point row{std::move(name), object};
    for (std::size_t owner = 0; owner < held.size() && all > 0; ++owner) {
        row.shares[owner] = static_cast<double>(held[owner]) / all;
        row.seconds[owner] = row.shares[owner] * secondsOfRun;
    }
    return row;
}

double percentOf(double share) {
    return rounded(100 * share, tenths);
}

} // namespace

Sides Sides::of(const Batch& batch) {
    assert(batch.plan.hasOpponent());
    Sides sides{.treatedAlike = batch.plan.treatsSidesAlike()};
    for (const std::size_t side : {0U, 1U}) {
        const auto won = [side](const Trial& trial) { return isWonBy(trial, side); };
        sides.winRates[side] =
            estimateShare(meansOfSeeds(batch, [&](const Trial& trial) { return won(trial) ? 1 : 0; }));
        sides.scores[side] =
            estimateMean(meansOfSeeds(batch, [side](const Trial& trial) { return trial.scores[side]; }));
        sides.wins[side] = std::ranges::count_if(batch.trials, won);
    }
    const std::size_t played = batch.trials.size() - std::ranges::count_if(batch.trials, &Trial::failed);
    sides.draws = played - sides.wins[0] - sides.wins[1];
    sides.redShareOfWins = estimateShare(meansOfSeeds(batch, [](const Trial& trial) -> std::optional<double> {
        if (trial.scores[0] == trial.scores[1]) {
            return std::nullopt;
        }
        return isWonBy(trial, 0) ? 1 : 0;
    }));

    const SideTally& tally = batch.sides;
    if (tally.runs < played) {
        sides.caveat =
            Message::tr(
                "The points and the heat maps by side cover %1 of the %2 runs: an earlier Botscope made the others.")
                .arg(tally.runs)
                .arg(played);
    }
    if (tally.runs == 0) {
        return sides;
    }
    const std::vector<const MapObject*> fixed = batch.plan.fixedPoints();
    for (std::size_t i = 0; i < tally.points.size(); ++i) {
        sides.points.push_back(rowOf(fixed[i]->title(), fixed[i]->id, tally.points[i], tally));
    }
    sides.points.push_back(
        rowOf(fixed.empty() ? Message::tr("The points that the seeds place") : Message::tr("All points"), {},
              tally.allPoints, tally));
    return sides;
}

Message Sides::verdict() const {
    // With fewer, the interval is too wide to speak for a map.
    constexpr std::size_t enoughSeeds = 30;
    const Estimate& red = winRates[0];
    if (red.count == 0) {
        return Message::tr("No match has been played yet.");
    }
    Message judgement =
        Message::tr("No bias is proven, though the interval leaves room for one; more seeds narrow it.");
    if (!treatedAlike) {
        judgement =
            Message::tr("The teams differ and keep their sides, so this does not tell whether the map is fair.");
    } else if (redShareOfWins.count == 0) {
        judgement = Message::tr("Every match is a draw.");
    } else if (redShareOfWins.low > 0.5) {
        judgement = Message::tr("The map favours red.");
    } else if (redShareOfWins.high < 0.5) {
        judgement = Message::tr("The map favours blue.");
    } else if (redShareOfWins.count < enoughSeeds) {
        judgement = Message::tr("Too few seeds to tell whether the map is fair.");
    }
    return Message::tr("%1 Red wins %2% of the matches (95% interval %3 to %4), and blue %5% (%6 seeds).")
        .arg(std::move(judgement))
        .arg(percentOf(red.mean))
        .arg(percentOf(red.low))
        .arg(percentOf(red.high))
        .arg(percentOf(winRates[1].mean))
        .arg(red.count);
}

} // namespace botscope
