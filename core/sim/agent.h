// A thinking body, and what its tree asks of it in one tick.
#pragma once

#include "core/behavior/decision.h"
#include "core/map/map.h"
#include "core/sim/choice_log.h"
#include "core/sim/recollection.h"
#include "core/sim/route.h"
#include "core/steering/blend.h"
#include "core/steering/walker.h"

namespace botscope {

struct Agent {
    Body body;
    TeamId team;
    SquadId squad;
    /// Its number within its team.
    std::uint32_t rank = 0;
    bool alive = true;
    Route route;
    Decision decision;
    /// It is kept, and saved, only in a run whose trees read it.
    Recollection recollection;

    // What follows is made anew in each tick, and so is no part of the saved state.

    /// The steering that its leaves asked for. The engine adds wall avoidance and separation.
    Blend blend;
    /// Whether a leaf steers it. If none does, it brakes.
    bool steered = false;
    /// Whether a leaf takes it somewhere, and does not only brake.
    bool driven = false;
    /// For solid bodies: where a leaf sends it, and whom a leaf has it close in on.
    std::optional<Destination> destination;
    AgentId quarry;
    /// The point that it turns to. Without one it faces the way that it travels.
    std::optional<Vec2> face;
    Trace trace;
    /// What its leaves have drawn and weighed. Null until one first does.
    std::unique_ptr<MindDraft> drawn;
    /// Whether one has in this tick.
    bool hasDrawn = false;
    ChoiceLog choices;

    void steer(Behaviour behaviour, Vec2 acceleration, double weight = 1) {
        blend.add(behaviour, acceleration, weight);
        steered = true;
        driven = driven || drives(behaviour);
    }

    static void fields(auto& self, auto& archive) { archive(self.body, self.alive, self.route, self.decision); }
};

} // namespace botscope
