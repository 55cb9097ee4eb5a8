// The rules that every game has, with defaults of its own: bodies, steering and paths.
#pragma once

#include "core/nav/occupancy.h"
#include "core/sim/rules.h"

namespace botscope {

struct EngineRules {
    double radius = 0.5;
    double speed = 5;
    double acceleration = 20;
    double turnRate = 180;
    double avoidWeight = 1;
    double separationWeight = 0.6;
    double solidBodies = 0;
    double smallestCell = 0.5;
    double classicGraph = 0;
    double pathDelay = 2;
    double pathBudget = 50;

    static std::span<const RuleField<EngineRules>> table();
    static EngineRules from(const Rules& rules) { return readRules(table(), rules); }

    bool hasSolidBodies() const { return solidBodies != 0; }
    NavSettings nav() const { return {radius, smallestCell, classicGraph != 0 ? GraphKind::Classic : GraphKind::Fast}; }
};

} // namespace botscope
