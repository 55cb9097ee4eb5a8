#include "core/experiment/batch_command.h"

#include "core/base/text.h"

namespace botscope {
namespace {

std::string sweepOf(const ExperimentPlan& plan) {
    std::string sweep = plan.sweptRule + "=";
    for (const Variant& variant : plan.variants) {
        sweep += &variant == plan.variants.data() ? "" : ",";
        sweep += formatNumber(ExperimentPlan::sweptValueOf(variant));
    }
    return sweep;
}

} // namespace

Reproduction reproductionOf(const ExperimentPlan& plan) {
    Reproduction made;
    made.beginCommand("batch");
    const std::string seeds = std::to_string(plan.firstSeed) + ".." + std::to_string(plan.lastSeed);
    if (plan.ownGame) {
        made.addWords({"--exec", plan.variants.front().command, "--score", plan.ownGame->score, "--seeds", seeds});
        if (plan.variants.size() > 1) {
            made.addWords({"--versus", plan.variants.back().command});
        }
        made.addWords({"-o", "results.json"});
        return made;
    }
    const GameType& game = plan.game();
    const RunOptions& first = plan.variants.front().options;
    if (plan.map) {
        made.addMap(*plan.map);
    } else {
        made.addWords({"generated"});
    }
    made.addWords({"--game", game.id, "--seeds", seeds});
    if (plan.size) {
        made.addWords({"--size", formatNumber(*plan.size)});
    }
    if (plan.lastTick != game.defaultLastTick.value_or(lastPossibleTick)) {
        made.addWords({"--ticks", std::to_string(plan.lastTick.value)});
    }
    for (std::size_t squad = 0; squad < first.squads.size(); ++squad) {
        made.addSquad(game, squad, first.squads[squad]);
    }
    for (const RuleSetting& rule : first.rules) {
        if (rule.name != plan.sweptRule) {
            made.addSetting(rule.name, rule.value);
        }
    }
    if (!plan.sweptRule.empty()) {
        made.addWords({"--sweep", sweepOf(plan)});
    } else if (plan.variants.size() > 1) {
        made.addTree("--versus", game, *plan.variants.back().options.squads.front().edited);
    }
    if (plan.swapSides) {
        made.addWords({"--swap-sides"});
    }
    made.addWords({"-o", "results.json"});
    return made;
}

} // namespace botscope
