#include "core/sim/game_type.h"

#include "core/frame/common_layers.h"
#include "core/frame/common_tables.h"
#include "core/sim/shared_leaves.h"

#include <cassert>

namespace botscope {

Tables GameType::tablesFor(const Rules& values) const {
    Tables tables{.teams = teams, .phases = enginePhases()};
    tables.noPathNote = travelNotes()[static_cast<std::size_t>(TravelNote::NoPath)].text;
    declare(values, tables);
    declareSteering(tables);
    if (EngineRules::from(values).hasSolidBodies()) {
        declareAvoidance(tables);
    }
    assert(!tables.kinds.empty() && tables.isSound());
    return tables;
}

} // namespace botscope
