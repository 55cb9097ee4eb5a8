#include "core/tuning/tuning.h"

#include <bit>
#include <cassert>
#include <numeric>
#include <set>

namespace botscope {
namespace {

/// A setting as shares of the ranges, each from 0 to 1.
using Shares = std::vector<double>;

/// How often a field is halved until one is left.
std::size_t stagesFor(std::size_t field) {
    return std::max<std::size_t>(1, std::bit_width(field - 1));
}

class Tuner {
public:
    Tuner(const TuningPlan& plan, RunBook& book, std::stop_token stop, std::function<void(const TuningReport&)> tell)
        : plan_(plan),
          book_(book),
          stop_(std::move(stop)),
          tell_(std::move(tell)),
          start_(plan.start()),
          budget_(plan.runs / plan.runsOfSeed()),
          seedCount_(plan.experiment.lastSeed - plan.experiment.firstSeed + 1),
          report_{.plan = plan, .best = start_} {}

    Result<TuningReport> run() {
        RETURN_IF_FAILED(book_.save());
        RETURN_IF_FAILED(search());
        report_.searchRuns = report_.runsDone;
        RETURN_IF_FAILED(test());
        return report_;
    }

private:
    Result<void> search() {
        constexpr std::size_t entriesOfRound = 100;
        constexpr std::size_t mostRounds = 12;
        constexpr double firstSpread = 0.25;
        constexpr double lastSpread = 0.08;
        // The last race gets a quarter of the runs, and whatever the rounds have left.
        const std::size_t forRounds = budget_ - budget_ / 4;
        const std::size_t rounds =
            std::clamp<std::size_t>(forRounds / entriesOfRound, forRounds < entriesOfRound / 2 ? 1 : 2, mostRounds);
        std::vector<Setting> finalists{start_};
        Shares centre = sharesOf(start_);
        for (std::size_t round = 0; round < rounds; ++round) {
            const std::size_t allowance = (forRounds - played_.size()) / (rounds - round);
            const double spread =
                std::lerp(firstSpread, lastSpread, static_cast<double>(round) / static_cast<double>(rounds));
            const auto ranked = race(drawField(round, centre, spread, allowance), allowance);
            RETURN_IF_FAILED(ranked);
            finalists.insert(finalists.begin() + 1, ranked->front());
            centre = round == 0 ? sharesOf(ranked->front()) : centreOf(*ranked);
        }
        constexpr std::size_t mostFinalists = 7;
        finalists.resize(std::min(finalists.size(), mostFinalists));
        finalists.insert(finalists.begin() + 2, settingAt(centre));
        RETURN_IF_FAILED(race(finalists, budget_ - played_.size()));
        return {};
    }

    Result<void> test() {
        std::vector<RunBook::Entry> entries;
        for (std::uint64_t offset = 0; offset <= plan_.lastTestSeed - plan_.firstTestSeed; ++offset) {
            entries.emplace_back(start_, plan_.firstTestSeed + offset);
            entries.emplace_back(report_.best, plan_.firstTestSeed + offset);
        }
        RETURN_IF_FAILED(play(entries));
        std::vector<double> before;
        std::vector<double> after;
        std::vector<double> differences;
        for (std::size_t i = 0; i < entries.size(); i += 2) {
            before.push_back(book_.meritOf(entries[i]));
            after.push_back(book_.meritOf(entries[i + 1]));
            differences.push_back(after.back() - before.back());
        }
        report_.before = estimateMean(before);
        report_.after = estimateMean(after);
        report_.difference = report_.best == start_ ? Estimate{.count = differences.size()} : estimateMean(differences);
        return {};
    }

    Shares sharesOf(const Setting& setting) const {
        Shares shares;
        std::ranges::transform(plan_.ranges, setting, std::back_inserter(shares), &ParameterRange::shareOf);
        return shares;
    }

    Setting settingAt(const Shares& shares) const {
        Setting setting;
        std::ranges::transform(plan_.ranges, shares, std::back_inserter(setting), &ParameterRange::valueAt);
        return setting;
    }

