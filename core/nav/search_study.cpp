#include "core/nav/search_study.h"

#include "core/base/stopwatch.h"

#include <functional>

namespace botscope {

SearchStudy::SearchStudy(std::shared_ptr<const NavMesh> mesh, SearchMethod method, Vec2 from, Vec2 to)
    : mesh_(std::move(mesh)), method_(method), query_{from, to} {
    Pathfinder finder(mesh_, method);
    finder.find(from, to, path_, &working_);

    constexpr int mostRuns = 5;
    constexpr double enoughMicroseconds = 1000;
    NavPath again;
    double spent = 0;
    Stopwatch watch;
    for (int run = 0; run < mostRuns && spent < enoughMicroseconds; ++run) {
        finder.find(from, to, again);
        const double took = watch.lap();
        microseconds_ = std::min(microseconds_, took);
        spent += took;
    }

    const SearchLog& log = working_.log;
    const auto end = static_cast<std::uint32_t>(log.size());
    std::vector<std::uint32_t> latest(mesh_->graph().size() + 2, end);
    links_.reserve(end);
    for (std::uint32_t i = 0; i < end; ++i) {
        links_.push_back({end, log[i].parent.valid() ? latest[log[i].parent.index()] : i});
        std::uint32_t& previous = latest[log[i].node.index()];
        if (previous != end) {
            links_[previous].next = i;
        }
        previous = i;
        if (log[i].kind == SearchEvent::Kind::Expanded) {
            expansions_.push_back(i);
        }
    }
}

StudiedNode SearchStudy::event(std::size_t index) const {
    const CellSpace& space = mesh_->space();
    const SearchEvent& own = working_.log[index];
    return {own.node,
            own.parent,
            space.toMetres(own.at.wide()),
            space.toMetres(working_.log[links_[index].parent].at.wide()),
            own.g * space.side,
            own.h * space.side,
            own.f * space.side,
            own.kind};
}

std::vector<StudiedNode> SearchStudy::nodesAt(std::size_t step) const {
    const std::size_t end = step < expansions_.size() ? expansions_[step] : links_.size();
    std::vector<StudiedNode> nodes;
    for (std::size_t i = 0; i < end; ++i) {
        if (links_[i].next >= end) {
            nodes.push_back(event(i));
        }
    }
    return nodes;
}

std::vector<StudiedNode> SearchStudy::openAt(std::size_t step) const {
    std::vector<StudiedNode> nodes = nodesAt(step);
    std::erase_if(nodes, std::mem_fn(&StudiedNode::closed));
    std::ranges::sort(nodes, {}, [](const StudiedNode& one) { return std::pair(one.f, one.node); });
    return nodes;
}

std::vector<StudiedNode> SearchStudy::chainAt(std::size_t step) const {
    std::vector<StudiedNode> chain;
    if (step == 0 || expansions_.empty()) {
        return chain;
    }
    for (std::size_t index = expansions_[std::min(step, expansions_.size()) - 1];; index = links_[index].parent) {
        chain.push_back(event(index));
        if (!chain.back().parent.valid()) {
            return chain;
        }
    }
}

SearchStep SearchStudy::stepAt(std::size_t step) const {
    assert(step >= 1 && step <= expansions_.size());
    const std::size_t first = expansions_[step - 1];
    const std::size_t end = step < expansions_.size() ? expansions_[step] : links_.size();
    SearchStep done{event(first)};
    for (std::size_t i = first + 1; i < end; ++i) {
        if (working_.log[i].kind == SearchEvent::Kind::Opened) {
            ++done.opened;
        } else {
            ++done.improved;
        }
    }
    return done;
}

} // namespace botscope
