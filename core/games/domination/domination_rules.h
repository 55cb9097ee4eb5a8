// The numbers of Domination, with their defaults.
#pragma once

#include "core/base/random.h"
#include "core/sim/engine_rules.h"

namespace botscope::domination {

struct DominationRules {
    double mapWidth = 260;
    double mapHeight = 280;
    double blocks = 14;
    double points = 3;
    double resupplies = 4;

    double maxHealth = 100;
    double rounds = 8;
    double shotInterval = 0.5;
    double respawnTime = 20;
    double sightRange = 60;

    double captureRange = 2;
    double contestRange = 2;
    double guardRange = 8;
    double pointScore = 1;
    double resupplyRange = 2;

    double aimSpeedShare = 1.0 / 3;
    double aimRange = 20;
    double aimTime = 1;
    double aimKept = 0.5;
    double damageStep = 20;
    double damageMost = 100;

    double engageRange = 40;
    double rookieAccuracy = 0.7;
    double rookiePoints = 3;

    /// With the engine's rules.
    static std::vector<RuleSpec> specs();
    static DominationRules from(const Rules& rules);

    /// The accuracy that aiming approaches at a distance.
    double bestAccuracy(double gap) const { return gap <= aimRange ? 1 : std::sqrt(aimRange / gap); }
    /// Rolls against the accuracy again and again. Each success adds a step, until one fails or the most is reached.
    double rollDamage(double accuracy, Random& random) const;
};

} // namespace botscope::domination