    /// The best so far, the centre, and pairs that lie opposite each other around it. In the first round half of them
    /// are spread over the whole ranges instead, in case the tree's own values are far from the best.
    std::vector<Setting> drawField(std::size_t round, const Shares& centre, double spread,
                                   std::size_t allowance) const {
        constexpr std::size_t largestField = 32;
        std::size_t size = largestField;
        // Each contender is to have two seeds or more where the runs allow it.
        while (size > 2 &&
               std::min<std::size_t>(size > 8 ? 2 : 1, seedCount_) * size * std::min(stagesFor(size), seedCount_) >
                   allowance) {
            size -= 2;
        }
        Random random({plan_.experiment.firstSeed}, "tuning", round);
        std::vector<Setting> field{report_.best};
        if (round == 0) {
            std::ranges::copy(spreadOverRanges(size / 2, random), std::back_inserter(field));
        } else {
            field.push_back(settingAt(centre));
        }
        while (field.size() < size) {
            Shares one = centre;
            Shares opposite = centre;
            for (std::size_t i = 0; i < centre.size(); ++i) {
                // The sum of three even draws is nearly normal, and needs no function that differs between machines.
                const double offset = spread * (random.between(-1, 1) + random.between(-1, 1) + random.between(-1, 1));
                one[i] += offset;
                opposite[i] -= offset;
            }
            field.push_back(settingAt(one));
            field.push_back(settingAt(opposite));
        }
        field.resize(size);
        return field;
    }

    /// A Latin hypercube: each range is cut into as many parts as there are settings, and each part gets one.
    std::vector<Setting> spreadOverRanges(std::size_t count, Random& random) const {
        std::vector<Shares> all(count);
        for (std::size_t range = 0; range < plan_.ranges.size(); ++range) {
            for (std::size_t part = 0; part < count; ++part) {
                all[part].push_back((static_cast<double>(part) + random.unit()) / static_cast<double>(count));
                std::swap(all[part].back(), all[random.below(part + 1)].back());
            }
        }
        std::vector<Setting> settings;
        std::ranges::transform(all, std::back_inserter(settings),
                               [&](const Shares& shares) { return settingAt(shares); });
        return settings;
    }

    /// The mean of the best quarter, in which the better count for more.
    Shares centreOf(std::span<const Setting> ranked) const {
        const std::size_t leaders = (ranked.size() + 3) / 4;
        const auto weights = static_cast<double>(leaders * (leaders + 1)) / 2;
        Shares centre(plan_.ranges.size());
        for (std::size_t place = 0; place < leaders; ++place) {
            const Shares own = sharesOf(ranked[place]);
            for (std::size_t i = 0; i < centre.size(); ++i) {
                centre[i] += own[i] * static_cast<double>(leaders - place) / weights;
            }
        }
        return centre;
    }

    /// Of the race that is on. Each race takes the seeds after those of the one before, and starts again at the end.
    std::uint64_t seedAt(std::size_t place) const {
        return plan_.experiment.firstSeed + (seedsTaken_ + place) % seedCount_;
    }

    /// With those of the tree as it was, which the gains are measured from.
    std::vector<RunBook::Entry> entriesFor(std::span<const Setting> field, std::size_t seeds) const {
        std::set<RunBook::Entry> entries;
        for (std::size_t place = 0; place < seeds; ++place) {
            entries.emplace(start_, seedAt(place));
            for (const Setting& setting : field) {
                entries.emplace(setting, seedAt(place));
            }
        }
        return {entries.begin(), entries.end()};
    }

    /// How many seeds the field can have in all, if it has `seeds` and may take so many more runs.
    std::size_t affordableSeeds(std::span<const Setting> field, std::size_t seeds, std::size_t allowance) const {
        std::set<Setting> players(field.begin(), field.end());
        players.insert(start_);
        for (std::size_t cost = 0; seeds < seedCount_; ++seeds) {
            cost += std::ranges::count_if(players,
                                          [&](const Setting& one) { return !played_.contains({one, seedAt(seeds)}); });
            if (cost > allowance) {
                break;
            }
        }
        return seeds;
    }

    Result<void> play(std::span<const RunBook::Entry> entries) {
        RETURN_IF_FAILED(book_.fill(entries, stop_, [&] {
            report_.runsDone += plan_.runsOfSeed();
            tell();
        }));
        played_.insert(entries.begin(), entries.end());
        report_.runsDone = played_.size() * plan_.runsOfSeed();
        return {};
    }

    double gainOf(const Setting& setting, std::size_t seeds) const {
        double sum = 0;
        for (std::size_t place = 0; place < seeds; ++place) {
            sum += book_.meritOf({setting, seedAt(place)}) - book_.meritOf({start_, seedAt(place)});
        }
        return sum / static_cast<double>(seeds);
    }

