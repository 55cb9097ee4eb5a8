// A* and its relatives, over either graph.
#pragma once

#include "core/nav/navmesh.h"
#include "core/nav/open_list.h"
#include "core/nav/search_log.h"
#include "core/nav/taut_line.h"

namespace botscope {

/// The default is what the bots run.
struct SearchMethod {
    enum class Kind : std::uint8_t {
        /// By the cost so far.
        Dijkstra,
        /// By the straight distance to the goal.
        Greedy,
        /// By the cost so far plus the weighted straight distance.
        AStar,
        /// A* with the landmarks' estimate. A pathfinder also takes shortcuts with it: there is no search for a goal in
        /// plain sight, and a short path is checked for a shorter one.
        Landmarks,
    };

    Kind kind = Kind::Landmarks;
    /// The weight of the estimate, 1 or more. A hair above 1 settles the many near ties in favour of going on.
    float weight = 1.01F;

    static bool isWeighted(Kind one) { return one == Kind::AStar || one == Kind::Landmarks; }
    bool operator==(const SearchMethod&) const = default;
};

constexpr Names<SearchMethod::Kind, 4> searchNames{{"dijkstra", "greedy", "astar", "landmarks"}};
constexpr float heaviestWeight = 10;

/// Keeps its working memory between searches, so it belongs to one thread.
class Search {
public:
    /// A node of a route, and the fan that the route goes on with.
    struct Stop {
        NavNodeId node;
        FanId onward;
    };

    Search(const NavMesh& mesh, SearchMethod method);

    /// The nodes between two locations of the same component. They last until the next search.
    std::span<const Stop> route(const Location& start, const Location& goal);
    /// Finds a route and logs each step. The overload without a log is compiled without any code for logging.
    std::span<const Stop> route(const Location& start, const Location& goal, SearchLog& log);

private:
    struct Visit {
        NavNodeId parent;
        FanId onward;
    };

    TautLine lineThrough(NavNodeId node, const Visit& visit) const;
    template <class Observer>
    std::span<const Stop> run(const Location& start, const Location& goal, const Observer& observe);

    const NavMesh* mesh_;
    SearchMethod method_;
    /// Infinite for a node that was not reached, and below zero for a closed one.
    std::vector<float> costs_;
    std::vector<Visit> visits_;
    /// Of each node that was expanded. Empty unless the search measures along taut lines.
    std::vector<TautLine> lines_;
    OpenList open_;
    std::vector<Stop> route_;
};

} // namespace botscope
