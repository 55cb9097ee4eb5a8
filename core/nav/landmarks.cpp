#include "core/nav/landmarks.h"

#include <utility>

namespace botscope {
namespace {

constexpr float mostSteps = std::numeric_limits<std::int16_t>::max();

/// The distances from one node to all of its component. Nodes are taken in bands of distance, in any order within a
/// band, and again if they improve after that: this beats a heap.
class Flood {
public:
    explicit Flood(const SearchGraph& graph) : graph_(&graph), costs_(graph.size(), unreached) {}

    /// Returns the nodes that it reached.
    const std::vector<NavNodeId>& from(NavNodeId source) {
        for (const NavNodeId node : reached_) {
            costs_[node.index()] = unreached;
        }
        reached_.assign(1, source);
        costs_[source.index()] = 0;
        entries_.clear();
        bands_.clear();
        for (const FanId fan : graph_->fansOf(source)) {
            relax({0, source, fan});
        }
        for (std::size_t band = 0; band < bands_.size(); ++band) { // NOLINT(modernize-loop-convert): it grows.
            while (bands_[band] != none) {
                const Entry entry = entries_[bands_[band]];
                bands_[band] = entry.next;
                if (entry.cost == costs_[entry.node.index()]) {
                    relax(entry);
                }
            }
        }
        return reached_;
    }

    float costOf(NavNodeId node) const { return costs_[node.index()]; }

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    static constexpr float bandsInACell = 0.25F;

    struct Entry {
        float cost = 0;
        NavNodeId node;
        FanId onward;
        /// In the same band.
        std::uint32_t next = none;
    };

    void relax(const Entry& entry) {
        const auto reach = [&](const SearchGraph::Link& link, float cost) {
            if (std::exchange(costs_[link.node.index()], cost) == unreached) {
                reached_.push_back(link.node);
            }
            const auto band = static_cast<std::size_t>(static_cast<int>(cost * bandsInACell));
            if (band >= bands_.size()) {
                bands_.resize(2 * band + 1, none);
            }
            entries_.push_back({cost, link.node, link.onward, bands_[band]});
            bands_[band] = static_cast<std::uint32_t>(entries_.size() - 1);
        };
        const auto costTo = [from = graph_->placeOf(entry.node), cost = entry.cost](NavPoint place) {
            return cost + from.distanceTo(place);
        };
        graph_->forEachImprovement(entry.onward, costTo, costs_, reach);
    }

    const SearchGraph* graph_;
    std::vector<float> costs_;
    std::vector<NavNodeId> reached_;
    std::vector<Entry> entries_;
    /// The newest entry of each.
    std::vector<std::uint32_t> bands_;
};

} // namespace

/// Each landmark is the node farthest from those before it.
Landmarks::Landmarks(const SearchGraph& graph, const std::stop_token& stop) : bearings_(graph.size()) {
    Flood flood(graph);
    std::vector<NavNodeId> firsts;
    std::vector<float> nearest(graph.size(), unreached);
    float longest = 1;
    for (std::size_t i = 0; i < graph.size() && !stop.stop_requested(); ++i) {
        if (nearest[i] == unreached) {
            const auto& reached = flood.from(NavNodeId(i));
            for (const NavNodeId node : reached) {
                nearest[node.index()] = std::numeric_limits<float>::max();
            }
            firsts.push_back(std::ranges::max(reached, {}, [&](NavNodeId node) { return flood.costOf(node); }));
            longest = std::max(longest, 2 * flood.costOf(firsts.back()));
        }
    }
    step_ = longest / (mostSteps - 1);
    for (NavNodeId landmark : firsts) {
        for (std::size_t i = 0; i < count && !stop.stop_requested(); ++i) {
            nodes_.push_back(landmark);
            float farthest = 0;
            for (const NavNodeId node : flood.from(landmark)) {
                bearings_[node.index()].steps[i] = static_cast<std::int16_t>(flood.costOf(node) / step_);
                float& least = nearest[node.index()];
                least = std::min(least, flood.costOf(node));
                if (least > farthest) {
                    farthest = least;
                    landmark = node;
                }
            }
            if (farthest == 0) {
                break;
            }
        }
    }
}

Landmarks::Bearings Landmarks::bearingsOf(NavPoint place, std::span<const SearchGraph::Link> links) const {
    constexpr auto most = static_cast<std::int16_t>(mostSteps);
    Bearings least;
    least.steps.fill(most);
    for (const SearchGraph::Link& link : links) {
        const auto away = static_cast<std::int16_t>(std::min(mostSteps, place.distanceTo(link.at) / step_));
        const auto room = static_cast<std::int16_t>(most - away);
        const Bearings own = bearings_[link.node.index()];
        for (std::size_t i = 0; i < lanes; ++i) {
            const std::int16_t steps = own.steps[i];
            const auto through = static_cast<std::int16_t>(std::min(steps, room) + away);
            const std::int16_t before = least.steps[i];
            least.steps[i] = std::min(before, through);
        }
    }
    std::fill(least.steps.begin() + count, least.steps.end(), 0);
    return least;
}

} // namespace botscope