    /// Gives the field from its winner down. Of equals, the earlier in the field comes first.
    Result<std::vector<Setting>> race(std::vector<Setting> field, std::size_t allowance) {
        std::set<Setting> known;
        std::erase_if(field, [&](const Setting& setting) { return !known.insert(setting).second; });
        const std::size_t limit = played_.size() + allowance;
        std::span<Setting> left(field);
        std::size_t seeds = affordableSeeds(left, 0, allowance) > 0 ? 1 : 0;
        if (seeds == 0) {
            return std::vector<Setting>{report_.best};
        }
        do {
            seeds = std::max(seeds, affordableSeeds(left, 0, (limit - played_.size()) / stagesFor(left.size())));
            RETURN_IF_FAILED(play(entriesFor(left, seeds)));
            std::ranges::stable_sort(left, std::greater(), [&](const Setting& one) { return gainOf(one, seeds); });
            const std::size_t kept = (left.size() + 1) / 2;
            for (const Setting& dropped : left.subspan(kept)) {
                report_.contenders.push_back({dropped, report_.runsDone, seeds, gainOf(dropped, seeds)});
            }
            left = left.first(kept);
        } while (left.size() > 1);
        report_.best = field.front();
        report_.contenders.push_back({report_.best, report_.runsDone, seeds, gainOf(report_.best, seeds), true});
        seedsTaken_ += seeds;
        assert(played_.size() <= limit);
        tell();
        return field;
    }

    void tell() const {
        if (tell_) {
            tell_(report_);
        }
    }

    const TuningPlan& plan_;
    RunBook& book_;
    std::stop_token stop_;
    std::function<void(const TuningReport&)> tell_;
    Setting start_;
    /// In entries of the book.
    std::size_t budget_;
    std::size_t seedCount_;
    std::size_t seedsTaken_ = 0;
    /// What this search has asked for. The book may hold more.
    std::set<RunBook::Entry> played_;
    TuningReport report_;
};

} // namespace

std::size_t TuningReport::runsAtMost() const {
    if (isDone()) {
        return runsDone;
    }
    const std::size_t ofTest = 2 * plan.runsOfSeed() * (plan.lastTestSeed - plan.firstTestSeed + 1);
    return (searchRuns > 0 ? searchRuns : plan.runs) + ofTest;
}

std::vector<Message> TuningReport::describeBest() const {
    std::vector<Message> lines;
    for (std::size_t i = 0; i < plan.ranges.size(); ++i) {
        const ParameterRange& range = plan.ranges[i];
        Message line = best[i] == range.start ? Message::tr("%1 = %2, as before") : Message::tr("%1 = %2, was %3");
        lines.push_back(std::move(line).arg(range.name).arg(best[i]).arg(range.start));
    }
    return lines;
}

Message TuningReport::verdict() const {
    assert(isDone());
    const auto shown = [](double value) { return rounded(value, tenths) + 0.0; };
    Message text = Message::tr("No clear gain: %1 points a run (95% interval %2 to %3) on seeds %4 to %5, which the "
                               "search never saw.");
    if (best == plan.start()) {
        text = Message::tr(
            "No gain: nothing that was tried beat the tree as it is, so the difference is 0 on seeds %4 to %5.");
    } else if (std::isnan(difference.low)) {
        text = Message::tr(
            "Too few seeds to tell: the gain is %1 points a run on seeds %4 to %5, which the search never saw.");
    } else if (difference.low > 0) {
        text = Message::tr("The tuned tree gains %1 points a run (95% interval %2 to %3) on seeds %4 to %5, which the "
                           "search never saw.");
    } else if (difference.high < 0) {
        text = Message::tr("The tuned tree is worse: %1 points a run (95% interval %2 to %3) on seeds %4 to %5, which "
                           "the search never saw. Keep the old one, or search on more seeds.");
    }
    text = std::move(text)
               .arg(shown(difference.mean))
               .arg(shown(difference.low))
               .arg(shown(difference.high))
               .arg(plan.firstTestSeed)
               .arg(plan.lastTestSeed);
    if (plan.experiment.hasOpponent()) {
        text = Message::tr("%1 What is compared is the lead: a tree's score less its opponent's.").arg(std::move(text));
    }
    return text;
}

Result<TuningReport> tune(const TuningPlan& plan, RunBook& book, const std::stop_token& stop,
                          const std::function<void(const TuningReport&)>& onProgress) {
    return Tuner(plan, book, stop, onProgress).run();
}

} // namespace botscope
