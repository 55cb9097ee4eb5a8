// One search, watched and timed, so that it can be replayed step by step in either direction.
#pragma once

#include "core/nav/pathfinder.h"

namespace botscope {

/// Places and costs are in metres here.
struct StudiedNode {
    NavNodeId node;
    NavNodeId parent;
    Vec2 at;
    /// The start's own place, for the start.
    Vec2 parentAt;
    double g = 0;
    double h = 0;
    double f = 0;
    SearchEvent::Kind last = SearchEvent::Kind::Opened;

    bool closed() const { return last == SearchEvent::Kind::Expanded; }
};

/// What one step of a search did.
struct SearchStep {
    StudiedNode expanded;
    /// How many nodes it reached for the first time, and to how many it found a shorter way.
    int opened = 0;
    int improved = 0;
};

/// Step 0 has only the start open. Each further step expands one node, and the last one expands the goal.
class SearchStudy {
public:
    SearchStudy(std::shared_ptr<const NavMesh> mesh, SearchMethod method, Vec2 from, Vec2 to);

    const NavMesh& mesh() const { return *mesh_; }
    SearchMethod method() const { return method_; }
    const Segment& query() const { return query_; }
    const NavPath& path() const { return path_; }
    const PathWorking& working() const { return working_; }
    /// Of the whole query, unwatched: the least of a few runs.
    double microseconds() const { return microseconds_; }
    /// None if there was no need to search.
    std::size_t expansions() const { return expansions_.size(); }

    StudiedNode event(std::size_t index) const;
    /// Each node that the search has reached by then, as it then stands. A step past the last counts as the last.
    std::vector<StudiedNode> nodesAt(std::size_t step) const;
    /// The open ones among those, in the order that the search would take them.
    std::vector<StudiedNode> openAt(std::size_t step) const;
    /// From the node that the step expands back to the start; empty for step 0.
    std::vector<StudiedNode> chainAt(std::size_t step) const;
    /// The step is from 1 to the number of expansions.
    SearchStep stepAt(std::size_t step) const;

    bool isStart(NavNodeId node) const { return node.index() == mesh_->graph().size(); }
    bool isGoal(NavNodeId node) const { return node.index() == mesh_->graph().size() + 1; }

private:
    /// Indices into the log.
    struct EventLinks {
        /// The next event of the same node, or the log's size.
        std::uint32_t next = 0;
        /// The expansion of its parent.
        std::uint32_t parent = 0;
    };

    std::shared_ptr<const NavMesh> mesh_;
    SearchMethod method_;
    Segment query_;
    NavPath path_;
    PathWorking working_;
    double microseconds_ = infinity;
    std::vector<std::uint32_t> expansions_;
    std::vector<EventLinks> links_;
};

} // namespace botscope
