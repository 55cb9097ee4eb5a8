// Gives the agents and the things of a log their numbers. A game's ids may be any whole numbers or texts.
#pragma once

#include "core/logs/log_scene.h"

#include <unordered_set>

namespace botscope {

class LogIds {
public:
    /// An agent whose id is a lower number keeps it. Things are numbered from here.
    static constexpr std::uint32_t firstThing = 500'000'000;
    /// Over a whole log.
    static constexpr std::size_t mostAgents = 5'000'000;

    /// None if it has not been named.
    EntityId findAgent(std::string_view id) const;
    /// The same number each time. None if there are too many.
    EntityId agentOf(std::string_view id);
    /// Keeps the numbers that are agents' ids in a look ahead, so that no agent with another id gets one of them.
    void reserveFrom(const LogIds& ahead) { reserved_ = ahead.ownNumbers_; }
    /// Whether there are agents, and none of them has a number for its id.
    bool areAllTexts() const { return !agents_.empty() && ownNumbers_.empty() && reserved_.empty(); }

    EntityId findThing(std::string_view id) const;
    EntityId thingOf(std::string_view id);
    /// If it comes back, it is another thing.
    void forgetThing(std::string_view id);
    void forgetThings() { things_.clear(); }

private:
    ByName<EntityId> agents_;
    std::unordered_set<std::uint32_t> ownNumbers_;
    std::unordered_set<std::uint32_t> reserved_;
    /// Each number below it is an agent's own id, reserved, or has been given to another.
    std::uint32_t nextFree_ = 0;
    ByName<EntityId> things_;
    std::uint32_t nextThing_ = firstThing;
};

} // namespace botscope
