// The priority queue of a search.
#pragma once

#include "core/nav/portal_graph.h"

#include <functional>

namespace botscope {

/// Gives the node of least cost, and of those the one with the lowest number. A node may be in it more than once.
class OpenList {
public:
    struct Entry {
        float cost = 0;
        NavNodeId node;
    };

    bool empty() const { return heap_.empty(); }
    void clear() { heap_.clear(); }

    /// The cost is not negative, so its bits sort as it does and one comparison also breaks ties.
    void push(float cost, NavNodeId node) {
        heap_.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(cost)} << 32U | node.value);
        std::ranges::push_heap(heap_, std::greater());
    }

    Entry pop() {
        std::ranges::pop_heap(heap_, std::greater());
        const std::uint64_t key = heap_.back();
        heap_.pop_back();
        return {std::bit_cast<float>(static_cast<std::uint32_t>(key >> 32U)), NavNodeId(key & NavNodeId::none)};
    }

private:
    std::vector<std::uint64_t> heap_;
};

} // namespace botscope
