// Picks the velocity that keeps a body clear of the others, by optimal reciprocal collision avoidance (ORCA).
//
// Each body that it would soon meet rules out a half-plane of velocities, and it takes the nearest velocity that is
// left. Beyond textbook ORCA, it goes round a body rather than brake for it, the faster of two does more of the work,
// and a body that has waited long has the right of way.
#pragma once

#include "core/steering/walker.h"

namespace botscope {

/// What the others see of a body at the start of a tick.
struct Neighbour {
    Vec2 position;
    Vec2 velocity;
    double radius = 0;
    /// Two bodies share the work of avoiding each other in the ratio of these. It is 0 for one that stands.
    double agility = 0;
    /// Above zero while it pushes its way through. The greater of two has the right of way.
    double seniority = 0;
    WalkerId quarry;
};

/// How many seconds a body looks ahead: long enough for two to stop before they meet.
double foresightOf(const Body& body);

/// Lives for one body's tick.
class Avoidance {
public:
    Avoidance(WalkerId id, const Walker& walker, const Neighbour& self);

    /// Bodies that pass farther apart than this times their radii ignore each other.
    static constexpr double wideBerth = 1.25;

    /// Takes note of another body, if it matters. Without `mayPush`, neither has the right of way.
    void consider(WalkerId id, const Neighbour& other, bool mayPush);
    /// Fills in the encounter, unless nobody is in the way.
    void resolve(const Walls& walls, Encounter& encounter);

private:
    static constexpr std::size_t mostThreats = 8;
    static constexpr std::size_t mostWalls = 4;

    struct Threat {
        WalkerId id;
        Vec2 position;
        HalfPlane allowed;
        /// For when not all can be avoided: it only keeps the body from running into the other, and allows standing.
        HalfPlane cautious;
        Reaction reaction = Reaction::None;
        /// The threats that come soonest are kept.
        double seconds = 0;
    };

    void keep(const Threat& threat);
    std::size_t findWalls(const Walls& walls, std::span<HalfPlane> planes) const;
    void report(Vec2 taken, Encounter& encounter) const;

    WalkerId id_;
    const Walker& walker_;
    const Body& body_;
    const Neighbour& self_;
    double foresight_;
    Vec2 wanted_;
    std::size_t threatCount_ = 0;
    /// Most bodies meet nobody, so this is not even cleared until one does.
    std::optional<std::array<Threat, mostThreats>> threats_;
};

} // namespace botscope
