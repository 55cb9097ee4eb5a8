#include "core/games/domination/lookout.h"

namespace botscope::domination {

void Lookout::update() {
    for (auto& team : living_) {
        team.clear();
    }
    for (std::uint32_t i = 0; i < world_.agents.size(); ++i) {
        if (const Agent& agent = world_.agents[i]; agent.alive) {
            living_[indexOf(sideOf(agent.team))].push_back({agent.body.position, i});
        }
    }
    for (std::size_t team = 0; team < living_.size(); ++team) {
        indices_[team].rebuild(world_.walls().bounds(), range_ / 2, living_[team]);
    }
}

bool Lookout::sees(const Agent& viewer, const Agent& other) const {
    return other.alive && distanceSquared(viewer.body.position, other.body.position) <= square(range_) &&
           world_.walls().lineOfSight(viewer.body.position, other.body.position);
}

AgentId Lookout::nearestEnemy(const Agent& viewer, Vec2 to) const {
    // A ray is cast only to the nearest candidate. If a wall stops it, that wall usually hides a whole group, and
    // testing the rest against it alone is far cheaper than a ray each.
    constexpr std::size_t mostScreens = 8;
    std::array<const Segment*, mostScreens> screens{};
    std::size_t screenCount = 0;
    const Vec2 eye = viewer.body.position;
    std::pair<double, std::uint32_t> ruledOut{-1, 0};
    while (true) {
        std::pair<double, std::uint32_t> best{infinity, AgentId::none};
        indices_[indexOf(opponentOf(sideOf(viewer.team)))].forEachWithin(
            eye, range_, [&](const PointIndex::Entry& enemy, double) {
                const std::pair rank{distanceSquared(to, enemy.position), enemy.number};
                const auto hides = [&](const Segment* screen) {
                    return crossing({eye, enemy.position}, *screen).has_value();
                };
                if (rank < best && rank > ruledOut &&
                    std::ranges::none_of(std::span(screens).first(std::min(screenCount, mostScreens)), hides)) {
                    best = rank;
                }
            });
        const AgentId candidate(best.second);
        const Segment* screen = candidate.valid()
                                    ? world_.walls().screenBetween(eye, world_.agents[candidate.index()].body.position)
                                    : nullptr;
        if (screen == nullptr) {
            return candidate;
        }
        screens[screenCount++ % mostScreens] = screen;
        ruledOut = best;
    }
}

AgentId Lookout::anyOf(Team team, Vec2 point, double range) const {
    AgentId found;
    indices_[indexOf(team)].forEachWithin(point, range,
                                          [&](const PointIndex::Entry& bot, double) { found = AgentId(bot.number); });
    return found;
}

} // namespace botscope::domination
