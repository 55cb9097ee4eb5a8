// The priority queue of a search.
#pragma once

#include "core/nav/search_graph.h"

#include <cassert>
#include <cmath>

namespace botscope {

/// Gives the node of least priority, and of those the one with the lowest number. A node may be in it more than once.
///
/// Most entries of a well-guided search are never taken. So only those up to a threshold are kept in order, and the
/// rest wait in a pile until the threshold has to rise.
class OpenList {
public:
    void clear() {
        near_.clear();
        far_.clear();
        threshold_ = 0;
    }

    /// The priority is not negative, so its bits sort as it does and one comparison also breaks ties.
    void push(float priority, NavNodeId node) {
        assert(!std::signbit(priority) && node.valid());
        const Key key = keyOf(priority) | node.value;
        if (key > threshold_) {
            far_.push_back(key);
        } else {
            insertNear(key);
        }
    }

    NavNodeId pop() {
        assert(!near_.empty() || !far_.empty());
        if (near_.empty()) {
            raiseThreshold();
        }
        const Key key = near_.back();
        near_.pop_back();
        return NavNodeId(key & NavNodeId::none);
    }

private:
    using Key = std::uint64_t;
    static constexpr unsigned nodeBits = 32;

    static Key keyOf(float priority) { return Key{std::bit_cast<std::uint32_t>(priority)} << nodeBits; }

    void insertNear(Key key) {
        std::size_t place = near_.size();
        near_.push_back(key);
        for (; place > 0 && near_[place - 1] < key; --place) {
            near_[place] = near_[place - 1];
        }
        near_[place] = key;
    }

    void raiseThreshold() {
        constexpr float cellsAtATime = 2;
        const auto least = std::bit_cast<float>(static_cast<std::uint32_t>(std::ranges::min(far_) >> nodeBits));
        threshold_ = keyOf(least + cellsAtATime) | NavNodeId::none;
        std::size_t kept = 0;
        for (const Key key : far_) {
            if (key > threshold_) {
                far_[kept++] = key;
            } else {
                insertNear(key);
            }
        }
        far_.resize(kept);
    }

    /// The entries up to the threshold, sorted with the least last.
    std::vector<Key> near_;
    std::vector<Key> far_;
    Key threshold_ = 0;
};

} // namespace botscope
