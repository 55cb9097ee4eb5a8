// Distances from a few far-flung nodes to all others. By the triangle inequality they bound the length of any route
// from below, and far more tightly than a straight line does where walls force a detour.
#pragma once

#include "core/nav/search_graph.h"

namespace botscope {

class Landmarks {
public:
    /// More guide a search better, and take longer to build.
    static constexpr std::size_t count = 10;
    /// Filled up to whole vector registers.
    static constexpr std::size_t lanes = 16;

    /// A place's distance from each landmark of its component, in steps. Compilers compare two with a few vector
    /// instructions.
    struct alignas(lanes * sizeof(std::int16_t)) Bearings {
        std::array<std::int16_t, lanes> steps{};
    };

    /// If it is asked to stop, the landmarks are of no use.
    Landmarks(const SearchGraph& graph, const std::stop_token& stop);

    /// The bearings of a place that is joined to these nodes.
    Bearings bearingsOf(NavPoint place, std::span<const SearchGraph::Link> links) const;

    /// A lower bound on the way from the node to the place, in steps. The node and the place must be connected.
    float stepsBetween(NavNodeId node, const Bearings& place) const {
        const Bearings& own = bearings_[node.index()];
        std::int16_t most = 0;
        for (std::size_t i = 0; i < lanes; ++i) {
            const auto apart = static_cast<std::int16_t>(own.steps[i] - place.steps[i]);
            most = std::max(most, std::max(apart, static_cast<std::int16_t>(-apart)));
        }
        return static_cast<float>(most);
    }
    /// In cells.
    float step() const { return step_; }

    /// The landmarks of all components.
    std::span<const NavNodeId> nodes() const { return nodes_; }
    std::size_t bytes() const { return bytesOf(bearings_) + bytesOf(nodes_); }

private:
    std::vector<Bearings> bearings_;
    std::vector<NavNodeId> nodes_;
    float step_ = 1;
};

} // namespace botscope
