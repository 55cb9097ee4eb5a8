// An agent's way to a goal: asks for paths, follows them, and asks again when it strays.
#pragma once

#include "core/nav/path_service.h"
#include "core/steering/path_following.h"

namespace botscope {

enum class Travel : std::uint8_t { WaitingForPath, Moving, Arrived, NoPath };

/// Whether the path gets as near to the goal as a body needs to.
bool leadsTo(const NavPath& path, Vec2 goal);

class Route {
public:
    /// To be called in each tick in which the agent wants to get within `within` of the goal.
    Travel pursue(const Body& body, const Walls& walls, Vec2 goal, double within, Tick now);

    /// After the body has been put somewhere else.
    void forget() {
        path_ = {};
        deadEnds_ = {};
    }

    /// The search that the route needs, if any. It has only one under way at a time.
    std::optional<PathRequest> takeRequest(AgentId agent, const Body& body);
    void receive(const PathRequest& request, NavPath& path, Tick now);

    /// The waypoints ahead; none unless it was pursued in this tick.
    std::span<const Vec2> ahead(Tick now) const { return usedAt_ == now ? path_.ahead() : std::span<const Vec2>(); }
    /// The start and the goal of the search that gave the path.
    std::array<Vec2, 2> query() const { return {queryFrom_, queryTo_}; }

    static void fields(auto& self, auto& archive) {
        archive(self.goal_, self.path_, self.queryFrom_, self.queryTo_, self.usedAt_, self.checkedAt_,
                self.checkedFrom_, self.wanted_, self.pending_, self.deadEnds_);
    }

private:
    /// Without these, two branches that take turns at the one route would each wait for a path for ever.
    struct DeadEnd {
        Vec2 goal;
        Tick until = longAgo;

        static void fields(auto& self, auto& archive) { archive(self.goal, self.until); }
    };

    void retarget(const Body& body, Vec2 goal, Tick now);
    void checkProgress(const Body& body, const Walls& walls, Tick now);

    Vec2 goal_;
    PathProgress path_;
    Vec2 queryFrom_;
    Vec2 queryTo_;
    Tick usedAt_ = longAgo;
    Tick checkedAt_;
    Vec2 checkedFrom_;
    bool wanted_ = false;
    bool pending_ = false;
    std::array<DeadEnd, 4> deadEnds_;
};

} // namespace botscope
