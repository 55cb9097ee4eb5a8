#include "core/experiment/summary.h"

#include <algorithm>
#include <ranges>

namespace botscope {

namespace {

/// For each seed, the mean over its sides.
std::map<std::uint64_t, double> bySeed(const Batch& batch, std::size_t variant, double (*figure)(const Trial&)) {
    std::map<std::uint64_t, std::pair<double, int>> sums;
    for (const Trial& trial : batch.trials) {
        if (trial.key.variant == variant && !trial.failed()) {
            sums[trial.key.seed].first += figure(trial);
            ++sums[trial.key.seed].second;
        }
    }
    std::map<std::uint64_t, double> means;
    for (const auto& [seed, sum] : sums) {
        means.emplace_hint(means.end(), seed, sum.first / sum.second);
    }
    return means;
}

std::vector<double> valuesOf(const std::map<std::uint64_t, double>& figures) {
    const auto values = std::views::values(figures);
    return {values.begin(), values.end()};
}

double leadOf(const Trial& trial) {
    return trial.ownScore() - trial.opposingScore();
}

VariantSummary summarise(const Batch& batch, std::size_t variant) {
    VariantSummary summary{batch.plan.variants[variant].name};
    const auto values = [&](double (*figure)(const Trial&)) { return valuesOf(bySeed(batch, variant, figure)); };
    summary.score = estimateMean(values([](const Trial& trial) { return trial.ownScore(); }));
    summary.lifetime = estimateMean(values([](const Trial& trial) { return trial.seconds(); }));
    summary.merit = bySeed(batch, variant, leadOf);
    if (batch.plan.hasOpponent()) {
        summary.winRate = estimateShare(values([](const Trial& trial) { return leadOf(trial) > 0 ? 1.0 : 0.0; }));
        summary.opposingScore = estimateMean(values([](const Trial& trial) { return trial.opposingScore(); }));
        summary.lead = estimateMean(valuesOf(summary.merit));
    }
    for (const Trial& trial : batch.trials) {
        if (trial.key.variant != variant) {
            continue;
        }
        ++summary.runs;
        summary.failed += trial.failed() ? 1 : 0;
        summary.wins += leadOf(trial) > 0 ? 1 : 0;
        summary.draws += !trial.failed() && leadOf(trial) == 0 ? 1 : 0;
        std::ranges::transform(summary.findings, trial.findings, summary.findings.begin(), std::plus());
    }
    return summary;
}

double tenthsOf(double value) {
    return rounded(value, tenths) + 0.0;
}

struct Figure {
    std::string_view name;
    /// NaN where the batch has no such figure.
    double (*of)(const Summary&);
};

constexpr double none = std::numeric_limits<double>::quiet_NaN();

template <Estimate VariantSummary::* Which, double Estimate::* Part>
double ofFirst(const Summary& summary) {
    const Estimate& estimate = summary.variants.front().*Which;
    return estimate.count > 0 ? estimate.*Part : none;
}

template <double Estimate::* Part>
double ofDifference(const Summary& summary) {
    return summary.comparisons.empty() ? none : summary.comparisons.front().difference.*Part;
}

template <FindingKind Kind>
double ofFindings(const Summary& summary) {
    return static_cast<double>(summary.variants.front().findings[static_cast<std::size_t>(Kind)]);
}

constexpr std::array figures{
    Figure{"score", ofFirst<&VariantSummary::score, &Estimate::mean>},
    Figure{"score_low", ofFirst<&VariantSummary::score, &Estimate::low>},
    Figure{"lifetime", ofFirst<&VariantSummary::lifetime, &Estimate::mean>},
    Figure{"lifetime_low", ofFirst<&VariantSummary::lifetime, &Estimate::low>},
    Figure{"win_rate", ofFirst<&VariantSummary::winRate, &Estimate::mean>},
    Figure{"win_rate_low", ofFirst<&VariantSummary::winRate, &Estimate::low>},
    Figure{"difference", ofDifference<&Estimate::mean>},
    Figure{"difference_low", ofDifference<&Estimate::low>},
    Figure{"difference_high", ofDifference<&Estimate::high>},
    Figure{"ratio", [](const Summary& all) { return all.comparisons.empty() ? none : all.comparisons.front().ratio; }},
    Figure{"stuck", ofFindings<FindingKind::Stuck>},
    Figure{"jam", ofFindings<FindingKind::Jam>},
    Figure{"dithering", ofFindings<FindingKind::Dithering>},
    Figure{"failing_path", ofFindings<FindingKind::FailingPath>},
    Figure{"unused_item", ofFindings<FindingKind::UnusedItem>},
    Figure{"fault", ofFindings<FindingKind::Fault>}};

} // namespace

Summary Summary::of(const Batch& batch) {
    Summary summary;
    for (std::size_t variant = 0; variant < batch.plan.variants.size(); ++variant) {
        summary.variants.push_back(summarise(batch, variant));
    }
    const VariantSummary& first = summary.variants.front();
    for (const VariantSummary& other : std::span(summary.variants).subspan(1)) {
        Comparison comparison{
            first.name, other.name, {}, {}, first.score.mean / other.score.mean, batch.plan.hasOpponent()};
        for (const auto& [seed, merit] : first.merit) {
            if (const auto paired = other.merit.find(seed); paired != other.merit.end()) {
                comparison.differences.push_back(merit - paired->second);
            }
        }
        comparison.difference = estimateMean(comparison.differences);
        summary.comparisons.push_back(std::move(comparison));
    }
    if (summary.comparisons.empty() && batch.plan.hasOpponent()) {
        const std::string opponent = nameOfTree(batch.plan.variants.front().options.squads.back());
        summary.comparisons.push_back({first.name, opponent == first.name ? opponent + " (B)" : opponent,
                                       valuesOf(first.merit), first.lead,
                                       first.score.mean / (first.score.mean - first.lead.mean)});
    }
    if (batch.plan.untilSure) {
        Comparison& tested = summary.comparisons.front();
        tested.difference = estimateMeanSequentially(tested.differences);
        tested.isSequential = true;
        if (summary.variants.size() == 1) {
            summary.variants.front().lead = tested.difference;
        }
    }
    if (batch.plan.hasOpponent()) {
        summary.sides = Sides::of(batch);
        summary.isSelfPlay = batch.plan.isSelfPlay();
    }
    return summary;
}

Message Summary::headline() const {
    if (isSelfPlay) {
        return sides->verdict();
    }
    return comparisons.size() == 1 ? comparisons.front().verdict()
                                   : Message::tr("Means, with their 95% confidence intervals");
}

Message Comparison::verdict() const {
    Message text = finding();
    if (difference.count >= 2 && !difference.significant() && tenthsOf(difference.mean) != 0) {
        text = Message::tr("%1 Points above 0 speak for %2.").arg(std::move(text)).arg(first);
    }
    if (difference.count >= 2 && comparesLeads) {
        text = Message::tr("%1 What is compared is the lead: a tree's score less its opponent's.").arg(std::move(text));
    }
    if (isSequential && difference.significant()) {
        text = Message::tr("%1 The test stopped as soon as it was sure. Its interval allows for that, but its mean "
                           "tends to be too large.")
                   .arg(std::move(text));
    }
    return text;
}

Message Comparison::finding() const {
    constexpr double smallestP = 0.001;
    if (difference.count < (isSequential ? fewestSequentialValues : 2)) {
        return Message::tr("Too few seeds to compare %1 with %2.").arg(first).arg(second);
    }
    if (std::isnan(difference.low)) {
        return Message::tr("Too few seeds to compare %1 with %2: the difference is %3 points with each of the %4.")
            .arg(first)
            .arg(second)
            .arg(tenthsOf(difference.mean))
            .arg(difference.count);
    }
    const Message p = difference.p < smallestP ? Message::tr("p < %1").arg(smallestP)
                                               : Message::tr("p = %1").arg(rounded(difference.p, thousandths));
    const bool reversed = difference.significant() && difference.mean < 0;
    const double sign = reversed ? -1 : 1;
    Message text = difference.significant()
                       ? Message::tr("%1 is better than %2, by %3 points a run (95% interval %4 to %5; %6; %7 seeds).")
                       : Message::tr("No significant difference between %1 and %2: %3 points a run (95% interval %4 to "
                                     "%5; %6; %7 seeds).");
    return std::move(text)
        .arg(reversed ? second : first)
        .arg(reversed ? first : second)
        .arg(tenthsOf(sign * difference.mean))
        .arg(tenthsOf(reversed ? -difference.high : difference.low))
        .arg(tenthsOf(reversed ? -difference.low : difference.high))
        .arg(p)
        .arg(difference.count);
}

Message describe(const Estimate& estimate) {
    if (estimate.count == 0) {
        return {};
    }
    return std::isnan(estimate.low) ? Message::number(tenthsOf(estimate.mean))
                                    : Message::tr("%1 (%2 to %3)")
                                          .arg(tenthsOf(estimate.mean))
                                          .arg(tenthsOf(estimate.low))
                                          .arg(tenthsOf(estimate.high));
}

Message describeShare(const Estimate& estimate) {
    return describe({estimate.count, 100 * estimate.mean, 100 * estimate.low, 100 * estimate.high});
}

Result<Requirement> Requirement::parse(std::string_view text) {
    const std::size_t sign = text.find_first_of("<>");
    const bool orEqual = sign != std::string_view::npos && text.substr(sign + 1).starts_with('=');
    const auto bound =
        sign == std::string_view::npos ? std::nullopt : parseNumber(text.substr(sign + (orEqual ? 2 : 1)));
    if (!bound) {
        return fail(Message::tr("\"%1\" is not a requirement such as win_rate>=0.7").arg(text));
    }
    const std::string name = lowerCase(trimmed(text.substr(0, sign)));
    const auto* figure = std::ranges::find(figures, name, &Figure::name);
    if (figure == figures.end()) {
        std::vector<std::string> names;
        std::ranges::transform(figures, std::back_inserter(names),
                               [](const Figure& one) { return std::string(one.name); });
        return fail(Message::tr("there is no figure \"%1\"; there are %2").arg(name).arg(Message::list(names)));
    }
    Requirement requirement;
    requirement.text_ = text;
    requirement.figure_ = figure - figures.begin();
    const std::array ops{Op::Less, Op::LessEqual, Op::Greater, Op::GreaterEqual};
    requirement.op_ = ops[(text[sign] == '>' ? 2 : 0) + (orEqual ? 1 : 0)];
    requirement.bound_ = *bound;
    return requirement;
}

Result<void> Requirement::check(const Summary& summary) const {
    const Figure& figure = figures[figure_];
    const double value = figure.of(summary);
    if (compareNumbers(op_, value, bound_)) {
        return {};
    }
    if (std::isnan(value) && (figure.name.ends_with("_low") || figure.name.ends_with("_high"))) {
        return fail(Message::tr("the requirement %1 is not met: this batch has no %2, or too few seeds to tell it")
                        .arg(text_)
                        .arg(figure.name));
    }
    return fail(std::isnan(value)
                    ? Message::tr("the requirement %1 is not met: this batch has no %2").arg(text_).arg(figure.name)
                    : Message::tr("the requirement %1 is not met: %2 is %3")
                          .arg(text_)
                          .arg(figure.name)
                          .arg(rounded(value, thousandths)));
}

} // namespace botscope
