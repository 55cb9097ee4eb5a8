#include "core/avert/avert.h"

#include "core/avert/futures.h"
#include "core/experiment/statistics.h"

#include <cassert>
#include <map>

namespace botscope {
namespace {

/// The few futures in which the search looks at a change before it is worth confirming.
constexpr std::size_t searchFutures = 4;

/// An answer so good that no better is sought for its node.
bool isClear(const Answer& answer) {
    constexpr std::size_t clearGain = 14;
    return answer.gain() >= clearGain;
}

/// Holding one branch back may come to the same as forcing the next.
bool isOfSameCause(const Candidate& one, const Candidate& other) {
    const bool isSameNode = one.change.agent == other.change.agent && one.change.node == other.change.node;
    return isSameNode || (one.ending && one.ending == other.ending);
}

/// Of two that save as many futures, a branch that is held back names the cause more plainly than one that is forced.
bool isBetter(const Answer& one, const Answer& other) {
    const auto rankOf = [](const Answer& answer) {
        return std::tuple(answer.gain(), answer.averted, answer.change.kind != Override::Kind::Force,
                          !answer.wasRunning);
    };
    return rankOf(one) > rankOf(other);
}

/// Every step plays a list of futures that does not depend on the number of threads, and reads their ends in order.
class Searcher {
public:
    Searcher(const Futures& futures, const AvertOptions& options, std::stop_token stop, AvertReport& report,
             std::function<void()> tell)
        : futures_(futures),
          options_(options),
          stop_(std::move(stop)),
          report_(report),
          tell_(std::move(tell)),
          pool_(static_cast<std::size_t>(options.jobs - 1)) {
        // docs/avert.md tells how long these take. The second keeps the search of a crowd from ending at once.
        constexpr double usualWork = 6e7;
        constexpr double leastTicks = 2e5;
        budget_ = options.effort * std::max(usualWork, leastTicks * static_cast<double>(futures.workOfTick()));
    }

    void run(std::span<const Candidate> candidates) {
        constexpr std::size_t waveSize = 16;
        while (!candidates.empty() && !isOver()) {
            std::vector<Candidate> wave;
            for (; !candidates.empty() && wave.size() < waveSize; candidates = candidates.subspan(1)) {
                if (isWorthTrying(candidates.front())) {
                    wave.push_back(candidates.front());
                }
            }
            for (const Candidate& candidate : sift(tryOwnSeed(wave))) {
                confirm(candidate);
            }
            report_.progress = std::clamp(spent_ / budget_, report_.progress, 1.0);
            tell_();
        }
        report_.untried = std::ranges::count_if(candidates, [&](const Candidate& one) { return isWorthTrying(one); });
        lookForBadLuck();
    }

private:
    bool hasEnoughAnswers() const {
        return report_.answers.size() >= options_.mostAnswers && isClear(report_.answers.front());
    }

    bool isOver() const { return stop_.stop_requested() || spent_ >= budget_ || hasEnoughAnswers(); }

    bool isWorthTrying(const Candidate& candidate) const {
        const auto settles = [&](const Answer& answer) { return isClear(answer) && isOfSameCause(answer, candidate); };
        return candidate.fork() > safeUntil_ && std::ranges::none_of(report_.answers, settles);
    }

    std::vector<FutureEnd> play(std::span<const Future> all) {
        std::vector<FutureEnd> ends(all.size());
        pool_.forEach(all.size(), [&](std::size_t i) { ends[i] = futures_.play(all[i], stop_); }, 1);
        for (const FutureEnd& end : ends) {
            spent_ += static_cast<double>(end.work);
        }
        return ends;
    }

    /// For each of the starts, in how many futures the outcome is averted.
    std::vector<std::size_t> countAverted(std::span<const Future> starts, std::uint64_t first, std::size_t count) {
        std::vector<Future> all;
        for (const Future& start : starts) {
            for (std::uint64_t number = first; number < first + count; ++number) {
                all.push_back({start.fork, start.change, number});
            }
        }
        const std::vector<FutureEnd> ends = play(all);
        std::vector<std::size_t> counts(starts.size());
        for (std::size_t i = 0; i < ends.size(); ++i) {
            counts[i / count] += ends[i].isAverted ? 1 : 0;
        }
        return counts;
    }

    /// In how many of the search's futures it is averted without a change.
    std::size_t roughBaselineAt(Tick fork) {
        if (!roughBaselines_.contains(fork)) {
            roughBaselines_[fork] = countAverted(std::array{Future{fork}}, 0, searchFutures).front();
        }
        return roughBaselines_[fork];
    }

    std::size_t baselineAt(Tick fork) {
        if (!baselines_.contains(fork)) {
            baselines_[fork] = countAverted(std::array{Future{fork}}, firstConfirmingFuture, confirmingFutures).front();
        }
        return baselines_[fork];
    }

    /// Gives those that avert it.
    std::vector<Candidate> tryOwnSeed(std::span<const Candidate> wave) {
        std::vector<Future> all;
        for (const Candidate& candidate : wave) {
            all.push_back({candidate.fork(), candidate.change});
        }
        const std::vector<FutureEnd> ends = play(all);
        std::vector<Candidate> averting;
        for (std::size_t i = 0; i < wave.size() && !stop_.stop_requested(); ++i) {
            if (!ends[i].isIdle) {
                ++report_.tried[static_cast<std::size_t>(wave[i].change.kind)];
                report_.triedFrom = std::min(report_.triedFrom, wave[i].change.ticks.from);
            }
            if (ends[i].isAverted) {
                averting.push_back(wave[i]);
                averting.back().ending = ends[i].ending;
            }
        }
        return averting;
    }

