#include "core/games/survival/survival_rules.h"

namespace botscope::survival {
namespace {

using R = SurvivalRules;
using Fields = std::vector<RuleField<R>>;
using enum Unit;

Fields worldRules() {
    return {
        {&R::worldSize, {"world_size", Metres, 20, 8000, Message::tr("Side of a generated world.")}},
        {&R::houses, {"houses", Count, 0, 10'000, Message::tr("Houses in a generated world of that size.")}},
        {&R::houseShortestSide,
         {"house_shortest_side", Metres, 4, 200, Message::tr("Shortest side of a generated house.")}},
        {&R::houseLongestSide,
         {"house_longest_side", Metres, 4, 200, Message::tr("Longest side of a generated house.")}},
        {&R::houseWall, {"house_wall", Metres, 0.1, 10, Message::tr("Thickness of a generated house's walls.")}},
        {&R::doorNarrowest, {"door_narrowest", Metres, 1, 50, Message::tr("Narrowest generated door.")}},
        {&R::doorWidest, {"door_widest", Metres, 1, 50, Message::tr("Widest generated door.")}},
        {&R::checkpoints, {"checkpoints", Count, 2, 1000, Message::tr("Checkpoints placed on a map that has none.")}},
        {&R::checkpointRange,
         {"checkpoint_range", Metres, 0.5, 50, Message::tr("How near counts as reaching a checkpoint.")}},
        {&R::checkpointScore, {"checkpoint_score", Points, 0, 1000, Message::tr("Score for reaching a checkpoint.")}},
        {&R::itemScore,
         {"item_score", Points, 0, 1000, Message::tr("Score for picking an item up for the first time.")}},
        {&R::killScore, {"kill_score", Points, 0, 1000, Message::tr("Score for killing an enemy.")}},
        {&R::timeLimit,
         {"time_limit", Seconds, 1, 10'000'000, Message::tr("A run ends here even if the agent lives.")}},
    };
}

Fields agentRules() {
    return {
        {&R::maxHealth, {"max_health", Points, 1, 1'000'000, Message::tr("Full health.")}},
        {&R::maxEnergy, {"max_energy", Points, 1, 1'000'000, Message::tr("Full energy.")}},
        {&R::maxStamina, {"max_stamina", Points, 0, 1'000'000, Message::tr("Full stamina.")}},
        {&R::sprintFactor, {"sprint_factor", Ratio, 1, 10, Message::tr("Sprinting multiplies the speed by this.")}},
        {&R::staminaDrain, {"stamina_drain", PerSecond, 0, 100, Message::tr("Stamina that sprinting takes.")}},
        {&R::staminaRecovery, {"stamina_recovery", PerSecond, 0, 100, Message::tr("Stamina that walking restores.")}},
        {&R::slots, {"slots", Count, 1, 50, Message::tr("Inventory slots.")}},
        {&R::grabRange, {"grab_range", Metres, 0.5, 50, Message::tr("How far the agent reaches for an item.")}},
        {&R::sightAngle, {"sight_angle", Degrees, 1, 360, Message::tr("Whole width of the cone of sight.")}},
        {&R::sightRange, {"sight_range", Metres, 1, 500, Message::tr("How far the agent sees.")}},
        {&R::hungerRate, {"hunger_rate", PerSecond, 0, 100, Message::tr("Energy lost.")}},
        {&R::starvationRate, {"starvation_rate", PerSecond, 0, 100, Message::tr("Health lost while energy is zero.")}},
        {&R::cornerInset,
         {"corner_inset", Metres, 0, 100, Message::tr("From a house's outer faces to the corners searched.")}},
        {&R::searchAgain,
         {"search_again", Seconds, 0, 100'000, Message::tr("Until a searched house is worth searching again.")}},
        {&R::minDodge, {"min_dodge", Degrees, 0, 180, Message::tr("Evade widens the enemy's bearing by this.")}},
        {&R::fireTolerance,
         {"fire_tolerance", Degrees, 0.1, 45, Message::tr("The shipped trees fire when aimed this well.")}},
        {&R::criticalHealth,
         {"critical_health", Points, 0, 1'000'000, Message::tr("Health that starts an emergency search.")}},
        {&R::criticalEnergy,
         {"critical_energy", Points, 0, 1'000'000, Message::tr("Energy that starts an emergency search.")}},
        {&R::foodWanted, {"food_wanted", Count, 0, 50, Message::tr("Food that the agent aims to carry.")}},
        {&R::medkitsWanted, {"medkits_wanted", Count, 0, 50, Message::tr("Medkits that the agent aims to carry.")}},
        {&R::pistolsWanted, {"pistols_wanted", Count, 0, 50, Message::tr("Pistols that the agent aims to carry.")}},
    };
}

Fields itemRules() {
    return {
        {&R::items, {"items", Count, 0, 10'000, Message::tr("Items placed on a map that has none.")}},
        {&R::itemRespawn,
         {"item_respawn", Seconds, 0, 100'000, Message::tr("Until a used or destroyed item is replaced.")}},
        {&R::medkitShare,
         {"medkit_share", Ratio, 0, 100, Message::tr("Weight of medkits among items of no given kind.")}},
        {&R::foodShare, {"food_share", Ratio, 0, 100, Message::tr("Weight of food among them.")}},
        {&R::pistolShare, {"pistol_share", Ratio, 0, 100, Message::tr("Weight of pistols among them.")}},
        {&R::garbageShare, {"garbage_share", Ratio, 0, 100, Message::tr("Weight of garbage among them.")}},
        {&R::medkitLeast, {"medkit_least", Count, 1, 1000, Message::tr("Least health in a medkit.")}},
        {&R::medkitMost, {"medkit_most", Count, 1, 1000, Message::tr("Most health in a medkit.")}},
        {&R::foodLeast, {"food_least", Count, 1, 1000, Message::tr("Least energy in food.")}},
        {&R::foodMost, {"food_most", Count, 1, 1000, Message::tr("Most energy in food.")}},
        {&R::roundsLeast, {"rounds_least", Count, 1, 1000, Message::tr("Fewest rounds in a pistol.")}},
        {&R::roundsMost, {"rounds_most", Count, 1, 1000, Message::tr("Most rounds in a pistol.")}},
        {&R::pistolRange, {"pistol_range", Metres, 1, 500, Message::tr("How far a shot carries.")}},
        {&R::shotInterval, {"shot_interval", Seconds, 0, 60, Message::tr("Between two shots.")}},
    };
}

Fields enemyRules() {
    return {
        {&R::enemies, {"enemies", Count, 0, 10'000, Message::tr("Enemies at the start, on a map that has none.")}},
        {&R::enemyGrowth, {"enemy_growth", Seconds, 0, 100'000, Message::tr("Between new enemies; 0 for none.")}},
        {&R::maxEnemies, {"max_enemies", Count, 0, 10'000, Message::tr("Their number stops growing here.")}},
        {&R::normalShare,
         {"normal_share", Ratio, 0, 100, Message::tr("Weight of normal ones among enemies of no given kind.")}},
        {&R::runnerShare, {"runner_share", Ratio, 0, 100, Message::tr("Weight of runners among them.")}},
        {&R::heavyShare, {"heavy_share", Ratio, 0, 100, Message::tr("Weight of heavy ones among them.")}},
        {&R::normalSpeed, {"normal_speed", MetresPerSecond, 0, 100, Message::tr("Speed of a normal enemy.")}},
        {&R::runnerSpeed, {"runner_speed", MetresPerSecond, 0, 100, Message::tr("Speed of a runner.")}},
        {&R::heavySpeed, {"heavy_speed", MetresPerSecond, 0, 100, Message::tr("Speed of a heavy enemy.")}},
        {&R::normalHits, {"normal_hits", Count, 1, 1000, Message::tr("Hits that kill a normal enemy.")}},
        {&R::runnerHits, {"runner_hits", Count, 1, 1000, Message::tr("Hits that kill a runner.")}},
        {&R::heavyHits, {"heavy_hits", Count, 1, 1000, Message::tr("Hits that kill a heavy enemy.")}},
        {&R::enemyRadius, {"enemy_radius", Metres, 0.05, 10, Message::tr("Radius of an enemy.")}},
        {&R::enemySight, {"enemy_sight", Metres, 0, 500, Message::tr("How far an enemy sees, all round.")}},
        {&R::enemyPatience,
         {"enemy_patience", Seconds, 0, 1000, Message::tr("How long it chases after losing sight.")}},
        {&R::enemyWanderPace,
         {"enemy_wander_pace", Ratio, 0, 1, Message::tr("Share of its speed at which it wanders.")}},
        {&R::enemyRespawn,
         {"enemy_respawn", Seconds, 0, 100'000, Message::tr("Until a killed enemy returns, out of sight.")}},
        {&R::biteDamage, {"bite_damage", Points, 0, 1000, Message::tr("Health that a bite takes.")}},
        {&R::biteInterval,
         {"bite_interval", Seconds, 0.1, 60, Message::tr("Between two bites. The enemy stands still for it.")}},
        {&R::biteReach, {"bite_reach", Metres, 0, 10, Message::tr("The gap that a bite reaches across.")}},
    };
}

std::span<const RuleField<R>> table() {
    static const Fields all = [] {
        Fields fields;
        for (const Fields& group : {agentRules(), itemRules(), enemyRules(), worldRules()}) {
            fields.insert(fields.end(), group.begin(), group.end());
        }
        return fields;
    }();
    return all;
}

} // namespace

std::vector<RuleSpec> SurvivalRules::specs() {
    std::vector<RuleSpec> specs;
    addSpecs(specs, table(), SurvivalRules());
    addSpecs(specs, EngineRules::table(), EngineRules());
    return specs;
}

SurvivalRules SurvivalRules::from(const Rules& rules) {
    return readRules(table(), rules);
}

double SurvivalRules::wanted(ItemKind kind) const {
    const std::array byKind{medkitsWanted, foodWanted, pistolsWanted, 0.0};
    return byKind[static_cast<std::size_t>(kind)];
}

} // namespace botscope::survival
