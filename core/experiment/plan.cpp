#include "core/experiment/plan.h"

#include "core/base/archive.h"
#include "core/experiment/statistics.h"
#include "core/map_io/botmap.h"

#include <algorithm>
#include <cassert>
#include <charconv>

namespace botscope {

namespace {

std::optional<std::uint64_t> parseSeed(std::string_view text) {
    text = trimmed(text);
    std::uint64_t seed = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), seed);
    return problem == std::errc() && end == text.data() + text.size() ? std::optional(seed) : std::nullopt;
}

std::pair<std::string_view, std::string_view> endsOf(std::string_view range) {
    const std::size_t dots = range.find("..");
    return {range.substr(0, dots), dots == std::string_view::npos ? range : range.substr(dots + 2)};
}

Result<RunOptions> withTreesRead(RunOptions options, const Map& map, Diagnostics& warnings) {
    const GameType& game = *options.game;
    const auto rules = resolveRules(game, map, options.rules);
    RETURN_IF_FAILED(rules);
    for (std::size_t i = 0; i < game.squads.size(); ++i) {
        SquadChoice& choice = options.squads[i];
        const auto tree =
            prepareTree(game, game.squads[i], choice, vocabularyOf(game, *rules, options.plugins), warnings);
        RETURN_IF_FAILED(tree);
        const auto& source = (*tree)->source;
        choice = {source->origin, choice.size.value_or(game.squads[i].defaultSize), source, choice.parameters};
    }
    return options;
}

std::vector<Variant> variantsOf(const ExperimentRequest& request) {
    std::vector<Variant> variants;
    for (const double value : request.sweptValues) {
        variants.push_back({request.sweptRule + "=" + formatNumber(value), request.options});
        variants.back().options.rules.push_back({request.sweptRule, value});
    }
    if (variants.empty()) {
        variants.push_back({{}, request.options});
    }
    for (Variant& variant : variants) {
        variant.options = withParametersInSquads(std::move(variant.options));
        if (request.selfPlay) {
            variant.options.squads.back() = spelledOut(variant.options).squads.front();
        }
    }
    if (request.versus) {
        // Tree B keeps its own defaults, so that a tree can be held against itself with other parameters.
        SquadChoice& first =
            variants.emplace_back(Variant{{}, withParametersInSquads(request.options)}).options.squads.front();
        first = {request.versus->tree, first.size, request.versus->edited};
    }
    return variants;
}

} // namespace

std::string nameOfTree(const SquadChoice& choice) {
    return toUtf8(pathFromUtf8(choice.tree).stem());
}

Result<Shard> Shard::parse(std::string_view text) {
    const auto parts = split(text, '/');
    const std::uint64_t index = parts.size() == 2 ? parseSeed(parts[0]).value_or(0) : 0;
    const std::uint64_t count = parts.size() == 2 ? parseSeed(parts[1]).value_or(0) : 0;
    if (index < 1 || index > count || count > mostTrials) {
        return fail(Message::tr("\"%1\" is not a shard such as 2/8, counted from 1").arg(text));
    }
    return Shard{static_cast<std::uint32_t>(index), static_cast<std::uint32_t>(count)};
}

std::string Shard::text() const {
    return std::to_string(index) + "/" + std::to_string(count);
}

Result<void> ExperimentRequest::setSeeds(std::string_view text) {
    const auto first = parseSeed(endsOf(text).first);
    const auto last = parseSeed(endsOf(text).second);
    if (!first || !last || *first > *last) {
        return fail(Message::tr("\"%1\" is not a range of seeds such as 1..200").arg(text));
    }
    firstSeed = *first;
    lastSeed = *last;
    return {};
}

Result<void> ExperimentRequest::setSweptValues(std::string_view text) {
    sweptValues.clear();
    for (const std::string_view part : split(text, ',')) {
        const auto rangeAndStep = split(part, ':');
        const auto ends = endsOf(rangeAndStep.empty() ? part : rangeAndStep.front());
        const auto first = parseNumber(ends.first);
        const auto last = parseNumber(ends.second);
        const double step = rangeAndStep.size() == 2 ? parseNumber(rangeAndStep[1]).value_or(0) : 1;
        if (!first || !last || *first > *last || step <= 0 || rangeAndStep.size() > 2) {
            return fail(Message::tr("\"%1\" is not a list of values such as 1,2,4 or 0..10:2").arg(text));
        }
        for (int i = 0; rounded(*first + i * step, nanometres) <= rounded(*last, nanometres); ++i) {
            if (sweptValues.size() == mostVariants) {
                return fail(Message::tr("a sweep has %1 values at most").arg(mostVariants));
            }
            sweptValues.push_back(rounded(*first + i * step, nanometres));
        }
    }
    return {};
}

