// The priority queue of a search.
#pragma once

#include "core/nav/search_graph.h"

#include <cassert>
#include <cmath>

namespace botscope {

/// Gives the node of least priority, and of those the one with the lowest number. A node may be in it more than once.
///
/// Most entries of a well-guided search are never taken, so they are not sorted. Those that came between two pops stay
/// together as a batch, and only the least of each batch is in a heap.
class OpenList {
public:
    void clear() {
        heap_.clear();
        size_ = 0;
        newest_ = {};
    }

    /// To be called before so many pushes, each for another node.
    void makeRoom(std::size_t pushes) {
        if (keys_.size() < size_ + pushes) {
            keys_.resize(2 * (size_ + pushes));
        }
    }

    /// The priority is not negative, so its bits sort as it does and one comparison also breaks ties.
    void push(float priority, NavNodeId node) {
        assert(!std::signbit(priority) && node.valid() && size_ < keys_.size());
        const Key key = Key{std::bit_cast<std::uint32_t>(priority)} << nodeBits | node.value;
        keys_[size_++] = key;
        newest_.least = std::min(newest_.least, key);
    }

    NavNodeId pop() {
        Batch batch{newest_.least, newest_.first, static_cast<std::uint32_t>(size_)};
        newest_ = {.first = batch.end};
        if (!heap_.empty() && heap_.front().least < batch.least) {
            batch = exchangeTop(batch);
        }
        assert(batch.least != none);
        const Key taken = batch.least;
        // The keys that were taken wrap round, and so come out larger than all others.
        Key nearest = none - taken - 1;
        for (std::uint32_t i = batch.first; i < batch.end; ++i) {
            nearest = std::min(nearest, keys_[i] - taken - 1);
        }
        batch.least = taken + 1 + nearest;
        if (batch.least != none) {
            insert(batch);
        }
        return nodeOf(taken);
    }

    /// Visits each node that was ever pushed.
    void forEachNode(const auto& visit) const {
        for (const Key key : std::span(keys_).first(size_)) {
            visit(nodeOf(key));
        }
    }

private:
    using Key = std::uint64_t;
    static constexpr unsigned nodeBits = 32;
    static constexpr Key none = std::numeric_limits<Key>::max();

    /// A stretch of the keys, and the least of them that has not been taken.
    struct Batch {
        Key least = none;
        std::uint32_t first = 0;
        std::uint32_t end = 0;
    };

    static NavNodeId nodeOf(Key key) { return NavNodeId(key & NavNodeId::none); }

    void insert(const Batch& batch) {
        std::size_t place = heap_.size();
        heap_.push_back(batch);
        for (; place > 0 && batch.least < heap_[(place - 1) / 2].least; place = (place - 1) / 2) {
            heap_[place] = heap_[(place - 1) / 2];
        }
        heap_[place] = batch;
    }

    /// Takes the top off the heap, and puts a batch in unless that is used up.
    Batch exchangeTop(Batch batch) {
        const Batch top = heap_.front();
        if (batch.least == none) {
            batch = heap_.back();
            heap_.pop_back();
        }
        if (heap_.empty()) {
            return top;
        }
        std::size_t place = 0;
        for (std::size_t child = 1; child < heap_.size(); child = 2 * place + 1) {
            child += heap_[std::min(child + 1, heap_.size() - 1)].least < heap_[child].least ? 1 : 0;
            if (batch.least < heap_[child].least) {
                break;
            }
            heap_[place] = heap_[child];
            place = child;
        }
        heap_[place] = batch;
        return top;
    }

    std::vector<Key> keys_;
    /// How many of the keys are in use.
    std::size_t size_ = 0;
    Batch newest_;
    std::vector<Batch> heap_;
};

} // namespace botscope
