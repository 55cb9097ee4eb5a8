#include "core/games/domination/domination_rules.h"

namespace botscope::domination {
namespace {

std::span<const RuleField<DominationRules>> table() {
    using R = DominationRules;
    using enum Unit;
    static const std::vector<RuleField<R>> fields{
        {&R::maxHealth, {"max_health", Points, 1, 1'000'000, Message::tr("Full health.")}},
        {&R::rounds, {"rounds", Count, 1, 10'000, Message::tr("A full load of ammunition.")}},
        {&R::shotInterval, {"shot_interval", Seconds, 0, 60, Message::tr("Between two shots.")}},
        {&R::respawnTime,
         {"respawn_time", Seconds, 0, 100'000, Message::tr("Until a killed bot returns at its spawn.")}},
        {&R::sightRange, {"sight_range", Metres, 1, 500, Message::tr("How far a bot sees, all round.")}},
        {&R::captureRange, {"capture_range", Metres, 0.5, 100, Message::tr("A bot this near a point captures it.")}},
        {&R::contestRange,
         {"contest_range", Metres, 0, 100, Message::tr("A bot of the other team this near prevents that.")}},
        {&R::guardRange, {"guard_range", Metres, 0, 100, Message::tr("So does a bot of the owning team this near.")}},
        {&R::pointScore, {"point_score", PerSecond, 0, 1000, Message::tr("Score for each point owned.")}},
        {&R::resupplyRange,
         {"resupply_range", Metres, 0.5, 100, Message::tr("Ammunition refills this near a resupply point.")}},
        {&R::aimSpeedShare,
         {"aim_speed_share", Ratio, 0.01, 1, Message::tr("Aim improves below this share of top speed.")}},
        {&R::aimRange,
         {"aim_range", Metres, 0.1, 500,
          Message::tr("Up to here accuracy can reach 1; beyond, it falls with the root of the distance.")}},
        {&R::aimTime,
         {"aim_time", Seconds, 0.01, 100, Message::tr("The time constant with which accuracy approaches its best.")}},
        {&R::aimKept,
         {"aim_kept", Ratio, 0, 1, Message::tr("Share of accuracy left after firing, or being shot at and missed.")}},
        {&R::damageStep,
         {"damage_step", Points, 1, 1000, Message::tr("Damage that each successful roll of a shot adds.")}},
        {&R::damageMost, {"damage_most", Points, 1, 1000, Message::tr("A shot's rolls stop at this damage.")}},
        {&R::engageRange,
         {"engage_range", Metres, 0, 500, Message::tr("The shipped trees attack an enemy this near.")}},
        {&R::rookieAccuracy,
         {"rookie_accuracy", Ratio, 0, 1, Message::tr("The rookie tree fires above this accuracy.")}},
        {&R::rookiePoints,
         {"rookie_points", Count, 1, 100, Message::tr("Rookies share out this many points nearest their spawn.")}},
        {&R::mapWidth, {"map_width", Metres, 20, 8000, Message::tr("Width of a generated map.")}},
        {&R::mapHeight, {"map_height", Metres, 20, 8000, Message::tr("Height of a generated map.")}},
        {&R::blocks, {"blocks", Count, 0, 1000, Message::tr("Blocks on a generated map of that size.")}},
        {&R::points, {"points", Count, 1, 100, Message::tr("Domination points placed on a map of that size.")}},
        {&R::resupplies, {"resupplies", Count, 1, 100, Message::tr("Resupply points placed on a map of that size.")}},
    };
    return fields;
}

} // namespace

std::vector<RuleSpec> DominationRules::specs() {
    std::vector<RuleSpec> specs;
    addSpecs(specs, table(), DominationRules());
    addSpecs(specs, EngineRules::table(), EngineRules{.radius = 0.8, .speed = 10, .acceleration = 6});
    return specs;
}

DominationRules DominationRules::from(const Rules& rules) {
    return readRules(table(), rules);
}

double DominationRules::rollDamage(double accuracy, Random& random) const {
    double damage = 0;
    while (damage < damageMost && random.chance(accuracy)) {
        damage += damageStep;
    }
    return std::min(damage, damageMost);
}

} // namespace botscope::domination
