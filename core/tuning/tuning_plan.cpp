#include "core/tuning/tuning_plan.h"

#include "core/base/archive.h"
#include "core/run/parameters.h"
#include "core/tuning/tuned_tree.h"

#include <cassert>

namespace botscope {
namespace {

bool isWholeNumber(const Tree& tree, const Parameter& parameter) {
    const NodeModel* model = tree.source->model(tree.source->trees[tree.source->main].id);
    assert(model != nullptr);
    const std::string type = lowerCase(std::ranges::find(model->ports, parameter.name, &PortModel::name)->type);
    return parameter.fallback.type == ValueType::Bool || type.starts_with("int") || type.starts_with("uint") ||
           type.starts_with("unsigned") || type == "long" || type == "short" || type == "size_t";
}

/// The power of ten that divides the range into 100 to 1,000 steps.
double stepFor(double width) {
    constexpr double fewestSteps = 100;
    constexpr double ten = 10;
    double step = 1;
    while (width / step >= ten * fewestSteps) {
        step *= ten;
    }
    while (width / step < fewestSteps) {
        step /= ten;
    }
    return step;
}

/// Checks it against the tree, and fills in its step and its start.
Result<void> fitToTree(ParameterRange& range, const Tree& tree) {
    RETURN_IF_FAILED(checkParameter(tree, {range.name, range.low}));
    RETURN_IF_FAILED(checkParameter(tree, {range.name, range.high}));
    const Parameter& parameter = *std::ranges::find(tree.parameters, range.name, &Parameter::name);
    range.start = parameter.value.x;
    if (!isWholeNumber(tree, parameter)) {
        range.step = stepFor(range.high - range.low);
        return {};
    }
    range.step = 1;
    range.low = std::ceil(range.low);
    range.high = std::floor(range.high);
    if (range.low >= range.high) {
        return fail(Message::tr("%1 is a whole number, and its range has fewer than two").arg(range.name));
    }
    return {};
}

Result<std::shared_ptr<const Tree>> treeToTune(const ExperimentPlan& plan) {
    const RunOptions& options = plan.variants.front().options;
    const GameType& game = *options.game;
    const auto rules = resolveRules(game, plan.map ? *plan.map : Map(), options.rules);
    RETURN_IF_FAILED(rules);
    Diagnostics toldAlready;
    return prepareTree(game, game.squads.front(), options.squads.front(), vocabularyOf(game, *rules, options.plugins),
                       toldAlready);
}

} // namespace

Result<ParameterRange> ParameterRange::parse(std::string_view text) {
    constexpr std::string_view prefix = "tree.";
    constexpr double largest = 1e9;
    constexpr double narrowest = 1e-6;
    const std::size_t sign = text.find('=');
    const std::size_t dots = text.find("..", sign);
    const auto low =
        dots == std::string_view::npos ? std::nullopt : parseNumber(text.substr(sign + 1, dots - sign - 1));
    const auto high = dots == std::string_view::npos ? std::nullopt : parseNumber(text.substr(dots + 2));
    std::string_view name = trimmed(text.substr(0, sign));
    if (!low || !high || name.empty()) {
        return fail(Message::tr("\"%1\" is not a parameter with its range, such as reach=2..10").arg(text));
    }
    if (equalsIgnoringCase(name.substr(0, prefix.size()), prefix)) {
        name.remove_prefix(prefix.size());
    }
    if (*high - *low < narrowest) {
        return fail(Message::tr("the range of %1 is empty: it goes from %2 to %3, and its first end must be the lower")
                        .arg(name)
                        .arg(*low)
                        .arg(*high));
    }
    if (*low < -largest || *high > largest) {
        return fail(Message::tr("the range of %1 must lie between %2 and %3").arg(name).arg(-largest).arg(largest));
    }
    return ParameterRange{std::string(name), *low, *high};
}

double ParameterRange::valueAt(double share) const {
    assert(step > 0);
    // Each whole number gets an equal share, also those at the ends.
    const double exact = low - step / 2 + share * (high - low + step);
    return std::clamp(rounded(nearestWhole(exact / step) * step, nanometres), low, high) + 0.0;
}

double ParameterRange::shareOf(double value) const {
    return std::clamp((value - low + step / 2) / (high - low + step), 0.0, 1.0);
}

Result<TuningPlan> TuningPlan::of(const TuningRequest& request, Diagnostics& warnings) {
    constexpr std::uint64_t fewestTestSeeds = 20;
    constexpr std::uint64_t mostUsualTestSeeds = 200;
    if (request.ranges.empty() || request.ranges.size() > mostVariedParameters) {
        return fail(Message::tr("a search varies from 1 to %1 parameters").arg(mostVariedParameters));
    }
    if (request.runs < fewestTuningRuns || request.runs > mostTrials) {
        return fail(Message::tr("a search takes from %1 to %2 runs").arg(fewestTuningRuns).arg(mostTrials));
    }
    ExperimentRequest single = request.experiment;
    assert(!single.versus && single.sweptValues.empty() && !single.selfPlay && !single.untilSure);
    single.swapSides = single.options.game->squads.size() > 1;
    auto experiment = ExperimentPlan::of(single, warnings);
    RETURN_IF_FAILED(experiment);
    const auto tree = treeToTune(*experiment);
    RETURN_IF_FAILED(tree);
    const std::uint64_t testSeeds = request.testSeeds.value_or(
        std::clamp(single.lastSeed - single.firstSeed + 1, fewestTestSeeds, mostUsualTestSeeds));
    if (testSeeds < 2 || testSeeds > mostTrials || single.lastSeed + testSeeds < single.lastSeed) {
        return fail(
            Message::tr("the test takes from 2 to %1 seeds, which must follow those of the search").arg(mostTrials));
    }
    TuningPlan plan{std::move(*experiment), request.ranges, request.runs, single.lastSeed + 1,
                    single.lastSeed + testSeeds};
    for (ParameterRange& range : plan.ranges) {
        if (std::ranges::count(plan.ranges, range.name, &ParameterRange::name) > 1) {
            return fail(Message::tr("%1 is given more than one range").arg(range.name));
        }
        RETURN_IF_FAILED(fitToTree(range, **tree));
    }
    RETURN_IF_FAILED(tunedTreeText(plan, plan.start()));
    return plan;
}

Setting TuningPlan::start() const {
    Setting setting;
    std::ranges::transform(ranges, std::back_inserter(setting), &ParameterRange::start);
    return setting;
}

ExperimentPlan TuningPlan::experimentWith(const Setting& setting) const {
    assert(setting.size() == ranges.size());
    ExperimentPlan changed = experiment;
    std::vector<NamedConstant>& parameters = changed.variants.front().options.squads.front().parameters;
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        parameters.push_back({ranges[i].name, setting[i]});
    }
    return changed;
}

Hash TuningPlan::fingerprint() const {
    ExperimentPlan anySeeds = experiment;
    anySeeds.firstSeed = 0;
    anySeeds.lastSeed = 0;
    ArchiveWriter archive;
    archive(anySeeds.fingerprint().value);
    for (const ParameterRange& range : ranges) {
        archive(range.name);
    }
    if (!experiment.map) {
        archive(experiment.generatesSolidBodies);
    }
    return hashOf(archive.take());
}

} // namespace botscope
