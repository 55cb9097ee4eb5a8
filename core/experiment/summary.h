// What a batch shows. The seed is the unit: its two sides count as one observation, and variants are paired by it.
#pragma once

#include "core/experiment/batch.h"
#include "core/experiment/sides.h"
#include "core/experiment/statistics.h"

namespace botscope {

struct VariantSummary {
    std::string name;
    std::size_t runs = 0;
    std::size_t failed = 0;
    Estimate score;
    /// How long a run lasted, in seconds.
    Estimate lifetime;
    // With an opponent.
    Estimate winRate;
    Estimate opposingScore;
    Estimate lead;
    std::size_t wins = 0;
    std::size_t draws = 0;
    std::array<std::uint64_t, findingKindCount> findings{};
    /// What variants are compared by, for each seed: the lead if there is an opponent, else the score.
    std::map<std::uint64_t, double> merit;
};

/// The first variant against another, or against its opponent if it is the only one.
struct Comparison {
    std::string first;
    std::string second;
    /// The first's merit less the second's, for each seed that both have.
    std::vector<double> differences;
    Estimate difference;
    /// The first's mean score divided by the second's.
    double ratio = 0;
    /// Whether the merit is the lead over an opponent that both have played, and not the score.
    bool comparesLeads = false;
    /// Whether the difference is that of a sequential test.
    bool isSequential = false;

    /// In plain words, also when there is nothing to tell.
    Message verdict() const;

private:
    Message finding() const;
};

struct Summary {
    std::vector<VariantSummary> variants;
    std::vector<Comparison> comparisons;
    /// Nothing without an opponent.
    std::optional<Sides> sides;
    /// As ExperimentPlan::isSelfPlay. The sides are then all that there is to compare.
    bool isSelfPlay = false;

    static Summary of(const Batch& batch);

    /// The one sentence that answers what was asked.
    Message headline() const;
};

/// "12.5 (11.0 to 14.0)".
Message describe(const Estimate& estimate);
/// A share in per cent: "75 (68.4 to 80.6)".
Message describeShare(const Estimate& estimate);

/// A figure of the first variant that must hold, such as "win_rate >= 0.7".
class Requirement {
public:
    static Result<Requirement> parse(std::string_view text);
    Result<void> check(const Summary& summary) const;

private:
    std::string text_;
    std::size_t figure_ = 0;
    Op op_ = Op::GreaterEqual;
    double bound_ = 0;
};

} // namespace botscope
