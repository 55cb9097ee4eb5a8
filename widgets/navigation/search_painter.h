// Draws one moment of a search, and names its nodes.
#pragma once

#include "core/nav/search_study.h"
#include "widgets/canvas/legend.h"
#include "widgets/canvas/sketch.h"

namespace botscope {

struct SearchMoment {
    SearchMoment(std::shared_ptr<const SearchStudy> of, std::size_t after)
        : study(std::move(of)),
          step(std::min(after, study->expansions())),
          nodes(study->nodesAt(step)),
          chain(study->chainAt(step)) {}

    std::shared_ptr<const SearchStudy> study;
    std::size_t step;
    std::vector<StudiedNode> nodes;
    std::vector<StudiedNode> chain;

    bool finished() const { return step == study->expansions(); }
};

/// `marked` is a node to point out, or none.
void paintSearch(Sketch& sketch, const SearchMoment& moment, NavNodeId marked);
/// The figures f, g and h beside the nodes in view that have room for them: the one being expanded first, then the open
/// ones in their order.
void paintCosts(Sketch& sketch, const SearchMoment& moment);
Legend searchLegend(const SearchMoment& moment, bool withCosts, const Colours& colours);
/// What the moment's step did, in one sentence.
QString describeStep(const SearchMoment& moment);
void paintProbeEnds(Sketch& sketch, const Segment& probe);

/// "Start", "Goal", or its number.
QString nodeName(const SearchStudy& study, NavNodeId node);
/// Of the nearest node within reach; empty if there is none.
QString describeNodeNear(const SearchMoment& moment, Vec2 point, double reach);
/// "Fast graph, A* × 1.5".
QString searchTitle(const SearchStudy& study);
QString nameOf(SearchMethod::Kind kind);

} // namespace botscope
