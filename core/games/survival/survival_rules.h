// The numbers of Survival, with their defaults.
#pragma once

#include "core/sim/engine_rules.h"

namespace botscope::survival {

struct SurvivalRules {
    double worldSize = 300;
    double houses = 16;
    double houseShortestSide = 18;
    double houseLongestSide = 59;
    double houseWall = 2;
    double doorNarrowest = 4;
    double doorWidest = 12;
    double checkpoints = 8;

    double maxHealth = 10;
    double maxEnergy = 10;
    double maxStamina = 10;
    double sprintFactor = 2;
    double staminaDrain = 2;
    double staminaRecovery = 1;
    double slots = 5;
    double grabRange = 2.5;
    double sightAngle = 90;
    double sightRange = 15;
    double hungerRate = 0.1;
    double starvationRate = 0.5;

    double items = 40;
    double itemRespawn = 30;
    double medkitShare = 2;
    double foodShare = 3;
    double pistolShare = 3;
    double garbageShare = 2;
    double medkitLeast = 3;
    double medkitMost = 8;
    double foodLeast = 3;
    double foodMost = 8;
    double roundsLeast = 5;
    double roundsMost = 15;
    double pistolRange = 15;
    double shotInterval = 0.3;

    double enemies = 20;
    double enemyGrowth = 20;
    double maxEnemies = 500;
    double normalShare = 7;
    double runnerShare = 1;
    double heavyShare = 2;
    double normalSpeed = 3.5;
    double runnerSpeed = 6.5;
    double heavySpeed = 2.5;
    double normalHits = 2;
    double runnerHits = 1;
    double heavyHits = 4;
    double enemyRadius = 0.6;
    double enemySight = 10;
    double enemyPatience = 4;
    double enemyWanderPace = 0.4;
    double enemyRespawn = 10;
    double biteDamage = 1;
    double biteInterval = 1;
    double biteReach = 0.4;

    double checkpointScore = 10;
    double itemScore = 2;
    double killScore = 15;
    double checkpointRange = 2;
    double timeLimit = 36'000;

    double cornerInset = 5;
    double searchAgain = 90;
    double minDodge = 30;
    double fireTolerance = 2;
    double criticalHealth = 3;
    double criticalEnergy = 3;
    double foodWanted = 2;
    double medkitsWanted = 1;
    double pistolsWanted = 1;

    /// With the engine's rules.
    static std::vector<RuleSpec> specs();
    static SurvivalRules from(const Rules& rules);

    double wanted(ItemKind kind) const;
};

} // namespace botscope::survival