Result<ExperimentPlan> ExperimentPlan::of(const ExperimentRequest& request, Diagnostics& warnings) {
    const GameType& game = *request.options.game;
    if (request.swapSides && game.squads.size() < 2) {
        return fail(Message::tr("%1 has no sides to swap").arg(game.title));
    }
    if (request.selfPlay && game.squads.size() < 2) {
        return fail(Message::tr("%1 has only one side, so it cannot be played against itself").arg(game.title));
    }
    ExperimentPlan plan{request.map,
                        request.size,
                        request.firstSeed,
                        request.lastSeed,
                        request.lastTick.value_or(game.defaultLastTick.value_or(lastPossibleTick)),
                        request.swapSides || (request.versus && game.squads.size() > 1),
                        variantsOf(request),
                        request.sweptValues.empty() ? "" : request.sweptRule};
    if (plan.lastSeed - plan.firstSeed >= mostTrials / plan.variants.size() / (plan.swapSides ? 2 : 1)) {
        return fail(Message::tr("an experiment has %1 runs at most").arg(mostTrials));
    }
    if (plan.map && plan.map->backdrop) {
        // Results stand alone, and name none of the user's files.
        Map plain = *plan.map;
        plain.backdrop.reset();
        plan.map = std::make_shared<const Map>(std::move(plain));
    }
    const Map none;
    for (Variant& variant : plan.variants) {
        Diagnostics toldAlready;
        const bool hasNewTree = plan.sweptRule.empty() || &variant == plan.variants.data();
        auto options = withTreesRead(variant.options, plan.map ? *plan.map : none, hasNewTree ? warnings : toldAlready);
        RETURN_IF_FAILED(options);
        variant.options = std::move(*options);
        if (variant.name.empty()) {
            variant.name = nameOfTree(variant.options.squads.front());
        }
    }
    if (request.versus && plan.variants.front().name == plan.variants.back().name) {
        plan.variants.front().name += " (A)";
        plan.variants.back().name += " (B)";
    }
    // What is wrong with the map or the teams themselves would fail every run.
    const auto sample = plan.map ? *plan.map : generateMap(game, {plan.firstSeed}, plan.size);
    RunOptions plain = plan.variants.front().options;
    plain.rules = plan.map ? withParametersInSquads(request.options).rules : std::vector<RuleSetting>();
    RETURN_IF_FAILED(sample);
    const auto scenario = prepareScenario(*sample, plain, warnings, request.mapFile);
    RETURN_IF_FAILED(scenario);
    if (request.untilSure) {
        RETURN_IF_FAILED(plan.makeSequential());
    }
    return plan;
}

Result<void> ExperimentPlan::makeSequential() {
    const bool facesOpponent = variants.size() == 1 && hasOpponent() && !isSelfPlay();
    if (variants.size() != 2 && !facesOpponent) {
        return fail(Message::tr("to stop when it is sure, an experiment must compare two things: tree A with tree B, "
                                "two values, or a tree with a different opponent"));
    }
    if (lastSeed - firstSeed < fewestSequentialValues - 1) {
        return fail(
            Message::tr("to stop when it is sure, an experiment needs %1 seeds or more").arg(fewestSequentialValues));
    }
    untilSure = true;
    return {};
}

bool ExperimentPlan::isSelfPlay() const {
    if (!hasOpponent() || variants.size() != 1) {
        return false;
    }
    const SquadChoice& first = variants.front().options.squads.front();
    const SquadChoice& second = variants.front().options.squads.back();
    return first.edited->text == second.edited->text && first.size == second.size &&
           first.parameters == second.parameters &&
           std::ranges::equal(first.edited->included, second.edited->included, {}, &IncludedFile::text,
                              &IncludedFile::text);
}

std::vector<const MapObject*> ExperimentPlan::fixedPoints() const {
    std::vector<const MapObject*> points;
    for (const MapObject& object : map ? std::span(map->objects) : std::span<const MapObject>()) {
        if (object.kind() == ObjectKind::DominationPoint && points.size() < mostMeasuredPoints) {
            points.push_back(&object);
        }
    }
    return points;
}

double ExperimentPlan::sweptValueOf(const Variant& variant) {
    return parseNumber(variant.name.substr(variant.name.rfind('=') + 1)).value_or(0);
}

std::vector<TrialKey> ExperimentPlan::trials(Shard shard) const {
    assert(shard.index >= 1 && shard.index <= shard.count && firstSeed <= lastSeed);
    std::vector<TrialKey> keys;
    for (std::uint64_t offset = shard.index - 1; offset <= lastSeed - firstSeed; offset += shard.count) {
        for (std::uint32_t variant = 0; variant < variants.size(); ++variant) {
            keys.push_back({firstSeed + offset, variant, false});
            if (swapSides) {
                keys.push_back({firstSeed + offset, variant, true});
            }
        }
    }
    return keys;
}

Result<Scenario> ExperimentPlan::scenarioOf(const TrialKey& trial) const {
    assert(trial.variant < variants.size());
    RunOptions options = variants[trial.variant].options;
    options.seed = {trial.seed};
    if (trial.swapped) {
        std::ranges::reverse(options.squads);
    }
    Diagnostics toldAlready;
    if (map) {
        return prepareScenario(*map, options, toldAlready);
    }
    auto generated = generateMap(game(), options.seed, size, options.rules);
    RETURN_IF_FAILED(generated);
    if (!generatesSolidBodies) {
        std::erase_if(generated->rules, [](const RuleSetting& rule) { return rule.name.ends_with(".solid_bodies"); });
    }
    return prepareScenario(*generated, options, toldAlready);
}

Hash ExperimentPlan::fingerprint() const {
    ArchiveWriter archive;
    if (untilSure) {
        archive(untilSure);
    }
    if (ownGame) {
        archive(ownGame->score, firstSeed, lastSeed);
        for (const Variant& variant : variants) {
            archive(variant.command);
        }
        return hashOf(archive.take());
    }
    archive(game().id, map ? formatBotmap(*map) : "", size.value_or(0), firstSeed, lastSeed, lastTick, swapSides);
    for (const Variant& variant : variants) {
        archive(variant.options.rules.size());
        for (const RuleSetting& rule : variant.options.rules) {
            archive(rule.name, rule.value);
        }
        for (const SquadChoice& squad : variant.options.squads) {
            archive(*squad.size, squad.edited->text);
            for (const IncludedFile& file : squad.edited->included) {
                archive(file.text);
            }
            for (const NamedConstant& parameter : squad.parameters) {
                archive(parameter.name, parameter.value);
            }
        }
    }
    return hashOf(archive.take());
}

} // namespace botscope
