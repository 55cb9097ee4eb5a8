#include "core/sim/engine_rules.h"

namespace botscope {

std::span<const RuleField<EngineRules>> EngineRules::table() {
    using R = EngineRules;
    using enum Unit;
    static const std::vector<RuleField<R>> fields{
        {&R::radius, {"radius", Metres, 0.05, 10, Message::tr("Radius of an agent.")}},
        {&R::speed, {"speed", MetresPerSecond, 0.1, 100, Message::tr("Top speed of an agent.")}},
        {&R::acceleration,
         {"acceleration", MetresPerSecondSquared, 0.1, 1000,
          Message::tr("How hard an agent can speed up, brake and turn.")}},
        {&R::turnRate, {"turn_rate", DegreesPerSecond, 1, 10'800, Message::tr("How fast an agent turns its face.")}},
        {&R::avoidWeight, {"avoid_weight", Ratio, 0, 10, Message::tr("Weight of wall avoidance in the steering.")}},
        {&R::separationWeight,
         {"separation_weight", Ratio, 0, 10,
          Message::tr("Weight of keeping apart from neighbours, unless bodies are solid.")}},
        {&R::solidBodies,
         {"solid_bodies", Count, 0, 1,
          Message::tr("1 makes bodies avoid and block each other. With 0 they can pass through each other.")}},
        {&R::smallestCell, {"smallest_cell", Metres, 0.02, 50, Message::tr("Side of the navmesh's smallest cell.")}},
        {&R::classicGraph,
         {"classic_graph", Count, 0, 1, Message::tr("1 finds paths over the classic graph, 0 over the fast one.")}},
        {&R::pathDelay, {"path_delay", Ticks, 1, 600, Message::tr("From a path request to its earliest answer.")}},
        {&R::pathBudget,
         {"path_budget", Count, 0, 100'000,
          Message::tr("Paths answered in a tick, for each 1,000 agents begun. 0 searches at once on the simulation's "
                      "thread.")}},
    };
    return fields;
}

} // namespace botscope
