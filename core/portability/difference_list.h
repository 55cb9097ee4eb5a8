// Gathers the warnings of differences, each once.
#pragma once

#include "core/base/diagnostic.h"

#include <set>

namespace botscope {

class DifferenceList {
public:
    /// The file that further warnings are about.
    std::string file;

    void throws(Place place, Message cause) {
        add(std::move(place), Message::tr("BehaviorTree.CPP throws here: %1").arg(std::move(cause)));
    }
    void mayThrow(Place place, Message cause) {
        add(std::move(place), Message::tr("BehaviorTree.CPP may throw here: %1").arg(std::move(cause)));
    }
    void differs(Place place, Message cause) {
        add(std::move(place), Message::tr("BehaviorTree.CPP differs here: %1").arg(std::move(cause)));
    }
    void add(Place place, Message cause) {
        constexpr std::size_t mostReported = 100;
        Diagnostic one{Severity::Warning, std::move(cause), std::move(place), file};
        if (all_.size() < mostReported && told_.insert(one.message().text()).second) {
            all_.push_back(std::move(one));
        }
    }

    const Diagnostics& all() const { return all_; }

private:
    Diagnostics all_;
    std::set<std::string> told_;
};

} // namespace botscope
