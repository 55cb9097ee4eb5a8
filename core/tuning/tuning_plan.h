// What a tuning searches: some parameters of a tree, each within a range, on an experiment's map and seeds.
#pragma once

#include "core/experiment/plan.h"

namespace botscope {

constexpr std::size_t mostVariedParameters = 64;
constexpr std::size_t usualTuningRuns = 1000;
constexpr std::size_t fewestTuningRuns = 8;

/// One value for each parameter that is varied.
using Setting = std::vector<double>;

struct ParameterRange {
    std::string name;
    double low = 0;
    double high = 0;
    /// The values that are tried are multiples of it, or the ends. It is 1 for whole numbers and truth values.
    double step = 0;
    /// What the tree has now. It may lie outside the range.
    double start = 0;

    /// "reach=2..10". The step and the start are left for the plan to fill in.
    static Result<ParameterRange> parse(std::string_view text);

    /// The value that lies at that share of the range, and the other way round.
    double valueAt(double share) const;
    double shareOf(double value) const;
};

struct TuningRequest {
    /// Its first squad's tree is tuned. Its seeds are those of the search.
    ExperimentRequest experiment;
    std::vector<ParameterRange> ranges;
    /// How many runs the search may take. Those of the test come on top.
    std::size_t runs = usualTuningRuns;
    /// How many seeds the test takes, from those after the search's. By default as many as that has, from 20 to 200.
    std::optional<std::size_t> testSeeds;
};

struct TuningPlan {
    /// It has one variant. With an opponent, each seed is played from both sides.
    ExperimentPlan experiment;
    std::vector<ParameterRange> ranges;
    std::size_t runs = 0;
    std::uint64_t firstTestSeed = 0;
    std::uint64_t lastTestSeed = 0;

    static Result<TuningPlan> of(const TuningRequest& request, Diagnostics& warnings);

    const SquadChoice& squad() const { return experiment.variants.front().options.squads.front(); }
    Setting start() const;
    std::size_t runsOfSeed() const { return experiment.swapSides ? 2 : 1; }
    /// The experiment with that setting.
    ExperimentPlan experimentWith(const Setting& setting) const;
    /// Equal for plans in which the same setting and seed give the same run.
    Hash fingerprint() const;
};

} // namespace botscope