    /// Gives those that also do better than no change in the search's few futures, the best first.
    std::vector<Candidate> sift(std::vector<Candidate> averting) {
        constexpr std::size_t leastLead = 2;
        std::ranges::stable_sort(averting, std::greater(), &Candidate::fork);
        std::vector<Answer> promising;
        for (const Candidate& candidate : averting) {
            const std::size_t baseline =
                candidate.fork() > safeUntil_ ? roughBaselineAt(candidate.fork()) : searchFutures;
            if (baseline == searchFutures) {
                safeUntil_ = std::max(safeUntil_, candidate.fork());
            }
            const Future start{candidate.fork(), candidate.change};
            const std::size_t averted =
                baseline + leastLead <= searchFutures ? countAverted({&start, 1}, 0, searchFutures).front() : 0;
            if (averted >= baseline + leastLead) {
                promising.push_back({candidate, averted, baseline});
            } else {
                ++report_.unconfirmed;
            }
        }
        std::ranges::stable_sort(promising, isBetter);
        return {promising.begin(), promising.end()};
    }

    void confirm(const Candidate& candidate) {
        constexpr double greatestChanceOfLuck = 0.005;
        if (!isWorthTrying(candidate) || (isOver() && !report_.answers.empty())) {
            return;
        }
        const Future start{candidate.fork(), candidate.change};
        const std::size_t averted = countAverted({&start, 1}, firstConfirmingFuture, confirmingFutures).front();
        const bool isMostly = 2 * averted >= confirmingFutures;
        const std::size_t baseline = isMostly ? baselineAt(candidate.fork()) : 0;
        if (stop_.stop_requested()) {
            return;
        }
        if (!isMostly || chanceOfLead(averted, baseline, confirmingFutures) > greatestChanceOfLuck) {
            ++report_.unconfirmed;
            return;
        }
        add({candidate, averted, baseline});
    }

    std::optional<Tick> laterDeath(const Candidate& candidate) const {
        constexpr int minute = 60 * ticksPerSecond;
        if (!report_.outcome.isDeath() || report_.outcome.scene->plannedAgentCount() > 1) {
            return std::nullopt;
        }
        const FutureEnd end =
            futures_.play({.fork = candidate.fork(), .change = candidate.change, .moreTicks = minute});
        return end.isAverted ? std::nullopt : std::optional(end.last);
    }

    void add(const Answer& answer) {
        // The share of the whole budget that goes to further answers, once there is a clear one.
        constexpr double shareForMore = 0.25;
        std::vector<Answer>& answers = report_.answers;
        if (isClear(answer) && std::ranges::none_of(answers, isClear)) {
            budget_ = std::min(budget_, spent_ + shareForMore * budget_);
        }
        const auto isSame = [&](const Answer& old) { return isOfSameCause(old, answer); };
        if (std::ranges::any_of(answers, [&](const Answer& old) { return isSame(old) && !isBetter(answer, old); })) {
            return;
        }
        std::erase_if(answers, isSame);
        answers.push_back(answer);
        answers.back().putOffTo = laterDeath(answer);
        std::ranges::stable_sort(answers, isBetter);
        answers.resize(std::min(answers.size(), options_.mostAnswers));
        tell_();
    }

    /// Finds the latest of a few moments from which three futures in four go well by themselves.
    void lookForBadLuck() {
        constexpr std::array secondsBefore{2, 5, 15, 40};
        const Tick tick = report_.outcome.tick;
        std::set<Tick, std::greater<>> forks;
        for (const int seconds : secondsBefore) {
            forks.insert(std::max(tick - seconds * ticksPerSecond, futures_.earliest()));
        }
        if (safeUntil_ != longAgo) {
            forks.insert(safeUntil_);
        }
        for (const Tick fork : forks) {
            const bool isLucky =
                2 * roughBaselineAt(fork) >= searchFutures && 4 * baselineAt(fork) >= 3 * confirmingFutures;
            if (isLucky && !stop_.stop_requested()) {
                report_.luck = {fork, baselineAt(fork)};
                return;
            }
        }
    }

    const Futures& futures_;
    const AvertOptions& options_;
    std::stop_token stop_;
    AvertReport& report_;
    std::function<void()> tell_;
    double budget_ = 0;
    double spent_ = 0;
    /// From this fork all of the search's futures went well by themselves, so no earlier change could show a gain.
    Tick safeUntil_ = longAgo;
    std::map<Tick, std::size_t> roughBaselines_;
    std::map<Tick, std::size_t> baselines_;
    ThreadPool pool_;
};

} // namespace

BranchPlan AvertReport::planFor(const Answer& answer) const {
    return {answer.fork(), {Intervention::of(answer.change, outcome.treeOf(answer.change.agent))}};
}

Result<AvertReport> avert(const Recording& recording, const Outcome& outcome, const AvertOptions& options,
                          Diagnostics& warnings, const std::stop_token& stop,
                          const std::function<void(const AvertReport&)>& onProgress) {
    assert(options.jobs >= 1 && options.effort > 0 && options.mostAnswers >= 1);
    CandidateFinder finder(outcome);
    const auto futures = Futures::replay(recording, outcome, options.plugins, warnings, stop,
                                         [&](const Simulation& simulation) { finder.see(simulation); });
    RETURN_IF_FAILED(futures);
    AvertReport report{outcome};
    report.outcome.earliest = (*futures)->earliest();
    const auto tell = [&] {
        if (onProgress) {
            onProgress(report);
        }
    };
    Searcher(**futures, options, stop, report, tell).run(finder.candidates((*futures)->earliest()));
    report.wasStopped = stop.stop_requested();
    report.progress = 1;
    return report;
}

} // namespace botscope
