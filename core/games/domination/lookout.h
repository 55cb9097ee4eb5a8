// Finds the enemies that a bot can see. With thousands of bots this is the hot spot of a tick.
#pragma once

#include "core/games/domination/tables.h"
#include "core/geometry/point_index.h"
#include "core/sim/game.h"

namespace botscope::domination {

constexpr std::size_t indexOf(Team team) {
    return static_cast<std::size_t>(team);
}
constexpr Team opponentOf(Team team) {
    return team == Team::Red ? Team::Blue : Team::Red;
}

class Lookout {
public:
    /// The world must outlive it.
    Lookout(const World& world, double sightRange) : world_(world), range_(sightRange) {}

    /// Indexes the living bots where they stand now.
    void update();

    bool sees(const Agent& viewer, const Agent& other) const;
    /// Of the enemies in sight, the nearest to a point. None if it sees none.
    AgentId nearestEnemy(const Agent& viewer, Vec2 to) const;
    /// Calls `visit(bot, where it stands)` for each enemy in sight.
    void forEachEnemyInSight(const Agent& viewer, const auto& visit) const {
        forEachOf(opponentOf(sideOf(viewer.team)), viewer.body.position, range_, [&](AgentId enemy, Vec2 at) {
            if (world_.walls().lineOfSight(viewer.body.position, at)) {
                visit(enemy, at);
            }
        });
    }
    /// The same for each living bot of the team within range of the point, walls or not. The range may be infinite.
    void forEachOf(Team team, Vec2 point, double range, const auto& visit) const {
        const auto pass = [&](const PointIndex::Entry& bot, double) { visit(AgentId(bot.number), bot.position); };
        if (range <= 2 * range_ && world_.walls().bounds().contains(point)) {
            indices_[indexOf(team)].forEachWithin(point, range, pass);
            return;
        }
        for (const PointIndex::Entry& bot : living_[indexOf(team)]) {
            if (distanceSquared(point, bot.position) <= square(range)) {
                pass(bot, 0);
            }
        }
    }
    double range() const { return range_; }
    /// A living bot of the team within range of the point, walls or not. None if there is none.
    AgentId anyOf(Team team, Vec2 point, double range) const;

private:
    const World& world_;
    double range_;
    std::array<std::vector<PointIndex::Entry>, 2> living_;
    std::array<PointIndex, 2> indices_;
};

} // namespace botscope::domination
